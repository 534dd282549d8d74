// The line above the plots that says what was done to a table, and chooses what they show of it.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { plural } from "../../base/format.js";
import { columnProjection, mapProjection, type Projection, projected } from "../../model/projection.js";
import type { Scene } from "../../model/scene.js";
import { dimensionNames, type SourceTable, tableOf } from "../../model/table.js";
import { selectField } from "../../ui/fields.js";
import { View } from "../../views/view.js";
import { openTableDialog } from "./dialog.js";
import { describeDropped, METRICS } from "./wording.js";

/** A longer list of columns to plot would hold up the page.  */
const MOST_CHOICES = 1000;

function describe(table: SourceTable): string {
  const { rows, features, log1p, standardize } = table;
  const steps = [log1p && "log(1 + x)", standardize && "standardised"].filter(Boolean).join(", ");
  const size = `${plural(rows.length, "row")} × ${plural(features.length, "column")}`;
  return [size, steps || "not rescaled", describeDropped(table, 3)].filter(Boolean).join(" · ");
}

@customElement("sp-table-bar")
export class TableBar extends View {
  static override styles = css`
    :host(:not([active])) { display: none; }
    .row { font-size: 13px; }
    p { min-width: 0; overflow-wrap: anywhere; }
    button, select { min-height: 26px; }
    select { max-width: 200px; }
    .axes { margin-left: auto; }
  `;

  protected override topics = ["scene", "show"] as const;

  override render() {
    const { store } = this;
    const { scene } = store;
    const active = scene.table !== undefined || scene.points.dims > 2;
    this.toggleAttribute("active", active);
    if (!active) return nothing;
    const table = tableOf(scene);
    const { notes, name, credit } = table;
    // A scale belongs to the distances that it was chosen for.
    const metric = selectField("Distance", scene.settings.metric, METRICS, (metric) =>
      store.set({ metric, scale: null }),
    );
    return html`<div class="row">
      <p><b title=${credit ?? nothing}>${name}</b> <span class="muted">${guard([table], () => describe(table))}</span></p>
      ${
        store.shows("datasets") || notes.length > 0
          ? html`<button aria-haspopup="dialog" @click=${() => openTableDialog(this, table)}>
              Columns…${notes.length > 0 ? ` (${plural(notes.length, "note")})` : ""}
            </button>`
          : nothing
      }
      <span class="row axes">
        ${store.shows("datasets") ? metric : nothing}
        ${scene.points.dims > 2 ? guard([scene.points, scene.projection], () => this.axes(scene, table)) : nothing}
      </span>
    </div>`;
  }

  private axes({ points, projection }: Scene, table: SourceTable) {
    const { map } = table;
    const names = dimensionNames(table);
    const plotted = projection ? projection.columns : [0, 1];
    const offered = [...names.keys()].filter((at) => at < MOST_CHOICES || plotted?.includes(at));
    const choices = Object.fromEntries(offered.map((at) => [`#${at}`, names[at]]));
    const [x, y] = plotted ?? [-1, -1];
    // Choosing the other axis's column swaps the two.
    const plot = (across: number, up: number) => this.plot(columnProjection(points, names, [across, up]));
    const setX = async (id: string) => {
      if (id === "components") return this.plot(await this.ask("projectPoints", undefined), points);
      if (id === "map" && map) return this.plot(mapProjection(table, map));
      const column = Number(id.slice(1));
      if (!plotted) return plot(column, (column + 1) % names.length);
      plot(column, column === y ? x : y);
    };
    const setY = (id: string) => plot(Number(id.slice(1)) === x ? y : x, Number(id.slice(1)));
    const views = { ...(map && { map: "Map" }), components: "Principal components", ...choices };
    const whole = map && projection?.axes[0] === table.columns[map[0]].name ? "map" : "components";
    return html`
      ${selectField<string>("Plot", plotted ? `#${x}` : whole, views, setX)}
      ${plotted ? selectField<string>("against", `#${y}`, choices, setY) : nothing}
    `;
  }

  private plot(projection: Projection | undefined, points = this.store.scene.points) {
    const { scene } = this.store;
    if (!projection || points !== scene.points) return;
    this.store.edit(projected(scene, projection), "projection");
  }
}
