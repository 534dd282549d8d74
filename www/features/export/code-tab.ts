// The Code tab: the current result as a program to take away.

import { css, html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { kindOf } from "../../model/graphs.js";
import { countOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { segments } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { controlStyles } from "../../ui/styles/controls.js";
import { View } from "../../views/view.js";
import "./csv-button.js";
import { copyText, offer } from "../../ui/offer.js";
import { CSV_NAME, type Job, jobOf } from "./job.js";
import { numpy, scikitLearn } from "./python.js";
import { baseR, kernlab } from "./r.js";

interface Version {
  title: string;
  file: string;
  write(job: Job): string;
  /** The one Laplacian that a library uses. */
  laplacian?: Job["laplacian"];
}

const VERSIONS: Version[] = [
  { title: "R", file: "spectral.R", write: baseR },
  { title: "kernlab", file: "spectral.R", write: kernlab, laplacian: "symmetric" },
  { title: "Python", file: "spectral.py", write: numpy },
  { title: "scikit-learn", file: "spectral.py", write: scikitLearn, laplacian: "random-walk" },
];

/** From here on, a full eigendecomposition takes minutes. */
const SLOW_POINTS = 5000;

/** Where a program of a few lines cannot be expected to give these labels, or soon. */
function caveats({ spectral, scene }: Result, version: Version): string[] {
  const has = (code: string) => spectral.notices.some((notice) => notice.code === code);
  const sparse = version.write === scikitLearn && kindOf(spectral.graph).scikitLearn?.(0).sparse;
  return [
    spectral.approximate &&
      "This result is approximate. The program computes the exact one, which may differ.",
    has("fragmented") &&
      "The graph is in more pieces than clusters, so the program may join them differently.",
    has("outliers") &&
      "The weights of far outliers can round to zero, which the playground allows for and the program does not.",
    countOf(scene.points) > SLOW_POINTS &&
      !sparse &&
      "The program holds every pair of points, so at this size it is slow and needs much memory.",
  ].filter((caveat) => caveat !== false);
}

@customElement("sp-code-tab")
export class CodeTab extends View {
  static override styles = [
    controlStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
      .segments { flex-wrap: wrap; margin-right: auto; }
      .segments button { min-height: 30px; padding: 0 10px; font-size: 14px; }
      pre { margin: 0; padding: 12px 14px; overflow: auto; }
      .panel { display: block; }
      .comment { color: var(--muted); }
    `,
  ];

  protected override topics = ["result"] as const;

  @state() private version = VERSIONS[0];
  @state() private copied?: { code: string; message: string };

  override render() {
    const { result } = this.store.state;
    if (!result) return html`<p class="muted">The code for a result will appear here.</p>`;
    const { version } = this;
    const job = jobOf(result);
    const obstacle = this.obstacle(job);
    const code = obstacle ? "" : version.write(job);
    const save = () => offer(this, version.file, new Blob([code], { type: "text/plain" }));
    return html`
      <div class="row">
        ${segments(
          "Language",
          version,
          VERSIONS.map((other) => [other, other.title]),
          (other) => (this.version = other),
        )}
        <span class="small muted" role="status">${this.copied?.code === code ? this.copied.message : ""}</span>
        <button ?disabled=${!code} @click=${() => this.copy(code)}>Copy code</button>
        <button ?disabled=${!code} @click=${save}>${icon("save")}Download code</button>
        <sp-csv-button></sp-csv-button>
      </div>
      ${
        obstacle ??
        html`
          <p class="muted">Run it beside <code>${CSV_NAME}</code>. It repeats this result, and compares its labels with those in the file.</p>
          ${caveats(result, version).map((caveat) => html`<p class="warning">${caveat}</p>`)}
          <pre class="panel" tabindex="0" role="group" aria-label="Program"><code>${code
            .split(/(#.*)/)
            .map((part, at) =>
              at % 2 === 1 ? html`<span class="comment">${part}</span>` : part,
            )}</code></pre>
        `
      }
    `;
  }

  /** Why the chosen library cannot express these settings, if it cannot. */
  private obstacle(job: Job) {
    const { title, laplacian } = this.version;
    if (!laplacian) return undefined;
    if (job.k === 1) return html`<p>${title} needs at least two clusters.</p>`;
    if (laplacian === job.laplacian) return undefined;
    return html`<div class="row">
      <p>${title} always uses the ${laplacian} Laplacian, and this result has the ${job.laplacian} one.</p>
      <button @click=${() => this.store.set({ laplacian })}>Switch to ${laplacian}</button>
    </div>`;
  }

  private async copy(code: string) {
    const select = () => getSelection()?.selectAllChildren(this.renderRoot.querySelector("pre") as Node);
    this.copied = { code, message: await copyText(code, select) };
  }
}
