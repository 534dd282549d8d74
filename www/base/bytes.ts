// Base64 and gzip, through the platform's own functions.

export type Bytes = Uint8Array<ArrayBuffer>;

/** Reads the ordinary alphabet and the one for URLs. */
export function fromBase64(text: string): Bytes {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function toBase64Url(bytes: Bytes): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const SLICE = 16_384;

/** A stream works through each chunk in one go, so only small ones let it stop soon after a limit. */
function slices(bytes: Bytes): ReadableStream<Bytes> {
  return new ReadableStream({
    start(controller) {
      for (let at = 0; at < bytes.length; at += SLICE) controller.enqueue(bytes.subarray(at, at + SLICE));
      controller.close();
    },
  });
}

async function collect(stream: ReadableStream<Bytes>, limit: number): Promise<Bytes | undefined> {
  const reader = stream.getReader();
  const chunks: Bytes[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    if (length > limit) return void reader.cancel().catch(() => {});
  }
  const bytes = new Uint8Array(length);
  chunks.reduce((at, chunk) => {
    bytes.set(chunk, at);
    return at + chunk.length;
  }, 0);
  return bytes;
}

/** Both give `undefined` as soon as their output passes `limit` bytes. */
export const inflate = (bytes: Bytes, limit: number) =>
  collect(slices(bytes).pipeThrough(new DecompressionStream("gzip")), limit);

export const deflate = (bytes: Bytes, limit: number) =>
  collect(slices(bytes).pipeThrough(new CompressionStream("gzip")), limit);
