// Errors as Node throws and reports them.

import { inspect } from "node-inspect-extracted";
import { Refusal } from "../refusal.js";
import type { Script } from "./script.js";

const MOST_FRAMES = 5;
/** In V8's, SpiderMonkey's and JavaScriptCore's words. */
const OUT_OF_STACK = /^(Maximum call stack size|too much recursion)/i;
const OUT_OF_MEMORY = /^(out of memory|Array buffer allocation failed)/i;

export const errorWithCode = (code: string, message: string, Kind = Error) =>
  Object.assign(new Kind(message), { code });

export const wrongType = (name: string, wanted: string, value: unknown) =>
  errorWithCode(
    "ERR_INVALID_ARG_TYPE",
    `The "${name}" argument must be ${wanted}. Received type ${typeof value} (${inspect(value)})`,
    TypeError,
  );

export function expectFunction(callback: unknown) {
  if (typeof callback !== "function") throw wrongType("callback", "of type function", callback);
  return callback as (...values: unknown[]) => unknown;
}

/** A worker has far less stack than a judge gives, so running out of it proves nothing. */
export function refusalForLimit(error: unknown, script: Script) {
  const message = error instanceof Error ? error.message : error === "out of memory" ? error : "";
  if (OUT_OF_STACK.test(message)) return new Refusal("stack", describeError(error, script));
  return OUT_OF_MEMORY.test(message) ? new Refusal("unsupported", describeError(error, script)) : undefined;
}

/** For a program that prints an error itself. Only V8 heeds this. */
export function hideOurStackFrames({ file }: Script) {
  // Room for the reader's frames beneath ours.
  Error.stackTraceLimit = 30;
  Error.prepareStackTrace = (error, frames) =>
    [error, ...frames.filter((frame) => String(frame).includes(`${file}:`))].join("\n    at ");
}

/** The reader's own lines that led to an error, innermost first. */
export function placesOf(error: Error, { file, lines }: Script) {
  const frames = String(error.stack).matchAll(/[(@ ]main\.[cm]js:(\d+):\d+\)?$/gm);
  const own = [...new Set([...frames].map(([, line]) => Number(line)))].filter((line) => line <= lines);
  return own.slice(0, MOST_FRAMES).map((line) => `${file}:${line}`);
}

export function describeError(error: unknown, script: Script) {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  return [`${error.name}: ${error.message}`, ...placesOf(error, script)].join("\n    at ");
}
