// In the Embed dialog: chooses between the scene and a tour, and saves that as one HTML file, or as a SCORM package.

import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Attributes } from "../../../state/link.js";
import { selectField } from "../../../ui/fields.js";
import { offer } from "../../../ui/offer.js";
import { View } from "../../../views/view.js";
import { stemOf } from "../document.js";
import { type ChosenTour, tourFileButton } from "../file-button.js";
import { TITLES } from "../library.js";
import { contentOf, onePage } from "./page.js";

/** Keys of the list that are not the names of built-in tours. */
const [SCENE, OWN] = ["this scene", "own tour"];

@customElement("sp-course-files")
export class CourseFiles extends View {
  static override styles = css`:host { display: grid; gap: 8px; } label, select { min-width: 0; }`;

  @property({ attribute: false }) look: Attributes = {};
  /** Whether the user has agreed to hand out their own table. */
  @property({ attribute: false }) withTable = false;

  protected override topics = ["scene"] as const;

  @state() private choice = SCENE;
  @state() private own?: ChosenTour;
  @state() private note = "";
  @state() private fault = "";
  /** Why a tour's file was not taken. */
  @state() private refusal = "";

  /** A tour hides the Embed button, so the one that has just been left is on offer too. */
  protected override listen() {
    const { tour, bookmark } = this.store.state;
    const source = tour ?? bookmark?.tour;
    if (source && !TITLES.has(source)) this.own = { source, title: bookmark?.left ?? "This tour" };
    if (tour) this.choice = this.own ? OWN : tour;
  }

  override render() {
    const { own, choice, store } = this;
    const choices = {
      [SCENE]: "This scene",
      ...(own && { [OWN]: own.title }),
      ...Object.fromEntries(TITLES),
    };
    const choose = (choice: string) => Object.assign(this, { choice, note: "", fault: "", refusal: "" });
    const take = (own: ChosenTour) => Object.assign(choose(OWN), { own });
    return html`
      
      <div class="row">
        ${selectField<string>("Content", choice, choices, choose)}
        ${tourFileButton(store, take, (fault) => (this.refusal = fault))}
      </div>
      ${this.refusal ? html`<p class="warning" role="alert">${this.refusal}</p>` : nothing}
      <slot></slot>
      <h3>A file that needs no web host</h3>
      <div class="row">
        <button @click=${() => this.save(false)}>Save as one HTML file</button>
        <button @click=${() => this.save(true)}>Save as a SCORM package</button>
      </div>
      <p class="muted small">
        The package uploads to Moodle or Canvas, and reports a tour’s score and where each student stopped.
        Marking in the browser is for practice, and cannot stop cheating.
      </p>
      ${this.fault ? html`<p class="warning" role="alert">${this.fault}</p>` : nothing}
      <p class="small" role="status">${this.note}</p>
    `;
  }

  override updated() {
    this.dispatchEvent(new CustomEvent("tour", { detail: this.tour, bubbles: true }));
  }

  private get tour(): string | null {
    if (this.choice === OWN) return (this.own as ChosenTour).source;
    return this.choice === SCENE ? null : this.choice;
  }

  private async save(scorm: boolean) {
    const { store } = this;
    Object.assign(this, { note: "", fault: "", refusal: "" });
    try {
      const content = await contentOf(store, this.tour);
      const hasTable = content.scene?.origin === "table";
      if (hasTable && !this.withTable) throw new Error(UNTICKED);
      const page = await onePage(store, content, this.look, scorm);
      const name = stemOf(content.title) + (scorm ? "-scorm.zip" : ".html");
      const { scormPackage } = await import("./package.js");
      await offer(this, name, scorm ? await scormPackage(content.title, page) : page);
      this.note = `Saved ${name}. ${hasTable ? TABLE : ""}`;
    } catch (error) {
      this.fault = `Nothing was saved. ${(error as Error).message}`;
    }
  }
}

const UNTICKED = "The file would hold your table. Tick “Include my table” to allow that.";
const TABLE = "The file holds your table. Whoever gets it can read all of it.";
