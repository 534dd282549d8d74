// The dialog that takes a file, asks about whatever it leaves open, and previews it.
// The scene is not touched until the user says so.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Answer } from "../../engine/client.js";
import { type Column, type RawTable, rowCount, type SourceTable } from "../../model/table.js";
import { readSceneFile } from "../../state/scene-file.js";
import type { Store } from "../../state/store.js";
import { dialogHeader } from "../../ui/dialog-header.js";
import { fileButton } from "../../ui/file-button.js";
import { View } from "../../views/view.js";
import { type Upload, upload } from "./upload.js";
import { type Wishes, WishList } from "./wishes.js";
import "./choices.js";
import "./network/offer.js";
import "./reading.js";
import { isSceneFile, PASTED, rawTable } from "./load.js";
import type { NetworkFiles } from "./network/operations.js";
import type { FileOptions } from "./operations.js";

/** What the user can answer to each of the reader's refusals. */
const ANSWERS: Record<string, [label: string, options: FileOptions][]> = {
  "bad-cell": [["Count such cells as missing", { badCells: "missing" }]],
  "bad-table": [["Keep the quote as a character", { strayQuotes: "keep" }]],
  "ambiguous-number": [
    ["Point: 1,234.5", { decimal: "." }],
    ["Comma: 1.234,5", { decimal: "," }],
  ],
};

/** The cells or the file on the clipboard. Cells come first: spreadsheets add a picture of them. */
export function pastedFile(event: ClipboardEvent): File | undefined {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const file = /[\r\n]./s.test(text.trim()) ? new File([text], PASTED) : event.clipboardData?.files[0];
  if (file) event.preventDefault();
  return file;
}

/** The one that is open. A closed one is let go, with its table. */
const dialogs = new WeakMap<Store, TableDialog>();

/** What was typed into it, which outlasts the dialog. */
const drafts = new WeakMap<Store, string>();
const TYPED = "Typed cells";

/** A file, and what the user has said about reading it. */
interface Source {
  file: Upload;
  options: FileOptions;
  reading?: Answer<"readFile">;
}

/** Where each table came from, so that it can be read in another way after it has been clustered. */
const sources = new WeakMap<Column[], Source>();

/** Whether two tables have the same rows, though a column may have been read in another way. */
function haveSameRows(a: RawTable, b?: RawTable): boolean {
  if (!b || a.columns === b.columns) return b !== undefined;
  const [first, second] = [a, b].map(({ columns }) => sources.get(columns));
  const sameSheet = first?.file === second?.file && first?.reading?.sheet === second?.reading?.sheet;
  return first !== undefined && sameSheet && rowCount(a.columns) === rowCount(b.columns);
}

/** Opens the dialog on a file, on the table of a scene, or on nothing yet. A network may come as two files. */
export function openTableDialog(opener: View, source?: File | SourceTable, second?: File) {
  const { store } = opener;
  const open = dialogs.get(store);
  const dialog = open ?? new TableDialog();
  dialogs.set(store, dialog);
  // Beside the opener, so that the browser can give it the focus back.
  if (dialog !== open) opener.renderRoot.append(dialog);
  dialog.take(source, second);
}

@customElement("sp-table-dialog")
export class TableDialog extends View {
  static override styles = css`
    :host { position: absolute; }
    dialog.wide { width: min(1120px, 100vw - 24px); }
    .zone { display: grid; justify-items: center; gap: 8px; padding: 24px 12px; text-align: center; }
    .zone { border: 1.5px dashed var(--edge); border-radius: var(--radius); }
    textarea { white-space: pre; }
    .typed { display: grid; justify-items: start; gap: 6px; }
    .warning .row { margin: 6px 0 2px; color: var(--ink); }
  `;

  protected override topics = [];

  /** The file that was last given, and whether it is still being read. */
  @state() private given?: File;
  @state() private busy = false;
  @state() private source?: Source;
  @state() private refusal?: { code?: string; message: string };
  @state() private preview?: { table: RawTable; wishes: Wishes };
  @state() private network?: NetworkFiles;
  private wishes = new WishList();

  override disconnectedCallback() {
    super.disconnectedCallback();
    dialogs.delete(this.store);
  }

  take(given?: File | SourceTable, second?: File) {
    this.network = undefined;
    this.refusal = undefined;
    this.preview = undefined;
    this.source = undefined;
    this.wishes = new WishList();
    this.given = given instanceof File ? given : undefined;
    this.busy = given instanceof File;
    if (given instanceof File) {
      this.sort(second ? [given, second] : [given]);
    } else if (given) {
      const { features, truth, log1p, standardize } = given;
      const { metric } = this.store.scene.settings;
      this.source = sources.get(given.columns);
      this.preview = { table: given, wishes: { features, truth, log1p, standardize, metric } };
      this.wishes.keep(given.columns, this.preview.wishes);
    }
  }

  /** A network would pass for a table, and mean nothing as points. */
  private async sort(given: File[]) {
    const files = await Promise.all(given.map(upload)).catch((error: Error) => error);
    if (given[0] !== this.given) return;
    if (files instanceof Error) {
      [this.busy, this.refusal] = [false, files];
      return;
    }
    const at = await this.ask("findNetwork", { files }).catch(() => -1);
    if (at === undefined || given[0] !== this.given) return;
    this.source = { file: files[Math.max(0, at)], options: {} };
    if (at < 0) return this.read();
    this.busy = false;
    this.network = { links: files[at], nodes: files[1 - at] };
  }

  private async read(change: FileOptions = {}) {
    const { file, options: before, reading: shown } = this.source as Source;
    // Rows belong to one sheet, and kinds to one set of names.
    const keepsNames = ["kinds", "decimal", "badCells", "keepRows"].some((name) => name in change);
    const options = "sheet" in change ? change : { ...before, ...(!keepsNames && { kinds: {} }), ...change };
    this.source = { file, options, reading: shown };
    this.busy = true;
    const reading = await this.ask("readFile", { file, options }).catch((error: Error) => error);
    if (!reading) return;
    this.busy = false;
    this.preview = undefined;
    this.refusal = reading instanceof Error ? reading : (reading.refusal ?? undefined);
    if (reading instanceof Error) return;
    this.source = { file, options, reading };
    if (reading.table && reading.defaults) {
      // Once swapped, the rows were the file's columns.
      const runs = options.transpose ? undefined : reading.preview.runs;
      const { table, sheet, sheets = [] } = reading;
      const name = sheets.length > 1 ? `${file.name}, sheet ${sheet}` : file.name;
      this.preview = {
        table: { ...rawTable(name, table), runs },
        wishes: this.wishes.for(table.columns, reading.defaults),
      };
      sources.set(reading.table.columns, this.source);
    }
  }

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector("dialog") as HTMLDialogElement;
  }

  override updated() {
    if (!this.dialog.open) this.dialog.showModal();
    // The button that had the focus may have gone with the step that it belonged to.
    if (!this.shadowRoot?.activeElement) this.dialog.querySelector<HTMLElement>("h2")?.focus();
  }

  override render() {
    const { preview, source, network } = this;
    const shown = source?.reading || preview;
    const title = network?.links.name ?? (shown && (preview?.table.name ?? source?.file.name));
    return html`<dialog class=${shown && !network ? "wide" : ""} aria-labelledby="title" @close=${this.remove}>
      ${dialogHeader(title ?? "Cluster your own table")}
      ${network ? this.offer(network) : this.table()}
    </dialog>`;
  }

  private offer(files: NetworkFiles) {
    const asTable = () => {
      this.network = undefined;
      if (!this.source?.reading) this.read();
    };
    return html`<sp-network-offer .files=${files} @done=${() => this.dialog.close()}>
      ${this.backButton()}<button @click=${asTable}>Read it as points</button>
    </sp-network-offer>`;
  }

  private networkButton() {
    const links = this.source?.file;
    return links
      ? html`<button class="quiet" @click=${() => (this.network = { links })}>Read it as a network</button>`
      : nothing;
  }

  private table() {
    const { preview, source } = this;
    const shown = source?.reading || preview;
    const reread = ({ detail }: CustomEvent<FileOptions>) => this.read(detail);
    return html`
      ${this.refusal ? this.refused(this.refusal) : nothing}
      ${source?.reading ? html`<sp-table-reading .reading=${source.reading} .options=${source.options} @reread=${reread}></sp-table-reading>` : nothing}
      ${preview && !source && this.store.scene.origin === "table" ? html`<p class="small muted">To read the file in another way, or another sheet of it, open it again.</p>` : nothing}
      ${preview ? this.choices(preview.table, preview.wishes) : nothing}
      ${shown && !preview ? html`<div class="row">${this.backButton()}${this.networkButton()}</div>` : nothing}
      ${shown ? nothing : this.invitation()}
    `;
  }

  private choices(table: RawTable, wishes: Wishes) {
    const { source } = this;
    const mixed = source?.reading?.table?.notices.some(({ code }) => code === "mixed-column");
    const setKind = ({ detail }: CustomEvent) =>
      this.read({ kinds: { ...source?.options.kinds, ...detail } });
    return html`<sp-table-choices
      .table=${table} .initial=${wishes} ?rereads=${source !== undefined} .sameRows=${haveSameRows(table, this.store.scene.table)}
      @wish=${({ detail }: CustomEvent<Wishes>) => this.wishes.keep(table.columns, detail)}
      @kind=${setKind} @done=${() => this.dialog.close()}
    >
      ${source?.file.name === TYPED ? this.backButton() : nothing}
      ${this.networkButton()}
      ${mixed ? html`<button @click=${() => this.read({ badCells: "missing" })}>Count words among numbers as missing</button>` : nothing}
    </sp-table-choices>`;
  }

  private backButton() {
    const text = this.source?.file.name === TYPED ? "Edit the cells" : "Choose another file";
    return html`<button @click=${() => this.take()}>${text}</button>`;
  }

  private invitation() {
    const choose = async ([file, second]: File[]) => {
      if (!(await isSceneFile(file))) return this.take(file, second);
      this.store.load(() => readSceneFile(file));
      this.dialog.close();
    };
    const paste = (event: ClipboardEvent) => {
      const file = !drafts.get(this.store) && pastedFile(event);
      if (file) this.take(file);
    };
    const keep = ({ target }: Event) => drafts.set(this.store, (target as HTMLTextAreaElement).value);
    const type = () => this.take(new File([drafts.get(this.store) ?? ""], TYPED));
    return html`
      <div class="zone">
        <p role="status">${this.busy ? `Reading ${this.given?.name}…` : "Drop a CSV, Excel, JSON or ARFF file here, or"}</p>
        ${fileButton({ label: "Choose a file", primary: true, multiple: true, take: choose })}
        <p class="small muted">A row for each point, a column for each measurement. Or a network: a list of links, a matrix or GML. It stays in your browser.</p>
      </div>
      <div class="typed">
        <label for="cells">Or paste cells from a spreadsheet</label>
        <textarea id="cells" rows="4" spellcheck="false" placeholder=${"height, weight\n172, 68\n158, 54"} .value=${drafts.get(this.store) ?? ""} @input=${keep} @paste=${paste}></textarea>
        <button @click=${type}>Read these cells</button>
      </div>
    `;
  }

  private refused({ code = "", message }: { code?: string; message: string }) {
    const { file = this.given, options = {}, reading } = this.source ?? {};
    const answers = reading ? [...(ANSWERS[code] ?? [])] : [];
    const line = reading?.preview.rows.find(({ faulty, role }) => faulty && role === "data")?.line;
    if (line && code !== "ambiguous-number") {
      answers.push([`Leave out row ${line}`, { skipRows: [...(options.skipRows ?? []), line] }]);
    }
    const buttons = answers.map(
      ([label, change]) => html`<button @click=${() => this.read(change)}>${label}</button>`,
    );
    return html`<div class="warning">
      <p role="alert">${reading ? nothing : html`<b>${file?.name}:</b>`} ${message}</p>
      ${buttons.length > 0 ? html`<div class="row">${buttons}</div>` : nothing}
    </div>`;
  }
}
