import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { icon } from "../../ui/icons.js";
import { menuItemStyles } from "../../ui/styles/menu.js";
import { View } from "../../views/view.js";

/** Printing and the theme are the host's business, unless the element is the whole page. */
@customElement("sp-page-items")
export class PageItems extends View {
  static override styles = menuItemStyles;

  protected override topics = ["dark"] as const;

  override render() {
    const { host, state } = this.store;
    if (!host.hasAttribute("standalone")) return nothing;
    const turn = () => host.setAttribute("theme", state.dark ? "light" : "dark");
    return html`
      <button class="choice" @click=${() => print()}>${icon("print")}Print</button>
      <button aria-pressed=${state.dark} @click=${turn}>${icon("theme")}Dark theme</button>
    `;
  }
}
