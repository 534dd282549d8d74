// Step 4: the points at their new coordinates, and the way there from the data.

import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { formatCount } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { type Bounds, boundsOf, inWordsOf, positionsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { rowsOf } from "../../state/result.js";
import { segments, selectField } from "../../ui/fields.js";
import { paintMarks } from "../../ui/plot/paint.js";
import type { Layer } from "../../views/scatter.js";
import { note, StepView } from "./step.js";

interface Drawn extends Answer<"embeddingPlot"> {
  bounds: Bounds;
  axes: number[];
  underlay: Layer;
}

const FRAMES = 100;
const SCALINGS = {
  symmetric: ["y_i = {U_i over ‖ U_i ‖}", "once each is scaled to length 1"],
  "random-walk": ["y_i = {U_i over d_i^½}", "once each is divided by the root of its degree"],
  unnormalized: ["y_i = U_i", "with no need for scaling under this Laplacian"],
};

/** The axes through the origin and, if the rows were scaled to it, the unit circle, with room for labels. */
export function backdrop(positions: Float64Array, circle: boolean): { bounds: Bounds; underlay: Layer } {
  const withOrigin = new Float64Array(positions.length + 2);
  withOrigin.set(positions);
  const [left, bottom, right, top] = circle ? [-1, -1, 1, 1] : boundsOf(withOrigin);
  const room = 0.05 * Math.max(right - left, top - bottom);
  const underlay: Layer = (context, frame, token) => {
    const [x, y] = [frame.x(0), frame.y(0)];
    const path = new Path2D(`M0 ${y}H${frame.width}M${x} 0V${frame.height}M${x + frame.scale} ${y}`);
    if (circle) path.arc(x, y, frame.scale, 0, 2 * Math.PI);
    context.strokeStyle = token("line");
    context.stroke(path);
  };
  return { bounds: [left - room, bottom - room, right + room, top + room], underlay };
}

/** Marks each pile at a size that can be seen however small the other points are, and writes its count. */
function countLayer({ positions, piles }: Drawn, slots: Uint32Array, dark: boolean): Layer {
  return (context, frame, token) => {
    Object.assign(context, { font: `600 12px ${token("font")}`, fillStyle: token("ink") });
    const taken: number[][] = [];
    for (const { point, count } of piles.largest) {
      const mark = {
        positions: positions.subarray(2 * point, 2 * point + 2),
        slots: [slots[point]],
        radius: 5,
      };
      paintMarks(context, mark, frame, dark);
      const label = `×${formatCount(count)}`;
      const x = Math.min(frame.x(positions[2 * point]) + 8, frame.width - context.measureText(label).width);
      const free = (y: number) =>
        taken.every(([left, top]) => Math.abs(left - x) >= 44 || Math.abs(top - y) >= 14);
      // Above the pile, or else below it.
      const y = [-7, 16].map((offset) => frame.y(positions[2 * point + 1]) + offset).find(free);
      if (y === undefined) continue;
      taken.push([x, y]);
      context.fillText(label, x, y);
    }
  };
}

/** The positions part of the way from the data, which is first fitted into the embedding's bounds. */
function morph({ scene }: Result, { positions, bounds }: Drawn, share: number): Float64Array {
  const from = positionsOf(scene);
  const middle = (box: Bounds, axis: number) => (box[axis] + box[axis + 2]) / 2;
  const sides = (box: Bounds) => [box[2] - box[0], box[3] - box[1]];
  const zoom = Math.min(...sides(bounds).map((side, axis) => side / sides(scene.bounds)[axis]));
  return positions.map((to, at) => {
    const start = middle(bounds, at % 2) + zoom * (from[at] - middle(scene.bounds, at % 2));
    return start + share * (to - start);
  });
}

@customElement("sp-embedding")
export class EmbeddingStep extends StepView<Drawn> {
  protected readonly name = "Embedding";
  protected readonly subtitle = "Step 4: move the points";

  @state() private scaled = true;
  @state() private axes = [0, 1];
  @state() private frame = FRAMES;

  protected explain(result: Result | null) {
    const [scaling, words] = SCALINGS[result?.spectral.laplacian ?? "symmetric"];
    return {
      formulas: ["U = [ u_1 ⋯ u_k ]", scaling],
      text: `Stand the first k eigenvectors side by side, and read row i as a new position for point i. Strongly linked points have nearly the same row, ${words}, so a separate group shrinks to one spot whatever its shape was.`,
    };
  }

  protected override inputs() {
    return [this.scaled, this.axes];
  }

  /** Scaled rows have only k entries; before scaling, any eigenvector can be looked at. */
  private axisCount({ spectral }: Result): number {
    return this.scaled ? spectral.k : spectral.eigenvalues.length;
  }

  protected async load(result: Result) {
    const { scaled } = this;
    const axes = Math.max(...this.axes) < this.axisCount(result) ? this.axes : [0, 1];
    const rows = scaled ? rowsOf(result) : undefined;
    const plot = await this.ask("embeddingPlot", { options: result.options, rows, axes });
    const circle = scaled && result.spectral.laplacian === "symmetric";
    return plot && { ...plot, axes, ...backdrop(plot.positions, circle) };
  }

  protected picture(drawn: Drawn, result: Result) {
    const { frame } = this;
    const { dark } = this.store.state;
    const { axes, bounds, piles } = drawn;
    const count = this.axisCount(result);
    const names = Object.fromEntries(Array.from({ length: count }, (_, at) => [at, `eigenvector ${at + 1}`]));
    const axis = (label: string, which: number) =>
      selectField(label, String(axes[which]), names, (chosen) => (this.axes = axes.with(which, +chosen)));
    const stages: [boolean, string][] = [
      [false, "Before scaling"],
      [true, "After scaling"],
    ];
    const where = frame === FRAMES ? "The embedding" : `${frame}% of the way from the data to the embedding`;
    const embedding = () =>
      this.plot(result, {
        caption: where,
        bounds,
        picks: "pile",
        ...(frame === FRAMES
          ? {
              positions: drawn.positions,
              underlay: drawn.underlay,
              overlay: countLayer(drawn, result.spectral.labels, dark),
            }
          : { positions: morph(result, drawn, frame / FRAMES) }),
      });
    return html`
      <div class="row">
        ${segments("Rows", this.scaled, stages, (scaled) => (this.scaled = scaled))}
        ${count > 1 ? [axis("Across", 0), axis("Up", 1)] : ""}
      </div>
      <div class="figures">
        ${this.plot(result, { caption: "The data" })}
        ${guard([drawn, frame, dark, this.store.scene.points], embedding)}
      </div>
      <sp-player label="Morph" text=${where} .frame=${frame} .last=${FRAMES} .framesPerSecond=${50} .seek=${(to: number) => (this.frame = to)}></sp-player>
      <p role="status">On these axes, <b>${formatCount(result.spectral.labels.length)}</b> ${inWordsOf(result.scene, "points")} fall on
        <b>${formatCount(piles.places)}</b> ${piles.places === 1 ? "spot" : "spots"}.
        <span class="muted">${inWordsOf(result.scene, "Select a spot to see where its points came from.")}</span></p>
      ${note(result.spectral.k > 2 && `The embedding has ${result.spectral.k} axes. Groups that share a spot on these two may be far apart on another.`)}
    `;
  }
}
