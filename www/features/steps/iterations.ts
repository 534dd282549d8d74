// Step 5: one run of k-means in the embedding and one in the original space, a move at a time.

import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatNumber } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { NO_SLOT, numbersByOverlap } from "../../model/colors.js";
import { type Bounds, inWordsOf, positionsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { rowsOf } from "../../state/result.js";
import { colorOf, shapeOf } from "../../ui/plot/palette.js";
import type { Layer } from "../../views/scatter.js";
import { backdrop } from "./embedding.js";
import { note, StepView } from "./step.js";

type Run = Answer<"kmeansRuns">[number] & {
  name: string;
  palette: number[];
  bounds: Bounds;
  underlay?: Layer;
};

/** Frame 0 has only the first centres. After it, odd frames assign the points and even ones move the centres. */
const lastFrame = ({ rounds }: Run) => 2 * rounds.length - 1;

function describe(frame: number): string {
  if (frame === 0) return "Start: the centres are placed on points chosen at random, far apart";
  const move =
    frame % 2 ? "each point joins its nearest centre" : "each centre moves to the mean of its points";
  return `Round ${Math.ceil(frame / 2)}: ${move}`;
}

/** The centres, each with the trail of where it has been. */
function centreLayer({ rounds, palette }: Run, round: number, dark: boolean): Layer {
  return (context, frame, token) => {
    Object.assign(context, { strokeStyle: token("ink"), lineWidth: 1.5, lineJoin: "round" });
    palette.forEach((slot, cluster) => {
      const trail = rounds.slice(0, round + 1).map(({ centers }) => frame.spotOf(centers, cluster));
      context.stroke(new Path2D(`M${trail.join("L")}`));
      const centre = new Path2D();
      centre.addPath(new Path2D(shapeOf(slot)), new DOMMatrix([8, 0, 0, 8, ...trail[round]]));
      context.fillStyle = colorOf(slot, dark);
      context.fill(centre);
      context.stroke(centre);
    });
  };
}

@customElement("sp-iterations")
export class IterationStep extends StepView<Run[]> {
  protected readonly name = "Iterations";
  protected readonly subtitle = "Step 5: run k-means";

  @state() private frame = 0;
  @state() private restarts = 0;

  protected explain() {
    return {
      formulas: ["c_i = argmin_j ‖ y_i − μ_j ‖", "μ_j = mean ( y_i : c_i = j )"],
      text: "k-means gives each point to its nearest centre, moves each centre to the mean of its points, and repeats until nothing changes. Its borders are always straight, which is enough in the embedding and cannot follow a curved group in the original space.",
    };
  }

  protected override inputs() {
    return [this.restarts];
  }

  protected async load(result: Result) {
    const { scene, spectral } = result;
    const seed = (scene.settings.seed + this.restarts) % 2 ** 32;
    const runs = await this.ask("kmeansRuns", { rows: rowsOf(result), positions: positionsOf(scene), seed });
    return runs?.map((run, original) => {
      const ending = new Uint32Array(run.rounds[run.rounds.length - 1].labels);
      const palette = numbersByOverlap(ending, result[original ? "kmeans" : "spectral"].labels);
      if (original)
        return {
          ...run,
          palette,
          name: scene.network ? "On the rows of the adjacency matrix" : "In the original space",
          bounds: scene.bounds,
        };
      return {
        ...run,
        palette,
        name: "In the embedding",
        ...backdrop(run.positions, spectral.laplacian === "symmetric" && spectral.k <= 2),
      };
    });
  }

  protected picture(runs: Run[], result: Result) {
    const last = Math.max(...runs.map(lastFrame));
    const frame = Math.min(this.frame, last);
    const move = inWordsOf(result.scene, describe(frame));
    const restart = () => {
      this.restarts++;
      this.frame = 0;
    };
    return html`
      <div class="figures">${runs.map((run) => this.run(run, Math.min(frame, lastFrame(run)), result))}</div>
      <sp-player label="Move" text=${move} .frame=${frame} .last=${last} .framesPerSecond=${2} .seek=${(to: number) => (this.frame = to)}></sp-player>
      <div class="row"><button @click=${restart}>Another start</button><p role="status">${move}.</p></div>
      ${note(!!result.scene.network && "A row has a number for every node, so each centre is drawn at the mean place of its nodes.")}
      ${note(`These are single runs. The main plots keep the best of several starts, so they can differ.${result.spectral.k > 2 ? " The embedding is drawn on its first two principal components." : ""}`)}
    `;
  }

  private run(run: Run, frame: number, result: Result) {
    const { name, rounds, palette, positions, bounds, underlay } = run;
    const round = rounds[Math.max(0, frame - 1) >> 1];
    const { labels } = round;
    const inertia = frame % 2 ? round.inertia : round.movedInertia;
    const slots = labels.map((cluster) => (frame === 0 ? NO_SLOT : palette[cluster]));
    const outcome = run.settled ? ", settled" : ", not followed further";
    const ending = frame < lastFrame(run) ? "" : outcome;
    const caption = frame === 0 ? name : `${name}: sum of squares ${formatNumber(inertia, 3)}${ending}`;
    const overlay = centreLayer(run, frame >> 1, this.store.state.dark);
    return this.plot(result, { caption, positions, bounds, slots, underlay, overlay, picks: "pile" });
  }
}
