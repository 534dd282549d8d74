import { XzReadableStream } from "xz-decompress";
import { fromBase64, slices } from "../base/bytes.js";

import { blocked } from "./blocked.js";

/** The content of a `?packed` import. The decoder is WebAssembly too, which a host may forbid. */
export const unpack = (packed: string): Promise<ArrayBuffer> =>
  new Response(new XzReadableStream(slices(fromBase64(packed))))
    .arrayBuffer()
    .catch((cause) => Promise.reject(blocked(cause)));
