// A file's bytes, on their way to a worker. In WebKit, the workers of a page that was opened from disk, or is in a
// sandbox, may not read a file themselves.

import { checkTableSize } from "../../../pkg/spectral_playground.js";
import { startWasm } from "../../engine/wasm.js";

export interface Upload {
  name: string;
  bytes: Uint8Array;
  /** Tells a worker whether it has seen these bytes before. */
  id: number;
}

let uploads = 0;

export async function upload(file: File): Promise<Upload> {
  await startWasm();
  checkTableSize(file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error("This could not be read. Choose a file, not a folder, and try again.");
  });
  return { name: file.name, bytes: new Uint8Array(buffer), id: uploads++ };
}
