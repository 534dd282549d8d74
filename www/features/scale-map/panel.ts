// The Scale map panel: it sweeps in the background once the main result is in, and says what it shows.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { SweepOptions } from "../../../pkg/spectral_playground.js";
import { numbersByOverlap } from "../../model/colors.js";
import { graphOption, kindOf, settingsOfGraph } from "../../model/graphs.js";
import { countOf, positionsOf } from "../../model/scene.js";
import { parameterOf } from "../../state/parameter.js";
import type { Result } from "../../state/result.js";
import { panel } from "../../views/panel.js";
import { View } from "../../views/view.js";
import "./chart.js";
import { describePlateau, describeSilhouette, nearestSample, type ScaleMap } from "./map.js";
import type { Progress } from "./operations.js";

/** The most points in a small picture. */
const PICTURED = 600;

/** The result's options without the parameter that is swept, which the map does not depend on. */
function sweepOptions({ options, spectral: { graph, k } }: Result): SweepOptions {
  const { laplacian, seed, nystrom, subsample } = options;
  const family = graphOption({ ...settingsOfGraph(graph), scale: null });
  return { k, graph: family, laplacian, seed, nystrom, subsample };
}

@customElement("sp-scale-map")
export class ScaleMapPanel extends View {
  static override styles = css`
    .body { display: flex; flex-wrap: wrap; gap: 4px 16px; padding-bottom: 8px; }
    .stage { flex: 999 1 600px; min-width: 0; min-height: 470px; display: grid; }
    .stage > p { place-self: center; padding: 24px; text-align: center; }
    .stale { opacity: 0.45; pointer-events: none; transition: opacity 0.2s 0.2s; }
    .guide { flex: 1 1 100%; display: flex; flex-wrap: wrap; gap: 8px 24px; margin: 0 12px; padding: 10px 0 4px; border-top: 1px solid var(--grid); }
    .guide p { flex: 1 1 240px; }
    b, strong { font-weight: 600; }
    .notes { flex: 1 1 210px; display: flex; flex-direction: column; gap: 10px; padding: 8px 12px; }
  `;

  protected override topics = ["scene", "result", "status"] as const;

  @state() private map?: ScaleMap;
  @state() private progress: "waiting" | "sweeping" | "done" = "waiting";
  @state() private refusal?: string;
  /** The result that the map was asked for. Moving the scale leaves it standing. */
  private asked?: Result;

  override disconnectedCallback() {
    super.disconnectedCallback();
    if (this.progress !== "done") this.asked = undefined;
  }

  override willUpdate() {
    const { result, status } = this.store.state;
    if (result && status === "ready" && !this.answers(result)) this.sweep(result);
  }

  private answers(result: Result): boolean {
    const { asked } = this;
    const same = (["points", "truth", "projection"] as const).every(
      (key) => asked?.scene[key] === result.scene[key],
    );
    return !!asked && same && JSON.stringify(sweepOptions(asked)) === JSON.stringify(sweepOptions(result));
  }

  private async sweep(result: Result) {
    const { scene, spectral } = result;
    const { k, graph } = spectral;
    const n = countOf(scene.points);
    const count = Math.min(n, PICTURED);
    const pictured = Uint32Array.from({ length: count }, (_, at) => Math.floor((at * n) / count));
    const all = positionsOf(scene);
    const positions = Float64Array.from(
      { length: 2 * count },
      (_, at) => all[2 * pictured[at >> 1] + (at % 2)],
    );
    const shown = pictured.map((point) => spectral.labels[point]);
    const onProgress = (news: Progress) => {
      if ("plan" in news) {
        const kind = kindOf(graph);
        this.map = { ...news.plan, kind, k, steps: [], positions, bounds: scene.bounds };
        this.progress = "sweeping";
      } else if (this.map) {
        const numbers = numbersByOverlap(news.step.labels, shown);
        const slots = Uint8Array.from(news.step.labels, (label) => numbers[label]);
        this.map = { ...this.map, steps: [...this.map.steps, { ...news.step, slots }] };
      }
    };
    this.asked = result;
    this.progress = "waiting";
    this.refusal = undefined;
    const question = { options: sweepOptions(result), truth: scene.truth?.labels, pictured };
    const job = { priority: "background", points: scene.points, onProgress } as const;
    const outcome = await this.ask("sweepScales", question, job).catch((error: Error) => error);
    if (!outcome || this.asked !== result) return;
    if (outcome instanceof Error) this.refusal = outcome.message;
    if (this.progress === "waiting") this.map = undefined;
    this.progress = "done";
  }

  override render() {
    const { store, progress } = this;
    const { result, status } = store.state;
    // After a refusal there is no result, and the map of the same points is a way out.
    const map = result || this.asked?.scene.points === store.scene.points ? this.map : undefined;
    const stale = progress === "waiting" || (!!result && !this.answers(result));
    const waiting =
      status === "empty" ? "Draw some points to map their scales." : "The map follows the result.";
    const body = html`<div class="body" aria-busy=${progress !== "done" && status !== "empty"}>
      <div class="stage ${stale && map ? "stale" : ""}">
        ${map ? html`<sp-scale-chart .map=${map}></sp-scale-chart>` : html`<p class="muted">${waiting}</p>`}
      </div>
      <div class="notes">
        ${map && progress === "done" && !stale ? this.findings(map) : nothing}
        ${result?.spectral.reason ? html`<p>${result.spectral.reason}</p>` : nothing}
      </div>
      <div class="guide small muted">
        <p><b>Drag on the map to set the scale.</b> Look for a long bar under a wide gap, with no tiny cluster: an answer that does not depend on the exact scale.</p>
        <p><b>Too narrow,</b> and many eigenvalues fall to zero as the graph breaks up. <b>Too wide,</b> and the gap closes as everything links to everything.</p>
        <p><b>Do not choose by the silhouette.</b> It rewards round groups, so it steers back to the k-means answer.</p>
      </div>
    </div>`;
    const count = map && progress === "sweeping" && `${map.steps.length} of ${map.scales.length} scales…`;
    return panel("Scale map", body, count ? html`<span class="small muted">${count}</span>` : nothing);
  }

  private findings(map: ScaleMap) {
    const here = nearestSample(map.steps, parameterOf(this.store)?.value ?? map.usual);
    const missing = map.scales.length - map.steps.length;
    return html`
      ${here && html`<p><strong>${describePlateau(map, here)}</strong> ${describeSilhouette(map, here)}</p>`}
      ${this.refusal ? html`<p class="warning">${this.refusal}</p>` : nothing}
      ${missing > 0 && !this.refusal ? html`<p>Left out: ${missing} of the scales, which would need too much time or memory for this many points.</p>` : nothing}
    `;
  }
}
