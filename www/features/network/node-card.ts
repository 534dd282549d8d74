// The name, the links and the table's row of the node under the pointer, on a card beside it.

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { plural } from "../../base/format.js";
import { nameOf, neighborsOf } from "../../model/network.js";
import type { Spot } from "../../ui/plot/frame.js";
import { View } from "../../views/view.js";

const MOST_COLUMNS = 5;
const OFFSET = 14;

@customElement("sp-node-card")
export class NodeCard extends View {
  static override styles = css`
    :host {
      position: absolute;
      z-index: 5;
      width: max-content;
      max-width: 200px;
      padding: 3px 8px;
      border: 1px solid var(--line);
      border-radius: 6px;
      background: var(--surface);
      font-size: 12px;
      pointer-events: none;
    }
    div { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    span { color: var(--muted); }
  `;

  @property({ attribute: false }) node = 0;
  @property({ attribute: false }) spot: Spot = [0, 0];

  override render() {
    const { node } = this;
    const { network } = this.store.scene;
    if (!network) return nothing;
    const links = neighborsOf(network, node).length;
    const columns = network.attributes?.slice(0, MOST_COLUMNS) ?? [];
    return html`
      <div><b>${nameOf(network, node)}</b> <span>has ${plural(links, "link")}</span></div>
      ${columns.map(({ name, values }) => html`<div><span>${name}</span> ${values[node]}</div>`)}
    `;
  }

  override updated() {
    const [x, y] = this.spot;
    const { clientWidth = 0, clientHeight = 0 } = this.offsetParent ?? {};
    const beside = (at: number, size: number, room: number) =>
      Math.max(0, at + OFFSET + size < room ? at + OFFSET : at - OFFSET - size);
    this.style.left = `${beside(x, this.offsetWidth, clientWidth)}px`;
    this.style.top = `${beside(y, this.offsetHeight, clientHeight)}px`;
  }
}
