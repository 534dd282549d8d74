// Runs in the page, on top of driver.js, and leaves `trips` there: the ways in which a scene leaves the page
// and comes back. Each throws if anything is lost on the way, and gives `false` if the page does not offer it now.

export function installTrips() {
  const { all, drop, element, idle, press, until } = driver;

  /** The file that this would download. */
  async function download(act) {
    const [{ createObjectURL }, { click }] = [URL, HTMLAnchorElement.prototype];
    let saved;
    URL.createObjectURL = (blob) => {
      saved = blob;
      return createObjectURL(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
    act();
    await until(() => saved, "a download");
    [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [createObjectURL, click];
    return saved;
  }

  function check(holds, what) {
    if (!holds) throw new Error(`${what}, with ${JSON.stringify(element().settings)}`);
  }

  function look() {
    const { points, network, result, store } = element();
    const { names = [], truth, table } = store.scene;
    const parts = { points, network, names, truth, cells: table?.columns.map(({ values }) => values) };
    Object.assign(parts, { spectral: result?.spectral.labels, kmeans: result?.kmeans.labels });
    const plain = (_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value);
    const sorted = (part) =>
      part?.constructor === Object
        ? Object.entries(part)
            .filter(([, v]) => v)
            .sort()
        : part;
    return Object.entries(parts).map(([name, part]) => [
      name,
      JSON.stringify(part, (_, v) => sorted(plain(_, v))),
    ]);
  }

  async function isReady() {
    await idle();
    return element().result !== null && !element().tour && all("dialog[open]").length === 0;
  }

  /** `send` gives the function that opens what it sent. Other data is on screen in between. */
  const roundTrip = (dialogName, send) => async () => {
    if (!(await isReady()) || !press(dialogName)) return false;
    const before = look();
    const dialog = await until(() => all("dialog[open]")[0], "the dialog");
    dialog.querySelector("[type=checkbox]")?.click();
    await idle();
    const receive = await send((name) => dialog.querySelector(`textarea[aria-label^="${name}"]`)?.value);
    dialog.close();
    if (!receive) return false;
    await element().store.open("blank");
    receive();
    await until(() => element().result, `what ${dialogName} gave`);
    await idle();
    for (const [at, [name, part]] of look().entries())
      check(part === before[at][1], `${dialogName} changed ${name}`);
  };
  const visit = (keys) => () => location.assign(`#visit=${performance.now()}&${keys}`);

  window.trips = {
    link: roundTrip("Share", (text) => text("Link") && visit(text("Link").split("#")[1])),
    file: roundTrip("Share", async () => {
      const file = await download(() => press("Save as a file"));
      return () => drop(file, "scene.json");
    }),
    embed: roundTrip("Embed", (text) => {
      const snippet = new DOMParser().parseFromString(text("Script") ?? "", "text/html");
      const { attributes } = snippet.querySelector("spectral-playground") ?? {};
      return (
        attributes && visit(new URLSearchParams([...attributes].map(({ name, value }) => [name, value])))
      );
    }),

    async tour() {
      if (!(await isReady())) return false;
      const before = String(look());
      element().tour = { version: 2, title: "T", steps: [{ title: "A", text: "{n}", k: 1 }] };
      const count = await until(
        () =>
          all("sp-tour-card")[0]
            ?.shadowRoot.querySelector("b")
            ?.textContent.match(/[\d,]+/),
        "the tour",
      );
      check(
        count[0].replaceAll(",", "") === String(element().points.data.length / element().points.dims),
        "The tour has other data",
      );
      press("Finish");
      await until(() => !element().tour, "the end of the tour");
      await idle();
      check(String(look()) === before, "The tour changed the scene");
    },

    async csv() {
      if (!(await isReady())) return false;
      element().store.update({ tab: "code" });
      await idle();
      const { labels } = element().result.spectral;
      const text = await (await download(() => press("Download CSV"))).text();
      const [names, ...rows] = text
        .trim()
        .split("\r\n")
        .map((line) => line.split(","));
      const written = rows.map((row) => row[names.indexOf("spectral")]).filter(Boolean);
      check(String(written) === String(labels.map((label) => label + 1)), "The CSV has other labels");
    },

    async picture() {
      if (!(await isReady())) return false;
      const [menu] = all("sp-save-picture[name=Spectral]");
      if (!menu) return false;
      const [png, svg] = all(".formats button", menu.shadowRoot);
      const drawn = new DOMParser().parseFromString(
        await (await download(() => svg.click())).text(),
        "image/svg+xml",
      );
      check(drawn.querySelector("g[fill-opacity] path"), "The SVG has no marker");
      const bitmap = await createImageBitmap(await download(() => png.click()));
      check(bitmap.width >= 1920, "The PNG is too small");
      bitmap.close();
    },
  };
}

/** Runs in the page. Opens one kind of scene, and takes it through every view and on every trip. */
export async function crossKind({ kind, table }) {
  const { all, drop, element, idle, painted, press, until } = driver;
  const openFile = async (text, button) => {
    drop(text, "own.csv");
    await until(() => all("button.primary[aria-disabled=true]").length === 0 && press(button), "the dialog");
    await until(() => element().origin === "table", "the file");
  };
  const KINDS = {
    generated: () => press("Blobs"),
    async drawn() {
      await element().store.open("blank");
      await painted();
      const [plot] = all("sp-scatter[tabindex]");
      for (const key of ["Enter", "Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter", "Enter"]) {
        plot.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: true }));
      }
    },
    table: () => openFile(table, "Cluster these rows"),
    network: () =>
      openFile("source,target\nAl,Bo\nBo,Cy\nCy,Al\nCy,Di\nDi,Ed\nEd,Fa\nFa,Di", "Cluster the network"),
  };
  await element().store.open("rings");
  await KINDS[kind]();
  await idle();
  const missed = [];
  for (const tab of all("[role=tab]")) {
    tab.click();
    const isDone = () => all("[role=tabpanel]")[0] && all("[aria-busy=true]").length === 0;
    await idle();
    await painted();
    await until(isDone, tab.textContent);
    missed.push(...all(".warning").map(({ textContent }) => textContent));
    const [name] = all("input[aria-label='Name of cluster 1']");
    if (name) driver.enter(name, "First; best");
  }
  for (const [name, trip] of Object.entries(trips)) if ((await trip()) === false) missed.push(name);
  await until(() => press("Fly to the embedding"), "the button that flies");
  await until(() => all("sp-scatter").some(({ flight }) => flight), "the flight");
  element().store.update({ tab: null });
  return { missed, name: element().store.scene.names[0].name };
}

export const KINDS = ["generated", "drawn", "table", "network"];
export const CROSSED = { missed: [], name: "First; best" };
