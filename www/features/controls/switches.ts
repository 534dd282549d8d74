// The button that hands the main controls back to Auto, and the one that unfolds the rest.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { SettingName, Settings } from "../../model/settings.js";
import { icon } from "../../ui/icons.js";
import { unseen } from "../../ui/styles/unseen.js";
import { View } from "../../views/view.js";

@customElement("sp-switches")
export class Switches extends View {
  static override styles = css`
    :host { flex: none !important; display: flex; gap: 4px; margin-left: auto; }
    @container (max-width: 420px) {
      button { position: relative; padding: 0 7px; }
      span { ${unseen} }
    }
  `;

  protected override topics = ["scene", "show", "optionsOpen"] as const;

  override render() {
    const { store } = this;
    const { settings, network } = store.scene;
    const { show, optionsOpen } = store.state;
    // Auto would change a control that is not there.
    const auto: Partial<Settings> = {
      ...(store.shows("clusters") && { k: "auto" }),
      ...((store.shows("scale") || store.shows("slider")) &&
        (network ? { regularize: "auto" } : { graph: "auto" })),
    };
    const names = Object.keys(auto) as SettingName[];
    const isAuto = names.every((name) => settings[name] === "auto");
    const unfold = () => store.update({ optionsOpen: !optionsOpen });
    const button = html`<button
      aria-pressed=${isAuto} title="Let the data choose the clusters and the scale" @click=${() => store.set(auto)}
    >Auto</button>`;
    return html`
      ${names.length > 0 ? button : nothing}
      ${show ? nothing : html`<button aria-expanded=${optionsOpen} title="Options" @click=${unfold}>${icon("options")}<span>Options</span></button>`}
    `;
  }
}
