// What the result means, in a sentence or two, with a button for each remedy.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Remedy } from "../../../pkg/spectral_playground.js";
import { settingsOfGraph } from "../../model/graphs.js";
import type { Settings } from "../../model/settings.js";
import { changeSettings } from "../../model/settings.js";
import type { Result } from "../../state/result.js";
import { explained } from "../../ui/term.js";
import { View } from "../../views/view.js";

interface Advice {
  label: string;
  change: Partial<Settings>;
}

const adviceOf = ({ label, k, graph, regularize }: Remedy): Advice => ({
  label,
  change: {
    ...(k && { k }),
    ...(graph && settingsOfGraph(graph)),
    ...(regularize !== undefined && { regularize }),
  },
});

@customElement("sp-verdict")
export class VerdictView extends View {
  static override styles = css`
    p { outline: none !important; }
    /* An older scene's verdict stays through quick work, where it would only flicker, and no longer. */
    p[aria-busy="true"] { opacity: 0; pointer-events: none; transition: opacity 0.2s 0.6s; }
    p > button { min-height: 24px; margin-left: 8px; padding: 0 8px; border-color: var(--accent); color: var(--accent); font-size: 13px; }
  `;

  protected override topics = ["result", "status", "show"] as const;

  override render() {
    const { result } = this.store.state;
    const verdict = result?.verdict;
    const offered = verdict?.remedies.map(adviceOf).filter((advice) => this.offers(advice, result as Result));
    return html`<p tabindex="-1" aria-busy=${result !== this.store.current} data-verdict=${verdict?.code ?? nothing}>
      ${verdict && explained(verdict.message)}
      ${offered?.map(({ label, change }) => html`<button @click=${() => this.take(change)}>${label}</button>`)}
    </p>`;
  }

  /** Not if it would change nothing, or a control that is not there. */
  private offers({ change }: Advice, { scene: { settings } }: Result): boolean {
    const changed = JSON.stringify(changeSettings(settings, change)) !== JSON.stringify(settings);
    return changed && this.store.shows(change.k ? "clusters" : "scale");
  }

  /** The button goes with the verdict that it mends, so the focus moves to the words that replace it. */
  private take(change: Partial<Settings>) {
    this.renderRoot.querySelector("p")?.focus({ preventScroll: true });
    this.store.set(change);
  }
}
