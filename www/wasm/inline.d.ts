/** Made by the build. In the widget, the glue lacks the functions of the API and the playground. */
declare module "inline:wasm" {
  /** The module, gzipped and in base64. */
  export const packedWasm: string;
  /** Returns bindings that have no instance yet. It refers to nothing outside itself. */
  export function createGlue(): typeof import("../../pkg/bindings.js");
}
