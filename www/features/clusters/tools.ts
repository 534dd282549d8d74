// The drawing tools, and undo.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { countOf, isDrawable } from "../../model/scene.js";
import { icon } from "../../ui/icons.js";
import { toolStyles } from "../../ui/styles/chip.js";
import { unseen } from "../../ui/styles/unseen.js";
import { TOUCH } from "../../ui/touch.js";
import { View } from "../../views/view.js";

const TOOLS = [
  ["brush", "Brush", "Spray points"],
  ["pen", "Pen", "Place one point, or drag for a dotted line"],
  ["eraser", "Eraser", "Rub points out"],
] as const;

@customElement("sp-tools")
export class Tools extends View {
  static override styles = [
    toolStyles,
    css`
      :host { flex: auto; }
      .unused { visibility: hidden; }
      @container (max-width: 660px) {
        .unused { display: none; }
        .history span { ${unseen} }
        .history { position: relative; flex: 0 0 36px; }
      }
    `,
  ];

  protected override topics = ["scene", "tool", "drawing"] as const;

  override render() {
    const { store } = this;
    const { network, points } = store.scene;
    const clear = () => store.open(network && store.datasets.find("network") ? "network" : "blank");
    // Not `disabled`, which would throw away the focus of a button that has just done its last job.
    const action = (
      name: "clear" | "undo" | "redo",
      label: string,
      can: boolean,
      act: () => void,
      classes = "",
    ) =>
      html`<button class="quiet ${classes}" aria-disabled=${!can} @click=${() => can && act()}>${icon(name)}<span>${label}</span></button>`;
    return html`
      ${network ? nothing : TOOLS.map(this.tool)}
      ${action("clear", "Clear", countOf(points) > 0, clear)}
      ${action("undo", "Undo", store.canUndo, () => store.undo(), "history")}
      ${action("redo", "Redo", store.canRedo, () => store.redo(), store.canUndo || store.canRedo ? "history" : "unused")}
    `;
  }

  /** For a finger, a tool is in hand only in the drawing mode, and a second tap puts it down. */
  private readonly tool = ([tool, label, about]: (typeof TOOLS)[number]) => {
    const { store } = this;
    const drawable = isDrawable(store.scene);
    const held = drawable && store.state.tool === tool && (store.state.drawing || !TOUCH.matches);
    return html`<button
      class="quiet" title=${drawable ? about : "A table's rows cannot be drawn on"}
      aria-pressed=${held} ?disabled=${!drawable}
      @click=${() => store.update({ tool, drawing: !(held && TOUCH.matches) })}
    >${icon(tool)}${label}</button>`;
  };
}
