// A card for each cluster: its name, the columns that most set it apart, and some of its rows.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Contrast, Profile } from "../../../pkg/spectral_playground.js";
import { formatCount, formatNumber, percent, plural } from "../../base/format.js";
import { LONGEST_NAME, namesByLabel, renamed } from "../../model/names.js";
import { type Column, hasGroups, rowNumber, type SourceTable, tableOf } from "../../model/table.js";
import type { Method, Result } from "../../state/result.js";
import { sameQuestion } from "../../state/solver.js";
import { stabilityOf } from "../../state/stability.js";
import { marker } from "../../ui/plot/marker.js";
import { colorOf } from "../../ui/plot/palette.js";
import { term } from "../../ui/term.js";
import { View } from "../../views/view.js";
import { Pager } from "./pager.js";
import { shortCell } from "./wording.js";

/** A bar reaches the end of its track at this many standard deviations. */
const FULL_BAR = 2;

/** A result with its profile. */
export interface Described {
  result: Result;
  method: Method;
  profile: Profile;
}

/** The column that tells the rows apart for a reader: names or texts, or else IDs. */
function captionsOf({ columns, rows }: SourceTable): Column | undefined {
  const isCaption = (column: Column) => column.kind === "text" && !hasGroups(column, rows.length / 2);
  const texts = columns.filter((column) => isCaption(column) && column.values[0] !== column.values[1]);
  return texts.find(({ identifier }) => !identifier) ?? columns.find(({ identifier }) => identifier);
}

@customElement("sp-cluster-cards")
export class ClusterCards extends View {
  static override styles = css`
    :host { display: grid; gap: 6px; }
    .cards { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: var(--gap); }
    .panel { gap: 6px; padding: 8px 12px 10px; font-size: 13px; }
    h3 { display: flex; align-items: center; gap: 6px; }
    h3 svg { flex: none; }
    h3 input { flex: 1; width: 0; max-width: 260px; }
    h3 input::placeholder { color: var(--muted); font-weight: 400; }
    h3 small { margin-left: auto; font-size: 13px; font-weight: 400; white-space: nowrap; }
    table { width: 100%; table-layout: fixed; }
    th, td { padding: 2px 0; border: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    th { width: 37%; color: var(--ink); font-weight: 400; text-align: left; }
    .track { width: 30%; padding: 0 4px; }
    .track svg { display: block; width: 100%; height: 12px; }
    .track line { stroke: var(--edge); }
    dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 2px 8px; margin: 0; }
    dt { color: var(--muted); line-height: 24px; }
    dd { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 4px; margin: 0; }
    dd button { display: block; min-height: 24px; padding: 0 6px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  `;

  @property({ attribute: false }) described!: Described;

  protected override topics = ["dark", "result", "status"] as const;

  /** The name that is being typed, with the spaces that the scene's copy has lost. */
  @state() private draft?: { label: number; text: string };
  private readonly pager = new Pager(this, "clusters", 12);
  private readonly checked = this.follow(
    () => this.store.current && [this.store.current],
    (result) => stabilityOf(this.store, result),
  );

  override render() {
    const { result, method, profile } = this.described;
    const captions = captionsOf(tableOf(result.scene));
    // The scene has a new name at once, and the described result only later.
    const { scene } = this.store;
    const named = scene.points === result.scene.points ? scene : result.scene;
    const names = namesByLabel(named.names, result.spectral.labels);
    if (this.draft) names[this.draft.label] = this.draft.text;
    const labels = this.pager
      .places(profile.clusters.length)
      .filter((label) => result[method].sizes[label] > 0);
    return html`
      <div class="cards">${labels.map((label) => this.card(label, names[label] ?? "", captions))}</div>
      <div class="row small muted">
        <p>A bar shows how far the cluster’s mean is from that of all rows, up to ${FULL_BAR} standard
              deviations. Beside it are the cluster’s median or share, and that of all rows.</p>
        ${this.pager.render(profile.clusters.length)}
      </div>
    `;
  }

  private card(label: number, name: string, captions?: Column) {
    const { result, method, profile } = this.described;
    const { contrasts, typical, doubtful } = profile.clusters[label];
    const { labels, sizes } = result[method];
    const rename = ({ target }: Event) => {
      const { scene } = this.store;
      if (scene.points !== result.scene.points) return;
      const text = (target as HTMLInputElement).value;
      this.draft = { label, text };
      // What is typed into one field undoes as one.
      this.store.edit({ ...scene, names: renamed(scene.names, labels, typical[0], text) }, target);
    };
    const done = () => (this.draft = undefined);
    const field = html`<input
      type="text" maxlength=${LONGEST_NAME} placeholder="Name it" aria-label="Name of cluster ${label + 1}"
      .value=${live(name)} @input=${rename} @change=${done} @blur=${done}
    />`;
    const rows = (title: string, points: number[]) =>
      points.length > 0
        ? html`<dt>${title}</dt><dd>${points.map((point) => this.rowButton(point, captions))}</dd>`
        : nothing;
    const { value: checked } = this.checked;
    // It outlasts a change of name, or the cards would jump at each key.
    const stands = checked && sameQuestion(checked.result.scene, result.scene);
    const stability = method === "spectral" && stands && checked.stability.clusters[label].toFixed(2);
    return html`<section class="panel" aria-label="Cluster ${label + 1}">
      <h3>
        ${marker(label, this.store.state.dark)}${label + 1}${method === "spectral" ? field : nothing}
        <small class="muted">${plural(sizes[label], "row")}, ${percent(sizes[label] / labels.length)}</small>
      </h3>
      ${contrasts.length > 0 ? html`<table aria-label="What sets cluster ${label + 1} apart">${contrasts.map((contrast) => this.contrast(label, contrast))}</table>` : nothing}
      <dl>
        ${rows("Typical", typical)}${rows("Doubtful", doubtful)}
        ${stability ? html`<dt>${term("stability", "Stability")}</dt><dd>${stability}</dd>` : nothing}
      </dl>
    </section>`;
  }

  private contrast(label: number, { dimension, deviations }: Contrast) {
    const { names, isShare, middles, clusters } = this.described.profile;
    const [own, overall] = [label, clusters.length].map((row) => {
      const middle = middles[row * names.length + dimension];
      return isShare[dimension] ? percent(middle) : formatNumber(middle, Math.abs(middle) < 1 ? 2 : 4);
    });
    const length = 50 * Math.min(1, Math.abs(deviations) / FULL_BAR);
    const words = `${Math.abs(deviations).toFixed(1)} standard deviations ${deviations < 0 ? "below" : "above"} the mean`;
    return html`<tr>
      <th scope="row" title=${names[dimension]}>${names[dimension]}</th>
      <td class="track"><svg role="img" aria-label=${words}>
        <title>${words}</title>
        <rect x="${deviations < 0 ? 50 - length : 50}%" width="${length}%" y="1" height="10" rx="2" fill=${colorOf(label, this.store.state.dark)} />
        <line x1="50%" x2="50%" y1="0" y2="12" />
      </svg></td>
      <td>${own} <span class="muted">vs ${overall}</span></td>
    </tr>`;
  }

  /** Pointing at it circles the point, and pressing it finds the row in the list. */
  private rowButton(point: number, captions?: Column) {
    const { store } = this;
    const { scene } = this.described.result;
    const table = tableOf(scene);
    const row = table.rows[point];
    const text =
      (captions && shortCell(table, captions, row).trim()) || `Row ${formatCount(rowNumber(table, row))}`;
    const hover = (point: number | null) => () =>
      scene.points === store.scene.points && store.update({ hover: point });
    return html`<button
      title=${text}
      @pointerenter=${hover(point)} @pointerleave=${hover(null)} @focus=${hover(point)} @blur=${hover(null)}
      @click=${() => this.dispatchEvent(new CustomEvent("find", { detail: point }))}
    >${text}</button>`;
  }
}
