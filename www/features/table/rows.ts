// The rows with their labels. Pointing at one, or moving the focus to it, circles its point.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { formatCount } from "../../base/format.js";
import { droppedRows, rowNumber, tableOf } from "../../model/table.js";
import type { Method, Result } from "../../state/result.js";
import { selectField } from "../../ui/fields.js";
import { View } from "../../views/view.js";
import { clusterTags, clusterTitles } from "./cluster-name.js";
import { Pager } from "./pager.js";
import { gridStyles, shortCell } from "./wording.js";

@customElement("sp-table-rows")
export class TableRows extends View {
  static override styles = [
    gridStyles,
    css`
      .scroll { margin: 0 12px 10px; }
      header { font-size: 13px; }
      select { max-width: 200px; min-height: 26px; }
      tbody tr:is(:hover, :focus) { background: var(--tint); outline-offset: -2px; }
    `,
  ];

  @property({ attribute: false }) result!: Result;
  /** Whose clusters the rows can be filtered by. */
  @property({ attribute: false }) method!: Method;

  protected override topics = ["dark"] as const;

  /** "all", "dropped", or a label after "#". */
  @state() private filter = "all";
  private readonly rows = new Pager(this, "rows", 10);
  private readonly columns = new Pager(this, "columns", 20);

  /** Shows a point's row among those of its cluster, and gives it the focus. */
  async find(point: number) {
    this.filter = `#${this.result[this.method].labels[point]}`;
    this.rows.turnTo(this.points(this.filter).indexOf(point));
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
  }

  private points(filter: string): number[] {
    const { labels } = this.result[this.method];
    const wanted = Number(filter.slice(1));
    return [...labels.keys()].filter((point) => filter === "all" || labels[point] === wanted);
  }

  override render() {
    const { store, result, method } = this;
    const table = tableOf(result.scene);
    const dropped = droppedRows(table);
    const filters: Record<string, string> = {
      all: "All clusters",
      ...Object.fromEntries(
        clusterTitles(result, method).map((title, label) => [`#${label}`, `Cluster ${title}`]),
      ),
      ...(dropped.length > 0 && { dropped: `Dropped rows (${formatCount(dropped.length)})` }),
    };
    const filter = this.filter in filters ? this.filter : "all";
    const choose = (filter: string) => {
      this.filter = filter;
      this.rows.turnTo(0);
    };
    const listed = filter === "dropped" ? dropped : this.points(filter);

    const columns = this.columns.places(table.columns.length).map((at) => table.columns[at]);
    const cells = (row: number) =>
      columns.map((column) => html`<td class=${column.kind}>${shortCell(table, column, row)}</td>`);
    const hover = (point: number | null) => () =>
      result.scene.points === store.scene.points && store.update({ hover: point });
    const [kmeans, spectral] = (["kmeans", "spectral"] as const).map((method) =>
      clusterTags(result, method, store.state.dark),
    );
    const clustered = (point: number) =>
      html`<tr tabindex="0" data-point=${point} @pointerenter=${hover(point)} @focus=${hover(point)}>
        <th scope="row">${formatCount(rowNumber(table, table.rows[point]))}</th>
        <td class="text">${kmeans[result.kmeans.labels[point]]}</td>
        <td class="text">${spectral[result.spectral.labels[point]]}</td>
        ${cells(table.rows[point])}
      </tr>`;
    const unclustered = (row: number) =>
      html`<tr tabindex="0"><th scope="row">${formatCount(rowNumber(table, row))}</th><td></td><td></td>${cells(row)}</tr>`;
    const line = filter === "dropped" ? unclustered : clustered;

    return html`<section class="panel">
      <header>
        <h2 id="rows">Rows</h2>
        ${Object.keys(filters).length > 2 ? selectField("Show", filter, filters, choose) : nothing}
        ${this.columns.render(table.columns.length)}${this.rows.render(listed.length)}
      </header>
      <div class="scroll"><table aria-labelledby="rows">
        <thead><tr>
          <th scope="col">Row</th><th scope="col" class="text">k-means</th><th scope="col" class="text">Spectral</th>
          ${columns.map(({ name, kind }) => html`<th scope="col" class=${kind}>${name}</th>`)}
        </tr></thead>
        <tbody @pointerleave=${hover(null)} @focusout=${hover(null)}>
          ${this.rows.places(listed.length).map((at) => line(listed[at]))}
        </tbody>
      </table></div>
    </section>`;
  }
}
