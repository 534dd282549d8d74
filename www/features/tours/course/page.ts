// The playground with one scene or tour, as a single HTML file that makes no request.

import { fetchOrExplain } from "../../../base/fetch.js";
import type { Scene } from "../../../model/scene.js";
import { type Attributes, hashOf, settingAttributes } from "../../../state/link.js";
import { writeSceneFile } from "../../../state/scene-file.js";
import type { Store } from "../../../state/store.js";
import { create, fileOf, newPage } from "../document.js";
import { findTour, tableAddress } from "../library.js";
import { withTablesInside } from "../tables.js";
import { namesData } from "../tour.js";

/** The function that scripts/build.mjs wraps the whole script in. */
declare const playgroundScript: () => void;

export interface Content {
  title: string;
  scene?: Scene;
  /** The tour's JSON. */
  tour?: string;
}

async function fetchTable(src: string, source: string): Promise<Blob> {
  const response = await fetchOrExplain(tableAddress(src, source)).catch((error: Error) => {
    const remedy = "If it is on your disk, choose it together with the tour under “Open a tour’s file”.";
    throw new Error(
      `The tour's table “${src.slice(0, 80)}” is needed for the file. ${error.message} ${remedy}`,
    );
  });
  return response.blob();
}

/** The user's own data goes with a tour only if the tour is about it. */
export async function contentOf(store: Store, source: string | null): Promise<Content> {
  if (source === null) return { title: "Spectral clustering playground", scene: store.scene };
  const { json, tour } = await findTour(source, store);
  const { title, steps } = tour;
  const scene = namesData(steps[0].setup) ? undefined : store.ownScene;
  return { title, scene, tour: await withTablesInside(json, (src) => fetchTable(src, source)) };
}

/** Inside a script element, only these could end it early. */
const inScript = (code: string) => code.replace(/<(?=\/script|!--)/gi, "\\u003c");

export async function onePage(
  store: Store,
  { title, scene, tour }: Content,
  look: Attributes,
  scorm: boolean,
) {
  const page = newPage(title);
  const script = (code: string, attributes = {}) => create(page, "script", attributes, inScript(code));
  const attributes: Attributes = { ...look, ...(scene && settingAttributes(scene, store)) };
  const carry = (id: string, json: string) => {
    page.head.append(script(json, { type: "application/json", id }));
    attributes[id] = `#${id}`;
  };
  if (tour) carry("tour", tour);
  if (scene && scene.origin !== "dataset") carry("scene", await writeSceneFile(scene).text());
  const playground = create(
    page,
    "spectral-playground",
    { standalone: "", ...(scorm && { scorm: attributes.tour ?? "" }) },
    create(page, "p", {}, "The playground computes in your browser, and its script was not allowed to run."),
  );
  page.head.append(create(page, "meta", { name: "color-scheme", content: "light dark" }));
  page.body.append(
    create(page, "main", {}, playground),
    // The standalone page reads its address, which after a reload says where the reader had got to.
    script(`if (!location.hash) history.replaceState(null, "", ${JSON.stringify(hashOf(attributes))});`),
    script(`(${playgroundScript})();`),
  );
  return fileOf(page);
}
