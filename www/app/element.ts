// <spectral-playground>: connects a store to the host page's attributes, properties and events.

import { ContextProvider } from "@lit/context";
import type { PlaygroundElement } from "../api.js";
import { Pool } from "../engine/pool.js";
import { unpackScene } from "../features/share/link.js";
import { withPlot } from "../model/projection.js";
import type { Matrix, Scene } from "../model/scene.js";
import { namesIn, ownSettings, parseSettings, SETTING_NAMES, type SettingName } from "../model/settings.js";
import { openPoints } from "../state/given-points.js";
import type { Result } from "../state/solver.js";
import { Store } from "../state/store.js";
import { isTyping } from "../ui/fields.js";
import { storeContext } from "../views/view.js";
import { DATASETS, SHOW_NAMES } from "./features.js";
import packedWorker from "./worker.ts?packed";
import "./layout.js";
import type { Layout } from "./layout.js";

const ATTRIBUTES = [...SETTING_NAMES, "scene", "plot", "show", "theme", "src", "tour"];

const EQUIPMENT = { pool: new Pool(packedWorker), datasets: DATASETS, showNames: SHOW_NAMES };

const DARK = matchMedia("(prefers-color-scheme: dark)");
/** Keys that the controls use, and that slide decks and documentation sites would act on too. */
const OWN_KEYS = /^(Arrow\w+|Page\w+|Home|End|Enter|.)$/;

export class SpectralPlayground extends HTMLElement implements PlaygroundElement {
  static observedAttributes = ATTRIBUTES;

  readonly store = new Store(this, EQUIPMENT);

  private readonly layout = document.createElement("sp-layout") as Layout;
  private readonly visibility = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.wake(),
    { rootMargin: "200px" },
  );
  /** Attributes that have changed and are yet to take effect. */
  private readonly changed = new Set<string>(["dataset"]);
  private arrival: { scene?: Scene; refusal?: string } = {};
  private awake = false;
  private reported: Result | null = null;

  constructor() {
    super();
    new ContextProvider(this, { context: storeContext, initialValue: this.store });
    this.attachShadow({ mode: "open" }).append(this.layout);
    this.store.subscribe(["status", "result"], () => this.report());
    this.addEventListener("keydown", (event) => this.key(event));
  }

  get points(): Matrix {
    const { data, dims } = this.store.scene.points;
    return { data: data.slice(), dims };
  }

  set points(points: number[][] | Matrix) {
    this.changed.clear();
    openPoints(this.store, points, ownSettings(this.attributeSettings().settings));
    if (this.isConnected) this.wake();
  }

  get result(): Pick<Result, "spectral" | "kmeans"> | null {
    const { result } = this.store.state;
    return result && { spectral: result.spectral, kmeans: result.kmeans };
  }

  connectedCallback() {
    // A page may have set the property before this script made it one.
    if (Object.hasOwn(this, "points")) {
      const { points } = this;
      Reflect.deleteProperty(this, "points");
      this.points = points;
    }
    this.layout.standalone = this.hasAttribute("standalone");
    DARK.addEventListener("change", this.applyLook);
    this.applyLook();
    this.visibility.observe(this);
  }

  disconnectedCallback() {
    DARK.removeEventListener("change", this.applyLook);
    this.visibility.disconnect();
    this.awake = false;
    // A load ends with the workers, and starts again if the element was only being moved.
    if (!this.store.hasScene) this.changed.add("dataset").add("scene");
    this.store.solver.sleep();
    this.store.engine.release();
  }

  attributeChangedCallback(name: string) {
    if (name === "show" || name === "theme") return this.applyLook();
    this.changed.add(name);
    // Attributes set together take effect together.
    queueMicrotask(() => this.awake && this.applyChanges());
  }

  /** Makes the attributes exactly these, without acting on them. */
  mirror(attributes: Record<string, string>) {
    for (const name of ATTRIBUTES) {
      if (!Object.hasOwn(attributes, name)) this.removeAttribute(name);
      else if (this.getAttribute(name) !== attributes[name]) this.setAttribute(name, attributes[name]);
    }
    this.changed.clear();
    if (!attributes.src) this.store.update({ src: null });
  }

  /** Starts again from the attributes, or from a scene that a reload has kept. */
  reopen(scene?: Scene, refusal?: string) {
    this.arrival = { scene, refusal };
    this.changed.add("dataset").add("scene");
    if (this.awake) this.applyChanges();
  }

  private wake() {
    this.visibility.disconnect();
    this.awake = true;
    this.applyChanges();
    this.store.solver.wake();
  }

  private readonly applyLook = () => {
    const { store } = this;
    const theme = this.getAttribute("theme");
    const names = namesIn(this.getAttribute("show") ?? "");
    const show = names.length > 0 ? names : null;
    store.update({ dark: theme === "dark" || (theme !== "light" && DARK.matches) });
    if (String(show) !== String(store.state.show)) store.update({ show });
  };

  private attributeSettings(names: Iterable<string> = SETTING_NAMES) {
    const wanted = new Set(names);
    return parseSettings((name) => (wanted.has(name) ? this.getAttribute(name) : null));
  }

  private async applyChanges() {
    const { store, arrival } = this;
    const names = [...this.changed];
    if (names.length === 0) return;
    this.changed.clear();
    this.arrival = {};
    const packed = names.includes("scene") ? this.getAttribute("scene") : null;
    const opens = names.includes("dataset") || packed !== null;
    const { settings, complaints } = this.attributeSettings(opens ? SETTING_NAMES : names);
    if (arrival.refusal) complaints.push(arrival.refusal);
    // Read first: on the standalone page, a change of scene rewrites the attributes.
    const sources = { src: this.getAttribute("src"), tour: this.getAttribute("tour") };
    let loaded: Promise<void> | undefined;
    if (opens) {
      const wanted = store.datasets.settingsFor(
        settings.dataset ?? (packed === null ? "rings" : "blank"),
        settings,
      );
      const plot = this.getAttribute("plot");
      const builtIn = async () => {
        const scene = await store.datasets.scene(wanted);
        const plotted = scene && plot !== null ? withPlot(scene, plot) : scene;
        if (scene && !plotted)
          complaints.push("plot was ignored: it must be two of a table’s features, such as 1,2.");
        return plotted ?? scene;
      };
      const make = async () => arrival.scene ?? (packed === null ? builtIn() : unpackScene(packed, wanted));
      const first = !store.hasScene;
      // A bad link still leaves a page that works.
      const recover = (error: Error) => {
        complaints.push(error.message);
        return first ? store.datasets.scene(store.datasets.settingsFor("rings")) : undefined;
      };
      loaded = store.load(() => make().catch(recover));
    } else {
      const usual = store.datasets.settingsFor(store.scene.settings.dataset);
      const removed = names.filter((name) => name in usual && !this.hasAttribute(name)) as SettingName[];
      store.set({ ...Object.fromEntries(removed.map((name) => [name, usual[name]])), ...settings });
    }
    store.update(sources);
    await loaded;
    const unknown = store.state.show?.find((name) => !SHOW_NAMES.includes(name));
    if (unknown) complaints.push(`There is no “${unknown}” to show. Choose from ${SHOW_NAMES.join(", ")}.`);
    if (complaints.length > 0) store.update({ problem: complaints.join(" ") });
  }

  /** Views update in microtasks, so by the next task they have all drawn the result. */
  private report() {
    const { state } = this.store;
    if (state.status !== "ready") this.dataset.state = state.status;
    if (state.status !== "ready") return;
    const { result } = state;
    setTimeout(() => {
      if (state.status !== "ready" || state.result !== result) return;
      this.dataset.state = "ready";
      if (result === this.reported) return;
      this.reported = result;
      this.dispatchEvent(new CustomEvent("result", { detail: this.result, bubbles: true }));
    });
  }

  /** Undo and redo, and keeping the controls' keys from the host page. */
  key(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    if (!event.ctrlKey && !event.metaKey) {
      if (OWN_KEYS.test(event.key) && !event.altKey) event.stopPropagation();
    } else if (!isTyping(event) && (key === "z" || key === "y")) {
      event.preventDefault();
      event.stopPropagation();
      if (key === "y" || event.shiftKey) this.store.redo();
      else this.store.undo();
    }
  }
}
