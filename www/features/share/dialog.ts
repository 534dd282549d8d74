// The Share and Embed dialogs: a link, a scene file, or HTML for a course page.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Scene } from "../../model/scene.js";
import { type Attributes, hashOf, MOST_CHARACTERS, sceneAttributes } from "../../state/link.js";
import { readSceneFile, writeSceneFile } from "../../state/scene-file.js";
import { dialogHeader } from "../../ui/dialog-header.js";
import { selectField } from "../../ui/fields.js";
import { fileButton } from "../../ui/file-button.js";
import { copyText, offer } from "../../ui/offer.js";
import { View } from "../../views/view.js";
import { elementSnippet, frameSnippet, pageAddress } from "./snippets.js";

/** The heights suit a column about 900 pixels wide. */
const LAYOUTS = {
  all: { label: "Everything", show: "", height: 760 },
  draw: {
    label: "Plots, chart and drawing tools",
    show: "tools,k-means,spectral,eigenvalues,clusters,scale,verdict",
    height: 520,
  },
  chart: {
    label: "Plots, chart and main controls",
    show: "k-means,spectral,eigenvalues,clusters,scale",
    height: 420,
  },
  slider: { label: "Two plots and the slider", show: "k-means,spectral,scale", height: 500 },
};
type LayoutName = keyof typeof LAYOUTS;
const LAYOUT_LABELS = Object.fromEntries(Object.entries(LAYOUTS).map(([id, { label }]) => [id, label]));
const THEMES = { system: "The reader’s own", light: "Light", dark: "Dark" };

/** What stands around the snippets. It tells of the tour that is to go in them by a `tour` event. */
export type Extra = (look: Attributes, withTable: boolean, snippets: unknown) => unknown;

@customElement("sp-share")
export class ShareDialog extends View {
  static override styles = css`
    :host { display: flex; gap: 4px; }
    .copyable { display: grid; grid-template-columns: 1fr auto; gap: 6px; align-items: end; }
    textarea { grid-column: 1 / -1; overflow-wrap: anywhere; }
  `;

  protected override topics = ["dark"] as const;

  @property({ attribute: false }) extra?: Extra;

  @state() private open?: "Share" | "Embed";
  /** The scene as it was when the dialog opened: the link, the file and the consent are all about this one. */
  private scene!: Scene;
  @state() private attributesOfScene?: Attributes;
  @state() private withTable = false;
  @state() private layout: LayoutName = "all";
  @state() private theme: keyof typeof THEMES = "system";
  @state() private note = "";
  @state() private tour: string | null = null;

  private get dialog(): HTMLDialogElement {
    return this.renderRoot.querySelector("dialog") as HTMLDialogElement;
  }

  override render() {
    return html`
      <button class="quiet" @click=${() => this.start("Share")}>Share</button>
      <button class="quiet" @click=${() => this.start("Embed")}>Embed</button>
      <dialog aria-labelledby=${this.open ? "title" : nothing} @close=${() => (this.open = undefined)} @tour=${({ detail }: CustomEvent) => (this.tour = detail)}>${this.open && this.content()}</dialog>
    `;
  }

  private async start(open: "Share" | "Embed") {
    const { scene } = this.store;
    const attributesOfScene = await sceneAttributes(scene, this.store);
    Object.assign(this, { open, scene, attributesOfScene, withTable: false, note: "", tour: null });
    await this.updateComplete;
    this.dialog.showModal();
  }

  private content() {
    const attributes = this.attributesOfScene;
    const page = pageAddress(this.store.host);
    const sharing = this.open === "Share";
    const isTable = this.scene.origin === "table";
    const offered = attributes && (page || !sharing);
    // A tour's file may carry the scene that the tour has put aside.
    const asks = sharing ? offered && isTable : isTable || this.store.ownScene.origin === "table";
    const allowed = offered && (!isTable || this.withTable);
    const text = allowed && (sharing ? this.link(`${page}`, attributes) : this.snippets(page, attributes));
    const onDisk = offered && location.protocol === "file:" && page;
    const ways = html`
      ${text || nothing}
      ${onDisk ? html`<p class="muted small">This page was opened from disk, so its address works only on this computer. Copy it to a web host first.</p>` : nothing}
      ${sharing && isTable ? html`<p class="muted small">A file always holds your whole table.</p>` : nothing}
      ${sharing || !attributes ? this.files(!sharing && isTable && !this.withTable) : nothing}
    `;
    return html`
      ${dialogHeader(`${this.open} this scene`)}
      ${attributes ? nothing : html`<p class="warning">This scene is too big for a link or a snippet. Save it as a file instead.</p>`}
      ${asks ? this.consent() : nothing}
      ${sharing || !this.extra ? ways : this.extra(this.look, this.withTable, ways)}
      <p class="muted small" role="status">${this.note}</p>
    `;
  }

  private consent() {
    const where = this.open === "Share" ? "the link" : "what I copy or save here";
    return html`<label>
      <input type="checkbox" .checked=${this.withTable} @change=${() => (this.withTable = !this.withTable)} />
      Include my table in ${where}. Whoever gets it can read the whole table.
    </label>`;
  }

  private link(page: string, attributes: Attributes) {
    const show = this.store.state.show?.join(",");
    return this.copyable("Link", page + hashOf({ ...attributes, ...(show && { show }) }), 3);
  }

  private get look(): Attributes {
    const { show } = LAYOUTS[this.layout];
    return { ...(show && { show }), ...(this.theme !== "system" && { theme: this.theme }) };
  }

  private snippets(page: string | undefined, scene: Attributes) {
    const { height } = LAYOUTS[this.layout];
    const { theme, tour } = this;
    if (tour && tour.length > MOST_CHARACTERS) {
      return html`<p class="warning">This tour is too long for a snippet. Save it as one file, or put its own file on a web host.</p>`;
    }
    const attributes = { ...this.look, ...(tour && { tour }), ...scene };
    return html`
      <div class="row">
        ${selectField<string>("Show", this.layout, LAYOUT_LABELS, (layout) => (this.layout = layout as LayoutName))}
        ${selectField("Colours", theme, THEMES, (chosen) => (this.theme = chosen))}
      </div>
      ${page ? this.copyable("Iframe, for Canvas, Moodle or any page", frameSnippet(page, attributes, height), 4) : nothing}
      ${this.copyable("Script and element, where scripts are allowed", elementSnippet(page, attributes), 4)}
    `;
  }

  private copyable(label: string, text: string, rows: number) {
    const copy = async ({ target }: Event) => {
      const box = (target as Element).parentElement?.querySelector("textarea");
      this.note = await copyText(text, () => box?.select());
    };
    return html`<div class="copyable">
      <h3>${label}</h3>
      <button @click=${copy}>Copy</button>
      <textarea readonly aria-label=${label} rows=${rows} .value=${text}></textarea>
    </div>`;
  }

  private files(withheld: boolean) {
    return html`
      <div class="row">
        <button ?disabled=${withheld} @click=${this.save}>Save as a file</button>
        ${fileButton({ label: "Open a saved scene", accept: ".json,application/json", take: ([file]) => this.load(file) })}
      </div>
    `;
  }

  private async save() {
    try {
      await offer(this, "scene.json", writeSceneFile(this.scene));
    } catch (error) {
      this.note = (error as Error).message;
    }
  }

  private load(file: File) {
    this.dialog.close();
    this.store.load(() => readSceneFile(file));
  }
}
