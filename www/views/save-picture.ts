// The button in a panel's heading that saves it: as PNG, or for a chart as SVG too.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { icon } from "../ui/icons.js";
import { offer } from "../ui/offer.js";
import { hasChart, toPng, toSvg } from "./picture.js";
import { View } from "./view.js";

@customElement("sp-save-picture")
export class SavePicture extends View {
  static override styles = css`
    :host { position: relative; display: flex; }
    button.quiet { min-width: 24px; min-height: 24px; padding: 0; color: var(--muted); }
    .formats { position: absolute; top: 100%; right: 0; z-index: 4; display: grid; gap: 4px; padding: 4px; }
    .formats { border: 1px solid var(--line); border-radius: var(--radius); background: var(--surface); }
    .formats { box-shadow: 0 4px 16px #0003; }
  `;

  @property() name = "";

  protected override topics = [] as const;

  @state() private choosing = false;

  private get panel(): HTMLElement {
    return this.closest(".panel") as HTMLElement;
  }

  private async save(format: "png" | "svg") {
    const { store } = this;
    this.close();
    try {
      const picture = format === "png" ? await toPng(this.panel) : toSvg(this.panel);
      await offer(this, `${this.name.toLowerCase().replaceAll(" ", "-")}.${format}`, picture);
    } catch {
      store.update({
        problem: "The picture was not saved: this page does not allow images from data: addresses.",
      });
    }
  }

  private close() {
    this.renderRoot.querySelector("button")?.focus({ preventScroll: true });
    this.choosing = false;
  }

  override render() {
    const press = () => {
      if (hasChart(this.panel)) this.choosing = !this.choosing;
      else this.save("png");
    };
    const leave = ({ relatedTarget }: FocusEvent) => {
      // Safari does not focus a button that is clicked, so the focus going nowhere is no sign of leaving.
      if (relatedTarget && !this.renderRoot.contains(relatedTarget as Node)) this.choosing = false;
    };
    return html`<span @focusout=${leave} @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.choosing && this.close()}>
      <button class="quiet" title="Save as a picture" aria-label="Save as a picture" aria-expanded=${this.choosing || nothing} @click=${press}>${icon("save")}</button>
      ${
        this.choosing
          ? html`<span class="formats">
              <button @click=${() => this.save("png")}>PNG</button><button @click=${() => this.save("svg")}>SVG</button>
            </span>`
          : nothing
      }
    </span>`;
  }
}
