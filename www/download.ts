/** Offers a file to the user. A sandboxed frame may ignore this without a sign; see `mayBeSandboxed`. */
export function download(name: string, content: Blob) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Browsers read the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether this is a frame that its host may have forbidden to download. Offer selectable text as well. */
export const mayBeSandboxed = (): boolean => window.parent !== window;
