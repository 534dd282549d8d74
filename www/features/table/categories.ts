// How each cluster divides among the values of the table's categories.

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { formatScore, percent } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { groupingOf, groupings } from "../../model/network-groups.js";
import type { Scene } from "../../model/scene.js";
import { bare, hasGroups, tableOf } from "../../model/table.js";
import type { Method, Result } from "../../state/result.js";
import { colorOf } from "../../ui/plot/palette.js";
import { View } from "../../views/view.js";
import { clusterTags } from "./cluster-name.js";
import { Pager } from "./pager.js";
import { gridStyles } from "./wording.js";

const MOST_VALUES = 20;
const MOST_COLUMNS = 200;

/** Text with a few values, and numbers with a few that were not clustered. The truth has its own table. */
function categoriesOf(scene: Scene) {
  const { columns, rows, features, truth } = tableOf(scene);
  const { network } = scene;
  const grouping = network && groupings(network)[groupingOf(network, scene.truth)];
  const [clustered, most] = [new Set(features), Math.min(MOST_VALUES, rows.length / 2)];
  const others = columns.filter(
    ({ kind, name }, at) =>
      at !== truth && name !== grouping?.name && (kind === "text" || !clustered.has(at)),
  );
  return others.filter((column) => hasGroups(column, most)).slice(0, MOST_COLUMNS);
}

@customElement("sp-categories")
export class Categories extends View {
  static override styles = [
    gridStyles,
    css`
      :host(:not([active])) { display: none; }
      .tables { display: flex; flex-wrap: wrap; gap: 8px 32px; padding: 0 12px 10px; }
      .scroll { flex: 1 1 260px; max-height: 300px; }
      caption { padding: 3px 10px; text-align: left; }
      tbody th { color: var(--ink); }
      td { background: color-mix(in srgb, var(--cluster) calc(0.4 * var(--share)), transparent); }
    `,
  ];

  @property({ attribute: false }) result!: Result;
  @property({ attribute: false }) method!: Method;

  protected override topics = ["dark"] as const;

  private readonly pager = new Pager(this, "categories", 4);
  private readonly compared = this.follow(
    () => [this.result, this.method],
    async (result, method) => {
      const table = tableOf(result.scene);
      const columns = bare(categoriesOf(result.scene));
      const asked = columns.length > 0 && { columns, rows: table.rows, labels: result[method].labels };
      const tables = asked ? await this.ask("compareCategories", asked) : [];
      return tables && { tables, result, method };
    },
  );

  override render() {
    const { tables = [], result, method } = this.compared.value ?? {};
    this.toggleAttribute("active", tables.length > 0);
    if (!result || !method || tables.length === 0) return nothing;
    return html`<section class="panel">
      <header><h2>Shares of categories</h2>${this.pager.render(tables.length)}</header>
      <div class="tables">${this.pager.places(tables.length).map((at) => this.shares(tables[at], result, method))}</div>
    </section>`;
  }

  private shares(table: Answer<"compareCategories">[number], result: Result, method: Method) {
    const { name, values, agreement, rows, counts } = table;
    const { dark } = this.store.state;
    const tags = clusterTags(result, method, dark);
    const cell = (label: number, count: number) => {
      const share = percent(count / result[method].sizes[label]);
      return html`<td .style=${`--share: ${share}; --cluster: ${colorOf(label, dark)}`}>${share}</td>`;
    };
    return html`<div class="scroll" role="group" aria-label="Shares of ${name}" tabindex="0"><table>
      <caption>Agreement with <b>${name}</b>: ARI ${formatScore(agreement)}</caption>
      <thead><tr><th scope="col" class="text">Cluster</th>${values.map((value) => html`<th scope="col">${value}</th>`)}</tr></thead>
      <tbody>${rows.map(
        (label, at) => html`<tr>
          <th scope="row" class="text">${tags[label]}</th>
          ${values.map((_, value) => cell(label, counts[at * values.length + value]))}
        </tr>`,
      )}</tbody>
    </table></div>`;
  }
}
