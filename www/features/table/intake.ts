// The ways that a table arrives: the "Your file" button, a drop, a paste, and the `src` attribute.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { annotated, annotationsOf } from "../../model/annotations.js";
import { parseSettings } from "../../model/settings.js";
import { readSceneFile } from "../../state/scene-file.js";
import { icon } from "../../ui/icons.js";
import { isTyping } from "../../ui/keys.js";
import { chipStyles } from "../../ui/styles/chip.js";
import { View } from "../../views/view.js";
import { openTableDialog, pastedFile } from "./dialog.js";
import { isSceneFile, sceneAt } from "./load.js";

@customElement("sp-your-file")
export class YourFile extends View {
  static override styles = [
    chipStyles,
    css`
      :host { flex: none; }
      .target {
        position: fixed;
        inset: 8px;
        z-index: 10;
        display: grid;
        place-content: center;
        border: 2px dashed var(--accent);
        border-radius: 12px;
        background: color-mix(in srgb, var(--tint) 90%, transparent);
        color: var(--accent);
        font-size: 22px;
        pointer-events: none;
      }
    `,
  ];

  protected override topics = ["scene"] as const;

  @state() private dragging = false;

  protected override listen(signal: AbortSignal) {
    const { host } = this.store;
    // Inside someone else's page, only what is dropped or pasted on the element is meant for it.
    const area = host.hasAttribute("standalone") ? document.documentElement : host;
    const options = { signal };
    area.addEventListener("dragover", this.drag, options);
    area.addEventListener("dragleave", () => (this.dragging = false), options);
    area.addEventListener("drop", this.drop, options);
    area.addEventListener("paste", this.paste, options);
  }

  private readonly drag = (event: DragEvent) => {
    this.dragging = event.dataTransfer?.types.includes("Files") ?? false;
    if (this.dragging) event.preventDefault();
  };

  private readonly drop = async (event: DragEvent) => {
    this.dragging = false;
    const [file, second] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    if (await isSceneFile(file)) this.store.load(() => readSceneFile(file));
    else openTableDialog(this, file, second);
  };

  private readonly paste = (event: ClipboardEvent) => {
    const file = isTyping(event) ? undefined : pastedFile(event);
    if (file) openTableDialog(this, file);
  };

  override render() {
    const { origin, table, network, settings } = this.store.scene;
    const own = origin === "table" && (table ?? network) !== undefined && settings.dataset === "blank";
    return html`
      <button class="chip" title="Drop, choose or paste a table or a network" aria-haspopup="dialog" aria-pressed=${own} @click=${() => openTableDialog(this)}>
        ${icon("file")}Your file
      </button>
      ${this.dragging ? html`<div class="target">Drop a table to cluster it</div>` : nothing}
    `;
  }
}

/** Loads the table that `src` names, with the default columns and the element's other attributes. */
@customElement("sp-table-source")
export class TableSource extends View {
  static override styles = css`:host { display: none; }`;

  protected override topics = ["src"] as const;
  private loaded: string | null = null;

  override async updated() {
    const { store } = this;
    const { src } = store.state;
    if (src === this.loaded) return;
    this.loaded = src;
    if (!src) return;
    const { settings } = parseSettings((name) => store.host.getAttribute(name));
    const annotations = annotationsOf(store.host);
    const complaints: string[] = [];
    await store.receive(
      sceneAt(store.engine, src, settings).then(
        (scene) => scene && annotated(scene, annotations, complaints),
      ),
    );
    if (complaints.length > 0) store.update({ problem: complaints.join(" ") });
  }
}
