// The element as a host page sees it. These are the types of `spectral-playground/element`.

import type { Clustering, KMeans } from "../pkg/spectral_playground.js";

export interface PlaygroundElement extends HTMLElement {
  /** The points that are clustered, row-major. Bad points are refused with a message, and the old ones stay. */
  get points(): { data: Float64Array; dims: number };
  set points(points: number[][] | { data: Float64Array; dims: number });
  /** What the panels show, or null if they show no clusters. The `result` event says when it changes. */
  readonly result: { spectral: Clustering; kmeans: KMeans } | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "spectral-playground": PlaygroundElement;
  }
}
