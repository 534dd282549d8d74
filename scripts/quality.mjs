// Scores Auto on a folder of labelled CSV files: `npm run bench:quality -- DIR [--prepared]`.

import { resolve } from "node:path";
import { fail, run } from "./shell.mjs";
import { installToolchain } from "./toolchain.mjs";

const folder = process.argv[2];
if (!folder) fail("Name a folder of labelled CSV files: npm run bench:quality -- DIR");
installToolchain();
// npm moves to the project's root, but the folder is named from where the user was.
const folderPath = resolve(process.env.INIT_CWD ?? ".", folder);
run("cargo", ["bench", "--bench", "quality", "--", folderPath, ...process.argv.slice(3)]);
