declare module "path-browserify" {
  const path: typeof import("node:path").posix;
  export default path;
}

/** The `process` that readable-stream gets in a browser. */
declare module "process/browser.js" {
  const process: { nextTick(callback: unknown, ...values: unknown[]): void };
  export default process;
}

declare module "readable-stream" {
  export { Readable, Stream } from "node:stream";
}
