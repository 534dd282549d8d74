// A linked scatter plot in which points are selected: by a click, by a lasso, or from the keyboard.

import { css, html } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { isShortcut } from "../../ui/keys.js";
import { ARROWS, moveCursor } from "../../ui/plot/cursor.js";
import { distance, type Spot } from "../../ui/plot/frame.js";
import { Scatter } from "../../views/scatter.js";
import type { Plot } from "./step.js";

const KEYS = "Arrow keys move. Enter selects a point, Space adds a corner to a lasso, Escape clears.";
/** A press that strays no further than this many pixels is a click. */
const CLICK_PIXELS = 6;
const PILE_PIXELS = 3;

function outline(corners: Spot[]): Path2D {
  const path = new Path2D();
  for (const corner of corners) path.lineTo(...corner);
  path.closePath();
  return path;
}

@customElement("sp-picker")
export class Picker extends Scatter {
  static override styles = css`
    ${Scatter.styles}
    :host { cursor: crosshair; user-select: none; -webkit-user-select: none; border-radius: 6px; }
    :host([picks="group"]) { touch-action: pinch-zoom; }
    :host(:focus-visible) { outline: 2px solid var(--accent); outline-offset: -2px; }
    p { display: none; position: absolute; inset: auto 4px 4px; margin: 0; background: var(--surface); }
    :host(:focus-visible) p { display: block; color: var(--muted); font-size: 11px; text-align: center; }
  `;

  /**
   * What a click selects besides its point: the point before ("pair"), or all that lie under it ("pile").
   * A "row" is hit from any distance. For a "group", a finger draws the lasso instead of scrolling.
   */
  @property({ reflect: true }) picks: Plot["picks"];

  @state() private cursor?: Spot;
  @state() private lasso: Spot[] = [];
  private dragging = false;

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.setPointerCapture(event.pointerId);
      this.dragging = true;
      this.lasso = [this.locate(event)];
    });
    this.addEventListener("pointermove", (event) => {
      if (!this.dragging) return;
      const spot = this.locate(event);
      if (distance(spot, this.lasso[this.lasso.length - 1]) > CLICK_PIXELS)
        this.lasso = [...this.lasso, spot];
    });
    this.addEventListener("pointerup", (event) => {
      if (!this.dragging) return;
      if (this.lasso.length < 3) this.pick(this.nearest(event, 24));
      else this.enclose();
    });
    this.addEventListener("lostpointercapture", () => this.rest());
    this.addEventListener("blur", () => this.rest());
    this.addEventListener("keydown", (event) => this.key(event));
  }

  override connectedCallback() {
    super.connectedCallback();
    this.tabIndex = 0;
    this.role = "application";
  }

  override nearest(pointer: { clientX: number; clientY: number }, reach?: number) {
    return super.nearest(pointer, this.picks === "row" ? Infinity : reach);
  }

  /** A tab has twenty of these. Painting each in a task of its own leaves room for input between them. */
  protected override async scheduleUpdate() {
    await new Promise((resolve) => setTimeout(resolve));
    super.scheduleUpdate();
  }

  override render() {
    return html`${super.render()}<p>${KEYS}</p>`;
  }

  override updated() {
    super.updated();
    this.ariaLabel = `${this.label}. ${KEYS}`;
    const { context, cursor } = this;
    context.strokeStyle = getComputedStyle(this).getPropertyValue("--accent");
    context.lineWidth = 1.5;
    context.stroke(outline(this.lasso));
    if (cursor) context.stroke(new Path2D(`M${cursor[0] - 7} ${cursor[1]}h14m-7-7v14`));
  }

  private get context() {
    return this.renderRoot.querySelectorAll("canvas")[1].getContext("2d") as CanvasRenderingContext2D;
  }

  private rest() {
    if (this.cursor) this.store.update({ hover: null });
    [this.dragging, this.lasso, this.cursor] = [false, [], undefined];
  }

  private select(indices: number[]) {
    if (this.linked) this.store.update({ selection: indices.length > 0 ? indices : null });
  }

  private selectWhere(inside: (spot: Spot) => boolean) {
    this.select(
      [...Array(this.positions.length / 2).keys()].filter((index) =>
        inside(this.frame.spotOf(this.positions, index)),
      ),
    );
  }

  private pick(index: number | null) {
    if (index === null) return this.select([]);
    const { selection } = this.store.state;
    const picked = this.frame.spotOf(this.positions, index);
    if (this.picks === "pile") return this.selectWhere((spot) => distance(spot, picked) < PILE_PIXELS);
    const pairs = this.picks === "pair" && selection?.length === 1 && selection[0] !== index;
    this.select(pairs ? [selection[0], index] : [index]);
  }

  /** Fills the lasso on a canvas and looks each point up there, which is quick however long it is. */
  private enclose() {
    const { width, height } = this.frame;
    const mask = Object.assign(document.createElement("canvas"), { width, height });
    const context = mask.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.fill(outline(this.lasso), "evenodd");
    const { data } = context.getImageData(0, 0, mask.width, mask.height);
    this.selectWhere(([x, y]) => data[4 * (Math.floor(y) * mask.width + Math.floor(x)) + 3] > 127);
  }

  private key(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!(arrow || ["Enter", " ", "Escape"].includes(event.key))) return;
    if (isShortcut(event)) return;
    event.preventDefault();
    this.cursor = moveCursor(this.cursor, event, this.frame);
    const hover = this.frame.nearest(this.positions, this.cursor, Infinity) ?? null;
    if (this.linked) this.store.update({ hover });
    if (arrow) return;
    this.lasso = event.key === " " ? [...this.lasso, this.cursor] : [];
    if (this.lasso.length >= 3) this.enclose();
    else if (event.key !== " ") this.pick(event.key === "Enter" ? hover : null);
  }
}
