// The key under a plot: each cluster's marker, number, name and size, or else the true groups.

import { html, nothing } from "lit";
import { formatCount } from "../../base/format.js";
import type { Scene } from "../../model/scene.js";
import { NO_GROUP } from "../../model/truth.js";
import { type Result, truthSlots } from "../../state/result.js";
import { marker } from "../../ui/plot/marker.js";

const entry = (slot: number, dark: boolean, name: string, size?: number) =>
  html`<li>${marker(slot, dark)}<span><b>${name}</b>${size === undefined ? nothing : ` (${formatCount(size)})`}</span></li>`;

export function clusterLegend(sizes: Uint32Array, names: string[], dark: boolean) {
  const nameOf = (cluster: number) => `${cluster + 1} ${names[cluster] ?? ""}`.trim();
  const entries = Array.from(sizes, (size, cluster) => entry(cluster, dark, nameOf(cluster), size));
  return html`<ul class="legend" aria-label="Clusters and their sizes">${entries}</ul>`;
}

export function truthLegend(scene: Scene, result: Result | null, dark: boolean) {
  const { ofGroup } = truthSlots(scene, result);
  const ungrouped = scene.origin === "table" ? "no group" : "drawn";
  const nameOf = (group: number) =>
    group === NO_GROUP ? ungrouped : (scene.truth?.names?.[group] ?? `true ${group + 1}`);
  const groups = [...new Set(scene.truth?.labels)].sort((a, b) => a - b);
  return html`<ul class="legend" aria-label="True groups">${groups.map((group) => entry(ofGroup(group), dark, nameOf(group)))}</ul>`;
}
