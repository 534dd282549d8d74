// A network seen at a slant, with its points swinging up and down.

import { css, html, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Bounds, boundsOf, positionsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { linksOf } from "../../ui/plot/links.js";
import { Sight } from "../../ui/sight.js";
import { View } from "../../views/view.js";
import { largest, signedRamp, signedShades } from "./ramps.js";
import "../../views/scatter.js";

/** How much the slant flattens the data, and the widest swing as a share of its size. */
const SLANT = 0.55;
const AMPLITUDE = 0.16;

@customElement("sp-wobble")
export class Wobble extends View {
  static override styles = css`sp-scatter { height: 100%; }`;

  @property({ attribute: false }) result!: Result;
  /** How far each point swings. */
  @property({ attribute: false }) swings!: Float64Array;
  /** Swings a second. At 0 it stands at the end of a swing. */
  @property({ attribute: false }) rate = 0;

  protected override topics = ["dark"] as const;

  @state() private phase = 0;
  private readonly sight = new Sight(this);
  private animation = 0;
  private stage!: { viewport: Bounds; reach: number; shades: Uint8Array };

  override willUpdate(changed: PropertyValues) {
    if (this.rate === 0) this.phase = 0;
    if (this.stage && !changed.has("swings") && !changed.has("result")) return;
    const [left, bottom, right, top] = boundsOf(positionsOf(this.result.scene));
    const room = AMPLITUDE * Math.max(right - left, top - bottom);
    this.stage = {
      viewport: [left, SLANT * bottom - room, right, SLANT * top + room],
      reach: room / (largest(this.swings) || 1),
      shades: signedShades(this.swings),
    };
  }

  override render() {
    const { swings, result } = this;
    const { viewport, reach, shades } = this.stage;
    const { network } = result.scene;
    const lift = reach * Math.cos(2 * Math.PI * this.phase);
    const positions = positionsOf(result.scene).map((value, at) =>
      at % 2 ? SLANT * value + lift * swings[at >> 1] : value,
    );
    const links = network ? linksOf(network) : result.links;
    return html`<sp-scatter
      label="The network on springs. Points of one colour swing together." .linked=${false}
      .positions=${positions} .viewport=${viewport} .slots=${shades} .ramp=${signedRamp(this.store.state.dark)}
      .network=${network} .web=${links ? { links, positions } : undefined}
    ></sp-scatter>`;
  }

  override updated() {
    cancelAnimationFrame(this.animation);
    if (this.rate === 0 || !this.sight.inSight) return;
    const drawn = performance.now();
    this.animation = requestAnimationFrame(() => {
      this.phase += (this.rate * (performance.now() - drawn)) / 1000;
      this.requestUpdate();
    });
  }
}
