// The Data tab: what the clusters are made of, in the table's own terms.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatCount, formatScore } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { NO_GROUP } from "../../model/truth.js";
import type { Result } from "../../state/result.js";
import { segments } from "../../ui/fields.js";
import { marker } from "../../ui/plot/marker.js";
import { controlStyles } from "../../ui/styles/controls.js";
import { View } from "../../views/view.js";
import { Pager } from "./pager.js";
import "./rows.js";
import { featuresOf, tableOf } from "../../model/table.js";
import { formatMeasure, gridStyles } from "./wording.js";

type Method = "spectral" | "kmeans";
const TITLES = { spectral: "Spectral", kmeans: "k-means", truth: "True groups" };
const titled = <T extends keyof typeof TITLES>(...ids: T[]) => ids.map((id): [T, string] => [id, TITLES[id]]);

interface Profile extends Answer<"profileClusters"> {
  result: Result;
  method: Method;
  against: Method | "truth";
}

function conclusion({ ari, spectral, verdict }: Result): string {
  const agreement = `ARI ${ari.between.toFixed(4).replace("-", "−")}`;
  const truth =
    ari.spectral === null || ari.kmeans === null
      ? ""
      : ` Against the true groups, spectral clustering scores ${formatScore(ari.spectral)} and k-means ${formatScore(ari.kmeans)}.`;
  if (verdict.code !== "kmeans-agrees") return `The two methods’ agreement is ${agreement}.${truth}`;
  return spectral.suggestedK === null
    ? `Spectral clustering adds nothing here: its eigenvalues show no separate groups, and k-means finds nearly the same split (${agreement}).${truth}`
    : `k-means finds ${ari.between === 1 ? "" : "nearly "}the same groups (${agreement}), so the simpler method will do.${truth}`;
}

@customElement("sp-data-tab")
export class DataTab extends View {
  static override styles = [
    controlStyles,
    gridStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: var(--gap); }
      .lead p { flex: 1 1 320px; font-size: 15px; }
      .pair { display: flex; flex-wrap: wrap; gap: var(--gap); }
      .pair > :first-child { flex: 3 1 480px; }
      .pair > :last-child { flex: 2 1 320px; }
      .scroll { max-height: 360px; margin: 0 12px 10px; }
      th svg { margin-right: 5px; vertical-align: -1px; }
      tbody th { color: var(--ink); }
      .none { color: var(--muted); }
    `,
  ];

  protected override topics = ["result", "dark"] as const;

  @state() private method: Method = "spectral";
  @state() private againstTruth = true;
  private readonly profile = this.follow(
    () => this.store.state.result && [this.store.state.result, this.method, this.againstTruth],
    (result, method, _) => this.measure(result, method),
  );
  private readonly pager = new Pager(this, "columns", 12);

  private async measure(result: Result, method: Method): Promise<Profile | undefined> {
    const truth = this.againstTruth ? result.scene.truth : undefined;
    const other = method === "spectral" ? "kmeans" : "spectral";
    const table = tableOf(result.scene);
    const answer = await this.ask("profileClusters", {
      features: featuresOf(table),
      rows: table.rows,
      labels: result[method].labels,
      against: (truth ?? result[other]).labels,
    });
    return answer && { ...answer, result, method, against: truth ? "truth" : other };
  }

  override render() {
    const { store } = this;
    const profile = this.profile.value;
    if (!store.state.result || !profile)
      return html`<p class="muted">The clusters’ rows will appear here.</p>`;
    const { credit } = tableOf(profile.result.scene);
    return html`
      <div class="row lead"><p>${conclusion(profile.result)}</p><slot></slot></div>
      <div class="pair">${this.medians(profile)}${this.crossTable(profile)}</div>
      <sp-table-rows></sp-table-rows>
      ${credit ? html`<p class="small muted">Source: ${credit}</p>` : nothing}
    `;
  }

  private clusterName(label: number) {
    return html`${marker(label, this.store.state.dark)}${label + 1}`;
  }

  private medians({ result, method, medians }: Profile) {
    const features = featuresOf(tableOf(result.scene));
    const shown = this.pager.places(features.length);
    const choices = segments(
      "Medians of",
      this.method,
      titled("spectral", "kmeans"),
      (id) => (this.method = id),
    );
    return html`<section class="panel">
      <header><h2 id="medians">Medians, in original units</h2>${this.pager.render(features.length)}${choices}</header>
      <div class="scroll" role="group" aria-labelledby="medians" tabindex="0"><table aria-labelledby="medians">
        <thead><tr>
          <th scope="col" class="text">Cluster</th><th scope="col">Size</th>
          ${shown.map((at) => html`<th scope="col">${features[at].name}</th>`)}
        </tr></thead>
        <tbody>${Array.from(
          result[method].sizes,
          (size, label) => html`<tr>
            <th scope="row" class="text">${this.clusterName(label)}</th><td>${formatCount(size)}</td>
            ${shown.map((at) => html`<td>${size > 0 ? formatMeasure(medians[label * features.length + at]) : ""}</td>`)}
          </tr>`,
        )}</tbody>
      </table></div>
    </section>`;
  }

  private crossTable({ result, method, against, crossed: { rows, columns, counts } }: Profile) {
    const { truth } = result.scene;
    const other = method === "spectral" ? "kmeans" : "spectral";
    const group = (label: number) => (label === NO_GROUP ? "none" : (truth?.names?.[label] ?? label + 1));
    const heading = (label: number) => (against === "truth" ? group(label) : this.clusterName(label));
    const choices =
      truth &&
      segments("Against", against, titled("truth", other), (id) => (this.againstTruth = id === "truth"));
    return html`<section class="panel">
      <header><h2 id="cross">Cross-table against${truth ? "" : ` ${TITLES[other]}`}</h2>${choices}</header>
      <div class="scroll" role="group" aria-labelledby="cross" tabindex="0"><table aria-labelledby="cross">
        <thead><tr>
          <th scope="col" class="text">${TITLES[method]}</th>
          ${columns.map((label) => html`<th scope="col">${heading(label)}</th>`)}
        </tr></thead>
        <tbody>${rows.map(
          (label, at) => html`<tr>
            <th scope="row" class="text">${this.clusterName(label)}</th>
            ${Array.from(counts.subarray(at * columns.length, (at + 1) * columns.length), (count) => html`<td class=${count === 0 ? "none" : ""}>${formatCount(count)}</td>`)}
          </tr>`,
        )}</tbody>
      </table></div>
    </section>`;
  }
}
