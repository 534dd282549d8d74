// The Data tab: what the clusters are made of, in the table's own terms.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { crossTable } from "../../../pkg/spectral_playground.js";
import { formatCount, formatScore } from "../../base/format.js";
import { bare, featuresOf, tableOf } from "../../model/table.js";
import { NO_GROUP } from "../../model/truth.js";
import { type Method, type Result, rowsOf } from "../../state/result.js";
import { segments } from "../../ui/fields.js";
import { failureOf, View } from "../../views/view.js";
import "./cards.js";
import "./categories.js";
import "./rows.js";
import { percent } from "../../base/format.js";
import type { Described } from "./cards.js";
import { clusterTags, METHODS } from "./cluster-name.js";
import { Pager } from "./pager.js";
import type { TableRows } from "./rows.js";
import { formatMeasure, gridStyles } from "./wording.js";

const TITLES = { ...METHODS, truth: "True groups" };
const titled = <T extends keyof typeof TITLES>(...ids: T[]) => ids.map((id): [T, string] => [id, TITLES[id]]);

function conclusion({ ari, spectral, verdict }: Result): string {
  if (spectral.k === 1) return "All the rows are in one cluster. Ask for more clusters to compare them.";
  const same = ari.between === 1 ? "the same" : "nearly the same";
  const agreement = `ARI ${ari.between.toFixed(4).replace("-", "−")}`;
  const truth =
    ari.spectral === null || ari.kmeans === null
      ? ""
      : ` Against the true groups, spectral clustering scores ${formatScore(ari.spectral)} and k-means ${formatScore(ari.kmeans)}.`;
  if (verdict.code !== "kmeans-agrees") return `The two methods’ agreement is ${agreement}.${truth}`;
  return spectral.suggestedK === null
    ? `Spectral clustering adds nothing here: its eigenvalues show no separate groups, and k-means finds ${same} split (${agreement}).${truth}`
    : `k-means finds ${same} groups (${agreement}), so the simpler method will do.${truth}`;
}

@customElement("sp-data-tab")
export class DataTab extends View {
  static override styles = [
    gridStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--gap); }
      .lead p { flex: 1 1 320px; font-size: 15px; }
      .pair { display: flex; flex-wrap: wrap; gap: var(--gap); }
      .pair > :first-child { flex: 3 1 480px; }
      .pair > :last-child { flex: 2 1 320px; }
      .scroll { max-height: 360px; margin: 0 12px 10px; }
      tbody th { color: var(--ink); }
      .none { color: var(--muted); }
    `,
  ];

  protected override topics = ["result", "dark"] as const;

  @state() private method: Method = "spectral";
  @state() private againstTruth = true;
  private readonly pager = new Pager(this, "columns", 12);
  private readonly described = this.follow(
    () => this.store.state.result && [this.store.state.result, this.method],
    (result, method) => this.describe(result, method),
  );

  private async describe(result: Result, method: Method): Promise<Described | undefined> {
    const table = tableOf(result.scene);
    const profile = await this.ask("profileClusters", {
      features: bare(featuresOf(table)),
      rows: table.rows,
      choices: { log1p: table.log1p, metric: result.spectral.metric },
      // A network's points are only its layout.
      points: result.scene.network ? rowsOf(result) : result.scene.points,
      space: method === "spectral" ? rowsOf(result) : undefined,
      labels: result[method].labels,
    });
    return profile && { result, method, profile };
  }

  override render() {
    const described = this.described.value;
    if (!this.store.state.result || !described) {
      return html`<p class="muted">${failureOf(this.described) ?? "The clusters’ rows will appear here."}</p>`;
    }
    const { result, method } = described;
    const { credit } = tableOf(result.scene);
    const methods = segments(
      "Describe",
      this.method,
      titled("spectral", "kmeans"),
      (id) => (this.method = id),
    );
    const find = ({ detail }: CustomEvent<number>) =>
      this.renderRoot.querySelector<TableRows>("sp-table-rows")?.find(detail);
    return html`
      <div class="row lead"><p>${conclusion(result)}</p>${methods}<slot></slot></div>
      <sp-cluster-cards .described=${described} @find=${find}></sp-cluster-cards>
      <sp-categories .result=${result} .method=${method}></sp-categories>
      <div class="pair">${this.medians(described)}${this.crossTable(described)}</div>
      <sp-table-rows .result=${result} .method=${method}></sp-table-rows>
      ${credit ? html`<p class="small muted">Source: ${credit}</p>` : nothing}
    `;
  }

  private medians({ result, method, profile: { names, isShare, middles } }: Described) {
    const shown = this.pager.places(names.length);
    const tags = clusterTags(result, method, this.store.state.dark);
    const cell = (label: number, at: number) =>
      (isShare[at] ? percent : formatMeasure)(middles[label * names.length + at]);
    return html`<section class="panel">
      <header><h2 id="medians">Medians, in original units</h2>${this.pager.render(names.length)}</header>
      <div class="scroll" role="group" aria-labelledby="medians" tabindex="0"><table aria-labelledby="medians">
        <thead><tr>
          <th scope="col" class="text">Cluster</th><th scope="col">Size</th>
          ${shown.map((at) => html`<th scope="col">${names[at]}</th>`)}
        </tr></thead>
        <tbody>${Array.from(
          result[method].sizes,
          (size, label) => html`<tr>
            <th scope="row" class="text">${tags[label]}</th><td>${formatCount(size)}</td>
            ${shown.map((at) => html`<td>${size > 0 ? cell(label, at) : ""}</td>`)}
          </tr>`,
        )}</tbody>
      </table></div>
    </section>`;
  }

  private crossTable({ result, method }: Described) {
    const { truth } = result.scene;
    const { dark } = this.store.state;
    const other = method === "spectral" ? "kmeans" : "spectral";
    const groups = this.againstTruth ? truth : undefined;
    const { rows, columns, counts } = crossTable(result[method].labels, (groups ?? result[other]).labels);
    const [tags, otherTags] = [clusterTags(result, method, dark), clusterTags(result, other, dark)];
    const group = (label: number) => (label === NO_GROUP ? "none" : (truth?.names?.[label] ?? label + 1));
    const choose = (id: string) => (this.againstTruth = id === "truth");
    const choices = truth && segments("Against", groups ? "truth" : other, titled("truth", other), choose);
    return html`<section class="panel">
      <header><h2 id="cross">Cross-table against${truth ? "" : ` ${TITLES[other]}`}</h2>${choices}</header>
      <div class="scroll" role="group" aria-labelledby="cross" tabindex="0"><table aria-labelledby="cross">
        <thead><tr>
          <th scope="col" class="text">${TITLES[method]}</th>
          ${columns.map((label) => html`<th scope="col">${groups ? group(label) : otherTags[label]}</th>`)}
        </tr></thead>
        <tbody>${rows.map(
          (label, at) => html`<tr>
            <th scope="row" class="text">${tags[label]}</th>
            ${Array.from(counts.subarray(at * columns.length, (at + 1) * columns.length), (count) => html`<td class=${count === 0 ? "none" : ""}>${formatCount(count)}</td>`)}
          </tr>`,
        )}</tbody>
      </table></div>
    </section>`;
  }
}
