// The dialog's page for a file that is a network: what was read, what can be overruled, and a table of nodes.

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { NetworkFormat, NetworkOptions } from "../../../../pkg/spectral_playground.js";
import { formatNumber } from "../../../base/format.js";
import type { Answer } from "../../../engine/client.js";
import { describeSize, type Network, nameOf } from "../../../model/network.js";
import { segments } from "../../../ui/fields.js";
import { failureOf, isPending, View } from "../../../views/view.js";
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

  private readonly reading = this.follow(
    () => [this.files],
    (files) => this.ask("readNetworkFiles", files),
  );

  override render() {
    const failure = failureOf(this.reading);
    const read = failure ? undefined : this.reading.value;
    const ready = read && !isPending(this.reading);
    return html`
      ${failure ? html`<p class="warning" role="alert">This cannot be read as a network. ${failure}</p>` : nothing}
      <p role="status">${read ? html`This is a network of <b>${describeSize(read.network)}</b>, read as ${FORMATS[read.format]}.` : !failure ? "Reading…" : ""}</p>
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
    const use = (nodes?: File) => (this.files = { ...this.files, nodes });
    const choose = ({ target }: Event) => {
      const picker = target as HTMLInputElement;
      use(picker.files?.[0]);
      picker.value = "";
    };
    const columns = network?.attributes?.map(({ name }) => name).join(", ");
    return html`<div class="row">
      <button @click=${() => (nodes ? use() : this.renderRoot.querySelector<HTMLElement>("[type=file]")?.click())}>
        ${nodes ? `Leave out ${nodes.name}` : "Add a table of nodes…"}
      </button>
      <input type="file" hidden @change=${choose} @cancel=${(event: Event) => event.stopPropagation()} />
      <span class="small muted">${columns ? `Known of each node: ${columns}` : "Optional: a row for each node, with its name and its group."}</span>
    </div>`;
  }

  private open(network: Network) {
    const { store } = this;
    store.load(() => networkScene(store.engine, network));
    this.dispatchEvent(new Event("done"));
  }
}
