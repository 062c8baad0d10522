// The one wasm instance that everything in a page shares.

import type { Core, Failure } from "./types.js";

type Build = typeof import("built/wasm");

let starting: Promise<void> | undefined;
let compiled: { build: Build; module: WebAssembly.Module } | undefined;
let instance: Core | undefined;

/** Harmless to repeat. Rejects where the browser or the page's policy refuses the wasm. */
export function start(): Promise<void> {
  starting ??= import(/* webpackChunkName: "wasm" */ "built/wasm").then(switchTo);
  return starting;
}

/** The core keeps no state, so another build of it can take over between any two calls. */
export async function switchTo(build: Build) {
  const text = atob(build.packedWasm);
  // `Uint8Array.from` would take a phone several frames.
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const bytes = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  const glue = build.createGlue();
  await glue.default({ module_or_path: module });
  [compiled, instance] = [{ build, module }, glue];
}

export const isStarted = () => compiled !== undefined;

export function compiledBuild() {
  if (compiled) return compiled;
  throw Object.assign(new Error("call and await init() first"), { code: "not-ready" });
}

export const compiledModule = () => compiledBuild().module;

function current(): Core {
  if (!instance) {
    const { build, module } = compiledBuild();
    const glue = build.createGlue();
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
