import { css, html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { plural } from "../../base/format.js";
import { namesByLabel } from "../../model/names.js";
import { tableOf } from "../../model/table.js";
import { icon } from "../../ui/icons.js";
import { offer } from "../../ui/offer.js";
import { View } from "../../views/view.js";
import { csvName } from "./sheet.js";

@customElement("sp-csv-button")
export class CsvButton extends View {
  static override styles = css`
    :host { display: contents; }
    p { flex: 1 1 100%; order: 1; }
    p:empty { position: absolute; }
  `;

  protected override topics = [];

  @state() private waiting = false;
  @state() private guarded = 0;

  protected override listen(signal: AbortSignal) {
    signal.addEventListener(
      "abort",
      this.store.subscribe(["scene"], () => (this.guarded = 0)),
    );
  }

  private async save() {
    if (this.waiting) return;
    this.waiting = true;
    await this.download().catch(({ message }: Error) => {
      this.store.update({ problem: `The CSV was not saved. ${message}` });
    });
    this.waiting = false;
  }

  private async download() {
    const result = await this.store.currentResult();
    if (!result) throw new Error("There is no result for this scene.");
    const table = tableOf(result.scene);
    const { labels: spectral, embedding } = result.spectral;
    const names = namesByLabel(result.scene.names, spectral);
    const written = await this.store.engine.run("writeCsv", {
      table,
      kmeans: result.kmeans.labels,
      spectral,
      embedding,
      names,
    });
    if (!written) return;
    this.guarded = written.guarded;
    offer(this, csvName(table), written.csv);
  }

  override render() {
    const { guarded } = this;

    const note = `An apostrophe was put before ${plural(guarded, "cell")} that a spreadsheet would run as a formula. The playground reads it back off.`;
    return html`
      <button title="Every row as it was written, with both methods’ labels and the embedding" aria-busy=${this.waiting} @click=${this.save}>
        ${icon("save")}Download CSV${this.waiting ? "…" : ""}
      </button>
      <p class="small muted" role="status">${guarded > 0 ? note : undefined}</p>
    `;
  }
}
