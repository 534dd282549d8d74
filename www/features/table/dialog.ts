// The dialog that takes a file, asks about whatever it leaves open, and previews it.
// The scene is not touched until the user says so.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { TableOptions } from "../../../pkg/spectral_playground.js";
import type { Answer } from "../../engine/client.js";
import type { Store } from "../../state/store.js";
import { dialogHeader } from "../../ui/dialog-header.js";
import { controlStyles } from "../../ui/styles/controls.js";
import { View } from "../../views/view.js";
import "./choices.js";
import type { SourceTable, Wishes } from "../../model/table.js";
import type { RawTable } from "./load.js";

/** What the user can answer to each of the reader's refusals. */
const ANSWERS: Record<string, [label: string, options: TableOptions][]> = {
  "bad-cell": [["Count such cells as missing", { badCells: "missing" }]],
  "ambiguous-number": [
    ["Point: 1,234.5", { decimal: "." }],
    ["Comma: 1.234,5", { decimal: "," }],
  ],
};

/** The byte-order mark says that this is UTF-8. */
const textFile = (text: string, name: string) => new File(["\ufeff", text], name);

/** The cells or the file on the clipboard. Cells come first: spreadsheets add a picture of them. */
export function pastedFile(event: ClipboardEvent): File | undefined {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const file = /[\r\n]./s.test(text.trim()) ? textFile(text, "Pasted cells") : event.clipboardData?.files[0];
  if (file) event.preventDefault();
  return file;
}

/** The one that is open. A closed one is let go, with its table. */
const dialogs = new WeakMap<Store, TableDialog>();

/** What was typed into it, which outlasts the dialog. */
const drafts = new WeakMap<Store, string>();
const TYPED = "Typed cells";

/** Opens the dialog on a file, on the table of a scene, or on nothing yet. */
export function openTableDialog(opener: View, source?: File | SourceTable) {
  const { store } = opener;
  const open = dialogs.get(store);
  const dialog = open ?? new TableDialog();
  dialogs.set(store, dialog);
  // Beside the opener, so that the browser can give it the focus back.
  if (dialog !== open) opener.renderRoot.append(dialog);
  dialog.take(source);
}

@customElement("sp-table-dialog")
export class TableDialog extends View {
  static override styles = [
    controlStyles,
    css`
      :host { position: absolute; }
      dialog.wide { width: min(1120px, 100vw - 24px); }
      .zone { display: grid; justify-items: center; gap: 8px; padding: 24px 12px; text-align: center; }
      .zone { border: 1.5px dashed var(--edge); border-radius: var(--radius); }
      textarea { white-space: pre; }
      .typed { display: grid; justify-items: start; gap: 6px; }
      .warning .row { margin: 6px 0 2px; color: var(--ink); }
    `,
  ];

  protected override topics = [] as const;

  @state() private reading = false;
  @state() private refusal?: Error & { code?: string };
  @state() private preview?: { table: RawTable; wishes: Wishes; read?: Answer<"readFile"> };
  private file?: File;
  private options: TableOptions = {};

  override disconnectedCallback() {
    super.disconnectedCallback();
    dialogs.delete(this.store);
  }

  take(source?: File | SourceTable) {
    this.refusal = undefined;
    this.preview = undefined;
    this.options = {};
    if (source instanceof File) {
      this.file = source;
      this.read();
    } else if (source) {
      const { features, truth, log1p, standardize } = source;
      this.preview = { table: source, wishes: { features, truth, log1p, standardize } };
    }
  }

  private async read(change: TableOptions = {}) {
    const file = this.file as File;
    this.options = { ...this.options, ...change };
    this.reading = true;
    const read = await this.ask("readFile", { file, options: this.options }).catch((error: Error) => error);
    if (!read) return;
    this.reading = false;
    this.refusal = read instanceof Error ? read : undefined;
    if (read instanceof Error) {
      this.preview = undefined;
    } else {
      const notes = read.notices.map(({ message }) => message);
      this.preview = { table: { name: file.name, columns: read.columns, notes }, wishes: read.wishes, read };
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
    const { preview } = this;
    const close = () => this.dialog.close();
    return html`<dialog class=${preview ? "wide" : ""} aria-labelledby="title" @close=${this.remove}>
      ${dialogHeader(preview?.table.name ?? "Cluster your own table")}
      ${
        preview
          ? keyed(
              preview,
              html`<sp-table-choices .table=${preview.table} .wishes=${preview.wishes} @done=${close}>
                ${preview.read ? this.readingChoices(preview.read) : nothing}
              </sp-table-choices>`,
            )
          : this.invitation()
      }
    </dialog>`;
  }

  private readingChoices({ header, notices }: Answer<"readFile">) {
    const mixed = notices.some(({ code }) => code === "mixed-column");
    return html`
      ${this.file?.name === TYPED ? html`<button @click=${() => this.take()}>Edit the cells</button>` : nothing}
      <label><input type="checkbox" .checked=${header} @change=${() => this.read({ header: !header })} />The first row has the names</label>
      ${mixed ? html`<button @click=${() => this.read({ badCells: "missing" })}>Count words among numbers as missing</button>` : nothing}
    `;
  }

  private invitation() {
    const field = <T extends Element>(name: string) => this.renderRoot.querySelector(name) as T;
    const choose = () => {
      const picker = field<HTMLInputElement>("input[type=file]");
      const [file] = picker.files ?? [];
      // Otherwise the same file, once corrected, could not be chosen again.
      picker.value = "";
      if (file) this.take(file);
    };
    const paste = (event: ClipboardEvent) => {
      const file = field<HTMLTextAreaElement>("textarea").value === "" && pastedFile(event);
      if (file) this.take(file);
    };
    const keep = () => drafts.set(this.store, field<HTMLTextAreaElement>("textarea").value);
    const type = () => this.take(textFile(drafts.get(this.store) ?? "", TYPED));
    return html`
      ${this.refusal && !this.reading ? this.refused(this.refusal) : nothing}
      <div class="zone">
        <p role="status">${this.reading ? `Reading ${this.file?.name}…` : "Drop a CSV or TSV file here, or"}</p>
        <button class="primary" autofocus @click=${() => field<HTMLElement>("input[type=file]").click()}>Choose a file</button>
        <input type="file" hidden @change=${choose} @cancel=${(event: Event) => event.stopPropagation()} />
        <p class="small muted">A row for each point, a column for each measurement. It stays in your browser.</p>
      </div>
      <div class="typed">
        <label for="cells">Or paste cells from a spreadsheet</label>
        <textarea id="cells" rows="4" spellcheck="false" placeholder=${"height, weight\n172, 68\n158, 54"} .value=${drafts.get(this.store) ?? ""} @input=${keep} @paste=${paste}></textarea>
        <button @click=${type}>Read these cells</button>
      </div>
    `;
  }

  private refused({ code = "", message }: Error & { code?: string }) {
    const answers = ANSWERS[code]?.map(
      ([label, options]) => html`<button @click=${() => this.read(options)}>${label}</button>`,
    );
    return html`<div class="warning">
      <p role="alert"><b>${this.file?.name}:</b> ${message}</p>
      ${answers ? html`<div class="row">${answers}</div>` : nothing}
    </div>`;
  }
}
