// The key under a plot: each cluster's marker, number and size, or else the true groups.

import { html, nothing } from "lit";
import { formatCount } from "../../base/format.js";
import type { Scene } from "../../model/scene.js";
import { type Result, truthSlots } from "../../state/result.js";
import { marker } from "../../ui/plot/marker.js";

const entry = (slot: number, dark: boolean, name: string, size?: number) =>
  html`<li>${marker(slot, dark)}<span><b>${name}</b>${size === undefined ? nothing : ` (${formatCount(size)})`}</span></li>`;

export function clusterLegend(sizes: Uint32Array, dark: boolean, names: string[] = []) {
  const title = (cluster: number) => `${cluster + 1} ${names[cluster] ?? ""}`.trim();
  const entries = Array.from(sizes, (size, cluster) => entry(cluster, dark, title(cluster), size));
  return html`<ul class="legend" aria-label="Clusters and their sizes">${entries}</ul>`;
}

export function truthLegend(scene: Scene, result: Result | null, dark: boolean) {
  const names = scene.truth?.names;
  if (!names) return html`<p class="legend">Coloured by the true labels</p>`;
  const { ofGroup } = truthSlots(scene, result);
  const entries = names.map((name, group) => entry(ofGroup(group), dark, name));
  return html`<ul class="legend" aria-label="True groups">${entries}</ul>`;
}
