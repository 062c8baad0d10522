// `import text from "./module.ts?worker"`: that module, bundled into the text of a classic script.

/** @this {import("@rspack/core").LoaderContext<{ bundle(path: string): Promise<string> }>} */
export default function workerLoader() {
  return this.getOptions().bundle(this.resourcePath);
}
