// The standalone page's address follows its element, and the other way round.
// The history entry also holds the scene, so that a reload keeps what no link may or can carry.

import { type Attributes, hashOf, sceneAttributes, settingAttributes } from "../features/share/link.js";
import { countOf, type Scene, sizeOf } from "../model/scene.js";
import { checkVersion, VERSION } from "../state/scene-file.js";
import type { State } from "../state/store.js";
import type { SpectralPlayground } from "./element.js";

/** Safari allows a page 100 changes of its address in 30 seconds, and a save makes up to two. */
const SAVE_EVERY_MS = 700;
/** Past these, keeping the scene in the history would stall the page; a table is still in its file. */
const MOST_KEPT_NUMBERS = 400_000;
const MOST_KEPT_ROWS = 20_000;

type Kept = Partial<{ scene: Scene; bookmark: State["bookmark"] }>;

function replaceEntry(state: unknown, hash: string) {
  try {
    history.replaceState(state, "", hash);
  } catch {
    // Some frames may not change their address. The page works without.
  }
}

const isKept = (scene: Scene) =>
  scene.origin !== "dataset" &&
  sizeOf(scene) <= MOST_KEPT_NUMBERS &&
  (!scene.table || countOf(scene.points) <= MOST_KEPT_ROWS);

export class Address {
  private timer?: number;
  private unsaved = false;
  private saves = 0;

  constructor(private readonly element: SpectralPlayground) {
    this.read();
    addEventListener("hashchange", () => this.read());
    element.store.subscribe(["scene", "show", "dark", "tour", "bookmark"], () => this.changed());
    // The end of a stroke is saved at once: a reload may come next.
    for (const type of ["pointerup", "keyup", "beforeunload"]) addEventListener(type, () => this.save());
  }

  private read() {
    const { element } = this;
    const keys = new URLSearchParams(location.hash.slice(1));
    const { scene: kept, bookmark = null }: Kept = history.state?.version === VERSION ? history.state : {};
    this.saves++;
    this.unsaved = false;
    let refusal: string | undefined;
    try {
      checkVersion(Number(keys.get("v") ?? 1), "link");
    } catch (error) {
      refusal = (error as Error).message;
    }
    if (kept) keys.delete("src");
    element.mirror(refusal ? {} : Object.fromEntries(keys));
    element.store.update({ bookmark });
    element.reopen(kept, refusal);
  }

  private changed() {
    this.unsaved = true;
    if (this.timer === undefined) this.saveAndRest();
  }

  private saveAndRest() {
    this.timer = this.unsaved ? setTimeout(() => this.saveAndRest(), SAVE_EVERY_MS) : undefined;
    this.save();
  }

  private async save() {
    const { element } = this;
    const { ownScene: scene, isLoading, datasets } = element.store;
    if (!this.unsaved || isLoading) return;
    this.unsaved = false;
    const save = ++this.saves;
    const state = {
      version: VERSION,
      scene: isKept(scene) ? scene : undefined,
      bookmark: element.store.state.bookmark,
    };
    const others = ["show", "theme", "tour", ...(scene.origin === "table" ? ["src"] : [])];
    const page: Attributes = {};
    for (const name of others) if (element.hasAttribute(name)) page[name] = element.getAttribute(name) ?? "";
    const write = (attributes: Attributes) => {
      replaceEntry(state, hashOf({ ...attributes, ...page }));
      element.mirror({ ...attributes, ...page });
    };
    // A table stays out of the address, which gets copied and synchronised without a thought.
    write(settingAttributes(scene, datasets));
    const whole = scene.origin === "drawn" ? await sceneAttributes(scene, datasets) : undefined;
    if (whole && save === this.saves) write(whole);
  }
}
