// Networks as scenes: built in, drawn, given by the host, and shared.

import { agreement, plotOf, press, type } from "./gestures.js";
import { expect, expectNoViolation, open, PAGE, settled, test } from "./playground.js";

const element = (page) => page.locator("spectral-playground");

/** Each link as "1-2", or "1-2:0.5" if it has a weight, after the number of nodes. */
const drawn = (page) =>
  element(page).evaluate(({ network: { nodes, links } }) => {
    const weight = (link) => (links.weight[link] === 1 ? "" : `:${links.weight[link]}`);
    const pairs = Array.from(
      links.source,
      (from, link) => `${from + 1}-${links.target[link] + 1}${weight(link)}`,
    );
    return [nodes, ...pairs.sort()].join(" ");
  });

async function openBlank(page) {
  await page.goto(`${PAGE}#dataset=network&laplacian=unnormalized`);
  await expect(element(page)).toHaveAttribute("data-state", "empty");
}

/** The corners of a triangle on the Spectral plot, and the middles of its sides. */
async function spots(page) {
  await plotOf(page, "Spectral").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await plotOf(page, "Spectral").boundingBox();
  const at = (across, down) => [x + across * width, y + down * height];
  return { a: at(0.15, 0.6), b: at(0.85, 0.6), c: at(0.5, 0.1), ab: at(0.5, 0.6), bc: at(0.675, 0.35) };
}

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

async function expectEigenvalues(page, byHand) {
  const { spectral } = await settled(page);
  expect(spectral.eigenvalues).toEqual(byHand.map((value) => expect.closeTo(value, 6)));
}

test("the karate club splits as it did, and every step explains it", async ({ page }) => {
  const { spectral } = await open(page, "dataset=karate");
  const truth = await element(page).evaluate(({ store }) => Array.from(store.scene.truth.labels));
  expect(agreement(spectral.labels, truth)).toBeGreaterThanOrEqual(32 / 34);
  await expect(page.getByText(/Zachary \(1977\)/)).toBeVisible();
  await expect(page.getByRole("region", { name: "k-means" })).toContainText("rows of the adjacency matrix");
  await expect(page.getByRole("slider", { name: "Scale" })).toHaveCount(0);
  await expectNoViolation(page, "a network");

  const steps = "graph,matrix,eigenvectors,embedding,iterations,ink,cut,eigenvector,two-way";
  await open(page, `dataset=karate&show=${steps}`);
  for (const card of await page.locator(".picture").all()) {
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator("sp-picker").first()).toBeVisible();
  }
  await expect(page.getByText(/At node 1 there are\s+16 links/)).toBeVisible();
  await expect(page.locator(".warning")).toHaveCount(0);
});

test("mixing hides a block model's groups, while its nodes stay put", async ({ page }) => {
  const score = () => element(page).evaluate(({ store }) => store.current.ari.spectral);
  const before = await open(page, "dataset=blocks");
  expect(await score()).toBeGreaterThan(0.95);
  await page.getByRole("slider", { name: "Mixing" }).press("End");
  await expect(page).toHaveURL(/mixing=0\.66/);
  expect((await settled(page)).points).toEqual(before.points);
  expect(await score()).toBeLessThan(0.05);
});

test("the eigenvalues follow a network that is drawn with the mouse", async ({ page }) => {
  await openBlank(page);
  const { a, b, c, ab, bc } = await spots(page);
  await page.mouse.click(...a);
  await drag(page, a, b);
  await drag(page, b, c);
  await expectEigenvalues(page, [0, 1, 3]);
  await drag(page, c, a);
  await expectEigenvalues(page, [0, 3, 3]);

  await press(page, "Weight");
  await page.mouse.click(...ab);
  await type(page, "Weight between 1 and 2", "2.5");
  await expectEigenvalues(page, [0, 3, 6]);
  await press(page, "Erase");
  await page.mouse.click(...bc);
  expect(await drawn(page)).toBe("3 1-2:2.5 1-3");

  const before = await settled(page);
  await press(page, "Move");
  await drag(page, c, bc);
  const after = await settled(page);
  expect(after.spectral).toEqual(before.spectral);
  expect(after.points.data[4]).toBeGreaterThan(before.points.data[4]);
  await press(page, "Erase");
  await page.mouse.click(...b);
  expect(await drawn(page)).toBe("2 1-2");
  await press(page, "Undo");
  expect(await drawn(page)).toBe("3 1-2:2.5 1-3");

  // The address alone brings back the network and its layout.
  await expect
    .poll(async () => {
      const other = await page.context().newPage();
      await other.goto(page.url());
      const { points } = await settled(other);
      return [await drawn(other), points];
    })
    .toEqual(["3 1-2:2.5 1-3", after.points]);
});

test("a network can be drawn from the keyboard", async ({ page }) => {
  await openBlank(page);
  await page
    .getByRole("application", { name: /Network editor/ })
    .last()
    .focus();
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  await keys("Enter Shift+ArrowRight Shift+ArrowRight Enter Shift+ArrowUp Shift+ArrowUp Enter");
  await keys("Enter n Enter Enter n Enter");
  expect(await drawn(page)).toBe("3 1-2 1-3");
  await keys("Delete");
  expect(await drawn(page)).toBe("2 1-2");

  await page.getByRole("button", { name: "Weight" }).press("Enter");
  await page
    .getByRole("application", { name: /Network editor/ })
    .last()
    .focus();
  await keys("n Enter n Enter");
  await expect(page.getByRole("spinbutton", { name: "Weight between 1 and 2" })).toBeFocused();
  await keys("3 Enter Escape");
  await expectEigenvalues(page, [0, 6]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("taps draw once a tool is in hand, and not before", async ({ page }) => {
    await open(page, "dataset=triangles");
    const whole = await drawn(page);
    await page.touchscreen.tap(...(await spots(page)).c);
    expect(await drawn(page)).toBe(whole);
    await press(page, "Clear");
    await expect(element(page)).toHaveAttribute("data-state", "empty");
    const { a, b } = await spots(page);
    for (const spot of [a, b, a, b]) await page.touchscreen.tap(...spot);
    expect(await drawn(page)).toBe("2 1-2");
  });
});

test("the host can give a network in any form, and a bad one loses nothing", async ({ page }) => {
  await open(page, "dataset=blobs");
  expect(await element(page).evaluate(({ network }) => network)).toBeNull();
  await element(page).evaluate((playground) => {
    playground.setAttribute("k", "2");
    playground.network = {
      nodes: ["a", "x", "b", "y"],
      links: [
        ["a", "b", 2],
        ["x", "y"],
        ["b", "x", 0.1],
      ],
    };
  });
  expect(await drawn(page)).toBe("a,x,b,y 1-3:2 2-3:0.1 2-4");
  expect(agreement((await settled(page)).spectral.labels, [0, 1, 0, 1])).toBe(1);

  await element(page).evaluate(
    (playground) =>
      (playground.network = {
        affinity: [
          [0, -1],
          [-1, 0],
        ],
      }),
  );
  await expect(page.getByRole("alert")).toContainText(/[-−]1/);
  expect(await drawn(page)).toBe("a,x,b,y 1-3:2 2-3:0.1 2-4");

  // Two rings, one of the even nodes and one of the odd, which a worker lays out.
  await element(page).evaluate((playground) => {
    const source = Uint32Array.from({ length: 600 }, (_, node) => node);
    playground.setAttribute("regularize", "0");
    playground.network = { nodes: 600, links: { source, target: source.map((node) => (node + 2) % 600) } };
  });
  const { labels } = (await settled(page)).spectral;
  expect(
    agreement(
      labels,
      Array.from({ length: 600 }, (_, node) => node % 2),
    ),
  ).toBe(1);
});

test("in a large network an outline follows the drag, and the node lands where it is dropped", async ({
  page,
}) => {
  await open(page, "dataset=blocks");
  const plot = plotOf(page, "Spectral");
  const { x, y } = await plot.boundingBox();
  const spot = () => plot.evaluate(({ frame, positions }) => [frame.x(positions[0]), frame.y(positions[1])]);
  const [fromX, fromY] = await spot();
  await page.mouse.move(x + fromX, y + fromY);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 50, { steps: 2 });
  await expect(page.locator("sp-network-editor circle")).toBeVisible();
  await page.mouse.up();
  const [toX, toY] = await spot();
  expect(Math.hypot(toX - 40, toY - 50)).toBeLessThan(2);
});
