// The line above the plots that says what the network is, and what was done in reading it.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { plural } from "../../base/format.js";
import { describeSize, type Network } from "../../model/network.js";
import { groupingOf, groupings, truthOf } from "../../model/network-groups.js";
import { selectField } from "../../ui/fields.js";
import { View } from "../../views/view.js";
import { type NetworkScene, withLayout } from "./edits.js";

@customElement("sp-network-bar")
export class NetworkBar extends View {
  static override styles = css`
    .row { min-height: 26px; font-size: 13px; }
    p { flex: 1 1 200px; min-width: 0; overflow-wrap: anywhere; }
    button, select { min-height: 26px; }
    select { max-width: 160px; }
    summary { min-height: 24px; cursor: pointer; line-height: 24px; }
    details[open] { order: 1; flex-basis: 100%; }
    ul { margin: 0; overflow-wrap: anywhere; }
  `;

  protected override topics = ["scene", "show"] as const;

  override render() {
    const { store } = this;
    const { network } = store.scene;
    if (!network) return nothing;
    const { title = "Network", credit, notes = [] } = network;
    const arrange = html`<button title="Place the nodes afresh, by their links" @click=${this.arrange}>Arrange</button>`;
    return html`<div class="row">
      <p><b>${title}</b> <span class="muted">${describeSize(network)}${credit && ` · ${credit}`}</span></p>
      ${notes.length > 0 ? html`<details><summary>${plural(notes.length, "note")}</summary><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul></details>` : nothing}
      ${store.shows("datasets") ? this.groups(network) : nothing}
      ${store.shows("tools") && store.scene.origin !== "dataset" ? arrange : nothing}
    </div>`;
  }

  private groups(network: Network) {
    const { store } = this;
    const columns = groupings(network);
    if (columns.length === 0) return nothing;
    const current = groupingOf(network, store.scene.truth);
    const choices = Object.fromEntries([[-1, "None"], ...columns.map(({ name }, at) => [at, name])]);
    const choose = (at: string) => store.edit({ ...store.scene, truth: truthOf(columns[Number(at)]) });
    return selectField("True groups", String(current), choices, choose);
  }

  private async arrange() {
    const { store } = this;
    const { network } = store.scene;
    if (!network || network.count === 0) return;
    const places = await this.ask("layOut", { network }).catch((error: Error) => error);
    if (places instanceof Error) return store.update({ problem: places.message });
    if (places && store.scene.network === network) {
      store.edit(withLayout(store.scene as NetworkScene, places));
    }
  }
}
