// The library: the Rust engine for browsers, workers and Node.

import instantiate, * as wasm from "../pkg/spectral_playground.js";
import packed from "../pkg/spectral_playground_bg.wasm?xz";
import { refusal } from "./base/refusal.js";
import { blocked } from "./engine/blocked.js";
import { compile } from "./engine/compile.js";
import { refuseOnceFreed } from "./engine/freed.js";
import * as tables from "./features/table/read.js";
import * as workbooks from "./features/table/workbook.js";

export type * from "../pkg/spectral_playground.js";
export type { Workbook, WorkbookOptions } from "./features/table/workbook.js";
export type { NumberColumn, TextColumn } from "./model/table.js";

let starting: Promise<unknown> | undefined;
let started = false;

/** Prepares the engine. Await it once; every other function but `readWorkbook` is synchronous. */
export async function init(): Promise<void> {
  starting ??= compile(packed).then((module) => instantiate({ module_or_path: module }));
  await starting.catch((cause) => Promise.reject(blocked(cause)));
  started = true;
}

/** The same function or class, with a clear error for a call before `init`. */
function afterInit<T extends object>(operation: T): T {
  const check = () => {
    if (!started) throw refusal("not-started", "The engine has not started. Call `await init()` first.");
  };
  return new Proxy(operation as T & (() => unknown) & (new () => object), {
    apply(target, self, args) {
      check();
      return Reflect.apply(target, self, args);
    },
    construct(target, args) {
      check();
      return Reflect.construct(target, args);
    },
  });
}

refuseOnceFreed(wasm.Session.prototype);

export const cluster = afterInit(wasm.cluster);
export const kmeans = afterInit(wasm.kmeans);
export const sweep = afterInit(wasm.sweep);
export const adjustedRand = afterInit(wasm.adjustedRand);
export const silhouette = afterInit(wasm.silhouette);
export const generate = afterInit(wasm.generate);
export const generateNetwork = afterInit(wasm.generateNetwork);
export const blockModel = afterInit(wasm.blockModel);
export const layout = afterInit(wasm.layout);
export const gammaOfScale = afterInit(wasm.gammaOfScale);
export const scaleOfGamma = afterInit(wasm.scaleOfGamma);
export const freshSeed = afterInit(wasm.freshSeed);
export const log1p = afterInit(wasm.logOnePlus);
export const standardize = afterInit(wasm.standardize);
export const spreadsDiffer = afterInit(wasm.spreadsDiffer);
export const principalComponents = afterInit(wasm.principalComponents);
export const crossTable = afterInit(wasm.crossTable);
export const medians = afterInit(wasm.medians);
export const readTable = afterInit(tables.readTable);
export const readWorkbook = afterInit(workbooks.readWorkbook);
export const readNetwork = afterInit(wasm.readNetwork);
export const resemblesNetwork = afterInit(wasm.resemblesNetwork);
export const prepare = afterInit(wasm.prepare);
export const Session = afterInit(wasm.Session);
export type Session = wasm.Session;
