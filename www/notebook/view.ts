// One display of a widget: an element that follows the model, and tells it what the reader does.

import type { SpectralPlayground } from "../app/element.js";
import { type Scene, type Subject, subjectOf, withSettings } from "../model/scene.js";
import { isKept, openData, resultOf, shownBy } from "./data.js";
import type { Model, Shown } from "./protocol.js";
import { integers, written } from "./protocol.js";
import { followSnapshots } from "./saved-copy.js";
import { followTheme } from "./theme.js";

/** A drag gives a result a frame, which would flood the kernel. */
const REPORT_MS = 100;

/** A widget can be displayed twice. The display that was used last reports, and the others follow. */
const displays = new Map<string, WidgetView[]>();

export class WidgetView {
  private readonly element = document.createElement("spectral-playground") as SpectralPlayground;
  private readonly closing = new AbortController();
  /** The traits as this view last read or wrote them. */
  private readonly known = new Map<string, unknown>();
  private hostTheme = "light";
  private reported?: Scene;
  /** What was on screen when Python's data came. If it still is, that data was refused. */
  private replaced?: Subject;
  private timer?: number;
  private readonly refreshSnapshots?: () => void;

  constructor(
    private readonly model: Model,
    container: HTMLElement,
  ) {
    const { element } = this;
    const { signal } = this.closing;
    container.dataset.lmSuppressShortcuts = "true";
    container.append(element);
    followTheme(container, signal, (theme) => {
      this.hostTheme = theme;
      this.applyTheme();
    });
    // Traits that arrive in one message take effect together.
    const changed = () => queueMicrotask(() => signal.aborted || this.follow());
    for (const name of [...Object.keys(model.get("_attributes")), "_data", "_shown", "selection"]) {
      model.on(`change:${name}`, changed);
      signal.addEventListener("abort", () => model.off(`change:${name}`, changed));
    }
    for (const type of ["pointerdown", "focusin"]) element.addEventListener(type, () => this.takeOver());
    element.addEventListener("answer", (event) => {
      this.write("answers", [...model.get("answers"), (event as CustomEvent).detail]);
      model.save_changes();
    });
    element.store.subscribe(["scene", "status", "result", "problem", "selection"], () => this.reportSoon());
    // Only a widget that has reported before can have been through a reload.
    if (model.get("_shown").id) this.refreshSnapshots = followSnapshots(model, signal);
    this.takeOver();
    this.follow();
  }

  close() {
    this.closing.abort();
    clearTimeout(this.timer);
    displays.set(this.model.get("_key"), this.others);
    this.others.at(-1)?.reportSoon();
    this.element.remove();
  }

  private get others(): WidgetView[] {
    return (displays.get(this.model.get("_key")) ?? []).filter((view) => view !== this);
  }

  private takeOver() {
    displays.set(this.model.get("_key"), [...this.others, this]);
  }

  private hasChanged(name: string): boolean {
    const [before, now] = [this.known.get(name), this.model.get(name)];
    this.known.set(name, now);
    return identity(before) !== identity(now);
  }

  private write(name: string, value: unknown) {
    if (identity(value) === identity(this.model.get(name))) return;
    this.known.set(name, value);
    this.model.set(name, value);
  }

  private applyTheme() {
    this.element.setAttribute("theme", String(this.model.get("theme") ?? this.hostTheme));
  }

  private follow() {
    const { element, model } = this;
    const [data, shown] = [model.get("_data"), model.get("_shown")];
    const newData = this.hasChanged("_data");
    // What the reader made, in another display or before a reload, stands in for what Python gave.
    const dataset = model.get("dataset") ?? "blank";
    const stands = shown.of === data.id && shown.dataset === dataset;
    const isOther = shown.scene !== (this.known.get("_shown") as Partial<Shown> | undefined)?.scene;
    const kept = this.hasChanged("_shown") && stands && (isOther || newData) ? shown.scene : null;
    for (const [name, attribute] of Object.entries(model.get("_attributes"))) {
      if (!this.hasChanged(name) && !newData && !kept) continue;
      const value = model.get(name);
      // Set even to remove it: the reader may have moved a control that no attribute set.
      element.setAttribute(attribute, typeof value === "object" ? JSON.stringify(value) : String(value));
      if (value === null) element.removeAttribute(attribute);
    }
    this.applyTheme();
    if (model.get("dataset") === null && newData) element.setAttribute("dataset", "blank");
    if (newData) this.replaced = data.count > 0 ? subjectOf(element.store.scene) : undefined;
    if (newData && !kept && dataset === "blank") openData(element, data);
    // Later cells need the result, whether or not this one is in view.
    element.wake();
    if (kept) element.restoreScene(kept, shown.sketch ?? false);
    this.reportSoon();
  }

  private reportSoon() {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if (this.element.store.isLoading) return;
      const speaks = displays.get(this.model.get("_key"))?.at(-1) === this;
      this.followSelection();
      if (speaks) this.report();
    }, REPORT_MS);
  }

  /** Python counts rows, and the element counts points, which leave out the dropped rows. */
  private get rows(): Uint32Array | null {
    return this.model.get("_shown").given ? this.element.rows : null;
  }

  private followSelection() {
    if (!this.hasChanged("selection")) return;
    const wanted = integers(this.model.get("selection").rows);
    const { rows } = this;
    const chosen = new Set(wanted);
    this.element.selection = rows ? [...rows.keys()].filter((point) => chosen.has(rows[point])) : wanted;
  }

  private report() {
    const { element, model } = this;
    const { scene } = element.store;
    const names = Object.entries(model.get("_attributes"));
    const refused = subjectOf(scene) === this.replaced;
    if (this.replaced && !refused) {
      this.replaced = undefined;
      // Undo must not bring back rows that Python no longer has.
      element.store.clearHistory();
    }
    if (!isSameScene(scene, this.reported) || model.get("_shown").of !== model.get("_data").id) {
      this.write("_shown", shownBy(element, model.get("_data"), refused));
    }
    this.reported = scene;
    // Which data it is must outlast a tour, for a reloaded page to find it.
    const settings: Record<string, unknown> = withSettings(element.store.ownScene, scene).settings;
    for (const [name, attribute] of names) if (attribute in settings) this.write(name, settings[attribute]);
    const { rows } = this;
    const selected = (element.selection ?? new Uint32Array()).map((point) => rows?.[point] ?? point);
    this.write("selection", { rows: written(selected) });
    model.set("_outcome", {
      shown: (model.get("_shown") as Shown).id,
      settings: Object.fromEntries(names.map(([name]) => [name, model.get(name)])),
      problem: element.problem,
      refused,
      result: refused ? null : resultOf(element),
    });
    model.save_changes();
    this.refreshSnapshots?.();
  }
}

/** But for the settings, which have traits of their own. */
function isSameScene(scene: Scene, other?: Scene): boolean {
  if (scene.points !== other?.points || scene.network !== other.network) return false;
  const marks = ({ anchors, names }: Scene) => JSON.stringify([anchors, names]);
  return !isKept(scene) || marks(scene) === marks(other);
}

/** What tells one value of a trait from another. Hosts hand back copies, and data is too large to compare. */
function identity(value: unknown): string | undefined {
  const { id, rows } = (value ?? {}) as { id?: string; rows?: DataView };
  return id ?? (rows ? integers(rows).join() : JSON.stringify(value));
}
