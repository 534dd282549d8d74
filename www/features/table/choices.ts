// The preview of a table, where the user picks its features, its truth and how to rescale it.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { formatCount } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import type { Column } from "../../model/table.js";
import {
  cellText,
  completeRows,
  couldBeTruth,
  featuresOf,
  rowCount,
  type Wishes,
} from "../../model/table.js";
import { selectField } from "../../ui/fields.js";
import { controlStyles } from "../../ui/styles/controls.js";
import { View } from "../../views/view.js";
import { prepare, type RawTable } from "./load.js";
import { Pager } from "./pager.js";
import { describeDropped, gridStyles, plural } from "./wording.js";

const PREVIEW_ROWS = 5;
const MOST_NAMED = 12;

@customElement("sp-table-choices")
export class TableChoices extends View {
  static override styles = [
    controlStyles,
    gridStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
      thead th { vertical-align: top; }
      thead label { color: var(--ink); font-weight: 600; }
      thead small { display: block; font-weight: 400; }
      td { color: var(--muted); }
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
  @property({ attribute: false }) wishes!: Wishes;

  protected override topics = [] as const;

  /** What the choices come to, or why they cannot be used. */
  @state() private outcome?: Answer<"previewColumns"> | Error;
  @state() private applying = false;
  private readonly pager = new Pager(this, "columns", 40);
  private truths: Record<string, string> = {};

  override willUpdate(changed: Map<string, unknown>) {
    if (changed.has("table")) {
      const fit = [...this.table.columns.entries()].filter(([, column]) => couldBeTruth(column));
      // The keys are not bare numbers, which an object would put before "none".
      this.truths = { none: "None", ...Object.fromEntries(fit.map(([at, { name }]) => [`#${at}`, name])) };
    }
    if (changed.has("wishes")) this.check();
  }

  private async check() {
    const features = featuresOf({ ...this.table, ...this.wishes });
    const outcome = await this.ask("previewColumns", { ...this.wishes, features }).catch(
      (error: Error) => error,
    );
    this.outcome = outcome ?? this.outcome;
  }

  private change(change: Partial<Wishes>) {
    const wishes = { ...this.wishes, ...change };
    // A column that is clustered cannot also judge the clusters: the newer choice wins.
    if (change.features) wishes.truth = change.features.includes(wishes.truth ?? -1) ? null : wishes.truth;
    this.wishes = { ...wishes, features: wishes.features.filter((at) => at !== wishes.truth) };
  }

  private async apply() {
    const { store, table } = this;
    this.applying = true;
    const data = await prepare(store.engine, table, this.wishes).catch((error: Error) => error);
    this.applying = false;
    if (data instanceof Error) this.outcome = data;
    if (!data || data instanceof Error || !this.isConnected) return;
    // Other columns of the same table keep the chosen k, but a scale belongs to the old distances.
    const { k, graph, laplacian } = store.scene.settings;
    const same = store.scene.table?.columns === table.columns;
    this.dispatchEvent(new Event("done"));
    store.openData(data, "table", same ? { k, graph, laplacian } : {});
  }

  override render() {
    const { table, wishes, outcome } = this;
    const { columns, notes } = table;
    const fine = outcome instanceof Error ? undefined : outcome;
    const standardize = wishes.standardize ?? fine?.spreadsDiffer ?? false;
    const numeric = [...columns.keys()].filter((at) => columns[at].kind === "number");
    const truth = wishes.truth === null ? "none" : `#${wishes.truth}`;
    const setTruth = (id: string) => this.change({ truth: id === "none" ? null : Number(id.slice(1)) });
    return html`
      <div class="row">
        <p class="muted">${plural(rowCount(columns), "row")}, ${plural(columns.length, "column")}. Tick the columns to cluster.</p>
        <span class="segments">
          <button @click=${() => this.change({ features: numeric.filter((at) => at !== wishes.truth) })}>Tick all</button>
          <button @click=${() => this.change({ features: [] })}>Tick none</button>
        </span>
        ${this.pager.render(columns.length)}
      </div>
      ${this.grid()}
      ${notes.length > 0 ? html`<ul class="warning small">${notes.slice(0, 20).map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
      <div class="row">${selectField("True groups", truth, this.truths, setTruth)}<slot></slot></div>
      <div class="choices">
        <label>
          <input type="checkbox" .checked=${live(wishes.log1p)} @change=${() => this.change({ log1p: !wishes.log1p })} />
          <span>Take log(1 + x) <span class="muted">for amounts and counts with a few very large values</span></span>
        </label>
        <label>
          <input type="checkbox" .checked=${live(standardize)} @change=${() => this.change({ standardize: !standardize })} />
          <span>Standardise <span class="muted">${
            fine?.spreadsDiffer
              ? "is advised: the columns’ spreads differ widely, so the widest would decide every distance"
              : "to give every column the same say in the distances"
          }</span></span>
        </label>
      </div>
      ${this.ticked()}
      <footer class="row">
        ${outcome instanceof Error ? html`<p class="warning" role="alert">${outcome.message}</p>` : html`<p role="status">${this.summary(fine?.kept)}</p>`}
        <button class="primary" ?disabled=${outcome instanceof Error} @click=${this.apply}>${this.applying ? "Preparing…" : "Cluster these rows"}</button>
      </footer>
    `;
  }

  /** A ticked column may be scrolled out of sight, and would count all the same. */
  private ticked() {
    const names = featuresOf({ ...this.table, ...this.wishes }).map(({ name }) => name);
    const rest = names.length > MOST_NAMED ? `, and ${formatCount(names.length - MOST_NAMED)} more` : "";
    return names.length > 0
      ? html`<p><span class="muted">Clustering on</span> ${names.slice(0, MOST_NAMED).join(", ")}${rest}</p>`
      : nothing;
  }

  private summary(kept?: number): string {
    if (kept === undefined) return "";
    const dropped = describeDropped(rowCount(this.table.columns) - kept);
    return `${plural(kept, "row")} in ${plural(this.wishes.features.length, "dimension")}${dropped && `; ${dropped}`}.`;
  }

  private grid() {
    const { columns } = this.table;
    const shown = this.pager.places(columns.length);
    const rows = Array.from({ length: Math.min(PREVIEW_ROWS, rowCount(columns)) }, (_, row) => row);
    const look = (at: number) => `${columns[at].kind} ${this.wishes.features.includes(at) ? "feature" : ""}`;
    return html`<div class="scroll" role="group" aria-label="The first rows" tabindex="0"><table>
      <thead><tr>${shown.map((at) => html`<th scope="col" class=${look(at)}>${this.heading(columns[at], at)}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${shown.map((at) => html`<td class=${look(at)}>${cellText(columns[at], row)}</td>`)}</tr>`)}</tbody>
    </table></div>`;
  }

  private heading(column: Column, at: number) {
    const { features, truth } = this.wishes;
    if (column.kind === "text")
      return html`${column.name}<small>${at === truth ? "true groups" : "text"}</small>`;
    const chosen = features.includes(at);
    const toggled = chosen
      ? features.filter((other) => other !== at)
      : [...features, at].sort((a, b) => a - b);
    const missing = column.values.length - completeRows([column], column.values.length).length;
    const remarks = [
      at === truth && "true groups",
      column.identifier && "index or ID",
      missing > 0 && `${formatCount(missing)} missing`,
    ];
    return html`
      <label><input type="checkbox" .checked=${live(chosen)} @change=${() => this.change({ features: toggled })} />${column.name}</label>
      <small>${remarks.filter(Boolean).join(", ")}</small>
    `;
  }
}
