// Puts the tables that a tour's steps name inside its file, for where their addresses do not work.

import { dataUrl } from "../../ui/offer.js";
import type { TourFile } from "./schema.js";

export const fileNameOf = (src: string): string =>
  src
    .replace(/[?#].*/s, "")
    .split("/")
    .at(-1) as string;

/** A table that `find` does not give keeps its address. */
export async function withTablesInside(
  json: string,
  find: (src: string) => Promise<Blob> | Blob | undefined,
) {
  const file: TourFile = JSON.parse(json);
  for (const passage of file.steps.flatMap((step) => [step, step.reveal])) {
    if (!passage?.src || passage.src.startsWith("data:")) continue;
    const table = await find(passage.src);
    const name = encodeURIComponent(fileNameOf(passage.src));
    if (table) passage.src = (await dataUrl(table)).replace(";base64,", `;name=${name};base64,`);
  }
  return JSON.stringify(file);
}
