// What paper needs: light colours, and the settings in words in place of the controls.

import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { captionOf } from "../../views/caption.js";
import { View } from "../../views/view.js";

@customElement("sp-handout")
export class Handout extends View {
  protected override topics = ["result"] as const;

  /** While the page is being printed, the theme that it had before. */
  @state() private printing?: { dark: boolean };

  protected override listen(signal: AbortSignal) {
    const { store } = this;
    const before = () => {
      this.printing ??= { dark: store.state.dark };
      store.update({ dark: false });
    };
    const after = () => {
      store.update({ ...this.printing });
      this.printing = undefined;
    };
    addEventListener("beforeprint", before, { signal });
    addEventListener("afterprint", after, { signal });
  }

  override render() {
    const { state, datasets } = this.store;
    if (!this.printing || !state.result) return nothing;
    return html`<p class="muted small">${captionOf(state.result, datasets)}</p>`;
  }
}
