// Reading a network's files, in the worker.

import * as wasm from "../../../../pkg/spectral_playground.js";
import type { Context } from "../../../engine/protocol.js";
import { type Network, notesOf } from "../../../model/network.js";
import { contentsOf } from "../bytes.js";
import type { Upload } from "../upload.js";

/** The first of the files that looks like a network, or −1. Whatever cannot be read is left to the table reader. */
export async function findNetwork(context: Context, { files }: { files: Upload[] }): Promise<number> {
  for (const [at, file] of files.entries()) {
    const contents = await contentsOf(context, file).catch(() => undefined);
    if (contents && wasm.resemblesNetwork(contents.bytes)) return at;
  }
  return -1;
}

export interface NetworkFiles {
  links: Upload;
  nodes?: Upload;
  options?: wasm.NetworkOptions;
}

export async function readNetworkFiles(context: Context, { links, nodes, options }: NetworkFiles) {
  const bytesOf = async (file: Upload) => (await contentsOf(context, file)).bytes;
  const read = wasm.readNetwork(await bytesOf(links), nodes && (await bytesOf(nodes)), options);
  const { nodes: names, attributes, notices, format, header, weighted } = read;
  const isNumbered = names.every((name, node) => name === String(node + 1));
  const network: Network = {
    title: links.name,
    count: names.length,
    links: read.links,
    names: isNumbered ? undefined : names,
    attributes: attributes.length > 0 ? attributes : undefined,
    notes: notesOf(notices),
  };
  return { network, format, header, weighted };
}
