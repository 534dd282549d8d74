// The controls of the settings.

import { html } from "lit";
import type { Scene } from "../../model/scene.js";
import type { Feature } from "../../views/feature.js";
import "./cluster-count.js";
import "./options.js";
import "./scale.js";
import "./switches.js";

/** A network comes with its links, so there is no scale to choose. */
const hasPoints = ({ network }: Scene) => !network;

export const controls: Feature = {
  parts: [
    { names: ["clusters"], place: "controls", view: html`<sp-cluster-count></sp-cluster-count>` },
    { names: ["scale", "slider"], when: hasPoints, place: "scale", view: html`<sp-scale></sp-scale>` },
    { names: ["options"], place: "switches", view: html`<sp-switches></sp-switches>` },
    { names: ["options"], place: "options", view: html`<sp-options></sp-options>` },
  ],
};
