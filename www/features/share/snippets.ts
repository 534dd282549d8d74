// The link and the HTML that reproduce a scene elsewhere.

import { type Attributes, hashOf } from "../../state/link.js";

const SCRIPT = "spectral-playground.js";
const ownScript = (document.currentScript as HTMLScriptElement | null)?.src;

/** The address of the standalone page. An element in someone else's page cannot know of one. */
export function pageAddress(host: HTMLElement): string | undefined {
  const known = host.hasAttribute("standalone") && /^(https?|file):$/.test(location.protocol);
  return known ? location.href.replace(/#.*/, "") : undefined;
}

const quote = (text: string) =>
  `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;")}"`;

export function frameSnippet(page: string, attributes: Attributes, height: number): string {
  const source = quote(page + hashOf(attributes));
  return `<iframe src=${source}\n  title="Spectral clustering playground" width="100%" height="${height}" style="border: 0"></iframe>`;
}

export function elementSnippet(page: string | undefined, attributes: Attributes): string {
  const script = ownScript || (page ? new URL(SCRIPT, page).href : SCRIPT);
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}=${quote(value)}`);
  return `<script src=${quote(script)}></script>\n<spectral-playground${written.join("")}></spectral-playground>`;
}
