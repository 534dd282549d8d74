/** A wasm file, gzipped and then written in base64. See scripts/build.mjs. */
declare module "*.wasm?packed" {
  const base64: string;
  export default base64;
}
