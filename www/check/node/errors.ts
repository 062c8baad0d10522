// Errors as Node throws and reports them.

import { inspect } from "node-inspect-extracted";
import type { Script } from "./script.js";

const MOST_FRAMES = 5;
/** In V8's, SpiderMonkey's and JavaScriptCore's words. */
const OUT_OF_STACK_OR_MEMORY =
  /^(Maximum call stack size|too much recursion|out of memory|Array buffer allocation failed)/i;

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
export const isOutOfStackOrMemory = (error: unknown) =>
  typeof error === "string"
    ? error === "out of memory"
    : error instanceof Error && OUT_OF_STACK_OR_MEMORY.test(error.message);

/** For a program that prints an error itself. Only V8 heeds this. */
export function hideOurStackFrames({ file }: Script) {
  // Room for the reader's frames beneath ours.
  Error.stackTraceLimit = 30;
  Error.prepareStackTrace = (error, frames) =>
    [error, ...frames.filter((frame) => String(frame).includes(`${file}:`))].join("\n    at ");
}

/** The error, and the reader's own lines that led to it, innermost first. */
export function describeError(error: unknown, { file, lines }: Script) {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const frames = String(error.stack).matchAll(/[(@ ]main\.[cm]js:(\d+):\d+\)?$/gm);
  const own = [...new Set([...frames].map(([, line]) => Number(line)))].filter((line) => line <= lines);
  const places = own.slice(0, MOST_FRAMES).map((line) => `\n    at ${file}:${line}`);
  return `${error.name}: ${error.message}${places.join("")}`;
}
