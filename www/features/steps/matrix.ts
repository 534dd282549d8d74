// Step 2: the weights, the degrees and the Laplacian, as heat maps or, for a few points, as numbers.

import { css, html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatCount, formatNumber } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { nameOf } from "../../model/network.js";
import { inWordsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { segments } from "../../ui/fields.js";
import { marker } from "../../ui/plot/marker.js";
import type { Layer } from "../../views/scatter.js";
import { largest, SHADES, signedRamp } from "./ramps.js";
import { note, StepView, stepStyles } from "./step.js";

type Maps = Answer<"heatMaps">;
/** A matrix as its diagonal and, apart from that, its other cells. */
interface Sheet {
  caption: string;
  diagonal?: Float64Array;
  cells?: Float64Array;
}
interface Drawn extends Maps {
  sheets: (Sheet & { underlay: Layer })[];
  /** Each point's marker, at the left end of its row. */
  positions: Float64Array;
}

const MOST_NUMBERED = 12;
const BOUNDS = [-0.04, -1, 1, 0] as const;
const LAPLACIANS = {
  symmetric: "L = I − D^−½ W D^−½",
  "random-walk": "L = I − D^−1 W",
  unnormalized: "L = D − W",
};

/** Cells are one colour, more opaque the larger they are. The root brings out the weak links. */
function stencil(cells: Float64Array, side: number): HTMLCanvasElement {
  const most = largest(cells) || 1;
  const image = new ImageData(side, side);
  for (let at = 0; at < cells.length; at++)
    image.data[4 * at + 3] = 255 * Math.sqrt(Math.abs(cells[at]) / most);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** `blocks` are the shares of the rows at which each outlined block ends. */
function heatLayer({ diagonal, cells }: Sheet, side: number, blocks: number[], dark: () => boolean): Layer {
  return (context, frame, token) => {
    const ramp = signedRamp(dark());
    const [left, top, size] = [frame.x(0), frame.y(0), frame.scale];
    if (cells) {
      const canvas = stencil(cells, side);
      const tint = canvas.getContext("2d") as CanvasRenderingContext2D;
      // Off its diagonal, a Laplacian is negative.
      Object.assign(tint, {
        globalCompositeOperation: "source-in",
        fillStyle: ramp[diagonal ? 0 : 2 * SHADES],
      });
      tint.fillRect(0, 0, side, side);
      context.imageSmoothingEnabled = side > size / 2;
      context.drawImage(canvas, left, top, size, size);
    }
    context.strokeStyle = token("line");
    context.strokeRect(left, top, size, size);
    blocks.forEach((end, at) => {
      const start = blocks[at - 1] ?? 0;
      context.strokeRect(left + start * size, top + start * size, (end - start) * size, (end - start) * size);
    });
    // A diagonal of single cells would be too thin to see.
    const dot = Math.max(size / side, 3);
    const most = diagonal ? largest(diagonal) || 1 : 1;
    diagonal?.forEach((value, row) => {
      const along = ((row + 0.5) * size) / side - dot / 2;
      context.fillStyle = ramp[Math.round(SHADES * (1 + value / most))];
      context.fillRect(left + along, top + along, dot, dot);
    });
  };
}

@customElement("sp-matrix")
export class MatrixStep extends StepView<Drawn> {
  static override styles = [
    stepStyles,
    css`
      .tables { align-items: start; }
      th, td { padding: 2px 6px; font-size: 12px; white-space: nowrap; }
      caption { color: var(--muted); text-align: left; }
      .lit { background: var(--tint); }
    `,
  ];

  protected override topics = ["result", "status", "dark", "selection", "hover"] as const;
  protected readonly name = "Matrix";
  protected readonly subtitle = "Step 2: write the links down";

  @state() private sorted = true;

  protected explain(result: Result | null) {
    return {
      formulas: ["W = ( w_ij )", "D = diag ( d_i )", LAPLACIANS[result?.spectral.laplacian ?? "symmetric"]],
      text: "W has a row and a column for each point, D holds the sums of its rows, and the Laplacian L combines the two. Sorted by cluster, well separated groups show as blocks with nothing between them, and the eigenvectors find those blocks in any order.",
    };
  }

  protected override inputs() {
    return [this.sorted];
  }

  protected async load({ options, spectral }: Result) {
    const labels = this.sorted ? spectral.labels : undefined;
    const maps = await this.ask("heatMaps", { options, labels });
    if (!maps) return undefined;
    const { order, degrees, weights, diagonal, laplacian } = maps;
    const positions = new Float64Array(2 * order.length).fill(-0.03);
    const blocks: number[] = [];
    order.forEach((point, row) => {
      positions[2 * point + 1] = -(row + 0.5) / order.length;
      if (labels && labels[point] !== labels[order[row + 1]]) blocks.push((row + 1) / order.length);
    });
    const sheets = [
      { caption: "Weights W", cells: weights },
      { caption: "Degrees D", diagonal: degrees },
      { caption: "Laplacian L", diagonal, cells: laplacian },
    ].map((sheet) => ({
      ...sheet,
      underlay: heatLayer(sheet, degrees.length, blocks, () => this.store.state.dark),
    }));
    return { ...maps, sheets, positions };
  }

  protected picture(drawn: Drawn, result: Result) {
    const { sheets, positions, order, degrees, weights } = drawn;
    const { hover } = this.store.state;
    const overlay: Layer = (context, frame, token) => {
      if (hover === null) return;
      const along = -positions[2 * hover + 1];
      const cross = `M${frame.x(0)} ${frame.y(-along)}h${frame.scale}M${frame.x(along)} ${frame.y(0)}v${frame.scale}`;
      context.strokeStyle = token("accent");
      context.stroke(new Path2D(cross));
    };
    const orders: [boolean, string][] = [
      [false, "Input order"],
      [true, "Sorted by cluster"],
    ];
    const numbered = order.length <= MOST_NUMBERED;
    const binned = order.length > degrees.length;
    return html`
      ${segments("Order of the rows", this.sorted, orders, (sorted) => (this.sorted = sorted))}
      ${numbered ? html`<div class="row tables">${sheets.map((sheet) => this.numbers(sheet, order, result))}</div>` : ""}
      <div class="figures">${sheets.map(({ caption, underlay }) =>
        this.plot(result, { caption, underlay, overlay, positions, bounds: BOUNDS, picks: "row" }),
      )}</div>
      ${note(`Green is positive and purple negative. The strongest green is ${formatNumber(largest(weights), 3)} in W and ${formatNumber(largest(degrees), 3)} in D.${numbered ? "" : inWordsOf(result.scene, ` With ${MOST_NUMBERED} points or fewer, the numbers appear too.`)}`)}
      ${note(binned && inWordsOf(result.scene, `The ${formatCount(order.length)} points are binned into ${degrees.length} rows: each cell is an average${drawn.sampled ? " over a sample" : ""}.`))}
      ${note(result.spectral.regularize > 0 && "Regularising has added a little to every weight. Set it to 0 to see the links alone.")}
    `;
  }

  private numbers(
    { caption, cells, diagonal }: Sheet,
    order: Uint32Array,
    { spectral, scene: { network } }: Result,
  ) {
    const name = (point: number) => (network ? nameOf(network, point) : point + 1);
    const { hover, selection, dark } = this.store.state;
    const points = [...order];
    const lit = [hover, ...Array.from(selection ?? [])];
    const cell = (row: number, column: number) => {
      const value = (row === column ? diagonal?.[row] : cells?.[row * points.length + column]) ?? 0;
      return html`<td>${String(Number(value.toFixed(4))).replace("-", "−")}</td>`;
    };
    const line = (point: number, row: number) => html`<tr
      class=${lit.includes(point) ? "lit" : ""} @pointerenter=${() => this.store.update({ hover: point })}
    >
      <th scope="row">${marker(spectral.labels[point], dark)} ${name(point)}</th>
      ${points.map((_, column) => cell(row, column))}
    </tr>`;
    return html`<div class="scroll" tabindex="0" role="group" aria-label="${caption}, as numbers">
      <table @pointerleave=${() => this.store.update({ hover: null })}>
        <caption>${caption}, to 4 decimals</caption>
        <tr><th scope="col">${network ? "Node" : "Point"}</th>${points.map((point) => html`<th scope="col">${name(point)}</th>`)}</tr>
        ${points.map(line)}
      </table>
    </div>`;
  }
}
