// The standalone page's address follows its element, and the other way round.
// Where the address leaves something out, it says so, or a second person would take the rest for the whole.

import { isWrittenOut } from "../features/tours/index.js";
import type { Scene } from "../model/scene.js";
import { isOwnWork, sameContent, subjectOf } from "../model/scene.js";
import type { Bookmark } from "../state/bookmark.js";
import { History } from "../state/history.js";
import { type Attributes, hashOf, keysOf, packScene, settingAttributes } from "../state/link.js";
import { checkVersion } from "../state/scene-file.js";
import type { SpectralPlayground } from "./element.js";
import { currentEntry, type Entry, entryWithin } from "./entry.js";

/** Safari allows a page 100 changes of its address in 30 seconds. */
const WINDOW_MS = 30_000;
/** After this many in that time, only the slow pace goes on, which adds 20 at most. */
const PROMPT_WRITES = 75;
const PACE_MS = { usual: 700, slow: 1500 };
/** Past this, writing an entry is felt, so a change of settings waits until the changes stop. */
const HEAVY_BYTES = 2e6;
/** Past this, writing one would stall the page. Firefox refuses more than 16 MB. */
const MOST_KEPT_BYTES = 40e6;

/** The values of the key `withheld`, and what is said to someone who has only the address. */
const WITHHELD = {
  data: "This address does not hold the data that was on screen: it was private, or too large. Ask for a link or a file made with Share.",
  changes:
    "This is the data as its file has it. The address does not hold the changes that were made to it: ask for a link or a file made with Share.",
  tour: "This address does not hold the tour that was on screen, which was opened from a file. Ask for that file, and open it under Tours.",
};

function complaintOf({ withheld = "" }: Attributes, entry: Entry): string {
  if (entry.lost) return `${entry.lost} was too large for this browser to keep. Open its file again.`;
  const kept: Record<string, unknown> = { data: entry.scene, changes: entry.scene, tour: entry.tour };
  return Object.entries(WITHHELD)
    .filter(([name]) => withheld.split(",").includes(name) && !kept[name])
    .map(([, message]) => message)
    .join(" ");
}

/** What a file gave, which stays the same whichever of its columns are chosen. */
const fileOf = (scene: Scene) => scene.table?.columns ?? subjectOf(scene);

export class Address {
  private timer?: number;
  /** Whether the entry is behind the element. */
  private unsaved = false;
  private heavy = false;
  private leaving = false;
  private written?: { scene: Scene; bookmark: Bookmark | null };
  private writeTimes: number[] = [];
  /** The bytes that an entry may have. They are fewer once the browser has refused one. */
  private room = MOST_KEPT_BYTES;
  /** The address as this page last read or wrote it. */
  private hash = "";
  /** The key that has named a file, what that file gave, and its scene before any change if that is known. */
  private source?: { keys: Attributes; file: unknown; unchanged?: Scene };
  /** The tour that the address came with, which is no secret even if it is written out. */
  private linkedTour?: string;
  private packed?: { scene: Scene; text?: string };

  constructor(private readonly element: SpectralPlayground) {
    this.read();
    addEventListener("hashchange", () => this.read());
    element.store.subscribe(["scene", "result", "show", "dark", "tour", "bookmark"], () => {
      this.unsaved = true;
      this.schedule(element.store.ownScene.bounds !== this.written?.scene.bounds);
    });
    // The end of a gesture is saved at once: a reload may come next.
    for (const type of ["pointerup", "keyup", "click"]) addEventListener(type, () => this.schedule(true));
    addEventListener("beforeunload", (event) => this.leave(event));
    for (const type of ["pointerdown", "keydown", "pageshow"])
      addEventListener(type, () => (this.leaving = false));
  }

  private read() {
    const { element } = this;
    const { store } = element;
    const keys = keysOf(location.hash);
    const entry = currentEntry();
    this.unsaved = false;
    this.written = this.source = undefined;
    // A link to a tour says nothing about data, so what the reader has is there again when it ends.
    const onlyTour = keys.tour && Object.keys(keys).every((key) => ["tour", "theme", "v"].includes(key));
    const scene = entry.scene ?? (onlyTour && store.hasScene ? store.ownScene : undefined);
    if (entry.scene && keys.src) {
      const unchanged = keys.withheld?.includes("changes") ? undefined : entry.scene;
      this.source = { keys: { src: keys.src }, file: fileOf(entry.scene), unchanged };
      delete keys.src;
    }
    this.linkedTour = keys.tour;
    if (entry.tour) keys.tour = entry.tour;
    let complaint = complaintOf(keys, entry);
    try {
      checkVersion(Number(keys.v ?? 1), "link");
      element.mirror(keys);
    } catch (error) {
      complaint = (error as Error).message;
      element.mirror({});
    }
    if (entry.revisions && !store.hasScene)
      store.history = new History(entry.revisions.past, entry.revisions.future);
    element.reopen({ scene, complaint, returning: Boolean(onlyTour) || entry.bookmark !== undefined });
    if (entry.bookmark !== undefined) store.update({ bookmark: entry.bookmark });
    store.update({ shelved: new Map([...(entry.shelved ?? []), ...store.state.shelved]) });
    // Last, or the end of a tour would write the scene that it gives back over this link.
    this.hash = location.hash;
  }

  private get recentWrites(): number {
    this.writeTimes = this.writeTimes.filter((time) => time > performance.now() - WINDOW_MS);
    return this.writeTimes.length;
  }

  /** A tour's scene is not the one that is saved, so its step need not wait for it. */
  private get isLoading(): boolean {
    const { isLoading, scene, ownScene } = this.element.store;
    return isLoading && scene === ownScene;
  }

  private get hasNewContent(): boolean {
    return !sameContent(this.element.store.ownScene, this.written?.scene);
  }

  private schedule(soon: boolean) {
    if (!this.unsaved || this.isLoading) return;
    if (this.heavy && !(soon && this.hasNewContent)) this.rest();
    else if (this.timer === undefined || (soon && this.recentWrites < PROMPT_WRITES)) this.save();
  }

  /** A write that was refused is tried again, too. */
  private rest() {
    clearTimeout(this.timer);
    const resume = () => {
      this.timer = undefined;
      if (this.unsaved && !this.isLoading) this.save();
    };
    this.timer = setTimeout(resume, this.recentWrites < PROMPT_WRITES ? PACE_MS.usual : PACE_MS.slow);
  }

  /** The entry comes first, as packing the points for the address takes a while. */
  private async save() {
    const scene = this.element.store.ownScene;
    this.rest();
    this.write(scene);
    // A table stays out of the address, which gets copied and synchronised without a thought.
    if (scene.origin !== "drawn" || this.isPacked(scene)) return;
    const packed = await packScene(scene);
    this.packed = { scene, text: packed };
    this.unsaved = true;
    this.schedule(this.recentWrites < PROMPT_WRITES / 3 && scene === this.element.store.ownScene);
  }

  /**
   * The key that tells a second person where the data is: `src`, or the id of a scene in this page.
   * Data that was opened afterwards must not come back as that file.
   */
  private sourceOf(scene: Scene): Attributes | undefined {
    const [src, id] = ["src", "scene"].map((name) => this.element.getAttribute(name));
    const file = fileOf(scene);
    if (src && scene.origin === "table" && src !== this.source?.keys.src)
      this.source = { keys: { src }, file, unchanged: scene };
    else if (id?.startsWith("#") && scene.origin !== "dataset")
      this.source = { keys: { scene: id }, file, unchanged: scene };
    return this.source?.file === file ? this.source.keys : undefined;
  }

  /** What the address leaves out of a scene that it does not carry itself. */
  private withheldOf(scene: Scene, source?: Attributes): keyof typeof WITHHELD | undefined {
    if (!isOwnWork(scene)) return undefined;
    if (!source) return "data";
    const { unchanged } = this.source ?? {};
    const same = unchanged && subjectOf(scene) === subjectOf(unchanged) && scene.names === unchanged.names;
    return same ? undefined : "changes";
  }

  private isPacked(scene: Scene): boolean {
    return sameContent(scene, this.packed?.scene);
  }

  /** Chromium drops the entry's state if its address changes once a reload has begun, so writing stops here. */
  private leave(event: BeforeUnloadEvent) {
    this.leaving = true;
    const kept = !this.hasNewContent && !history.state?.lost;
    if (!kept && isOwnWork(this.element.store.ownScene) && parent === window) event.preventDefault();
  }

  private write(scene: Scene) {
    const { element } = this;
    const { store } = element;
    // Another address is a link that has just been followed, and is yet to be read.
    if (this.leaving || element.hasNewAttributes || location.hash !== this.hash) return;
    const attributes = settingAttributes(scene, store);
    if (this.isPacked(scene) && this.packed?.text) attributes.scene = this.packed.text;
    const source = attributes.scene ? undefined : this.sourceOf(scene);
    for (const name of ["show", "theme", "tour", ...(source?.src ? ["src"] : [])]) {
      if (element.hasAttribute(name)) attributes[name] = element.getAttribute(name) ?? "";
    }
    element.mirror(attributes);
    // A lecturer's own file has the answers in it, and perhaps a table.
    const { tour, ...keys } = attributes;
    const ownTour = tour && isWrittenOut(tour) && tour !== this.linkedTour ? tour : undefined;
    if (tour && !ownTour) keys.tour = tour;
    const withheld = [!keys.scene && this.withheldOf(scene, source), ownTour && "tour"]
      .filter(Boolean)
      .join();
    if (withheld) keys.withheld = withheld;

    const { entry, bytes } = entryWithin(this.room, scene, ownTour, store);
    if (isOwnWork(scene) && !entry.scene && !source)
      entry.lost = scene.table ? `“${scene.table.name}”` : "Your scene";
    this.heavy = bytes > HEAVY_BYTES;
    const hash = hashOf({ ...keys, ...source });
    const { bookmark } = store.state;
    const same = hash === this.hash && scene === this.written?.scene && bookmark === this.written.bookmark;
    try {
      if (!same) history.replaceState(entry, "", hash);
      if (!same) this.writeTimes.push(performance.now());
      this.hash = location.hash;
      this.written = { scene, bookmark };
      this.unsaved = false;
    } catch (error) {
      // A SecurityError is about the pace, or a frame that may not change its address. The rest are about size.
      if ((error as Error).name === "SecurityError" || bytes === 0) return;
      this.room = 0.9 * bytes;
      this.write(scene);
    }
  }
}
