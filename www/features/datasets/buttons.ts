// The data sets, each with a small picture of its points: a few in a row, and the rest in a menu.

import { css, html, svg } from "lit";
import { customElement } from "lit/decorators.js";
import { generate } from "../../../pkg/spectral_playground.js";
import { startWasm, wasmStarted } from "../../engine/wasm.js";
import { boundsOf } from "../../model/scene.js";
import type { Dataset } from "../../state/datasets.js";
import { icon } from "../../ui/icons.js";
import { Frame } from "../../ui/plot/frame.js";
import { colorOf } from "../../ui/plot/palette.js";
import { CHIP_PICTURE, chipStyles } from "../../ui/styles/chip.js";
import { View } from "../../views/view.js";
import "../../ui/menu.js";

/** The last gives its place to a data set from the menu, while that is open. */
const IN_THE_ROW = ["rings", "moons", "spirals", "blobs", "smiley"];

const shelfOf = ({ id, generated, shelf }: Dataset) =>
  shelf ?? (generated || id === "blank" ? "Shapes" : "Real tables");

const pictures = new Map<string, string[]>();

/** One SVG path of dots for each true group. */
function pictureOf(id: string): string[] {
  const known = pictures.get(id);
  if (known) return known;
  const { data, labels, k } = generate(id as Parameters<typeof generate>[0], { n: 150 });
  const frame = new Frame(boundsOf(data), CHIP_PICTURE + 4, CHIP_PICTURE + 4);
  const paths: string[] = new Array(Math.max(1, k)).fill("");
  labels.forEach((label, at) => {
    paths[label] += `M${frame.x(data[2 * at]).toFixed(1)} ${frame.y(data[2 * at + 1]).toFixed(1)}h0`;
  });
  pictures.set(id, paths);
  return paths;
}

@customElement("sp-datasets")
export class DatasetButtons extends View {
  static override styles = [
    chipStyles,
    css`
      :host { display: contents; }
      .dots { stroke-width: 1.7; stroke-linecap: round; }
      sp-menu::part(list) { right: auto; left: 0; max-width: min(350px, 100cqw - 16px); }
      .shelf { display: flex; flex-wrap: wrap; gap: 2px; }
      .shelf p { width: 100%; padding: 2px 6px; color: var(--muted); font-size: 12px; }
      @container (max-width: 860px) { sp-menu { position: static; } }
      @container (max-width: 420px) { .wide { display: none; } }
    `,
  ];

  protected override topics = ["scene", "dark"] as const;

  override firstUpdated() {
    // If the engine cannot start, the first job says so.
    const redraw = () => this.requestUpdate();
    startWasm().then(redraw, redraw);
  }

  private get current(): string | null {
    const { settings, origin, table, network } = this.store.scene;
    const own = (origin === "table" && table) || network;
    return own && settings.dataset === "blank" ? null : settings.dataset;
  }

  override render() {
    const { datasets } = this.store;
    const { current } = this;
    const guest = current && current !== "blank" && !IN_THE_ROW.includes(current) && datasets.find(current);
    const row = (guest ? IN_THE_ROW.with(-1, guest.id) : IN_THE_ROW).map(
      (id) => datasets.find(id) as Dataset,
    );
    const rest = datasets.all.filter((dataset) => !row.includes(dataset));
    const shelf = (name: string) => html`<div class="shelf" role="group" aria-label=${name}>
      <p aria-hidden="true">${name}</p>${rest.filter((dataset) => shelfOf(dataset) === name).map(this.chip)}
    </div>`;
    return html`${row.map(this.chip)}
      <sp-menu>
        <button slot="opener" class="chip" aria-label="More data">${icon("shelf")}<span>More<span class="wide"> data</span></span></button>
        ${[...new Set(rest.map(shelfOf))].map(shelf)}
      </sp-menu>`;
  }

  private readonly chip = (dataset: Dataset) =>
    html`<button class="chip choice" title=${dataset.about} aria-pressed=${dataset.id === this.current} @click=${() => this.store.open(dataset.id)}>
      ${dataset.picture ?? this.picture(dataset)}${dataset.label}
    </button>`;

  private picture({ id, generated }: Dataset) {
    if (!generated) return icon(id === "blank" ? "pen" : "table");
    const paths = wasmStarted() ? pictureOf(id) : [];
    return html`<svg class="dots" viewBox="2 2 ${CHIP_PICTURE} ${CHIP_PICTURE}" aria-hidden="true">
      ${paths.map((path, slot) => svg`<path d=${path} stroke=${colorOf(slot, this.store.state.dark)} />`)}
    </svg>`;
  }
}
