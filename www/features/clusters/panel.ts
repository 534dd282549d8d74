// One method's clusters: the plot to draw in, its agreement with the truth, and the clusters' sizes.

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { formatCount, formatScore, formatTime } from "../../base/format.js";
import { misplacedBy } from "../../state/result.js";
import { marker } from "../../ui/plot/marker.js";
import "../../views/scatter.js";
import { carrySlots } from "../../model/colors.js";
import { countOf, positionsOf, type Scene } from "../../model/scene.js";
import { truthSlots } from "../../state/result.js";
import { panel } from "../../views/panel.js";
import type { Layer, Scatter } from "../../views/scatter.js";
import { Drawing } from "./drawing.js";
import "../../views/progress.js";
import { View } from "../../views/view.js";

const KEYS = "Arrow keys move the tool, with Shift for longer steps. Enter or Space uses it.";
const ARI = "Adjusted Rand index: 1 for the same groups, about 0 for chance agreement";

@customElement("sp-clusters")
export class ClusterPanel extends View {
  static override styles = css`
    .panel { height: 100%; }
    /* The heading and the plot keep their heights whatever the result says, so nothing moves under the pen. */
    .stage { position: relative; height: var(--plot-height); }
    sp-scatter { position: absolute; inset: 0; user-select: none; -webkit-user-select: none; }
    sp-scatter[tabindex] { cursor: crosshair; touch-action: pan-y pinch-zoom; }
    sp-scatter[tabindex].drawing { touch-action: pinch-zoom; }
    sp-scatter:focus-visible { outline-offset: -2px; }
    .invitation, .keys { position: absolute; color: var(--muted); text-align: center; pointer-events: none; }
    .invitation {
      inset: 4px 12px;
      display: grid;
      place-content: center;
      gap: 4px;
      padding: 8px;
      border: 1.5px dashed var(--line);
      border-radius: var(--radius);
    }
    .invitation b { color: var(--ink); font-size: 17px; font-weight: 500; }
    .keys { display: none; inset: auto 4px 4px; background: var(--surface); }
    sp-scatter:focus-visible ~ .keys { display: block; }
    .score b { color: var(--ink); font-size: 15px; }
    .panel > header { flex-wrap: nowrap; white-space: nowrap; }
    footer { display: flex; gap: 0 10px; height: 28px; padding: 2px 12px; white-space: nowrap; }
    footer span { overflow: hidden; text-overflow: ellipsis; }
    footer svg { margin-right: 3px; vertical-align: -1px; }
    /* As blocks they are left out whole, where cut digits would give a wrong size. */
    .size { display: inline-block; margin-right: 8px; vertical-align: top; }
    footer .aside { flex: none; margin-left: auto; }
    @container (max-width: 1000px) {
      footer { flex-direction: column; height: 40px; font-size: 12px; }
      footer .aside { margin: 0; }
    }
    @container (max-width: 520px) {
      .panel > header { gap: 2px; padding: 2px 4px 0 8px; }
      h2, .score b { font-size: 13px; }
      .score.small { font-size: 10px; }
      footer.small { padding-inline: 8px; font-size: 11.5px; }
    }
  `;

  @property() method: "kmeans" | "spectral" = "spectral";

  protected override topics = ["scene", "result", "drawing", "tool", "dark", "show"] as const;

  private readonly drawing = new Drawing(
    () => this.store,
    () => this.plot,
  );
  /** The points that this method puts in the wrong group, while the true labels are shown. */
  private wrong: ArrayLike<number> = [];

  /** While a generated shape is being changed, its last version stays up until the next has colours. */
  private get scene(): Scene {
    const { scene, state } = this.store;
    return state.result && state.result.scene.bounds !== scene.bounds ? state.result.scene : scene;
  }

  private get plot(): Scatter {
    return this.renderRoot.querySelector("sp-scatter") as Scatter;
  }

  override render() {
    const { store, drawing, method } = this;
    const { scene } = this;
    const { result } = store.state;
    const name = method === "kmeans" ? "k-means" : "Spectral";
    const truth = store.scene.settings.truth ? scene.truth : undefined;
    const fresh = result?.scene.points === scene.points;
    this.wrong = truth && fresh ? misplacedBy(result, method) : [];
    const found = result && carrySlots(result[method].labels, result.scene.points, scene.points);
    const overlay: Layer = (...layer) => this.paintOverlay(...layer);
    const body = html`
      <div class="stage">
        <sp-scatter
          class=${store.state.drawing ? "drawing" : ""}
          role=${drawing.enabled ? "application" : nothing}
          aria-label=${drawing.enabled ? `Drawing area. ${KEYS}` : nothing}
          tabindex=${drawing.enabled ? 0 : nothing}
          .positions=${positionsOf(scene)}
          .bounds=${scene.bounds}
          .slots=${truth ? truthSlots(scene, result).ofPoint : (found ?? undefined)}
          .inset=${scene.projection ? 12 : 0}
          .overlay=${overlay}
          .label=${this.summary()}
          @pointerdown=${drawing.down}
          @pointermove=${drawing.move}
          @pointerup=${drawing.up}
          @pointercancel=${drawing.up}
          @pointerleave=${drawing.leave}
          @blur=${drawing.leave}
          @keydown=${drawing.key}
        ></sp-scatter>
        ${countOf(scene.points) === 0 && !store.isLoading ? this.invitation() : nothing}
        <p class="keys small" aria-hidden="true">${KEYS}</p>
        ${method === "spectral" || !store.shows("spectral") ? html`<sp-progress></sp-progress>` : nothing}
      </div>
      <footer class="small muted">${truth ? this.mistakes(truth.names) : [this.sizes(), this.aside()]}</footer>
    `;
    return panel(name, body, this.score());
  }

  private paintOverlay(...[context, frame, token]: Parameters<Layer>) {
    context.globalAlpha = 0.6;
    this.plot.ring(context, this.wrong, 0.8);
    context.globalAlpha = 1;
    this.drawing.outline(context, frame, token);
    const axes = this.store.scene.projection?.axes;
    if (!axes) return;
    Object.assign(context, { font: `11px ${token("font")}`, fillStyle: token("muted"), textAlign: "right" });
    context.fillText(`${axes[0]} →`, frame.width - 10, frame.height - 4, frame.width - 16);
    context.rotate(-Math.PI / 2);
    if (axes[1]) context.fillText(`${axes[1]} →`, -4, 13, frame.height - 20);
  }

  private invitation() {
    return html`<p class="invitation"><b>Draw here</b>Try one shape inside another.</p>`;
  }

  private score() {
    const ari = this.store.state.result?.ari[this.method] ?? null;
    if (ari === null) return nothing;
    return html`<span class="score small muted" title="Against the true labels. ${ARI}">ARI <b>${formatScore(ari)}</b></span>`;
  }

  private sizes() {
    const { result, dark } = this.store.state;
    if (!result) return nothing;
    const clusters = Array.from(result[this.method].sizes, (size, slot) => ({ size, slot }));
    // The tooltip has those that do not fit.
    return html`<span title="Cluster sizes: ${clusters.map(({ size }) => size).join(", ")}">
      ${clusters.map(({ size, slot }) => html`<span class="size">${marker(slot, dark)}${formatCount(size)}</span>`)}
    </span>`;
  }

  private mistakes(names?: string[]) {
    const count = `${formatCount(this.wrong.length)} misplaced ○`;
    if (!names) return html`<span>True labels; ${count}</span>${this.aside()}`;
    const { dark, result } = this.store.state;
    const { ofGroup } = truthSlots(this.scene, result);
    return html`
      <span title="True groups: ${names.join(", ")}">
        ${names.map((name, group) => html`<span class="size">${marker(ofGroup(group), dark)}${name}</span>`)}
      </span>
      <span class="aside">${count}</span>
    `;
  }

  private aside() {
    const { result } = this.store.state;
    if (!result) return nothing;
    const { approximate, milliseconds } = result.spectral;
    return this.method === "kmeans"
      ? html`<span class="aside" title=${ARI}>ARI vs spectral ${formatScore(result.ari.between)}</span>`
      : html`<span class="aside">${approximate ? "approximate, " : ""}${formatTime(milliseconds)}</span>`;
  }

  private summary(): string {
    const { result } = this.store.state;
    const points = `${formatCount(countOf(this.store.scene.points))} points`;
    if (!result) return `A plot of ${points}.`;
    const { sizes } = result[this.method];
    return `A plot of ${points} in ${sizes.length} clusters, of sizes ${sizes.join(", ")}.`;
  }
}
