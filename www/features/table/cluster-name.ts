// A cluster as the Data tab's views refer to it.

import { html } from "lit";
import { namesByLabel } from "../../model/names.js";
import type { Method, Result } from "../../state/result.js";
import { marker } from "../../ui/plot/marker.js";

export const METHODS = { spectral: "Spectral", kmeans: "k-means" };

/** Each cluster's number, and its name if it has one. */
export function clusterTitles(result: Result, method: Method): string[] {
  const names = method === "spectral" ? namesByLabel(result.scene.names, result.spectral.labels) : [];
  return Array.from(result[method].sizes, (_, label) => `${label + 1} ${names[label] ?? ""}`.trim());
}

export function clusterTags(result: Result, method: Method, dark: boolean) {
  return clusterTitles(result, method).map((title, label) => html`${marker(label, dark)}${title}`);
}
