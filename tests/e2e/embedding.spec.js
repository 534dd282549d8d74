import { drawCircle, plotOf, press, type } from "./gestures.js";
import { test } from "./hosts.js";
import { expect, settled } from "./playground.js";

const RINGS = [150, 150];
const element = (attributes = "") => `<spectral-playground ${attributes}></spectral-playground>`;

test("a sandboxed frame from another origin clusters, and fits or asks for its height", async ({
  page,
  site,
}) => {
  await site.visit(`
    <script>addEventListener("message", ({ data }) => { window.asked = data; })</script>
    <iframe sandbox="allow-scripts" width="1100" height="400"
      src="${site.dist}/index.html#dataset=moons&show=k-means,spectral,scale"></iframe>`);
  const frame = page.frameLocator("iframe");
  expect((await settled(frame)).spectral.sizes).toEqual([200, 200]);
  await expect.poll(() => page.evaluate(() => window.asked?.subject)).toBe("lti.frameResize");
  expect(await page.evaluate(() => window.asked.height)).toBeGreaterThan(400);
  await expect
    .poll(() => frame.locator("html").evaluate((root) => root.scrollHeight))
    .toBeLessThanOrEqual(400);
});

test("a script from a second origin, even included twice, makes no request of its own", async ({
  page,
  site,
}) => {
  const requests = new Set();
  page.on("request", (request) => requests.add(request.url().replace(/^blob:.*|^http:\/\/[^/]+/, "")));
  await site.visit(site.script + element() + site.script);
  expect((await settled(page)).spectral.sizes).toEqual(RINGS);
  const own = ["", "/", "/lesson", "/static/playground/spectral-playground.js"];
  expect([...requests].filter((path) => !own.includes(path))).toEqual([]);
});

test("a page that names no charset still runs the script, with its signs intact", async ({ page, site }) => {
  await site.visit(site.script + element('show="scale"'), { "content-type": "text/html" });
  await settled(page);
  expect(await page.evaluate(() => document.characterSet)).not.toBe("UTF-8");
  await page.locator("spectral-playground").evaluate((host) => host.setAttribute("graph", "epsilon"));
  await expect(page.getByRole("spinbutton", { name: "ε" })).toBeVisible();
});

test("show reduces the element to two plots and one slider", async ({ page, site }) => {
  await site.visit(site.script + element('show="k-means spectral scale"'));
  await settled(page);
  await expect(page.getByRole("region")).toHaveCount(2);
  await expect(page.getByRole("slider")).toHaveCount(1);
  await expect(page.getByRole("tab")).toHaveCount(0);
  await expect(page.getByRole("combobox")).toHaveCount(0);
});

test("attributes, points and the result event work from the host page", async ({ page, site }) => {
  await site.visit(`${element('k="2"')}
    <script>document.querySelector("spectral-playground").points = [[0], [1], [2], [50], [51], [52]]</script>
    ${site.script}`);
  expect((await settled(page)).points).toEqual({ data: [0, 1, 2, 50, 51, 52], dims: 1 });
  const heard = await page.locator("spectral-playground").evaluate(async (playground) => {
    playground.setAttribute("dataset", "moons");
    playground.setAttribute("k", "3");
    await new Promise((resolve) => playground.addEventListener("result", resolve));
    return [playground.result.spectral.k, playground.result.kmeans.labels.length];
  });
  expect(heard).toEqual([3, 400]);
});

test("a host can follow the settings and the selection, and never reads an older scene's result", async ({
  page,
  site,
}) => {
  await site.visit(site.script + element());
  await settled(page);
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("change", ({ target }) => heard.push([target.settings.k, target.result]));
    document.addEventListener("selection", ({ target }) => heard.push([...(target.selection ?? [])]));
    document.querySelector("spectral-playground").selection = [4, 4, 7, 300];
  });
  await press(page, "Increase k");
  expect(await page.evaluate(() => heard)).toEqual([
    [4, 7],
    [3, null],
  ]);
  const playground = page.locator("spectral-playground");
  await playground.evaluate((element) => element.setAttribute("k", "none"));
  await expect.poll(() => playground.evaluate(({ problem }) => problem)).toMatch(/k must be a whole number/);
  await playground.evaluate((element) => element.setAttribute("dataset", "penguins"));
  await expect
    .poll(() => playground.evaluate(({ origin, rows }) => [origin, rows?.length, rows?.[3]]))
    .toEqual(["dataset", 342, 4]);
});

test("a scene file can stand in the page itself", async ({ page, site }) => {
  const points = { dims: 1, data: [0, 1, 2, 50, 51] };
  const scene = { format: "spectral-playground", version: 1, origin: "drawn", settings: { k: 3 }, points };
  const held = `<script type="application/json" id="mine">${JSON.stringify(scene)}</script>`;
  await site.visit(held + site.script + element('scene="#mine" k="2"'));
  expect((await settled(page)).spectral.sizes).toEqual([3, 2]);
});

test("a host's aggressive styles change nothing inside", async ({ page, site }) => {
  const look = async (style) => {
    await site.visit(
      `<style>body { margin: 0 } ${style}</style>${site.script}${element('show="datasets k-means clusters scale"')}`,
    );
    await settled(page);
    return page.locator("spectral-playground").screenshot();
  };
  const plain = await look("");
  const styled = await look(`
    * { font: italic bold 30px/3 serif !important; color: red !important; letter-spacing: 4px; text-transform: uppercase;
        text-align: right; white-space: pre; box-sizing: content-box; --ink: red; --gap: 90px }
    main { white-space: normal } div, button, canvas, svg, input { display: none !important }`);
  expect(styled.equals(plain)).toBe(true);
});

test("ten elements share one module and a few workers, wait to be seen, and keep their own state", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.modules = new Set();
    WebAssembly.instantiate = (module, imports) => modules.add(module) && instantiate(module, imports);
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.module) modules.add(request.module);
      postMessage.call(this, request);
    };
  });
  const ten = Array.from({ length: 10 }, (_, at) => element(`id="e${at}" k="${at + 1}"`));
  await site.visit(site.script + ten.join(""));
  await settled(page, "#e0");
  expect(await page.locator("#e9").evaluate(({ result }) => result)).toBeNull();
  for (let at = 0; at < 10; at++) {
    await page.locator(`#e${at}`).scrollIntoViewIfNeeded();
    expect((await settled(page, `#e${at}`)).spectral.k).toBe(at + 1);
  }
  await press(page.locator("#e9"), "Moons");
  expect((await settled(page, "#e9")).spectral.labels).toHaveLength(400);
  expect((await settled(page, "#e7")).spectral.labels).toHaveLength(300);
  expect(await page.evaluate(() => window.modules.size)).toBe(1);
  expect(page.workers().length).toBeLessThanOrEqual(3);
});

test("an element in a hidden tab paints once it is revealed", async ({ page, site }) => {
  await site.visit(`${site.script}<div hidden>${element()}</div>`);
  await page.locator("main > div").evaluate((tab) => tab.removeAttribute("hidden"));
  await settled(page);
  const inked = (canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.filter(Boolean).length;
  await expect
    .poll(() => plotOf(page, "Spectral").locator("canvas").first().evaluate(inked))
    .toBeGreaterThan(5000);
});

test("removing the element stops its workers, and it carries on if put back", async ({ page, site }) => {
  await site.visit(site.script + element());
  await settled(page);
  const handle = await page.locator("spectral-playground").elementHandle();
  await handle.evaluate((playground) => playground.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await handle.evaluate((playground) => document.body.append(playground));
  await type(page, "Clusters", "3");
  expect((await settled(page)).spectral.k).toBe(3);
});

for (const allowed of ["", "'wasm-unsafe-eval'"]) {
  test(`under a strict CSP (${allowed || "no wasm"}), the element says what the host must allow`, async ({
    page,
    site,
    errors,
  }) => {
    const policy = `default-src 'self'; script-src ${site.dist}/ ${allowed}`;
    await site.visit(site.script + element(), { "content-security-policy": policy });
    await expect(page.getByRole("alert")).toContainText("script-src 'wasm-unsafe-eval' and worker-src blob:");
    // The browser reports its own refusals.
    errors.splice(0, errors.length, ...errors.filter((error) => !/Content Security Policy/.test(error)));
  });
}

test("what that message asks for is enough", async ({ page, site }) => {
  const policy = `default-src 'self'; script-src ${site.dist}/ 'wasm-unsafe-eval'; worker-src blob:`;
  await site.visit(site.script + element(), { "content-security-policy": policy });
  expect((await settled(page)).spectral.sizes).toEqual(RINGS);
  for (const tab of await page.getByRole("tab").all()) await tab.click();
});

test("the host keeps its address, its keys and its scrolling", async ({ page, site }) => {
  await site.visit(`${site.script}${element()}<p style="height: 200vh"><a href="#">After</a></p>
    <script>window.keys = []; addEventListener("keydown", (event) => keys.push([event.key, event.defaultPrevented]))</script>`);
  const address = page.url();
  await settled(page);
  await drawCircle(page, "Spectral", 0.3);
  const drawn = (await settled(page)).points;
  await page.getByRole("slider", { name: "Scale", exact: true }).press("ArrowRight");
  expect(await page.evaluate(() => [scrollY, keys])).toEqual([0, []]);
  await plotOf(page, "Spectral").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.getByRole("link", { name: "After" }).press("Control+z");
  expect(await page.evaluate(() => keys.at(-1))).toEqual(["z", false]);
  expect((await settled(page)).points).toEqual(drawn);
  expect(page.url()).toBe(address);
});

test("drawing lands under the pointer on a slide that CSS has scaled", async ({ page, site }) => {
  await site.visit(`${site.script}<div style="transform: scale(0.5)">${element('dataset="blank"')}</div>`);
  await press(page, "Pen");
  await plotOf(page, "Spectral").click();
  const { data } = (await settled(page)).points;
  expect(Math.hypot(...data)).toBeLessThan(0.03);
});

test("both snippets of the Embed dialog reproduce a drawing", async ({ page, site }) => {
  await page.goto(`${site.dist}/index.html#k=3`);
  await settled(page);
  await drawCircle(page, "Spectral", 0.3);
  const { labels } = (await settled(page)).spectral;
  await press(page, "Embed");
  await page.getByRole("combobox", { name: "Show" }).selectOption("slider");
  const frame = await page.getByRole("textbox", { name: "Iframe" }).inputValue();
  const script = await page.getByRole("textbox", { name: "Script" }).inputValue();
  await site.visit(frame);
  expect((await settled(page.frameLocator("iframe"))).spectral.labels).toEqual(labels);
  await site.visit(script);
  expect((await settled(page)).spectral.labels).toEqual(labels);
  await expect(page.getByRole("region")).toHaveCount(2);
});
