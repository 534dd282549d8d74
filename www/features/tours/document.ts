// Pages that the tours write. They are built as nodes, so that no text in them can turn into markup.

export function create<Name extends keyof HTMLElementTagNameMap>(
  page: Document,
  name: Name,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  const element = page.createElement(name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

/** It has no window, so nothing in it runs or loads. */
export function newPage(title: string): Document {
  const page = document.implementation.createHTMLDocument(title);
  page.documentElement.lang = "en";
  page.head.prepend(
    create(page, "meta", { charset: "utf-8" }),
    create(page, "meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    create(page, "link", { rel: "icon", href: "data:," }),
  );
  return page;
}

export const fileOf = (page: Document): Blob =>
  new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });

/** A file's name from a title, without its extension. */
export const stemOf = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-")
    .slice(0, 60) ?? "playground";
