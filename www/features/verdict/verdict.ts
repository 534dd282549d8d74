// What the result means, in a sentence or two, with a button for each remedy and each other likely k.

import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Remedy } from "../../../pkg/spectral_playground.js";
import { settingsOfGraph } from "../../model/graphs.js";
import type { Settings } from "../../model/settings.js";
import { changeSettings } from "../../model/settings.js";
import type { Result } from "../../state/result.js";
import { stabilityOf } from "../../state/stability.js";
import { explained, term } from "../../ui/term.js";
import { View } from "../../views/view.js";

const MOST_ALTERNATIVES = 2;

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
    .stability { margin-left: 8px; font-size: 13px; white-space: nowrap; }
    p > button { min-height: 24px; margin-left: 8px; padding: 0 8px; border-color: var(--accent); color: var(--accent); font-size: 13px; }
  `;

  protected override topics = ["result", "status", "show"] as const;

  private readonly checked = this.follow(
    () => this.store.current && [this.store.current],
    (result) => stabilityOf(this.store, result),
  );

  override render() {
    const { result } = this.store.state;
    const checked = this.checked.value?.result === result ? this.checked.value : undefined;
    const verdict = (checked ?? result)?.verdict;
    return html`<p
      tabindex="-1" aria-busy=${result !== this.store.current}
      data-verdict=${verdict?.code ?? nothing} data-confidence=${verdict?.confidence ?? nothing}
    >
      ${verdict && explained(verdict.message)}
      ${result && verdict && this.advice(result, verdict.remedies)}
      ${checked && html`<span class="stability muted">${term("stability", "Stability")} ${checked.stability.overall.toFixed(2)}</span>`}
    </p>`;
  }

  private advice(result: Result, remedies: Remedy[]) {
    const others = result.spectral.alternatives
      .filter((k) => !remedies.some((remedy) => remedy.k === k))
      .slice(0, MOST_ALTERNATIVES)
      .map((k): Advice => ({ label: `Try k = ${k}`, change: { k } }));
    return [...remedies.map(adviceOf), ...others]
      .filter((advice) => this.offers(advice, result))
      .map(({ label, change }) => html`<button @click=${() => this.take(change)}>${label}</button>`);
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
