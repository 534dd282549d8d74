// The Scale map panel: it sweeps in the background once the main result is in, and says what it shows.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { SweepOptions } from "../../../pkg/spectral_playground.js";
import type { JobOptions } from "../../engine/client.js";
import { numbersByOverlap } from "../../model/colors.js";
import { graphOption, kindOf, settingsOfGraph } from "../../model/graphs.js";
import type { Scene } from "../../model/scene.js";
import { countOf, inWordsOf, positionsOf, subjectOf } from "../../model/scene.js";
import { parameterOf } from "../../state/parameter.js";
import type { Result } from "../../state/result.js";
import { explained, term } from "../../ui/term.js";
import { panel } from "../../views/panel.js";
import { isPending, View } from "../../views/view.js";
import { sampleAt, scalesAround, withSamples } from "./map.js";
import "./chart.js";
import { describePlateau, describeSilhouette, type ScaleMap } from "./map.js";
import type { Progress } from "./operations.js";

/** The most points in a small picture. */
const PICTURED = 600;
/** Up to this many points, an exact map is hardly slower than a rough one. */
const ROUGH_PAST = 10_000;

const GUIDE = html`
  <p><b>Drag on the map to set the scale.</b> Look for a long bar under a wide gap, with no tiny cluster: an answer that does not depend on the exact scale.</p>
  <p><b>Too narrow,</b> and many eigenvalues fall to zero as the graph breaks up. <b>Too wide,</b> and the gap closes as everything links to everything.</p>
  <p><b>Do not choose by the ${term("silhouette")}.</b> It rewards round groups, so it steers back to the k-means answer.</p>
`;

const NETWORK_GUIDE = html`
  <p><b>A network has no scale, so this map is of its regularisation.</b> Drag to set it, and look for a long bar with no tiny cluster.</p>
  <p><b>Too little,</b> and the cheapest cuts only take off loose ends. <b>Too much,</b> and the degrees count for more than the groups.</p>
`;

/** The result's options without the parameter that is swept, which the map does not depend on. */
function sweepOptions({ options, spectral: { graph, k, labels } }: Result): SweepOptions {
  const { laplacian, metric, seed, nystrom, subsample } = options;
  const family = graphOption({ ...settingsOfGraph(graph), scale: null });
  const rough = labels.length > ROUGH_PAST;
  return { k, graph: family, laplacian, metric, seed, nystrom, subsample, rough };
}

/** An even sample of the points. */
function picturedIn({ points }: Scene): Uint32Array {
  const total = countOf(points);
  const count = Math.min(total, PICTURED);
  return Uint32Array.from({ length: count }, (_, at) => Math.floor((at * total) / count));
}

/** The small pictures, in the colours of the clusters on screen. */
function colored(map: ScaleMap, { scene, spectral }: Result): ScaleMap {
  const shown = picturedIn(scene).map((point) => spectral.labels[point]);
  const steps = map.steps.map((step) => {
    const numbers = numbersByOverlap(step.labels, shown);
    return { ...step, labels: step.labels.map((label) => numbers[label]) };
  });
  return { ...map, steps };
}

@customElement("sp-scale-map")
export class ScaleMapPanel extends View {
  static override styles = css`
    .body { display: flex; flex-wrap: wrap; gap: 4px 16px; padding-bottom: 8px; }
    .stage { flex: 999 1 600px; min-width: 0; min-height: 470px; display: grid; }
    .stage > p { place-self: center; padding: 24px; text-align: center; }
    .stale { opacity: 0.45; pointer-events: none; transition: opacity 0.2s 0.2s; }
    @media print { .stale { visibility: hidden; } .stage { min-height: 0; } }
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

  /** The finished map, with the result's own scale among the others: a nearby one may tell another story. */
  private readonly live = this.follow(
    () => {
      const { map } = this;
      const { current } = this.store;
      return map && current && this.progress === "done" && this.answers(current) && [map, current];
    },
    async (map, result) => {
      const scale = settingsOfGraph(result.spectral.graph).scale ?? result.spectral.regularize;
      // No regularisation at all has no place on the map's logarithmic axis.
      const added =
        scale === 0 || sampleAt(map, scale)
          ? []
          : await this.run(result, { channel: "here" }, scalesAround(map, scale));
      return added && { result, map: withSamples(map, added) };
    },
  );

  override disconnectedCallback() {
    super.disconnectedCallback();
    if (this.progress !== "done") this.asked = undefined;
  }

  override willUpdate() {
    const { current } = this.store;
    if (current && !this.answers(current)) this.sweep(current);
  }

  private answers(result: Result): boolean {
    const { asked } = this;
    const same = (["points", "network", "truth", "projection"] as const).every(
      (key) => asked?.scene[key] === result.scene[key],
    );
    return !!asked && same && JSON.stringify(sweepOptions(asked)) === JSON.stringify(sweepOptions(result));
  }

  private run(result: Result, job: JobOptions<"sweepScales">, scales?: number[]) {
    const { scene } = result;
    const question = {
      options: { ...sweepOptions(result), scales },
      truth: scene.truth?.labels,
      pictured: picturedIn(scene),
    };
    return this.ask("sweepScales", question, { ...job, priority: "background", points: subjectOf(scene) });
  }

  private async sweep(result: Result) {
    const { scene, spectral } = result;
    const { k, graph } = spectral;
    const pictured = picturedIn(scene);
    const all = positionsOf(scene);
    const positions = Float64Array.from(
      { length: 2 * pictured.length },
      (_, at) => all[2 * pictured[at >> 1] + (at % 2)],
    );
    const onProgress = (news: Progress) => {
      if ("plan" in news) {
        const kind = kindOf(graph);
        this.map = { ...news.plan, kind, k, steps: [], positions, bounds: scene.bounds };
        this.progress = "sweeping";
      } else if (this.map) {
        this.map = { ...this.map, steps: [...this.map.steps, news.step] };
      }
    };
    this.asked = result;
    this.progress = "waiting";
    this.refusal = undefined;
    const outcome = await this.run(result, { onProgress }).catch((error: Error) => error);
    if (!outcome || this.asked !== result) return;
    if (outcome instanceof Error) this.refusal = outcome.message;
    if (this.progress === "waiting") this.map = undefined;
    this.progress = "done";
  }

  override render() {
    const { store, progress } = this;
    const { result, status } = store.state;
    // After a refusal there is no result, and the map of the same points is a way out.
    const swept = result || this.asked?.scene.points === store.scene.points ? this.map : undefined;
    const stale = progress === "waiting" || (!!result && !this.answers(result));
    const live =
      progress === "done" && this.live.value?.result === store.current ? this.live.value.map : undefined;
    const map = swept && result && !stale ? colored(live ?? swept, result) : swept;
    const busy = status !== "empty" && (progress !== "done" || isPending(this.live));
    const waiting =
      status === "empty"
        ? inWordsOf(store.scene, "Draw some points to map their scales.")
        : "The map follows the result.";
    const body = html`<div class="body" aria-busy=${busy}>
      <div class="stage ${stale && map ? "stale" : ""}">
        ${map ? html`<sp-scale-chart .map=${map}></sp-scale-chart>` : html`<p class="muted">${waiting}</p>`}
      </div>
      <div class="notes">
        ${swept && progress === "done" && !stale ? this.findings(swept, live) : nothing}
        ${result?.spectral.reason ? html`<p>${result.spectral.reason}</p>` : nothing}
      </div>
      <div class="guide small muted" ?hidden=${store.state.slide !== null}>${store.scene.network ? NETWORK_GUIDE : GUIDE}</div>
    </div>`;
    const count = map && progress === "sweeping" && `${map.steps.length} of ${map.scales.length} scales…`;
    return panel("Scale map", body, count ? html`<span class="small muted">${count}</span>` : nothing);
  }

  private findings(map: ScaleMap, live?: ScaleMap) {
    const here = live && sampleAt(live, parameterOf(this.store)?.value);
    const missing = map.scales.length - map.steps.length;
    return html`
      ${here && html`<p><strong>${describePlateau(live, here)}</strong> ${explained(describeSilhouette(live, here))}</p>`}
      ${this.refusal ? html`<p class="warning">${this.refusal}</p>` : nothing}
      ${missing > 0 && !this.refusal ? html`<p>Left out: ${missing} of the scales, which would need too much time or memory for this many points.</p>` : nothing}
    `;
  }
}
