// The dialog's page for a file that is a network: what was read, what can be overruled, and a table of nodes.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { NetworkFormat, NetworkOptions } from "../../../../pkg/spectral_playground.js";
import { formatNumber } from "../../../base/format.js";
import type { Answer } from "../../../engine/client.js";
import { describeSize, type Network, nameOf } from "../../../model/network.js";
import { segments } from "../../../ui/fields.js";
import { fileButton } from "../../../ui/file-button.js";
import { failureOf, isPending, View } from "../../../views/view.js";
import { type Upload, upload } from "../upload.js";
import { networkScene } from "./load.js";
import type { NetworkFiles } from "./operations.js";

const FORMATS: Record<NetworkFormat, string> = {
  links: "a list of links",
  matrix: "a matrix",
  gml: "GML",
  pajek: "Pajek",
  "matrix-market": "Matrix Market",
};
const SHEETS: [NetworkFormat, string][] = [
  ["links", "A row for each link"],
  ["matrix", "A matrix"],
];
const SHOWN_LINKS = 5;

@customElement("sp-network-offer")
export class NetworkOffer extends View {
  static override styles = css`
    :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
    ul { margin: 0; padding-left: 18px; color: var(--warn); }
    table { width: 100%; max-width: 420px; table-layout: fixed; }
    th, td { overflow: hidden; text-align: left; text-overflow: ellipsis; white-space: nowrap; }
    .actions { justify-content: end; }
  `;

  @property({ attribute: false }) files!: NetworkFiles;

  protected override topics = [];
  /** Why the table of nodes was not taken. */
  @state() private unread?: string;

  private readonly reading = this.follow(
    () => [this.files],
    (files) => this.ask("readNetworkFiles", files),
  );

  override render() {
    const failure = failureOf(this.reading);
    const read = failure ? undefined : this.reading.value;
    const waiting = failure ? "" : "Reading…";
    const ready = read && !isPending(this.reading);
    return html`
      ${failure ? html`<p class="warning" role="alert">This cannot be read as a network. ${failure}</p>` : nothing}
      <p role="status">${read ? html`This is a network of <b>${describeSize(read.network)}</b>, read as ${FORMATS[read.format]}.` : waiting}</p>
      ${read ? this.preview(read.network) : nothing}
      ${this.guesses(read)}
      ${this.nodeTable(read?.network)}
      <div class="row actions">
        <slot></slot>
        <button class="primary" aria-disabled=${!ready} @click=${() => ready && this.open(read.network)}>Cluster the network</button>
      </div>
    `;
  }

  private preview(network: Network) {
    const { source, target, weight } = network.links;
    const row = (from: number, link: number) =>
      html`<tr><td>${nameOf(network, from)}</td><td>${nameOf(network, target[link])}</td><td>${formatNumber(weight[link])}</td></tr>`;
    return html`
      <table aria-label="The first links">
        <tr><th scope="col">Node</th><th scope="col">Linked to</th><th scope="col">Weight</th></tr>
        ${Array.from(source.subarray(0, SHOWN_LINKS), row)}
      </table>
      ${network.notes?.length ? html`<ul>${network.notes.map((note) => html`<li>${note}</li>`)}</ul>` : nothing}
    `;
  }

  /** They stay after a refusal, which one of them may have caused or may mend. */
  private guesses(read?: Answer<"readNetworkFiles">) {
    const { options } = this.files;
    const format = read?.format ?? options?.format;
    if (format && !SHEETS.some(([sheet]) => sheet === format)) return nothing;
    const overrule = (change: NetworkOptions) => {
      this.files = { ...this.files, options: { ...options, ...change } };
    };
    const flag = (name: "header" | "weighted", label: string) => {
      const checked = read?.[name] ?? options?.[name] ?? name === "weighted";
      return html`<label><input type="checkbox" .checked=${live(checked)} @change=${() => overrule({ [name]: !checked })} />${label}</label>`;
    };
    return html`<div class="row">
      ${segments("How the file is laid out", format, SHEETS, (format) => overrule({ format }))}
      ${format === "matrix" ? nothing : [flag("header", "The first row has names"), flag("weighted", "Use weights")]}
    </div>`;
  }

  private nodeTable(network?: Network) {
    const { nodes } = this.files;
    const use = (nodes?: Upload) => {
      this.unread = undefined;
      this.files = { ...this.files, nodes };
    };
    const take = ([file]: File[]) => upload(file).then(use, (error: Error) => (this.unread = error.message));
    const button = nodes
      ? html`<button @click=${() => use()}>Leave out ${nodes.name}</button>`
      : fileButton({ label: "Add a table of nodes…", take });
    const columns = network?.attributes?.map(({ name }) => name).join(", ");
    return html`<div class="row">
      ${button}
      <span class="small muted">${columns ? `Known of each node: ${columns}` : "Optional: a row for each node, with its name and its group."}</span>
      ${this.unread ? html`<p class="warning" role="alert">${this.unread}</p>` : nothing}
    </div>`;
  }

  private open(network: Network) {
    const { store } = this;
    store.load(() => networkScene(store.engine, network));
    this.dispatchEvent(new Event("done"));
  }
}
