// Runs in the page, on top of driver.js and trips.js, and leaves `act()` there: one seeded action of a restless user.

export function installActions({ seed, table }) {
  const { all, drop, element, enter, pause, point, press } = driver;
  let state = seed;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const below = (count) => Math.floor(count * random());
  const pick = (list) => list[below(list.length)];
  const click = (selector, host) =>
    pick(all(host).flatMap(({ shadowRoot }) => all(selector, shadowRoot)))?.click();
  // The brush sprays by Math.random, and gets a stream of its own.
  let sprayed = 0;
  Math.random = () => (++sprayed * Math.SQRT2) % 1;

  async function stroke(node) {
    if (!node) return false;
    let [x, y] = [random(), random()];
    point(node, "down", x, y);
    for (let moves = below(6); moves > 0; moves--) {
      [x, y] = [x + (random() - 0.5) / 4, y + (random() - 0.5) / 4];
      point(node, "move", x, y);
      await pause();
      // A browser sends nothing to a node that has left the page.
      if (!node.isConnected) return;
    }
    point(node, random() < 0.1 ? "cancel" : "up", x, y);
  }

  const SETTINGS = {
    k: ["auto", 1, 2, 3, 5, 12],
    graph: ["auto", "rbf", "local", "knn", "mutual", "epsilon"],
    metric: ["euclidean", "euclidean", "cosine"],
    laplacian: ["symmetric", "random-walk", "unnormalized"],
    n: [1, 2, 7, 60, 300, 900, 2500],
    noise: [0, 1, 3],
    seed: [0, 1, 2],
    eigenvalues: [1, 10, 20],
    nystrom: [40],
    subsample: [50],
    truth: [true, false],
    theme: ["dark", "light"],
    regularize: ["auto", 0, 1],
    mixing: [0, 0.6],
  };
  const TOURS = [
    "connectivity",
    "seven-steps",
    "bridge",
    "scale",
    "outliers",
    "penguins",
    "karate",
    "problems",
  ];
  const linksAmong = (nodes) => Array.from({ length: 2 * nodes }, () => [below(nodes), below(nodes)]);

  /** Each with its weight. One that finds nothing to act on gives `false`. */
  const ACTIONS = {
    draw: [6, () => stroke(pick(all("sp-scatter[tabindex], .surface[tabindex]")))],
    tool: [
      1,
      () =>
        press(pick(["Brush", "Brush", "Pen", "Eraser"])) || press(pick(["Draw", "Move", "Weight", "Erase"])),
    ],
    view: [
      1,
      () => press(pick(["Fly to the embedding", "Fly back", "Zoom in", "Fit the points", "Arrange"])),
    ],
    trip: [0.5, () => pick(Object.values(trips))()],
    name: [
      1,
      async () => {
        element().store.update({ tab: "data" });
        await pause(30);
        const field = pick(all("input[placeholder='Name it']"));
        if (!field) return false;
        enter(field, pick(["", "North", "a;b%"]));
      },
    ],
    network: [
      1,
      () => {
        const nodes = 1 + below(60);
        element().network = { nodes, links: linksAmong(nodes) };
      },
    ],
    undo: [3, () => press("Undo")],
    redo: [2, () => press("Redo")],
    data: [3, () => click("button", "sp-datasets")],
    clusters: [2, () => press(pick(["Increase k", "Decrease k", "Auto"]))],
    cancel: [3, () => press("Cancel") || press("Resume")],
    tab: [2, () => click("[role=tab]", "sp-layout")],
    explore: [2, () => stroke(pick(all("sp-picker")))],
    fiddle: [2, () => click(".picture button:not([aria-haspopup])", "sp-layout")],
    tour: [0.5, () => element().setAttribute("tour", pick(TOURS))],
    onward: [4, () => press(pick(["Next", "Next", "Show the answer", "Back", "Leave the tour"]))],
    resize: [1, () => element().style.setProperty("width", `${320 + below(960)}px`)],
    drag: [
      3,
      async () => {
        const [slider] = all("input[aria-label=Scale]:enabled");
        if (!slider) return false;
        for (let moves = 1 + below(5); moves > 0; moves--) {
          enter(slider, slider.valueAsNumber + below(41) - 20);
          await pause();
        }
      },
    ],
    setting: [
      3,
      () => {
        const name = pick(Object.keys(SETTINGS));
        if (element().hasAttribute(name) && random() < 0.5) element().removeAttribute(name);
        else element().setAttribute(name, pick(SETTINGS[name]));
      },
    ],
    points: [
      1,
      () => {
        const dims = pick([1, 2, 5]);
        element().points = Array.from({ length: below(200) }, () => Array.from({ length: dims }, random));
      },
    ],
    file: [
      1,
      async () => {
        drop(
          ...pick([
            [table, "survey.csv"],
            [table, "survey.csv"],
            [`source,target\n${linksAmong(20).join("\n")}`, "links.csv"],
            ["a,b\n1", "short.csv"],
            ["{", "cut.json"],
          ]),
        );
        if (random() < 0.7) await driver.idle();
        await pause();
        if (!press("Cluster these rows") && !press("Cluster the network"))
          for (const dialog of all("dialog[open]")) dialog.close();
      },
    ],
  };

  const urn = Object.entries(ACTIONS).flatMap(([name, [weight]]) => new Array(2 * weight).fill(name));
  window.tally = Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, 0]));
  /** One action: of these, or else of any. */
  window.act = async (names = urn) => {
    // A tour's step may offer none of them.
    for (let tries = 0; tries < 50; tries++) {
      const name = pick(names);
      if ((await ACTIONS[name][1]()) === false) continue;
      tally[name]++;
      break;
    }
    await pause(pick([0, 0, 0, 10, 30]));
  };
}
