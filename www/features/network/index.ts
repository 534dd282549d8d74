// Networks as scenes: the built-in ones, drawing them, and their controls.

import { html } from "lit";
import type { Scene } from "../../model/scene.js";
import type { Feature } from "../../views/feature.js";
import { NETWORKS } from "./datasets.js";
import "./bar.js";
import "./editor.js";
import "./sliders.js";
import "./tools.js";

const when = ({ network }: Scene) => network !== undefined;
const isBlockModel = ({ origin, settings }: Scene) => origin === "dataset" && settings.dataset === "blocks";

/** It lies over a main plot. */
export const networkEditor = html`<sp-network-editor></sp-network-editor>`;

export const networks: Feature = {
  parts: [
    { names: ["tools"], when, place: "tools", view: html`<sp-network-tools></sp-network-tools>` },
    { names: [], when, place: "banner", view: html`<sp-network-bar></sp-network-bar>` },
    { names: ["scale", "slider"], when, place: "scale", view: html`<sp-regularize></sp-regularize>` },
    { names: ["mixing"], when: isBlockModel, place: "controls", view: html`<sp-mixing></sp-mixing>` },
  ],
  datasets: NETWORKS,
};
