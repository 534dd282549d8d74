// Step 1: the links between the points, and a close-up of one point's.

import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatNumber, plural } from "../../base/format.js";
import type { Answer } from "../../engine/client.js";
import { GRAPHS, kindOf } from "../../model/graphs.js";
import { type Bounds, countOf, nameAt, positionsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import type { Layer } from "../../views/scatter.js";
import { Pin } from "./pin.js";
import { note, StepView } from "./step.js";

type Edges = Answer<"graphEdges">;
type Probe = Answer<"graphProbe"> & { result: Result; point: number; other?: number };
interface Drawn {
  edges: Edges;
  underlay: Layer;
}

const graphOf = (result: Result | null) => (result ? kindOf(result.spectral.graph) : GRAPHS.rbf);

/** Heavier links are darker. */
function edgeLayer({ ends, weights }: Edges, at: Float64Array, color: string, opacity: number): Layer {
  // A network's weights have no upper end.
  const full = weights.reduce((most, weight) => Math.max(most, weight), 1);
  return (context, frame, token) => {
    context.strokeStyle = token(color);
    weights.forEach((weight, edge) => {
      context.globalAlpha = opacity * (0.12 + (0.88 * weight) / full);
      context.beginPath();
      for (const end of [ends[2 * edge], ends[2 * edge + 1]]) context.lineTo(...frame.spotOf(at, end));
      context.stroke();
    });
  };
}

function probeLayer({ result, point, other, reach, edges }: Probe, named: boolean): Layer {
  const at = positionsOf(result.scene);
  return (context, frame, token) => {
    const [x, y] = frame.spotOf(at, point);
    edgeLayer(edges, at, "ink", 1)(context, frame, token);
    Object.assign(context, { globalAlpha: 1, strokeStyle: token("muted"), fillStyle: token("ink") });
    Object.assign(context, { font: `600 12px ${token("font")}`, textAlign: "center" });
    context.setLineDash([4, 3]);
    for (const [name, times] of Object.entries(graphOf(result).circles)) {
      const radius = times * reach * frame.scale;
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.stroke();
      if (named) context.fillText(name, x, y + radius + 13);
    }
    if (other === undefined) return;
    Object.assign(context, { strokeStyle: token("accent"), lineWidth: 2 });
    context.stroke(new Path2D(`M${x} ${y}L${frame.spotOf(at, other)}`));
  };
}

@customElement("sp-graph")
export class GraphStep extends StepView<Drawn> {
  protected override topics = ["result", "status", "dark", "selection", "hover"] as const;
  protected readonly name = "Graph";

  protected get subtitle() {
    return this.store.scene.network ? "Step 1: the links are given" : "Step 1: link what is near";
  }

  private readonly last = new Pin();
  private readonly probe = this.follow(
    () => this.settled && [this.settled, ...this.probed(this.settled)],
    async (result, point, other): Promise<Probe | undefined> => {
      const answer = await this.ask("graphProbe", { options: result.options, point, other });
      return answer && { ...answer, result, point, other };
    },
  );

  protected explain(result: Result | null) {
    const { formula, rule } = graphOf(result);
    return {
      formulas: [formula, "d_i = ∑_j w_ij"],
      text: `${rule} From here on only the links count, so two distant points belong together if a chain of strong links joins them.`,
    };
  }

  protected async load({ options, scene }: Result) {
    const edges = await this.ask("graphEdges", { options });
    return edges && { edges, underlay: edgeLayer(edges, positionsOf(scene), "muted", 0.55) };
  }

  private probed(result: Result): [point: number, other: number | undefined] {
    const { hover, selection } = this.store.state;
    const chosen = selection && selection.length <= 2 ? Array.from(selection) : [];
    const last = Math.max(0, this.last.placeIn(result.scene));
    const [point = last, other] = new Set(hover === null ? chosen : [...chosen, hover]);
    this.last.set(result.scene, point);
    return [point, other];
  }

  protected picture({ edges, underlay }: Drawn, result: Result) {
    const { scene } = result;
    const probe = this.probe.value?.result.scene.points === scene.points ? this.probe.value : undefined;
    // Smaller than usual, so that the links show between the points.
    const radius = Math.max(0.7, Math.min(4, 30 / Math.sqrt(countOf(scene.points))));
    const caption = edges.thinned
      ? `A sample of ${formatCount(edges.weights.length)} links: there are too many to draw`
      : `The ${formatCount(edges.weights.length)} links that weigh 0.01 or more`;
    // The plot draws a network's links itself.
    const links = scene.network ? { caption: "The network's own links" } : { caption, underlay, radius };
    return html`
      <div class="figures">
        ${this.plot(result, { ...links, overlay: probe && probeLayer(probe, false), picks: "pair" })}
        ${probe ? this.closeUp(probe) : html`<div></div>`}
      </div>
      <p class="readout" role="status">${probe && (scene.network ? describeNode : describe)(probe)}</p>
      ${note(scene.points.dims > 2 && `Distances are measured in all ${scene.points.dims} columns, so a point inside a circle may be far away.`)}
    `;
  }

  private closeUp(probe: Probe) {
    const { result, point, reach } = probe;
    const positions = positionsOf(result.scene);
    const [x, y] = positions.subarray(2 * point);
    const { network } = result.scene;
    const away = (end: number) => Math.hypot(positions[2 * end] - x, positions[2 * end + 1] - y);
    const radii = network ? Array.from(probe.edges.ends, away) : Object.values(graphOf(result).circles);
    const room = 1.12 * (reach || 1) * (radii.reduce((most, radius) => Math.max(most, radius), 0) || 1);
    const bounds: Bounds = [x - room, y - room, x + room, y + room];
    const caption = `Close-up of ${nameAt(result.scene, point)}${probe.edges.thinned ? ", with a sample of its links" : ""}`;
    return html`<figure>
      <sp-scatter
        .label=${caption} .linked=${false} .positions=${positions} .viewport=${bounds}
        .slots=${result.spectral.labels} .network=${network} .radius=${network ? undefined : 3.5} .overlay=${probeLayer(probe, true)}
      ></sp-scatter>
      <figcaption>${caption}</figcaption>
    </figure>`;
  }
}

function describeNode({ result: { scene, spectral }, point, other, links, degree, pair }: Probe) {
  const own = html`At ${nameAt(scene, point)} there ${links === 1 ? "is" : "are"} <b>${plural(links, "link")}</b>, and its
    degree is <b>${formatNumber(degree)}</b>${spectral.regularize > 0 ? " once regularised" : ""}.`;
  if (!pair || other === undefined) {
    return html`${own} <span class="muted">Point at another, or select two for the weight between them.</span>`;
  }
  return html`${own} Its weight with ${nameAt(scene, other)} is <b>${formatNumber(pair.weight)}</b>.`;
}

function describe({ point, other, links, degree, pair }: Probe) {
  const own = html`Point ${point + 1} has <b>${formatCount(links)}</b> ${links === 1 ? "link" : "links"} of 0.01 or
    more, and degree <b>${formatNumber(degree)}</b>.`;
  if (!pair || other === undefined) {
    return html`${own} <span class="muted">Point at another, or select two to measure between them.</span>`;
  }
  return html`${own} Point ${other + 1} is at distance <b>${formatNumber(pair.distance)}</b>, with affinity
    <b>${formatNumber(pair.weight)}</b>.`;
}
