// npm runs this before it packs the project or installs it from git, which need dist/ built.
// It also runs it after a plain `npm install` in the checkout, which does not.

import { realpathSync } from "node:fs";
import { root } from "./shell.mjs";

const { INIT_CWD = root, npm_command: command } = process.env;
const inCheckout = `${realpathSync(INIT_CWD)}/`
  .replaceAll("\\", "/")
  .startsWith(`${realpathSync(root)}/`.replaceAll("\\", "/"));

if (!inCheckout || command === "pack" || command === "publish") await import("./build.mjs");
