// What the steps and experiments share: a card with a formula and its explanation beside a live picture.

import type { Task } from "@lit/task";
import { type CSSResultGroup, css, html, nothing } from "lit";
import { type Bounds, inWordsOf, positionsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import type { Topic } from "../../state/state.js";
import { linksOf } from "../../ui/plot/links.js";
import { Sight } from "../../ui/sight.js";
import { explained } from "../../ui/term.js";
import { panel } from "../../views/panel.js";
import type { Layer } from "../../views/scatter.js";
import { failureOf, isPending, View } from "../../views/view.js";
import { formula } from "./math.js";
import "./picker.js";
import "./player.js";

/** How long a result must stand before the cards that are out of sight work on it. */
const REST_MS = 500;

export const stepStyles = css`
  :host { container-type: inline-size; margin-bottom: 8px; }
  .panel > header { flex-wrap: nowrap; }
  h2 { flex: none; }
  header span { text-align: right; line-height: 1.2; }
  .body { display: grid; grid-template-columns: 290px minmax(0, 1fr); gap: 8px 28px; padding: 4px 12px 12px; }
  .prose, .picture { display: flex; flex-direction: column; gap: 10px; min-width: 0; }
  .prose p { line-height: 1.55; }
  .formulas { display: grid; gap: 8px; justify-items: start; padding: 10px 12px; border-radius: 6px; background: var(--page); }
  .formulas:empty { display: none; }
  math { font-size: 16px; }
  .figures { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: var(--gap); }
  figure { position: relative; margin: 0; min-width: 0; }
  figcaption { color: var(--muted); font-size: 12.5px; text-align: center; }
  sp-picker, sp-scatter, .chart { position: relative; height: var(--figure-height, clamp(220px, 24cqw, 380px)); }
  .readout { min-height: 2.8em; }
  .scroll { overflow-x: auto; }
  @media print { .stale { visibility: hidden; } }
  @container (max-width: 900px) {
    .body { grid-template-columns: minmax(0, 1fr); }
    /* The tour has just said what to look at. */
    .touring .prose { order: 1; }
  }
  @container (max-width: 520px) { .figures { grid-auto-flow: row; } }
`;

export interface Plot {
  caption: string;
  positions?: Float64Array;
  bounds?: Bounds;
  slots?: ArrayLike<number>;
  ramp?: readonly string[];
  radius?: number;
  underlay?: Layer;
  overlay?: Layer;
  picks?: "pair" | "pile" | "row" | "group";
}

export interface Explanation {
  formulas: string[];
  text: string;
}

export abstract class StepView<Data> extends View {
  static override styles: CSSResultGroup = stepStyles;

  protected override topics: readonly Topic[] = ["result", "status", "dark", "selection"];

  protected abstract readonly name: string;
  protected abstract readonly subtitle: string;
  protected abstract explain(result: Result | null): Explanation;
  protected abstract load(result: Result): Promise<Data | undefined>;
  protected abstract picture(data: Data, result: Result): unknown;

  /** What `load` depends on, besides the result. */
  protected inputs(): unknown[] {
    return [];
  }

  private readonly rested = this.follow(
    () => this.settled && [this.settled],
    (result) => new Promise<Result>((resolve) => setTimeout(resolve, REST_MS, result)),
  );
  protected readonly loaded: Task<unknown[], { data: Data; result: Result }> = this.follow(
    () => !this.waits && this.settled && [this.settled, ...this.inputs()],
    async (result, ..._) => {
      const data = await this.load(result);
      return data && { data, result };
    },
  );
  private readonly sight = new Sight(this);

  /** The result to work on. Asking about one that is being replaced would evict the worker's caches. */
  protected get settled(): Result | undefined {
    const result = this.store.current;
    return result && !result.spectral.approximate ? result : undefined;
  }

  /** A card that is out of sight sits out a drag. It catches up afterwards, since it may be printed. */
  private get waits(): boolean {
    const { settled, sight, loaded, rested } = this;
    return settled !== undefined && !sight.inSight && loaded.value !== undefined && rested.value !== settled;
  }

  override render() {
    const { scene } = this.store;
    const { formulas, text } = this.explain(this.store.state.result);
    const { value } = this.loaded;
    const stale = value !== undefined && value.result !== this.store.current;
    const busy = isPending(this.loaded) || (stale && this.waits);
    const body = html`<div class="body ${this.store.lent ? "touring" : ""}">
      <div class="prose"><div class="formulas">${formulas.map(formula)}</div><p>${explained(inWordsOf(scene, text))}</p></div>
      <div class="picture ${stale ? "stale" : ""}" aria-busy=${busy}>${this.content()}</div>
    </div>`;
    return panel(this.name, body, html`<span class="muted small">${inWordsOf(scene, this.subtitle)}</span>`);
  }

  private content() {
    const { result, status } = this.store.state;
    const { value } = this.loaded;
    const failure = failureOf(this.loaded);
    if (result?.spectral.approximate) {
      return html`<p>This picture explains the exact method, and an approximation is on.
        <button @click=${() => this.store.set({ nystrom: null, subsample: null })}>Use the exact method</button></p>`;
    }
    if (failure) return html`<p class="warning">${failure}</p>`;
    const working = result || status === "working" || status === "loading";
    if (value && working) return this.picture(value.data, value.result);
    return html`<p class="chart muted">${working ? "Working…" : "The picture appears once there is a result."}</p>`;
  }

  /** A linked plot: by default, of the data in the colours of its spectral clusters. */
  protected plot({ scene, spectral }: Result, plot: Plot) {
    const positions = plot.positions ?? positionsOf(scene);
    // Links and names belong to the layout, and not to a matrix or an embedding.
    const network = (plot.bounds ?? scene.bounds) === scene.bounds ? scene.network : undefined;
    const web = network && {
      links: linksOf(network),
      positions,
      clusters: plot.ramp ? undefined : plot.slots,
    };
    return html`<figure>
      <sp-picker
        .label=${plot.caption} .picks=${plot.picks} .linked=${scene.points === this.store.scene.points}
        .positions=${positions} .bounds=${plot.bounds ?? scene.bounds} .network=${network} .web=${web}
        .slots=${plot.slots ?? spectral.labels} .ramp=${plot.ramp} .radius=${plot.radius}
        .underlay=${plot.underlay} .overlay=${plot.overlay}
      ></sp-picker>
      <figcaption>${plot.caption}</figcaption>
    </figure>`;
  }
}

export const note = (text: string | false) => (text ? html`<p class="muted small">${text}</p>` : nothing);
