// The points' flight into the embedding and back.

import type { ReactiveControllerHost } from "lit";
import { formatCount } from "../../base/format.js";
import { boundsOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { prefersStillness } from "../../ui/motion.js";
import { type Flight, landingOf } from "../../ui/plot/flight.js";
import { colorOf } from "../../ui/plot/palette.js";
import type { Layer } from "../../views/scatter.js";

const DURATION_MS = 1400;
/** With more clusters than this, their counts would be written over each other. */
const MOST_COUNTS = 12;

/** The mean of each cluster's rows. */
function meansOf(data: Float64Array, dims: number, { labels, sizes }: Result["spectral"]): Float64Array[] {
  const means = Array.from(sizes, () => new Float64Array(dims));
  labels.forEach((cluster, point) => {
    for (let axis = 0; axis < dims; axis++)
      means[cluster][axis] += data[point * dims + axis] / sizes[cluster];
  });
  return means;
}

/**
 * The embedding has k axes, and any two of them would hide whole clusters behind others. So it is seen from
 * the side that turns each cluster's direction to its own hour of a clock face. That is a linear projection,
 * and it does not jump when an eigenvector changes sign. Two clusters stand at their true right angle.
 */
function viewOf({ spectral }: Result): Float64Array {
  const { embedding, labels, k } = spectral;
  const axes = new Float64Array(2 * k);
  meansOf(embedding, k, spectral).forEach((mean, cluster) => {
    const angle = k === 2 ? (cluster - 0.5) * (Math.PI / 2) : (2 * Math.PI * cluster) / k;
    const square = Math.hypot(...mean) ** 2 || 1;
    mean.forEach((value, axis) => {
      axes[2 * axis] += (Math.sin(angle) * value) / square;
      axes[2 * axis + 1] += (Math.cos(angle) * value) / square;
    });
  });
  const places = new Float64Array(2 * labels.length);
  for (let at = 0; at < places.length; at++) {
    for (let axis = 0; axis < k; axis++)
      places[at] += embedding[(at >> 1) * k + axis] * axes[2 * axis + (at & 1)];
  }
  return centred(places);
}

/** Moves places to the middle, and shrinks them if they would not fit a square of side 2. */
function centred(places: Float64Array): Float64Array {
  const [left, bottom, right, top] = boundsOf(places);
  const middle = [(left + right) / 2, (bottom + top) / 2];
  const half = Math.max(0.8, (right - left) / 2, (top - bottom) / 2);
  return places.map((value, at) => (value - middle[at & 1]) / half);
}

export class Flying {
  /** Whether the points are in the embedding, or on their way there. */
  away = false;

  private time = 0;
  private animation = 0;
  private landing?: { result: Result; to: Float64Array; middles: Float64Array[] };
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
      const to = viewOf(result);
      this.landing = { result, to, middles: meansOf(to, 2, result.spectral) };
    }
    const { to } = this.landing;
    const share = (1 - Math.cos(Math.PI * this.time)) / 2;
    if (this.flight?.to !== to || this.flight.share !== share) this.flight = { to, share };
    return this.flight;
  }

  /** A whole cluster can land on one marker, so each gets a halo and its count. */
  counts(dark: boolean): Layer {
    return (context, frame, token) => {
      const { landing } = this;
      if (!landing || landing.middles.length > MOST_COUNTS) return;
      const { sizes, labels } = landing.result.spectral;
      const land = landingOf(frame);
      const arrival = Math.max(0, 5 * this.time - 4);
      Object.assign(context, { font: `600 12px ${token("font")}`, textAlign: "center" });
      landing.middles.forEach(([across, up], cluster) => {
        const [x, y] = land(across, up);
        const radius = 6 + 0.06 * frame.height * Math.sqrt(sizes[cluster] / labels.length);
        Object.assign(context, { globalAlpha: 0.18 * arrival, fillStyle: colorOf(cluster, dark) });
        context.beginPath();
        context.arc(frame.x(x), frame.y(y), radius, 0, 2 * Math.PI);
        context.fill();
        Object.assign(context, { globalAlpha: arrival, fillStyle: token("ink") });
        context.fillText(`×${formatCount(sizes[cluster])}`, frame.x(x), frame.y(y) + radius + 14);
      });
    };
  }
}
