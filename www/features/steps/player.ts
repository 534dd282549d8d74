// A slider through the frames of an animation, with buttons to play it and to step it.

import { css, html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { prefersStillness } from "../../ui/motion.js";
import { slider } from "../../ui/slider.js";
import { controlStyles } from "../../ui/styles/controls.js";

@customElement("sp-player")
export class Player extends LitElement {
  static override styles = [
    controlStyles,
    css`
      :host { display: flex; align-items: center; gap: 6px; }
      input { flex: 1; min-width: 60px; }
      .play { width: 62px; }
    `,
  ];

  @property() label = "";
  /** The current frame, in words. */
  @property() text = "";
  @property({ attribute: false }) frame = 0;
  @property({ attribute: false }) last = 0;
  @property({ attribute: false }) framesPerSecond = 60;
  @property({ attribute: false }) seek: (frame: number) => void = () => {};

  @state() private animation?: number;

  /** Plays on from here, or again from the start. Without motion, it goes straight to the end. */
  play(from = this.frame < this.last ? this.frame : 0) {
    if (prefersStillness()) return this.stopAt(this.last);
    this.stopAt(from);
    const started = performance.now();
    const tick = () => {
      const frame = from + Math.floor(((performance.now() - started) * this.framesPerSecond) / 1000);
      if (frame >= this.last || !this.isConnected) return this.stopAt(this.last);
      this.seek(frame);
      this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
  }

  private stopAt(frame: number) {
    cancelAnimationFrame(this.animation ?? 0);
    this.animation = undefined;
    this.seek(Math.max(0, Math.min(this.last, frame)));
  }

  override render() {
    const { label, frame, animation } = this;
    return html`
      <button class="play" @click=${() => (animation ? this.stopAt(frame) : this.play())}>${animation ? "Pause" : "Play"}</button>
      <button aria-label="One frame back" @click=${() => this.stopAt(frame - 1)}>‹</button>
      <button aria-label="One frame on" @click=${() => this.stopAt(frame + 1)}>›</button>
      ${slider({ name: label, text: this.text, max: this.last, value: frame, change: (to) => this.stopAt(to) })}
    `;
  }
}
