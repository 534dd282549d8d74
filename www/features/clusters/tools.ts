// The drawing tools, and undo.

import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { countOf, isDrawable } from "../../model/scene.js";
import { icon } from "../../ui/icons.js";
import { View } from "../../views/view.js";

const TOOLS = [
  ["brush", "Brush", "Spray points"],
  ["pen", "Pen", "Place one point at a time"],
  ["eraser", "Eraser", "Rub points out"],
] as const;

@customElement("sp-tools")
export class Tools extends View {
  static override styles = css`
    :host { display: flex; gap: 2px; }
    button { flex-direction: column; gap: 2px; min-width: 46px; height: 48px; padding: 0 4px; font-size: 12px; }
    .apart { margin-left: 10px; }
  `;

  protected override topics = ["scene", "tool"] as const;

  override render() {
    const { store } = this;
    const drawable = isDrawable(store.scene);
    return html`
      ${TOOLS.map(
        ([tool, label, about]) => html`<button
          class="quiet"
          title=${drawable ? about : "A table's rows cannot be drawn on"}
          aria-pressed=${drawable && store.state.tool === tool}
          ?disabled=${!drawable}
          @click=${() => store.update({ tool, drawing: true })}
        >${icon(tool)}${label}</button>`,
      )}
      <button class="quiet apart" ?disabled=${!store.canUndo} @click=${() => store.undo()}>${icon("undo")}Undo</button>
      <button class="quiet" ?disabled=${!store.canRedo} @click=${() => store.redo()}>${icon("redo")}Redo</button>
      <button class="quiet" ?disabled=${countOf(store.scene.points) === 0} @click=${() => store.open("blank")}>
        ${icon("clear")}Clear
      </button>
    `;
  }
}
