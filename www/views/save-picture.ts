// The menu in a panel's heading, which saves it as PNG or SVG.

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { icon } from "../ui/icons.js";
import { offer } from "../ui/offer.js";
import { menuItemStyles } from "../ui/styles/menu.js";
import { captionOf } from "./caption.js";
import { whenDrawn } from "./drawn.js";
import { toPng, toSvg } from "./picture.js";
import { View } from "./view.js";
import "../ui/menu.js";

const SAVE = "Save as a picture";

@customElement("sp-save-picture")
export class SavePicture extends View {
  static override styles = [
    menuItemStyles,
    css`
      :host { flex: none; }
      button[slot] { min-width: 26px; min-height: 26px; padding: 0; color: var(--muted); }
      .formats { display: flex; gap: 2px; }
      .formats button { flex: 1; }
    `,
  ];

  @property() name = "";
  /** The panel's other controls, if they are to share the menu. */
  @property({ attribute: false }) more?: unknown;

  protected override topics = [] as const;

  private async save(format: "png" | "svg") {
    const panel = this.closest(".panel") as HTMLElement;
    await whenDrawn(this.store, panel);
    if (!this.isConnected) return;
    const { current, datasets } = this.store;
    const caption = current ? captionOf(current, datasets) : "";
    try {
      const picture = format === "png" ? await toPng(panel, caption) : toSvg(panel, caption);
      await offer(this, `${this.name.toLowerCase().replaceAll(" ", "-")}.${format}`, picture);
    } catch {
      this.store.update({
        problem:
          "The PNG was not saved: this page's Content-Security-Policy lacks img-src data:. SVG still works.",
      });
    }
  }

  override render() {
    const { more } = this;
    const title = more ? `${SAVE}, or change the view` : SAVE;
    return html`<sp-menu>
      <button slot="opener" class="quiet" title=${title} aria-label=${SAVE}>${icon(more ? "more" : "save")}</button>
      ${more ? html`${more}<hr />` : nothing}
      <p class="heading">${SAVE}</p>
      <div class="formats">
        <button class="choice" @click=${() => this.save("png")}>${icon("save")}PNG</button>
        <button class="choice" @click=${() => this.save("svg")}>${icon("save")}SVG</button>
      </div>
    </sp-menu>`;
  }
}
