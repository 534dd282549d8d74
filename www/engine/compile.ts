import { XzReadableStream } from "xz-decompress";
import { fromBase64 } from "../base/bytes.js";

/** The module in a `?xz` import. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  const { body } = new Response(fromBase64(packed));
  const bytes = await new Response(new XzReadableStream(body as ReadableStream)).arrayBuffer();
  return WebAssembly.compile(bytes);
}
