import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { tableOf } from "../../model/table.js";
import { icon } from "../../ui/icons.js";
import { offer } from "../../ui/offer.js";
import { View } from "../../views/view.js";
import { CSV_NAME } from "./job.js";

@customElement("sp-csv-button")
export class CsvButton extends View {
  protected override topics = [];

  private async save() {
    const { store } = this;
    const { result } = store.state;
    if (!result) return;
    const { columns, rows } = tableOf(result.scene);
    const { labels: spectral, embedding } = result.spectral;
    const args = { table: { columns, rows }, kmeans: result.kmeans.labels, spectral, embedding };
    const csv = await store.engine.run("writeCsv", args).catch((error: Error) => error);
    if (csv instanceof Error) store.update({ problem: `The CSV was not saved. ${csv.message}` });
    else if (csv) offer(this, CSV_NAME, csv);
  }

  override render() {
    return html`<button title="Every row, with both methods’ labels and the embedding" @click=${this.save}>${icon("save")}Download CSV</button>`;
  }
}
