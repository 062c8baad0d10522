// The one wasm instance that everything in a page shares.

import { createGlue, packedWasm } from "inline:wasm";
import type { Core, Failure } from "./types.js";

let starting: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;
let instance: Core | undefined;

/** Harmless to repeat. Rejects where the browser or the page's policy refuses the wasm. */
export function start(): Promise<void> {
  starting ??= (async () => {
    const packed = Uint8Array.from(atob(packedWasm), (character) => character.charCodeAt(0));
    const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
    const glue = createGlue();
    await glue.default({ module_or_path: module });
    [compiled, instance] = [module, glue];
  })();
  return starting;
}

export const isStarted = () => compiled !== undefined;

export function compiledModule(): WebAssembly.Module {
  if (compiled) return compiled;
  throw Object.assign(new Error("call and await init() first"), { code: "not-ready" });
}

function current(): Core {
  if (!instance) {
    const module = compiledModule();
    const glue = createGlue();
    glue.initSync({ module });
    instance = glue;
  }
  return instance;
}

/** Calls into the core. A trap damages an instance, so the call gets one more try on a fresh one. */
export function withCore<T>(call: (core: Core) => T, retries = 1): T {
  try {
    return call(current());
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    instance = undefined;
    if (retries === 0) throw error;
    return withCore(call, retries - 1);
  }
}

/** Why the core refused an input. Any other error gives a failure without a cause. */
export function asFailure(error: unknown): Failure {
  return error instanceof Error && "code" in error ? (error as Failure) : { code: "invalid" };
}
