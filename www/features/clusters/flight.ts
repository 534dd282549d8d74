// The points' flight into the embedding and back.

import type { ReactiveControllerHost } from "lit";
import { type ClockFace, clockFace } from "../../../pkg/spectral_playground.js";
import { formatCount } from "../../base/format.js";
import type { Result } from "../../state/result.js";
import { rowsOf } from "../../state/result.js";
import { prefersStillness } from "../../ui/motion.js";
import { type Flight, landingOf } from "../../ui/plot/flight.js";
import { colorOf } from "../../ui/plot/palette.js";
import type { Layer } from "../../views/scatter.js";

const DURATION_MS = 1400;
/** With more clusters than this, their counts would be written over each other. */
const MOST_COUNTS = 12;

export class Flying {
  /** Whether the points are in the embedding, or on their way there. */
  away = false;

  private time = 0;
  private animation = 0;
  private landing?: ClockFace & { result: Result };
  private flight?: Flight;

  constructor(private readonly host: ReactiveControllerHost) {}

  get isFlown(): boolean {
    return this.away || this.time > 0;
  }

  set(away: boolean) {
    this.away = away;
    cancelAnimationFrame(this.animation);
    const [from, started] = [this.time, performance.now()];
    const tick = () => {
      const gone = prefersStillness() ? 1 : (performance.now() - started) / DURATION_MS;
      this.time = away ? Math.min(1, from + gone) : Math.max(0, from - gone);
      if (this.time !== +away) this.animation = requestAnimationFrame(tick);
      this.host.requestUpdate();
    };
    tick();
  }

  reset() {
    this.time = 0;
    this.set(false);
  }

  /** The same object while nothing changes, so that the plot is not painted again. */
  of(result: Result | null): Flight | undefined {
    if (!result || this.time === 0) {
      this.landing = undefined;
      return undefined;
    }
    if (this.landing?.result !== result) {
      this.landing = { ...clockFace(rowsOf(result), result.spectral.labels), result };
    }
    const to = this.landing.places;
    const share = (1 - Math.cos(Math.PI * this.time)) / 2;
    if (this.flight?.to !== to || this.flight.share !== share) this.flight = { to, share };
    return this.flight;
  }

  /** A whole cluster can land on one marker, so each gets a halo and its count. */
  counts(dark: boolean): Layer {
    return (context, frame, token) => {
      const { landing } = this;
      if (!landing || landing.result.spectral.k > MOST_COUNTS) return;
      const { sizes, labels } = landing.result.spectral;
      const land = landingOf(frame);
      const arrival = Math.max(0, 5 * this.time - 4);
      Object.assign(context, { font: `600 12px ${token("font")}`, textAlign: "center" });
      sizes.forEach((size, cluster) => {
        const [x, y] = land(landing.middles[2 * cluster], landing.middles[2 * cluster + 1]);
        const radius = 6 + 0.06 * frame.height * Math.sqrt(size / labels.length);
        Object.assign(context, { globalAlpha: 0.18 * arrival, fillStyle: colorOf(cluster, dark) });
        context.beginPath();
        context.arc(frame.x(x), frame.y(y), radius, 0, 2 * Math.PI);
        context.fill();
        Object.assign(context, { globalAlpha: arrival, fillStyle: token("ink") });
        context.fillText(`×${formatCount(size)}`, frame.x(x), frame.y(y) + radius + 14);
      });
    };
  }
}
