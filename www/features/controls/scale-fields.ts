// The scale as numbers to type.

import { html, nothing } from "lit";
import { gammaOfScale, scaleOfGamma } from "../../../pkg/spectral_playground.js";
import { formatNumber } from "../../base/format.js";
import { wasmStarted } from "../../engine/wasm.js";
import { parameterOf } from "../../state/parameter.js";
import type { Store } from "../../state/store.js";
import { setFromText } from "../../state/typed.js";
import { numberField } from "../../ui/fields.js";
import { GLOSSARY, type TermName } from "../../ui/glossary.js";
import { term } from "../../ui/term.js";

/** The graph's parameter as a number, with the other ways to give it. */
export function scaleFields(store: Store) {
  const parameter = parameterOf(store);
  if (!parameter) return nothing;
  const { kind, value, neighbors, change } = parameter;
  const { name: own, whole } = kind.parameter;
  const labelled = (about: TermName, name: string, input: unknown) =>
    html`<label><span class="muted">${term(about, name)} =</span>${input}</label>`;
  const field = (about: TermName, name: string, shown: number, toValue = (typed: number) => typed) => {
    const commit = (text: string) => {
      const scale = Number(text) > 0 ? String(toValue(Number(text))) : text;
      if (Number(scale) > 0) store.set(change(value));
      setFromText(store, "scale", scale);
    };
    return labelled(
      about,
      name,
      numberField({ name, value: formatNumber(shown), change: commit, step: whole ? 1 : "any" }),
    );
  };
  const setReach = (text: string) => {
    store.set(change(value));
    setFromText(store, "neighbors", text);
  };
  const reach = numberField({ name: "neighbour", value: neighbors ?? "", min: 1, change: setReach });
  return html`
    ${field(own in GLOSSARY ? (own as TermName) : "scale", own, value)}
    ${kind.hasGamma && wasmStarted() ? field("gamma", "gamma = sigma", gammaOfScale(value), scaleOfGamma) : nothing}
    ${kind.hasReach ? labelled("reach", "neighbour", reach) : nothing}
  `;
}
