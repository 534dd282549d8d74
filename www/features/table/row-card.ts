// The row of the point under the pointer, on a card beside it.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount } from "../../base/format.js";
import { rowNumber } from "../../model/table.js";
import { Scatter } from "../../views/scatter.js";
import { View } from "../../views/view.js";
import { shortCell } from "./wording.js";

const MOST_COLUMNS = 12;
const OFFSET = 14;

@customElement("sp-row-card")
export class RowCard extends View {
  static override styles = css`
    :host { position: absolute; z-index: 5; pointer-events: none; }
    .card {
      position: absolute;
      width: max-content;
      max-width: 260px;
      padding: 6px 10px;
      border: 1px solid var(--line);
      border-radius: 6px;
      background: var(--surface);
      box-shadow: 0 4px 16px #0003;
      font-size: 12.5px;
    }
    dl { display: grid; grid-template-columns: auto auto; gap: 0 12px; margin: 2px 0 0; }
    dt, dd { margin: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    dt, .more { color: var(--muted); }
    dd { text-align: right; }
  `;

  protected override topics = ["hover", "scene"] as const;

  /** Where the pointer is, while it is over a plot. */
  private pointer?: { x: number; y: number };

  protected override listen(signal: AbortSignal) {
    this.store.host.addEventListener("pointermove", this.track, { signal });
  }

  private readonly track = (event: PointerEvent) => {
    const onPlot = event.composedPath().some((node) => node instanceof Scatter);
    this.pointer = onPlot ? { x: event.clientX, y: event.clientY } : undefined;
    if (this.store.scene.table) this.requestUpdate();
  };

  override render() {
    const { table } = this.store.scene;
    const { hover } = this.store.state;
    if (!table || hover === null || !this.pointer) return nothing;
    const row = table.rows[hover];
    const rest = table.columns.length - MOST_COLUMNS;
    return html`<div class="card" role="tooltip">
      <b>Row ${formatCount(rowNumber(table, row))}</b>
      <dl>${table.columns.slice(0, MOST_COLUMNS).map((column) => html`<dt>${column.name}</dt><dd>${shortCell(table, column, row)}</dd>`)}</dl>
      ${rest > 0 ? html`<div class="more">and ${formatCount(rest)} more</div>` : nothing}
    </div>`;
  }

  override updated() {
    const card = this.renderRoot.querySelector<HTMLElement>(".card");
    if (!card || !this.pointer) return;
    const { x, y } = this.pointer;
    const [origin, { width, height }] = [this.getBoundingClientRect(), card.getBoundingClientRect()];
    const room = this.store.host.getBoundingClientRect();
    const left = x + OFFSET + width < room.right ? x + OFFSET : Math.max(room.left, x - OFFSET - width);
    const top = Math.min(y + OFFSET, Math.min(room.bottom, innerHeight) - height - 4);
    // A slide deck may have scaled the element.
    const zoom = width / card.offsetWidth;
    card.style.translate = `${(left - origin.left) / zoom}px ${(top - origin.top) / zoom}px`;
  }
}
