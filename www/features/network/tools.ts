// The tools that draw a network.

import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { toolStyles } from "../../ui/styles/chip.js";
import { TOUCH } from "../../ui/touch.js";
import { View } from "../../views/view.js";
import { type Tool, toolOf } from "./hand.js";

const node = (x: number, y: number) => `M${x - 2.3} ${y}a2.3 2.3 0 104.6 0a2.3 2.3 0 10-4.6 0`;

const TOOLS: [Tool, label: string, about: string, icon: string][] = [
  [
    "draw",
    "Draw",
    "Click to add a node. Drag from one node to another to link them.",
    `${node(4.5, 15.5)}${node(15.5, 4.5)}M6.2 13.8l7.6-7.6`,
  ],
  [
    "move",
    "Move",
    "Drag a node, or the view",
    `${node(10, 10)}M8 4l2-2 2 2M8 16l2 2 2-2M4 8l-2 2 2 2M16 8l2 2-2 2`,
  ],
  ["weight", "Weight", "Click a link to set its weight", `${node(10, 5)}M6 7.5h8l2.5 9.5h-13z`],
  ["erase", "Erase", "Click a node or a link to remove it", `${node(10, 10)}M3 3l14 14M17 3L3 17`],
];

@customElement("sp-network-tools")
export class NetworkTools extends View {
  static override styles = toolStyles;

  protected override topics = ["scene", "networkTool", "drawing", "tool"] as const;

  /** For a finger, a tool is in hand only in the drawing mode, and a second tap puts it down. */
  override render() {
    const { store } = this;
    const isActive = store.state.tool !== "move" && (store.state.drawing || !TOUCH.matches);
    return TOOLS.map(([networkTool, label, about, path]) => {
      const held = isActive && toolOf(store) === networkTool;
      const take = () => store.update({ networkTool, tool: "brush", drawing: !(held && TOUCH.matches) });
      return html`<button class="quiet" title=${about} aria-pressed=${held} @click=${take}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${path} /></svg>${label}
      </button>`;
    });
  }
}
