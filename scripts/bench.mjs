// Builds, then runs the benchmarks. `npm run bench -- speed "× 3$"` runs one, on matching rows, and
// `npm run bench -- speed,growth` runs two. CSV files after the pattern are further rows of `speed`,
// and other builds' index.html those of `start`.

import { cpus } from "node:os";
import { fail, run } from "./shell.mjs";
import { installToolchain } from "./toolchain.mjs";

const [names, filter = "", ...files] = process.argv.slice(2);

const buildNative = () => run("cargo", ["bench", "--no-run", "--bench", "native"]);

const suites = {
  speed: async (filter) => (await import("../benches/speed.mjs")).benchSpeed(filter, files),
  start: async () => (await import("../benches/start.mjs")).benchStart(files),
  table: async () => (await import("../benches/table.mjs")).benchTable(),
  async features(filter) {
    buildNative();
    await (await import("../benches/features.mjs")).benchFeatures(filter);
  },
  networks: async (filter) => (await import("../benches/networks.mjs")).benchNetworks(filter),
  "network-page": async (filter) => (await import("../benches/network-page.mjs")).benchNetworkPage(filter),
  views: async (filter) => (await import("../benches/views.mjs")).benchViews(filter),
  gestures: async (filter) => (await import("../benches/gestures.mjs")).benchGestures(filter),
  pictures: async (filter) => (await import("../benches/pictures.mjs")).benchPictures(filter),
  limits: async (filter) => (await import("../benches/limits.mjs")).benchLimits(filter),
  growth: async (filter) => (await import("../benches/growth.mjs")).benchGrowth(filter),
};

const chosen = names?.split(",") ?? Object.keys(suites);
if (!chosen.every((name) => name in suites)) fail(`The benchmarks are: ${Object.keys(suites).join(", ")}.`);
installToolchain();
run("node", ["scripts/build.mjs"]);
console.log(`\nMilliseconds, on ${cpus().length} × ${cpus()[0].model}.`);
for (const name of chosen) await suites[name](new RegExp(filter));
