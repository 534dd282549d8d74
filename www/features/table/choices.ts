// The preview of a table, where the user picks its features, its truth and how to rescale it.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { LIMITS } from "../../../pkg/limits.js";
import { formatCount, plural } from "../../base/format.js";
import { bare, type Column, featuresOf, hasGroups, type RawTable, rowCount } from "../../model/table.js";
import { onSameRows } from "../../state/result.js";
import { selectField } from "../../ui/fields.js";
import { failureOf, View } from "../../views/view.js";
import { prepare, tableScene } from "./load.js";
import { Pager } from "./pager.js";
import type { Wishes } from "./wishes.js";
import { describeDropped, gridStyles, listed, METRICS, shortCell } from "./wording.js";

const [FIRST_ROWS, LAST_ROWS] = [4, 2];
const MOST_NAMED = 12;
const MOST_TRUTHS = 200;
const KINDS = { number: "numbers", text: "text" };

/** Text is clustered as categories, so it must have few different values. */
const couldBeFeature = (column: Column) => column.kind !== "text" || hasGroups(column, LIMITS.clusters);

/** It reports each `wish`, `done`, and if `rereads`, a `kind` for a column with its `{ [name]: kind }`. */
@customElement("sp-table-choices")
export class TableChoices extends View {
  static override styles = [
    gridStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
      thead th { vertical-align: top; }
      thead label, thead b { color: var(--ink); font-weight: 600; line-height: 24px; }
      thead small { display: block; font-weight: 400; }
      thead select { min-height: 24px; padding: 0; border-color: transparent; background: none; }
      option { background: var(--surface); }
      td { color: var(--muted); }
      .skip td { border-top: 3px double var(--edge); }
      .feature { background: var(--tint); color: var(--ink); }
      .choices { display: grid; gap: 2px; justify-items: start; }
      .choices label { align-items: start; min-height: 24px; }
      .choices input { flex: none; margin-top: 2px; }
      ul { margin: 0; list-style: none; }
      footer { position: sticky; bottom: -20px; margin-bottom: -12px; padding: 4px 0 12px; background: var(--surface); }
      footer p { flex: 1 1 220px; }
      select { max-width: 220px; }
    `,
  ];

  @property({ attribute: false }) table!: RawTable;
  @property({ attribute: false }) initial!: Wishes;
  @property({ type: Boolean }) rereads = false;
  /** Whether these are the rows of the scene's own table. */
  @property({ type: Boolean }) sameRows = false;

  protected override topics = [];

  @state() private changed?: Wishes;
  @state() private applying = false;
  @state() private failure?: string;
  private readonly pager = new Pager(this, "columns", 40);
  private truths: Record<string, string> = {};

  /** What the choices come to, or why they cannot be used. */
  private readonly outcome = this.follow(
    () => [this.table, this.wishes.features, this.wishes.log1p, this.wishes.metric],
    ({ columns }, features, log1p, metric) => {
      const chosen = bare(featuresOf({ columns, features }));
      const choices = { features: [...chosen.keys()], log1p, metric };
      return this.ask("previewColumns", { columns: chosen, choices });
    },
  );

  private get wishes(): Wishes {
    return this.changed ?? this.initial;
  }

  override willUpdate(changed: Map<string, unknown>) {
    if (!changed.has("table")) return;
    this.changed = undefined;
    const { columns } = this.table;
    // Among thousands of counts, any would pass for groups.
    const fits = (at: number) =>
      (at < MOST_TRUTHS || at === this.initial.truth || columns[at].kind === "text") &&
      hasGroups(columns[at], LIMITS.clusters);
    // The keys are not bare numbers, which an object would put before "none".
    const named = [...columns.keys()].filter(fits).map((at) => [`#${at}`, columns[at].name]);
    this.truths = { none: "None", ...Object.fromEntries(named) };
  }

  private change(change: Partial<Wishes>) {
    const wishes = { ...this.wishes, ...change };
    // A column that is clustered cannot also judge the clusters: the newer choice wins.
    if (wishes.truth !== null && wishes.features.includes(wishes.truth)) {
      if (change.features) wishes.truth = null;
      else wishes.features = wishes.features.filter((at) => at !== wishes.truth);
    }
    [this.changed, this.failure] = [wishes, undefined];
    this.dispatchEvent(new CustomEvent("wish", { detail: wishes }));
  }

  private async apply() {
    const { store, table } = this;
    this.applying = true;
    const loaded = await prepare(store.engine, table, this.wishes).catch((error: Error) => error);
    this.applying = false;
    if (loaded instanceof Error) this.failure = loaded.message;
    if (!loaded || loaded instanceof Error || !this.isConnected) return;
    // Other columns of the same table keep the chosen k, but a scale belongs to the old distances.
    const { k, graph, laplacian } = store.scene.settings;
    const scene = tableScene(loaded, this.sameRows ? { k, graph, laplacian } : {});
    this.dispatchEvent(new Event("done"));
    store.replace(this.sameRows ? onSameRows(scene, store.scene, store.current) : scene);
  }

  override render() {
    const { table, wishes } = this;
    const { columns, notes } = table;
    const failure = failureOf(this.outcome) ?? this.failure;
    const { standardizeAdvised = false, metric = "euclidean" } = this.outcome.value ?? {};
    const standardize = wishes.standardize ?? standardizeAdvised;
    const all = () => [...columns.keys()].filter((at) => at !== wishes.truth && couldBeFeature(columns[at]));
    const truth = wishes.truth === null ? "none" : `#${wishes.truth}`;
    const setTruth = (id: string) => this.change({ truth: id === "none" ? null : Number(id.slice(1)) });
    return html`
      <div class="row">
        <p class="muted">${plural(rowCount(columns), "row")}, ${plural(columns.length, "column")}. Tick the columns to cluster.</p>
        <span class="segments">
          <button @click=${() => this.change({ features: all() })}>Tick all</button>
          <button @click=${() => this.change({ features: [] })}>Tick none</button>
        </span>
        ${this.pager.render(columns.length)}
      </div>
      ${this.grid()}
      ${notes.length > 0 ? html`<ul class="warning small">${notes.slice(0, 20).map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
      <div class="row">
        ${selectField("True groups", truth, this.truths, setTruth)}
        ${selectField("Distance", wishes.metric ?? metric, METRICS, (metric) => this.change({ metric }))}
        <slot></slot>
      </div>
      <div class="choices">
        <label>
          <input type="checkbox" .checked=${live(wishes.log1p ?? false)} @change=${() => this.change({ log1p: !wishes.log1p })} />
          <span>Take log(1 + x) <span class="muted">for amounts and counts with a few very large values</span></span>
        </label>
        <label>
          <input type="checkbox" .checked=${live(standardize)} @change=${() => this.change({ standardize: !standardize })} />
          <span>Standardise <span class="muted">${
            standardizeAdvised
              ? "is advised: the columns’ spreads differ widely, so the widest would decide every distance"
              : "to give every column the same say in the distances"
          }</span></span>
        </label>
      </div>
      ${this.ticked()}
      <footer class="row">
        ${failure ? html`<p class="warning" role="alert">${failure}</p>` : html`<p role="status">${this.summary()}</p>`}
        <button class="primary" ?disabled=${failure !== undefined} @click=${this.apply}>${this.applying ? "Preparing…" : "Cluster these rows"}</button>
      </footer>
    `;
  }

  /** A ticked column may be scrolled out of sight, and would count all the same. */
  private ticked() {
    const names = featuresOf({ ...this.table, ...this.wishes }).map(({ name }) => name);
    if (names.length === 0) return nothing;
    return html`<p><span class="muted">Clustering on</span> ${listed(names, MOST_NAMED)}</p>`;
  }

  private summary(): string {
    if (!this.outcome.value) return "";
    const { rows, dims } = this.outcome.value;
    const dropped = describeDropped({ ...this.table, rows }, MOST_NAMED);
    return `${plural(rows.length, "row")} in ${plural(dims, "dimension")}${dropped && `; ${dropped}`}.`;
  }

  private grid() {
    const { table } = this;
    const { columns } = table;
    const [shown, count] = [this.pager.places(columns.length), rowCount(columns)];
    const length = Math.min(FIRST_ROWS + LAST_ROWS, count);
    const rows = Array.from({ length }, (_, at) => (at < FIRST_ROWS ? at : at + count - length));
    const look = (at: number) => `${columns[at].kind} ${this.wishes.features.includes(at) ? "feature" : ""}`;
    const cells = (row: number) =>
      shown.map((at) => html`<td class=${look(at)}>${shortCell(table, columns[at], row)}</td>`);
    return html`<div class="scroll" role="group" aria-label="The first and last rows" tabindex="0"><table>
      <thead><tr>${shown.map((at) => html`<th scope="col" class=${look(at)}>${this.heading(columns[at], at)}</th>`)}</tr></thead>
      <tbody>${rows.map((row, at) => html`<tr class=${row > rows[at - 1] + 1 ? "skip" : ""}>${cells(row)}</tr>`)}</tbody>
    </table></div>`;
  }

  private heading(column: Column, at: number) {
    const { features, truth } = this.wishes;
    const chosen = features.includes(at);
    const toggle = () =>
      this.change({
        features: chosen ? features.filter((other) => other !== at) : [...features, at].sort((a, b) => a - b),
      });
    const missing = column.kind === "number" ? column.values.filter(Number.isNaN).length : 0;
    const remarks = [
      at === truth && "true groups",
      column.identifier && "index, ID or date",
      missing > 0 && `${formatCount(missing)} missing`,
    ];
    return html`
      ${
        couldBeFeature(column)
          ? html`<label><input type="checkbox" .checked=${live(chosen)} @change=${toggle} />${column.name}</label>`
          : html`<b>${column.name}</b>`
      }
      <small>${this.kind(column)}</small>
      <small>${remarks.filter(Boolean).join(", ")}</small>
    `;
  }

  private kind(column: Column) {
    if (column.kind === "vector") return `vectors of ${formatCount(column.dims)}`;
    if (!this.rereads) return KINDS[column.kind];
    const report = ({ target }: Event) => {
      const detail = { [column.name]: (target as HTMLSelectElement).value };
      this.dispatchEvent(new CustomEvent("kind", { detail }));
    };
    return html`<select aria-label="Read ${column.name} as" @change=${report}>
      ${Object.entries(KINDS).map(([kind, text]) => html`<option value=${kind} .selected=${live(kind === column.kind)}>${text}</option>`)}
    </select>`;
  }
}
