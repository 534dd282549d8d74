// Lies over a plot of the network, and hands the pointer and the keys to the tools.

import { css, html, nothing, svg } from "lit";
import { customElement } from "lit/decorators.js";
import { formatNumber } from "../../base/format.js";
import { type Network, nameOf } from "../../model/network.js";
import { numberField } from "../../ui/fields.js";
import { isShortcut } from "../../ui/keys.js";
import { ARROWS, moveCursor } from "../../ui/plot/cursor.js";
import { distance, type Spot } from "../../ui/plot/frame.js";
import { slider } from "../../ui/slider.js";
import type { Scatter } from "../../views/scatter.js";
import { View } from "../../views/view.js";
import { weightBetween } from "./edits.js";
import { Hand, toolOf } from "./hand.js";
import "./node-card.js";

const KEYS = "Arrows move, N and P go from node to node, Enter uses the tool, Delete erases, + and − zoom.";
/** A press that strays no further than this many pixels is a tap. */
const TAP_PIXELS = 5;
const NEIGHBORS: Record<string, number> = { n: 1, p: -1 };

@customElement("sp-network-editor")
export class NetworkEditor extends View {
  static override styles = css`
      :host, .surface, svg { position: absolute; inset: 0; width: 100%; height: 100%; }
      .surface { user-select: none; -webkit-user-select: none; }
      .surface[tabindex] { cursor: crosshair; }
      .surface[tabindex][data-tool="move"] { cursor: grab; }
      .surface:focus-visible { outline-offset: -2px; }
      svg { fill: none; stroke: var(--accent); stroke-width: 2; pointer-events: none; }
      line { stroke-dasharray: 5 4; }
      .keys, .weight { position: absolute; inset: auto 4px 4px; background: var(--surface); }
      .keys { display: none; color: var(--muted); font-size: 11px; text-align: center; pointer-events: none; }
      .surface:focus-visible ~ .keys { display: block; }
      .weight { gap: 2px 8px; padding: 4px 8px; border: 1px solid var(--accent); border-radius: 6px; }
      .weight input[type="range"] { flex: 1 1 60px; min-width: 0; }
      .weight input[type="number"] { width: 60px; }
`;

  protected override topics = ["scene", "networkTool", "show", "hover", "viewport"] as const;

  private hand!: Hand;
  private cursor?: Spot;
  private byKeys = false;
  /** The press under way; it is also the gesture by which the store makes it one step of undo. */
  private press?: { pointer: number; at: Spot; dragging: boolean };
  /** What the hand's nodes are numbered in. */
  private known: unknown[] = [];

  private get plot(): Scatter {
    return this.previousElementSibling as Scatter;
  }

  private get network(): Network {
    return this.store.scene.network as Network;
  }

  protected override listen(signal: AbortSignal) {
    // A second finger is kept from the editor by whatever zooms the plot.
    const second = ({ isPrimary }: PointerEvent) => isPrimary || this.abandon();
    this.store.host.addEventListener("pointerdown", second, { signal, capture: true });
  }

  override willUpdate() {
    this.hand ??= new Hand(this.store, () => this.plot.frame);
    const known = [this.store.scene.network?.count, toolOf(this.store)];
    if (!this.press && known.some((part, at) => part !== this.known[at])) this.hand.letGo();
    this.known = known;
  }

  override render() {
    if (!this.store.scene.network) return nothing;
    const { hand } = this;
    const enabled = this.store.mayEdit;
    const { hover } = this.store.state;
    const pointed = this.cursor && !this.press?.dragging && hover !== null && hover < this.network.count;
    return html`
      <div
        class="surface" data-tool=${toolOf(this.store)}
        role=${enabled ? "application" : nothing}
        aria-label=${enabled ? `Network editor. ${KEYS}` : nothing}
        tabindex=${enabled ? 0 : nothing}
        @pointerdown=${this.down} @pointermove=${this.move} @pointerup=${this.up} @pointercancel=${this.abandon}
        @pointerleave=${this.leave} @blur=${this.leave} @keydown=${this.key}
      ></div>
      <svg class="aside" aria-hidden="true">${this.marks()}</svg>
      ${pointed ? html`<sp-node-card class="aside" .node=${hover} .spot=${hand.spotOf(hover)}></sp-node-card>` : nothing}
      <p class="keys" aria-hidden="true">${KEYS}</p>
      ${hand.weighed ? this.scales(hand.weighed) : nothing}
      <p class="unseen" role="status">${hand.report}</p>
    `;
  }

  private marks() {
    const { hand, cursor } = this;
    if (hand.outlined && cursor) return this.outline(hand.outlined, cursor);
    const ends = hand.weighed ?? (hand.held === undefined ? [] : [hand.held]);
    const spots = ends.map((node) => hand.spotOf(node));
    const [from, to = cursor] = spots;
    return [
      spots.map(([x, y]) => svg`<circle cx=${x} cy=${y} r="13" />`),
      from && to && svg`<line x1=${from[0]} y1=${from[1]} x2=${to[0]} y2=${to[1]} />`,
      this.byKeys && cursor ? svg`<path d="M${cursor[0] - 8} ${cursor[1]}h16m-8-8v16" />` : nothing,
    ];
  }

  private outline(neighbors: number[], [x, y]: Spot) {
    const links = neighbors.map((node) => `M${x} ${y}L${this.hand.spotOf(node)}`).join("");
    return svg`<path d=${links} stroke-width="1" /><circle cx=${x} cy=${y} r="5" fill="var(--accent)" />`;
  }

  private scales(pair: [number, number]) {
    const weight = weightBetween(this.network, ...pair);
    const name = `Weight between ${this.hand.describe(pair)}`;
    const change = (text: string) => {
      if (text !== "" && Number(text) >= 0) this.hand.weigh(Number(text));
      else this.store.update({ problem: "A weight must be a number, 0 or more." });
    };
    const close = () => {
      this.hand.letGo();
      this.renderRoot.querySelector<HTMLElement>(".surface")?.focus();
      this.requestUpdate();
    };
    const closeByKey = ({ key }: KeyboardEvent) => key === "Escape" && close();
    return html`<div class="weight row small aside" role="group" aria-label="Link" @keydown=${closeByKey}>
      <span aria-hidden="true">${name}</span>
      ${slider({ name: `${name}, roughly`, value: weight, text: String(weight), max: 4, step: 0.05, change: (to) => this.hand.weigh(to) })}
      ${numberField({ name, value: formatNumber(weight, 12), step: "any", change })}
      <button @click=${close}>Done</button>
    </div>`;
  }

  private point(cursor: Spot | undefined, byKeys = false) {
    [this.cursor, this.byKeys] = [cursor, byKeys];
    this.store.update({ hover: (cursor && this.hand.nodeAt(cursor)) ?? null });
    this.requestUpdate();
  }

  private leave() {
    this.point(undefined);
  }

  private down(event: PointerEvent) {
    const isFinger = event.pointerType === "touch";
    this.hand.reach = isFinger ? 20 : 12;
    this.point(this.plot.locate(event));
    // Outside the drawing mode, a finger scrolls the page.
    if (!this.store.mayEdit || event.button !== 0 || (isFinger && !this.store.state.drawing)) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    this.press = { pointer: event.pointerId, at: this.plot.locate(event), dragging: false };
  }

  private move(event: PointerEvent) {
    const { press, hand } = this;
    const spot = this.plot.locate(event);
    if (press?.pointer === event.pointerId) {
      const strayed = distance(spot, press.at) > TAP_PIXELS;
      if (strayed && !press.dragging) hand.grab(press.at, press);
      press.dragging ||= strayed;
      if (press.dragging) {
        hand.drag(press.at, spot, press);
        press.at = spot;
      }
    }
    this.point(spot);
  }

  private up(event: PointerEvent) {
    const { press, hand } = this;
    if (press?.pointer !== event.pointerId) return;
    const spot = this.plot.locate(event);
    if (press.dragging) hand.drop(spot, press);
    else hand.tap(spot, press);
    this.press = undefined;
    this.point(spot);
    // A finger would bring up a keyboard over the slider.
    if (event.pointerType !== "touch") this.focusWeight();
  }

  /** Takes back a press that turned out to be a scroll, or half of a pinch. */
  private abandon() {
    if (!this.press) return;
    this.store.retract(this.press);
    this.hand.letGo();
    this.press = undefined;
    this.requestUpdate();
  }

  private key(event: KeyboardEvent) {
    if (isShortcut(event)) return;
    const { hand } = this;
    const { key } = event;
    let spot = moveCursor(this.cursor, event, this.plot.frame);
    const taps = key === "Enter" || key === " ";
    if (taps) hand.tap(spot);
    else if (key === "Delete" || key === "Backspace") hand.erase(spot);
    else if (key === "Escape" && hand.held !== undefined) hand.letGo();
    else if (NEIGHBORS[key.toLowerCase()]) spot = this.visit(NEIGHBORS[key.toLowerCase()]) ?? spot;
    else if (!ARROWS[key]) return;
    event.preventDefault();
    this.point(spot, true);
    if (taps) this.focusWeight();
  }

  private async focusWeight() {
    await this.updateComplete;
    const field = this.renderRoot.querySelector<HTMLInputElement>(".weight input[type=number]");
    field?.focus();
    field?.select();
  }

  /** The place of the next node, or of the one before. */
  private visit(step: number): Spot | undefined {
    const { count } = this.network;
    if (count === 0) return undefined;
    const node = ((this.store.state.hover ?? Math.min(0, -step)) + step + count) % count;
    this.hand.report = `Node ${nameOf(this.network, node)}.`;
    return this.hand.spotOf(node);
  }
}
