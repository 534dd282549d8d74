// The line above the plots that says what was done to a table, and chooses what they show of it.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { columnProjection, type Projection, projected } from "../../model/projection.js";
import type { Scene } from "../../model/scene.js";
import { featuresOf, rowCount, type SourceTable, tableOf } from "../../model/table.js";
import { selectField } from "../../ui/fields.js";
import { controlStyles } from "../../ui/styles/controls.js";
import { View } from "../../views/view.js";
import { openTableDialog } from "./dialog.js";
import { describeDropped, plural } from "./wording.js";

function describe({ rows, columns, features, log1p, standardize }: SourceTable): string {
  const steps = [log1p && "log(1 + x)", standardize && "standardised"].filter(Boolean).join(", ");
  const dropped = describeDropped(rowCount(columns) - rows.length);
  const size = `${plural(rows.length, "row")} × ${plural(features.length, "column")}`;
  return [size, steps || "not rescaled", dropped].filter(Boolean).join(" · ");
}

@customElement("sp-table-bar")
export class TableBar extends View {
  static override styles = [
    controlStyles,
    css`
      :host(:not([active])) { display: none; }
      .row { font-size: 13px; }
      p { min-width: 0; overflow-wrap: anywhere; }
      button, select { min-height: 26px; }
      select { max-width: 200px; }
      .axes { margin-left: auto; }
    `,
  ];

  protected override topics = ["scene", "show"] as const;

  override render() {
    const { scene } = this.store;
    const active = scene.table !== undefined || scene.points.dims > 2;
    this.toggleAttribute("active", active);
    if (!active) return nothing;
    const table = tableOf(scene);
    const { notes, name, credit } = table;
    return html`<div class="row">
      <p><b title=${credit ?? nothing}>${name}</b> <span class="muted">${describe(table)}</span></p>
      ${
        this.store.shows("datasets") || notes.length > 0
          ? html`<button aria-haspopup="dialog" @click=${() => openTableDialog(this, table)}>
              Columns…${notes.length > 0 ? ` (${plural(notes.length, "note")})` : ""}
            </button>`
          : nothing
      }
      ${scene.points.dims > 2 ? this.axes(scene, table) : nothing}
    </div>`;
  }

  private axes({ points, projection }: Scene, table: SourceTable) {
    const names = featuresOf(table).map(({ name }) => name);
    const choices = Object.fromEntries(names.map((name, at) => [`#${at}`, name]));
    const plotted = projection ? projection.columns : [0, 1];
    const [x, y] = plotted ?? [-1, -1];
    // Choosing the other axis's column swaps the two.
    const plot = (across: number, up: number) => this.plot(columnProjection(points, names, [across, up]));
    const setX = async (id: string) => {
      if (id === "components") return this.plot(await this.ask("projectPoints", undefined), points);
      const column = Number(id.slice(1));
      if (!plotted) return plot(column, (column + 1) % names.length);
      plot(column, column === y ? x : y);
    };
    const setY = (id: string) => plot(Number(id.slice(1)) === x ? y : x, Number(id.slice(1)));
    return html`<span class="row axes">
      ${selectField<string>("Plot", plotted ? `#${x}` : "components", { components: "Principal components", ...choices }, setX)}
      ${plotted ? selectField<string>("against", `#${y}`, choices, setY) : nothing}
    </span>`;
  }

  private plot(projection: Projection | undefined, points = this.store.scene.points) {
    const { scene } = this.store;
    if (!projection || points !== scene.points) return;
    this.store.edit(projected(scene, projection), "projection");
  }
}
