// <spectral-playground>: connects a store to the host page's attributes, properties and events.

import { ContextProvider } from "@lit/context";
import { adoptStyles, css } from "lit";
import type { Network } from "../../pkg/spectral_playground.js";
import type { GivenTable, NumberedNetwork, PlaygroundElement } from "../api.js";
import { Pool } from "../engine/pool.js";
import { sceneOfColumns } from "../features/table/index.js";
import type { Matrix, Scene } from "../model/scene.js";
import { countOf } from "../model/scene.js";
import type { Settings } from "../model/settings.js";
import { DEFAULTS, namesIn, ownSettings } from "../model/settings.js";
import { copyOf, openNetwork } from "../state/given-network.js";
import { openPoints } from "../state/given-points.js";
import type { Result } from "../state/result.js";
import { readScene, writeScene } from "../state/scene-file.js";
import { Store } from "../state/store.js";
import { isTyping } from "../ui/keys.js";
import { storeContext } from "../views/view.js";
import type { Arrival } from "./attributes.js";
import { ATTRIBUTES, applyAttributes, settingsIn } from "./attributes.js";
import { DATASETS, SHOW_NAMES } from "./features.js";
import packedWorker from "./worker.ts?packed";
import "./layout.js";
import type { Layout } from "./layout.js";

const EQUIPMENT = { pool: new Pool(packedWorker), datasets: DATASETS, showNames: SHOW_NAMES };

const WRITABLE = ["points", "table", "network", "selection", "tour"] as const;

const HOST_STYLES = css`
  :host { display: block; width: 100%; min-width: 0; box-sizing: border-box; }
  :host([hidden]) { display: none; }
`;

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
  private arrival?: Arrival;
  private applying = false;
  private awake = false;
  private shown: string[] | null = null;
  private reported: Result | null = null;
  private reportedScene?: Scene;

  constructor() {
    super();
    new ContextProvider(this, { context: storeContext, initialValue: this.store });
    const root = this.attachShadow({ mode: "open" });
    adoptStyles(root, [HOST_STYLES]);
    root.append(this.layout);
    this.store.subscribe(["scene"], () => this.reportScene());
    this.store.subscribe(["selection"], () => this.fire("selection", this.selection));
    this.store.subscribe(["status", "result"], () => this.report());
    this.addEventListener("keydown", (event) => this.key(event));
  }

  get points(): Matrix {
    const { data, dims } = this.store.scene.points;
    return { data: data.slice(), dims };
  }

  set points(points: number[][] | Matrix) {
    this.openGiven((settings) => openPoints(this.store, points, ownSettings(settings)));
  }

  set table(table: GivenTable) {
    const { store } = this;
    this.openGiven((settings) => store.receive(sceneOfColumns(store.engine, table, settings)));
  }

  get network(): NumberedNetwork | null {
    const { network } = this.store.scene;
    return network ? copyOf(network) : null;
  }

  set network(network: Network | null) {
    if (network) this.openGiven((settings) => openNetwork(this.store, network, settings));
  }

  /** Data from the host page takes the place of whatever the attributes were about to open. */
  private openGiven(open: (settings: Partial<Settings>) => void) {
    for (const name of this.changed) if (name !== "tour") this.changed.delete(name);
    open(settingsIn(this).settings);
    if (this.isConnected) this.wake();
  }

  get result(): Pick<Result, "spectral" | "kmeans"> | null {
    const { current } = this.store;
    return current && { spectral: current.spectral, kmeans: current.kmeans };
  }

  get settings(): Settings {
    return { ...this.store.scene.settings };
  }

  get origin(): Scene["origin"] {
    return this.store.scene.origin;
  }

  get rows(): Uint32Array | null {
    return this.store.scene.table?.rows.slice() ?? null;
  }

  get problem(): string | null {
    return this.store.state.problem ?? this.store.state.failure;
  }

  get selection(): Uint32Array | null {
    const { selection } = this.store.state;
    return selection && Uint32Array.from(selection);
  }

  set selection(points: ArrayLike<number> | null) {
    const count = countOf(this.store.scene.points);
    const known = Array.from(points ?? []).filter(
      (point) => Number.isInteger(point) && point >= 0 && point < count,
    );
    this.store.update({ selection: known.length > 0 ? [...new Set(known)] : null });
  }

  get tour(): string | null {
    return this.getAttribute("tour");
  }

  set tour(tour: string | object | null) {
    if (!tour) this.removeAttribute("tour");
    else this.setAttribute("tour", typeof tour === "string" ? tour : JSON.stringify(tour));
  }

  connectedCallback() {
    // A page may have set these before this script made them properties.
    for (const name of WRITABLE.filter((name) => Object.hasOwn(this, name))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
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

  /** Whether the attributes say something that the store has yet to hear. */
  get hasNewAttributes(): boolean {
    return this.applying || this.changed.size > 0;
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
  reopen(arrival: Arrival) {
    this.arrival = arrival;
    this.changed.add("dataset").add("scene");
    if (this.awake) this.applyChanges();
  }

  sceneFile(): string {
    const scene = this.store.ownScene;
    return writeScene(scene, scene.settings);
  }

  /** Opens what `sceneFile` gave, with the settings that the attributes have now. */
  restoreScene(file: string, sketch: boolean) {
    this.store.receive(readScene(file, "file").then((scene) => ({ ...scene, sketch })));
    this.store.receiveSettings({ ...DEFAULTS, ...settingsIn(this).settings });
  }

  /** Starts work, which otherwise waits until the element is nearly in view. */
  wake() {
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
    store.setLook({ dark: theme === "dark" || (theme !== "light" && DARK.matches) });
    if (String(show) !== String(this.shown)) store.setLook({ show });
    this.shown = show;
  };

  private applyChanges() {
    const { arrival } = this;
    const names = [...this.changed];
    this.changed.clear();
    this.arrival = undefined;
    this.applying = true;
    if (names.length > 0) applyAttributes(this.store, names, arrival);
    this.applying = false;
  }

  private fire(type: string, detail?: unknown) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  private reportScene() {
    if (this.store.scene === this.reportedScene) return;
    this.reportedScene = this.store.scene;
    this.fire("change");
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
      this.fire("result", this.result);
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
