// Reading the standard headers is most of a compilation, and an edit seldom changes them.

import { Refusal } from "../refusal.js";
import type { Tool } from "./build.js";
import type { Tree } from "./translate.js";

/** Each is 5 to 20 MB. One program may need three: to run, to be checked as at a judge, and as C++20. */
const MOST_KEPT = 4;
/** The last used comes last. */
const kept = new Map<string, Uint8Array>();

/** `judge/start.h` as `command` reads it. */
export async function precompiled(tool: Tool, command: string[], judge: Tree) {
  const key = JSON.stringify([command, judge]);
  let headers = kept.get(key);
  if (!headers) {
    const options = ["-emit-pch", "-fpch-instantiate-templates", "-o", "-", "judge/start.h"];
    const { files, printed, log } = await tool([...command, ...options], { judge });
    if (!files) throw new Refusal("unsupported", log);
    headers = printed;
  }
  kept.delete(key);
  kept.set(key, headers);
  for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
  return headers;
}
