import { html } from "lit";
import { tableOf } from "../table/source.js";
import { icon } from "../views/icons.js";
import type { View } from "../views/view.js";
import { CSV_NAME } from "./job.js";
import { offer } from "./offer.js";

export function csvButton(view: View) {
  const { store } = view;
  const save = async () => {
    const { result } = store.state;
    if (!result) return;
    const { columns, rows } = tableOf(result.scene);
    const { labels: spectral, embedding } = result.spectral;
    const args = { table: { columns, rows }, kmeans: result.kmeans.labels, spectral, embedding };
    const csv = await store.engine.run("writeCsv", args).catch((error: Error) => error);
    if (csv instanceof Error) store.update({ problem: `The CSV was not saved. ${csv.message}` });
    else if (csv) offer(view, CSV_NAME, csv);
  };
  return html`<button title="Every row, with both methods’ labels and the embedding" @click=${save}>${icon("save")}Download CSV</button>`;
}
