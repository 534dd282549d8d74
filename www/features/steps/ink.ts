// An experiment: ink dropped on a point spreads along the links, and shows what λ₂ measures.

import { css, html, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { EIGENVALUE_FLOOR, formatEigenvalue, formatPower, percent } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { inWordsOf, nameAt } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { axisStyles, bottomAxis, decades, leftAxis } from "../../ui/plot/axes.js";
import { scaleLinear, scaleLog } from "../../ui/plot/scales.js";
import { Size } from "../../ui/plot/size.js";
import { isPending, View } from "../../views/view.js";
import { Pin } from "./pin.js";
import type { Player } from "./player.js";
import { inkRamp } from "./ramps.js";
import { note, StepView } from "./step.js";

type Ink = Answer<"dropInk">;

const stepCount = (time: number) =>
  time.toLocaleString("en", {
    maximumSignificantDigits: 2,
    notation: time < 1e6 ? "standard" : "compact",
    compactDisplay: "long",
  });

@customElement("sp-ink-chart")
export class InkChart extends View {
  static override styles = [
    axisStyles,
    css`
      :host { display: block; }
      svg { position: absolute; }
      /* Nothing is measured again for paper. */
      @media print { svg { width: 100%; height: 100%; } }
      polyline { fill: none; stroke: currentColor; stroke-width: 2; }
      .filled { color: var(--accent); }
      .leaked { color: var(--warn); }
      .leaked polyline, .mark { stroke-dasharray: 5 3; }
      svg :is(.filled, .leaked) text, circle { fill: currentColor; font-weight: 600; }
      .mark { stroke: var(--edge); }
    `,
  ];

  @property({ attribute: false }) ink!: Ink;
  @property({ attribute: false }) frame = 0;

  private readonly size = new Size(this);

  override render() {
    const { width, height } = this.size;
    const { moments, lambda2 } = this.ink;
    if (width < 100 || moments.length < 3) return "";
    const area = { left: 44, top: 36, right: width - 16, bottom: height - 36 };
    const end = moments[moments.length - 1].time;
    const x = scaleLog([1, end], [area.left, area.right]);
    const y = scaleLinear([0, 1], [area.bottom, area.top]);
    const now = moments[this.frame];
    const curve = (name: "filled" | "leaked", title: string, row: number) => svg`<g class=${name}>
      <polyline points=${moments
        .slice(1)
        .map((moment) => `${x(moment.time)},${y(moment[name])}`)
        .join(" ")} />
      <circle cx=${x(now.time)} cy=${y(now[name])} r="4" /><text x=${area.left} y=${row}>${title}</text>
    </g>`;
    const leak = x(1 / lambda2);
    return html`<svg width=${width} height=${height} viewBox="0 0 ${width} ${height}" role="img" aria-label="How much of the cluster is inked, and how much ink has left it, over time">
      ${leftAxis({ scale: y, ticks: [0, 0.25, 0.5, 0.75, 1], format: percent }, area)}
      ${bottomAxis({ scale: x, ticks: decades(1, end, width / 70), format: formatPower, title: "Steps" }, area)}
      ${
        lambda2 * end < 1
          ? ""
          : svg`<line class="mark" x1=${leak} x2=${leak} y1=${area.top} y2=${area.bottom} />
            <text x=${leak} y=${area.top - 5} text-anchor="middle">1/λ₂</text>`
      }
      ${curve("filled", inWordsOf(this.store.scene, "— its cluster's points inked"), 11)}${curve("leaked", "- - ink that has left", 25)}
    </svg>`;
  }
}

@customElement("sp-ink")
export class InkExperiment extends StepView<{ point: number; ink?: Ink }> {
  protected readonly name = "Drop ink";
  protected readonly subtitle = "Experiment: select a point";

  @state() private frame?: number;
  private readonly drop = new Pin();
  private played?: unknown;

  protected explain() {
    return {
      formulas: ["P ( i → j ) = {w_ij over d_i}", "t_leak ≈ 1 / λ_2"],
      text: "Each speck of ink hops along a link about once a step, and prefers the heavy links. It soon fills the group where it fell but seldom finds a way out, and that is what a small λ₂ means: the ink needs about 1/λ₂ steps to even out.",
    };
  }

  /** The drop stays where it is while a group is selected, as it is for the other experiment. */
  protected override inputs() {
    const { scene, state } = this.store;
    if (state.selection?.length === 1) this.drop.set(scene, state.selection[0]);
    return [this.drop.placeIn(scene)];
  }

  protected async load({ options, scene, spectral }: Result) {
    const { labels, laplacian, approximate, eigenvalues } = spectral;
    const point = this.drop.placeIn(scene);
    if (point < 0) return { point };
    // The walk needs the normalised Laplacian whatever is chosen, and may take seconds.
    const ink = await this.ask("dropInk", { options, point, labels }, { priority: "background" });
    // On many points the walk's own λ₂ is rough, and must not differ from the one that the page shows.
    const known = laplacian !== "unnormalized" && !approximate ? eigenvalues.at(1) : undefined;
    return ink && { ink: { ...ink, lambda2: known ?? ink.lambda2 }, point };
  }

  /** A new drop plays by itself. */
  override updated() {
    const { selection } = this.store.state;
    const arrived = selection?.length === 1 && this.loaded.value?.data.point === selection[0];
    const player = this.renderRoot.querySelector<Player>("sp-player");
    if (!arrived || isPending(this.loaded) || selection === this.played) return;
    this.played = selection;
    player?.play(0);
  }

  protected picture({ ink, point }: { point: number; ink?: Ink }, result: Result) {
    if (!ink)
      return this.plot(result, {
        caption: inWordsOf(result.scene, "The point that had the ink was erased. Select another."),
      });
    const { moments, lambda2 } = ink;
    const last = moments.length - 1;
    // At first some twenty steps in, so that there is ink to see. By then it has filled most networks.
    const frame = Math.min(this.frame ?? (result.scene.network ? 2 : 9), last);
    const { time, shades, filled, leaked } = moments[frame];
    const when = `After ${stepCount(time)} steps`;
    const caption = isPending(this.loaded)
      ? "Following the ink…"
      : `Ink dropped on ${nameAt(result.scene, point)}`;
    return html`
      <div class="figures">
        ${this.plot(result, { caption, slots: shades, ramp: inkRamp(this.store.state.dark) })}
        <sp-ink-chart class="chart" .ink=${ink} .frame=${frame}></sp-ink-chart>
      </div>
      <sp-player label="Time" text=${when} .frame=${frame} .last=${last} .framesPerSecond=${8} .seek=${(to: number) => (this.frame = to)}></sp-player>
      <p class="readout">${when}, <b>${percent(filled)}</b> of its cluster is inked and <b>${percent(leaked)}</b> of the ink has left it.
        ${
          lambda2 < EIGENVALUE_FLOOR
            ? "λ₂ is 0: the graph is in separate pieces, and ink never leaves its own."
            : html`For this walk λ₂ = ${formatEigenvalue(lambda2)}, so 1/λ₂ is <b>${stepCount(1 / lambda2)}</b> steps.`
        }</p>
      ${note(!ink.complete && `The walk is not followed to its end: the links here are too faint, or the graph is in too many pieces. Try ${result.scene.network ? "another node, or regularising" : "another point, or a wider scale"}.`)}
      ${note(result.spectral.regularize > 0 && "The ink also takes the faint links that regularising adds, and so can jump to any node.")}
    `;
  }
}
