import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { icon } from "../../ui/icons.js";
import { offer } from "../../ui/offer.js";
import { View } from "../../views/view.js";
import { LINKS_FILE } from "./network.js";

@customElement("sp-links-button")
export class LinksButton extends View {
  static override styles = css`:host { display: contents; }`;

  protected override topics = ["scene"] as const;

  private async save() {
    const { store } = this;
    const csv = await store.engine.run("writeLinks", undefined).catch((error: Error) => error);
    if (csv instanceof Error) store.update({ problem: `The links were not saved. ${csv.message}` });
    else if (csv) offer(this, LINKS_FILE, csv);
  }

  override render() {
    const { network } = this.store.scene;
    if (!network) return nothing;
    return html`<button title="Each link once, with its weight" @click=${this.save}>${icon("save")}Download links</button>`;
  }
}
