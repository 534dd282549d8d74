/** A file as gzip in base64, for `unpack`. See scripts/bundle.mjs. */
declare module "*?packed" {
  const base64: string;
  export default base64;
}
