// The file's own rows, with the controls that overrule how they were read.

import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Decimal, PreviewRow } from "../../../pkg/spectral_playground.js";
import type { Answer } from "../../engine/client.js";
import { selectField } from "../../ui/fields.js";
import { View } from "../../views/view.js";
import type { FileOptions } from "./operations.js";
import { gridStyles } from "./wording.js";

const SEPARATORS: Record<string, string> = {
  ",": "Commas",
  ";": "Semicolons",
  "\t": "Tabs",
  "|": "Bars",
  " ": "Spaces",
  "": "One column",
};
const DECIMALS = { ".": "Point: 1,234.5", ",": "Comma: 1.234,5" };
const ENCODINGS = {
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
  "windows-1252": "Western",
  macintosh: "Western, Mac",
  "windows-1250": "Central European",
  "ISO-8859-2": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "KOI8-U": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  "windows-1258": "Vietnamese",
  Shift_JIS: "Japanese",
  "EUC-KR": "Korean",
  GBK: "Chinese, simplified",
  Big5: "Chinese, traditional",
};
const ROLES = { names: "names", data: "", note: "set aside", total: "total", "left-out": "left out" };

const toggled = (lines: number[] = [], line: number, wanted: boolean) =>
  wanted ? [...lines, line] : lines.filter((other) => other !== line);

/** It reports each change as a `reread` event, whose detail has the options that changed. */
@customElement("sp-table-reading")
export class TableReading extends View {
  static override styles = [
    gridStyles,
    css`
      summary { padding: 4px 0; cursor: pointer; }
      .row { margin: 6px 0; }
      select { max-width: 200px; }
      .scroll :is(th, td) { padding: 0 8px; text-align: left; }
      .scroll table { width: auto; min-width: 100%; }
      tbody th, .control { width: 1%; }
      .names td { font-weight: 600; }
      :is(.note, .total, .left-out) td { color: var(--muted); font-style: italic; }
      .faulty { background: var(--warn-tint); }
      .skip :is(th, td) { border-top: 3px double var(--edge); }
    `,
  ];

  @property({ attribute: false }) reading!: Answer<"readFile">;
  @property({ attribute: false }) options!: FileOptions;

  protected override topics = [];

  private change(detail: FileOptions) {
    this.dispatchEvent(new CustomEvent("reread", { detail }));
  }

  override updated() {
    // It never closes by itself, since the user may be in the middle of correcting something.
    if (this.reading.refusal) this.renderRoot.querySelector("details")?.toggleAttribute("open", true);
  }

  override render() {
    const { reading, options } = this;
    const { preview, table, sheet, encoding } = reading;
    const names = preview.rows.find(({ role }) => role === "names");
    const how = [
      ...(sheet === undefined
        ? [encoding, SEPARATORS[preview.separator].toLowerCase()]
        : [`sheet “${sheet}”`]),
      table?.decimal === "," && sheet === undefined && "decimal commas",
      names ? `names in row ${names.line}` : "no names",
      options.transpose && "rows and columns swapped",
    ];
    return html`${this.sheets()}<details>
      <summary>Change how the file is read <span class="muted">${how.filter(Boolean).join(" · ")}</span></summary>
      <div class="row">
        ${sheet === undefined ? this.textFields() : nothing}
        <label>
          <input type="checkbox" .checked=${live(names !== undefined)} @change=${() => this.change({ header: !names, headerRow: undefined })} />
          The columns have names
        </label>
        <label>
          <input type="checkbox" .checked=${live(options.transpose ?? false)} @change=${() => this.change({ transpose: !options.transpose })} />
          Swap rows and columns
        </label>
      </div>
      <div class="scroll" role="group" aria-label="The file’s first and last rows" tabindex="0"><table>
        <thead><tr>
          <th scope="col">Row</th><th scope="col">Names</th><th scope="col">Data</th>
          <th scope="col" colspan=${1 + Math.max(0, ...preview.rows.map(({ cells }) => cells.length))}>In the file</th>
        </tr></thead>
        <tbody>${preview.rows.map((row, at) => this.row(row, preview.rows[at - 1]))}</tbody>
      </table></div>
    </details>`;
  }

  private sheets() {
    const { sheets = [], sheet = "" } = this.reading;
    if (sheets.length < 2) return nothing;
    const choices = Object.fromEntries(sheets.map((name, at) => [`#${at}`, name]));
    const choose = (id: string) => this.change({ sheet: sheets[Number(id.slice(1))] });
    return html`<div class="row">${selectField<string>("Sheet", `#${sheets.indexOf(sheet)}`, choices, choose)}</div>`;
  }

  private textFields() {
    const { encoding, preview, table } = this.reading;
    const named = Object.entries(ENCODINGS).map(([name, script]) => [name, `${script} (${name})`]);
    const encodings = { [encoding]: encoding, ...Object.fromEntries(named) };
    const decimal = this.options.decimal ?? table?.decimal ?? "";
    const decimals = { ...(decimal === "" && { "": "Not known" }), ...DECIMALS };
    return html`
      ${selectField<string>("Encoding", encoding, encodings, (encoding) => this.change({ encoding }))}
      ${selectField("Separator", preview.separator, SEPARATORS, (separator) => this.change({ separator }))}
      ${selectField<string>("Decimal mark", decimal, decimals, (mark) => this.change({ decimal: mark as Decimal }))}
    `;
  }

  private row({ line, role, faulty, cells }: PreviewRow, above?: PreviewRow) {
    const { skipRows, keepRows } = this.options;
    const use = role !== "data";
    const setUse = () =>
      this.change({ skipRows: toggled(skipRows, line, !use), keepRows: toggled(keepRows, line, use) });
    const setNames = () =>
      this.change({ header: undefined, headerRow: line, skipRows: toggled(skipRows, line, false) });
    return html`<tr class="${role} ${faulty ? "faulty" : ""} ${above && line > above.line + 1 ? "skip" : ""}">
      <th scope="row">${line}</th>
      <td class="control"><input type="radio" name="names" aria-label="Row ${line} has the names" .checked=${live(role === "names")} @change=${setNames} /></td>
      <td class="control"><input type="checkbox" aria-label="Row ${line} is data" .checked=${live(!use)} ?disabled=${role === "names"} @change=${setUse} /></td>
      <td class="control muted small">${ROLES[role]}</td>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  }
}
