import { fromBase64 } from "../base/bytes.js";

/** The content of a `?packed` import. */
export const unpack = (packed: string): Promise<ArrayBuffer> =>
  new Response(
    new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
