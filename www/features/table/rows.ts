// The clustered rows with their labels. Pointing at one, or moving the focus to it, circles its point.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../../base/format.js";
import { tableOf } from "../../model/table.js";
import { marker } from "../../ui/plot/marker.js";
import { controlStyles } from "../../ui/styles/controls.js";
import { View } from "../../views/view.js";
import { Pager } from "./pager.js";
import { gridStyles, shortCell } from "./wording.js";

@customElement("sp-table-rows")
export class TableRows extends View {
  static override styles = [
    controlStyles,
    gridStyles,
    css`
      .scroll { margin: 0 12px 10px; }
      td svg { margin-right: 5px; vertical-align: -1px; }
      tbody tr:is(:hover, :focus) { background: var(--tint); outline-offset: -2px; }
    `,
  ];

  protected override topics = ["result", "dark"] as const;

  private readonly rows = new Pager(this, "rows", 10);
  private readonly columns = new Pager(this, "columns", 20);

  override render() {
    const { store } = this;
    const { result, dark } = store.state;
    if (!result) return nothing;
    const table = tableOf(result.scene);
    const columns = this.columns.places(table.columns.length).map((at) => table.columns[at]);
    const hover = (point: number | null) => () =>
      result.scene.points === store.scene.points && store.update({ hover: point });
    const label = (method: "kmeans" | "spectral", point: number) =>
      html`<td class="text">${marker(result[method].labels[point], dark)}${result[method].labels[point] + 1}</td>`;
    return html`<section class="panel">
      <header><h2 id="rows">Rows</h2>${this.columns.render(table.columns.length)}${this.rows.render(table.rows.length)}</header>
      <div class="scroll"><table aria-labelledby="rows">
        <thead><tr>
          <th scope="col">Row</th><th scope="col" class="text">k-means</th><th scope="col" class="text">Spectral</th>
          ${columns.map(({ name, kind }) => html`<th scope="col" class=${kind}>${name}</th>`)}
        </tr></thead>
        <tbody @pointerleave=${hover(null)} @focusout=${hover(null)}>${this.rows
          .places(table.rows.length)
          .map(
            (point) => html`<tr tabindex="0" @pointerenter=${hover(point)} @focus=${hover(point)}>
            <th scope="row">${formatCount(table.rows[point] + 1)}</th>${label("kmeans", point)}${label("spectral", point)}
            ${columns.map((column) => html`<td class=${column.kind}>${shortCell(column, table.rows[point])}</td>`)}
          </tr>`,
          )}</tbody>
      </table></div>
    </section>`;
  }
}
