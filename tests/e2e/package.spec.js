import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, preview } from "vite";
import { output, root } from "../../scripts/shell.mjs";
import { expect, settled, test } from "./playground.js";

const rings = readFileSync(join(root, "data/rings.csv"), "utf8").trim().split("\n").slice(1);
const PROGRAM = `
  import { cluster, init } from "spectral-playground";
  await init();
  const { sizes } = cluster([${rings.map((row) => `[${row.split(",", 2)}]`)}], { k: 2, graph: { kind: "rbf" } });
  console.log(sizes.join(" and "));`;

// This is its present size, and over the aim that docs/performance.md gives.
test("the element's script does not grow past 985 KB gzipped", () => {
  const { length } = gzipSync(readFileSync(join(root, "dist/spectral-playground.js")));
  console.log(`dist/spectral-playground.js: ${length} bytes gzipped`);
  expect(length).toBeLessThanOrEqual(985_000);
});

test("the element's code reads the same in a host page of any encoding", () => {
  const script = readFileSync(join(root, "dist/spectral-playground.js"), "utf8");
  expect(script.slice(script.indexOf("*/")).match(/\P{ASCII}/u)).toBeNull();
});

test("the widget's script holds the engine once", () => {
  const size = (path) => readFileSync(join(root, path)).length;
  const added = size("python/src/spectral_playground/static/widget.js") - size("dist/spectral-playground.js");
  expect(added).toBeLessThan(50_000);
});

for (const name of ["core.js", "spectral-playground.js", "index.html"]) {
  test(`dist/${name} carries the licence notices of what is inside it`, () => {
    const [notices] = readFileSync(join(root, "dist", name), "utf8").match(/\/\*! @license.*?\*\//s);
    expect(notices).toMatch(/nalgebra [\d.]+ \(Apache-2\.0\)/);
    expect(notices).toContain("TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION");
    expect(/lit-html [\d.]+ \(BSD-3-Clause\).*Google LLC/s.test(notices)).toBe(name !== "core.js");
  });
}

test.describe("the packed package, installed outside the checkout", () => {
  let folder;
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const node = (...args) =>
    execFileSync(process.execPath, args, {
      cwd: folder,
      encoding: "utf8",
      env: { ...process.env, FORCE_COLOR: "0" },
    });

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "spectral-app-"));
    write("package.json", '{"type": "module"}');
    const tarball = output("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder]);
    output("npm", ["install", "--offline", "--prefix", folder, join(folder, tarball.split("\n").at(-1))]);
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test("clusters the rings in Node", () => {
    write("main.js", `import "spectral-playground/element";${PROGRAM}`);
    expect(node("main.js")).toBe("150 and 150\n");
  });

  for (const name of ["README.md", "docs/library.md"]) {
    test(`prints what the examples in ${name} say it prints`, () => {
      const examples = [...readFileSync(join(root, name), "utf8").matchAll(/```js\n(.*?)```/gs)];
      expect(examples.length).toBeGreaterThan(0);
      for (const [, example] of examples) {
        write("example.js", example);
        const promised = [...example.matchAll(/console\.log.*\/\/ (.*)/g)].flatMap(([, text]) =>
          text.split(", "),
        );
        expect(node("example.js").trim().split("\n")).toEqual(promised);
      }
    });
  }

  test("has types that accept right calls and refuse wrong ones", () => {
    write(
      "main.ts",
      `import "spectral-playground/element";${PROGRAM}
      const labels: Uint32Array | undefined = document.querySelector("spectral-playground")?.result?.spectral.labels;
      // @ts-expect-error
      cluster([[0]], { laplacian: "symetric" });`,
    );
    const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
    expect(node(join(root, "node_modules/typescript/bin/tsc"), ...flags, "main.ts")).toBe("");
  });

  test("clusters the rings and defines the element in a Vite app", async ({ page }) => {
    write("app.js", `import "spectral-playground/element";${PROGRAM}; document.title = sizes.join(" and ");`);
    write(
      "index.html",
      '<link rel="icon" href="data:,"><spectral-playground></spectral-playground><script type="module" src="app.js"></script>',
    );
    const config = {
      root: folder,
      configFile: false,
      logLevel: "error",
      preview: { host: "127.0.0.1", port: 0 },
    };
    await build(config);
    const server = await preview(config);
    await page.goto(server.resolvedUrls.local[0]);
    await expect(page).toHaveTitle("150 and 150");
    expect((await settled(page)).spectral.sizes).toEqual([150, 150]);
    await server.close();
  });
});
