// Files that travel inside the script. scripts/bundle.mjs makes them.

/** A file as gzip in base64, for `unpack`. */
declare module "*?packed" {
  const base64: string;
  export default base64;
}

/** A file as xz in base64, for `compile`. */
declare module "*?xz" {
  const base64: string;
  export default base64;
}

/** A script with all that it imports. */
declare module "*?text" {
  const code: string;
  export default code;
}
