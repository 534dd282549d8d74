// The row of data sets, each with a small picture of its points.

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
    `,
  ];

  protected override topics = ["scene", "dark"] as const;

  override firstUpdated() {
    // If the engine cannot start, the first job says so.
    const redraw = () => this.requestUpdate();
    startWasm().then(redraw, redraw);
  }

  override render() {
    const { settings, origin, table } = this.store.scene;
    const current = origin === "table" && table && settings.dataset === "blank" ? null : settings.dataset;
    return this.store.datasets.all.map(
      (dataset) => html`<button
        class="chip"
        title=${dataset.about}
        aria-pressed=${dataset.id === current}
        @click=${() => this.store.open(dataset.id)}
      >${this.picture(dataset)}${dataset.label}</button>`,
    );
  }

  private picture({ id, generated }: Dataset) {
    if (!generated) return icon(id === "blank" ? "pen" : "table");
    const paths = wasmStarted() ? pictureOf(id) : [];
    return html`<svg class="dots" viewBox="2 2 ${CHIP_PICTURE} ${CHIP_PICTURE}" aria-hidden="true">
      ${paths.map((path, slot) => svg`<path d=${path} stroke=${colorOf(slot, this.store.state.dark)} />`)}
    </svg>`;
  }
}
