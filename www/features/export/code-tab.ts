// The Code tab: the current result as a program to take away.

import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { countOf } from "../../model/scene.js";
import type { Result } from "../../state/result.js";
import { segments } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { View } from "../../views/view.js";
import "./csv-button.js";
import "./links-button.js";
import { copyText, offer } from "../../ui/offer.js";
import { type Job, jobOf } from "./job.js";
import { LINKS_FILE } from "./network.js";
import { numpy, ownAffinity, scikitLearn } from "./python.js";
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

/** Why the program's labels may differ from these. */
function differences({ spectral }: Result, job: Job, { title, laplacian }: Version): string[] {
  const { graph, k } = job;
  const isLibrary = laplacian !== undefined;
  const rescaled = job.log1p || job.standardize || job.cosine || job.categories.length > 0;
  const byChance = title === "kernlab" ? "by chance or stops with an error" : "by chance";
  const joining = job.network
    ? `The program joins them ${byChance}`
    : `The playground joins the nearest. Unless the extra pieces are single points, the program joins them ${byChance}`;
  return [
    spectral.approximate && "This result is approximate, and the program computes the exact one.",
    job.fragmented &&
      k > 1 &&
      `The graph is in more than ${k} separate pieces, so its eigenvectors do not say which belong together. ${joining}.`,
    job.ties &&
      graph.byRank &&
      rescaled &&
      "Many neighbours are equally far away, and rounding in the rescaled values decides which of them are linked.",
    job.copies &&
      graph.byRank &&
      isLibrary &&
      `Identical rows can have different neighbours. The playground keeps them in one cluster, and ${title} does not.`,
    graph.mayIsolate &&
      isLibrary &&
      !job.strays &&
      spectral.sizes.includes(1) &&
      `A point with no links is a cluster of its own here, but ${title} cannot divide by its degree of zero.`,
  ].filter((reason) => typeof reason === "string");
}

function isSlow({ scene }: Result, job: Job, version: Version): boolean {
  return countOf(scene.points) > SLOW_POINTS && !(version.write === scikitLearn && ownAffinity(job)?.sparse);
}

const jobs = new WeakMap<Result, Job>();

@customElement("sp-code-tab")
export class CodeTab extends View {
  static override styles = [
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; }
      .segments { flex-wrap: wrap; margin-right: auto; }
      .segments button { min-height: 30px; padding: 0 10px; font-size: 14px; }
      pre { margin: 0; padding: 12px 14px; overflow: auto; }
      .panel { display: block; }
      .comment { color: var(--muted); }
    `,
  ];

  protected override topics = ["result", "scene"] as const;

  @state() private version = VERSIONS[0];
  @state() private copied?: { code: string; message: string };

  override render() {
    const { result } = this.store.state;
    if (!result) return html`<p class="muted">The code for a result will appear here.</p>`;
    // While another result is on its way, this code would not match the CSV that is then saved.
    const stale = this.store.current === null;
    const { version } = this;
    const job = jobs.get(result) ?? jobOf(result);
    jobs.set(result, job);
    const reasons = differences(result, job, version);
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
        <button ?disabled=${!code || stale} @click=${() => this.copy(code)}>Copy code</button>
        <button ?disabled=${!code || stale} @click=${save}>${icon("save")}Download code</button>
        <sp-csv-button></sp-csv-button><sp-links-button></sp-links-button>
      </div>
      ${
        obstacle ??
        html`
          <p class="muted">Run it beside <code>${job.file}</code>${job.network ? html` and <code>${LINKS_FILE}</code>` : nothing}. It repeats ${reasons.length > 0 ? "these steps" : "this result"}, and compares its labels with those in the file.</p>
          ${reasons.map((reason) => html`<p class="warning">Its labels may differ. ${reason}</p>`)}
          ${isSlow(result, job, version) ? html`<p class="warning">The program holds every pair of points, so at this size it is slow and needs much memory.</p>` : nothing}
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
