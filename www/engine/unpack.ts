import { fromBase64 } from "../base/bytes.js";

/** The content of a `?packed` import. */
export const unpack = (packed: string): Promise<ArrayBuffer> =>
  new Response(
    new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();

/** A classic worker from a blob is the one kind that starts from disk, in a sandbox and from another origin. */
export const addressOf = (script: BlobPart): string =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
