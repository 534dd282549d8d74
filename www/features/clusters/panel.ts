// One method's clusters: the plot to draw in, its agreement with the truth, and its legend.

import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { formatCount, formatScore, formatTime } from "../../base/format.js";
import { carrySlots } from "../../model/colors.js";
import { namesByLabel } from "../../model/names.js";
import { countOf, inWordsOf, positionsOf, type Scene } from "../../model/scene.js";
import { NO_GROUP } from "../../model/truth.js";
import { type Method, misplacedBy, type Result, truthSlots } from "../../state/result.js";
import { icon } from "../../ui/icons.js";
import { countCut, linksOf, type Web } from "../../ui/plot/links.js";
import { term } from "../../ui/term.js";
import { panel } from "../../views/panel.js";
import type { Layer, Scatter } from "../../views/scatter.js";
import { View } from "../../views/view.js";
import { axisTitles } from "./axis-titles.js";
import { canDraw, Drawing } from "./drawing.js";
import { Flying } from "./flight.js";
import { clusterLegend, truthLegend } from "./legend.js";
import { Navigation } from "./navigation.js";
import { panelStyles } from "./panel-styles.js";
import "../../views/progress.js";
import "../../views/scatter.js";

const DRAWING_KEYS = "Arrow keys move the tool, with Shift for longer steps. Enter or Space uses it.";
const VIEW_KEYS = "+ and − zoom, and 0 fits.";
const METHODS = {
  kmeans: { name: "k-means", about: "k-means", subtitle: "groups what is close" },
  spectral: { name: "Spectral", about: "spectral", subtitle: "groups what is connected" },
} as const;

@customElement("sp-clusters")
export class ClusterPanel extends View {
  static override styles = panelStyles;

  @property() method: Method = "spectral";
  /** What lies over the plot of a network, to edit it. */
  @property({ attribute: false }) editor?: unknown;

  protected override topics = [
    "scene",
    "result",
    "early",
    "drawing",
    "tool",
    "viewport",
    "dark",
    "show",
  ] as const;

  @state() private linked = true;
  private readonly drawing = new Drawing(this);
  private readonly navigation = new Navigation(this, this.drawing);
  private readonly flying = new Flying(this);
  /** The points that this method puts in the wrong group, while the true labels are shown. */
  private wrong: ArrayLike<number> = [];

  get plot(): Scatter {
    return this.renderRoot.querySelector("sp-scatter") as Scatter;
  }

  get isFlown(): boolean {
    return this.flying.isFlown;
  }

  /** While a generated shape is being changed, its last version stays up until the next has colours. */
  private get scene(): Scene {
    const { scene, state } = this.store;
    const { result } = state;
    return result && (this.isFlown || result.scene.bounds !== scene.bounds) ? result.scene : scene;
  }

  protected override listen(signal: AbortSignal) {
    const { store } = this;
    let { bounds } = store.scene;
    const stop = store.subscribe(["scene"], () => {
      if (bounds === store.scene.bounds) return;
      bounds = store.scene.bounds;
      // Other data starts as it is, ready to be drawn on.
      this.flying.reset();
      if (store.state.tool === "move") store.update({ tool: "brush" });
    });
    signal.addEventListener("abort", stop);
  }

  override render() {
    const { store, scene, method } = this;
    const { result, dark } = store.state;
    const { name, about } = METHODS[method];
    const truthful = store.scene.settings.truth && scene.truth !== undefined;
    this.wrong = truthful && result?.scene.points === scene.points ? misplacedBy(result, method) : [];
    const early =
      method === "kmeans" && store.state.early?.scene.points === scene.points
        ? store.state.early.kmeans
        : undefined;
    const clusters = early ?? result?.[method];
    const carried = result ? carrySlots(result[method].labels, result.scene.points, scene.points) : undefined;
    const web = result ? this.web(result) : undefined;
    const names =
      result && method === "spectral" ? namesByLabel(result.scene.names, result.spectral.labels) : [];
    const legend = truthful
      ? truthLegend(scene, result, dark)
      : clusters && clusterLegend(clusters.sizes, names, dark);
    const body = html`
      ${this.stage(truthful ? truthSlots(scene, result).ofPoint : (early?.labels ?? carried), web)}
      <footer>
        <div class="key">${legend}</div>
        <div class="notes">
          <p>${truthful ? `${formatCount(this.wrong.length)} misplaced ○` : result && this.note(result, web)}</p>
          ${method === "kmeans" || !store.shows("k-means") ? this.waysOut() : nothing}
          ${method === "spectral" ? this.flyButton() : nothing}
        </div>
      </footer>
    `;
    return panel(name, body, result && !early ? this.score(result) : nothing, {
      about,
      subtitle: this.subtitle(),
      menu: this.menu(),
    });
  }

  private stage(slots: ArrayLike<number> | undefined, web?: Web) {
    const { store, scene, drawing, navigation, flying, method } = this;
    const { result, tool, viewport, dark } = store.state;
    const draws = drawing.enabled;
    const edits = scene.network !== undefined && !this.isFlown && tool !== "move";
    const engaged = tool === "move" || (store.state.drawing && (draws || (edits && store.shows("tools"))));
    const keys = draws
      ? `${DRAWING_KEYS} ${VIEW_KEYS}`
      : `${VIEW_KEYS} Once zoomed, arrow keys move the view.`;
    const overlay: Layer = (context, ...rest) => {
      context.globalAlpha = 0.6;
      this.plot.ring(context, this.wrong, 0.8);
      context.globalAlpha = 1;
      drawing.outline(context, ...rest);
      flying.counts(dark)(context, ...rest);
    };
    return html`<div
      class=${classMap({ stage: true, draws, engaged, pans: navigation.pans })}
      @pointerdown=${navigation.down} @pointermove=${navigation.move} @pointerup=${navigation.up}
      @pointercancel=${navigation.up} @wheel=${navigation.wheel} @keydown=${navigation.key}
    >
      <sp-scatter
        role="application" tabindex="0" aria-label="${draws ? "Drawing area" : "Plot"}. ${keys}"
        .positions=${positionsOf(scene)} .slots=${slots} .bounds=${scene.bounds} .viewport=${viewport ?? undefined}
        .still=${drawing.isUnderWay} .axes=${axisTitles(scene)} .network=${scene.network} .web=${web}
        .flight=${flying.of(result)} .overlay=${overlay} .label=${this.summary()}
        @pointerdown=${drawing.down} @pointermove=${drawing.move} @pointerup=${drawing.up}
        @pointercancel=${drawing.up} @pointerleave=${drawing.leave} @blur=${drawing.leave} @keydown=${drawing.key}
      ></sp-scatter>
      ${edits ? this.editor : nothing}
      ${countOf(scene.points) === 0 && !store.isLoading ? invitation(scene) : nothing}
      <p class="keys small" aria-hidden="true">${keys}</p>
      ${method === "spectral" || !store.shows("spectral") ? html`<sp-progress></sp-progress>` : nothing}
    </div>`;
  }

  /** k-means knows nothing of the graph, so it gets links only where they are the data. */
  private web(result: Result): Web | undefined {
    const { method, linked, scene } = this;
    const { network } = result.scene;
    const links = network ? linksOf(network) : method === "spectral" && linked && result.links;
    // A network's nodes can be dragged and its links edited before the next result comes.
    if (!links || network !== scene.network) return undefined;
    return { links, positions: positionsOf(network ? scene : result.scene), clusters: result[method].labels };
  }

  private subtitle() {
    if (this.flying.away) return html`in the ${term("embedding")}, linked points meet`;
    if (this.method === "kmeans" && this.scene.network) return "rows of the adjacency matrix";
    return METHODS[this.method].subtitle;
  }

  private menu() {
    const toggle = () => (this.linked = !this.linked);
    const optional = this.method === "spectral" && !this.scene.network;
    return html`${this.navigation.menu()}
      ${optional ? html`<button aria-pressed=${this.linked} @click=${toggle}>${icon("links")}Links</button>` : nothing}`;
  }

  private score(result: Result) {
    const ari = result.ari[this.method];
    if (ari === null) return nothing;
    return html`<span class="score">
      ${term("ARI")} <b>${formatScore(ari)}</b>
      <span class="meter"><span .style=${`width: ${100 * Math.max(0, ari)}%`}></span></span>
    </span>`;
  }

  private note(result: Result, web?: Web) {
    const { approximate, milliseconds, labels } = result.spectral;
    if (this.method === "kmeans") {
      const { scene } = result;
      const skipped = scene.origin === "table" ? "points with no group" : "the points you added";
      if (scene.truth?.labels.includes(NO_GROUP)) return inWordsOf(scene, `ARI skips ${skipped}`);
      return this.store.shows("spectral")
        ? html`${term("ARI")} vs spectral ${formatScore(result.ari.between)}`
        : nothing;
    }
    const time = formatTime(milliseconds);
    if (approximate) return html`<span class="aside">approximate, ${time}</span>`;
    if (!web) return html`<span class="aside">${time}</span>`;
    const count = countCut(web.links, labels);
    const sampled = !result.scene.network && result.links?.thinned;
    const cut = sampled ? "cut links" : `${formatCount(count)} ${count === 1 ? "link" : "links"} cut`;
    return html`<svg class="line" width="18" height="8" aria-hidden="true"><path d="M0 4h14" /></svg>
      ${term("cut", cut)}<span class="aside time"> · ${time}</span>`;
  }

  /** The ways back to a page that scrolls, and to a view of all the points. */
  private waysOut() {
    const { store, navigation } = this;
    const { tool, drawing } = store.state;
    const press = (action: () => void) => () => {
      action();
      // The button goes, and the focus must not go with it.
      this.plot.focus({ preventScroll: true });
    };
    const done = press(() => store.update({ drawing: false, tool: tool === "move" ? "brush" : tool }));
    const resume = press(() => store.update({ drawing: true }));
    const editable = canDraw(store) || (store.scene.network && store.shows("tools"));
    const modes = [
      tool === "move" && html`<button class="primary" @click=${done}>Done panning</button>`,
      editable && drawing && html`<button class="primary touch" @click=${done}>Done drawing</button>`,
      editable &&
        !store.shows("tools") &&
        html`<button class="touch" @click=${resume}>${icon("brush")}Draw</button>`,
    ];
    const fit = html`<button class="fit" @click=${press(() => navigation.fit())}>${icon("fit")}<span>Fit</span></button>`;
    return [navigation.isAdrift ? fit : nothing, modes.find(Boolean) || nothing];
  }

  private flyButton() {
    const { flying } = this;
    const idle = !this.store.state.result && !flying.away;
    const room = {
      beside: this.store.shows("k-means"),
      between: this.store.shows("k-means") && this.store.shows("eigenvalues"),
    };
    const there = html`<span>Fly<span class=${classMap(room)}> to the embedding</span></span>`;
    return html`<button class="fly" ?disabled=${idle} @click=${() => flying.set(!flying.away)}>
      ${flying.away ? [icon("undo"), "Fly back"] : [icon("play"), there]}
    </button>`;
  }

  private summary(): string {
    const { result } = this.store.state;
    const { scene } = this.store;
    const points = inWordsOf(scene, `${formatCount(countOf(scene.points))} points`);
    const plot = this.flying.away ? "The embedding" : "A plot";
    if (!result) return `${plot} of ${points}.`;
    const { sizes } = result[this.method];
    return `${plot} of ${points} in ${sizes.length} ${sizes.length === 1 ? "cluster" : "clusters"}, of sizes ${sizes.join(", ")}.`;
  }
}

function invitation({ network }: Scene) {
  const advice = network
    ? "Click to add nodes. Drag from one to another to link them."
    : "Try one shape inside another.";
  return html`<p class="invitation"><b>Draw here</b>${advice}</p>`;
}
