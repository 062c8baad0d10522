// Python: started once, and kept for the reader's next edit.

import type { Open, PageProgram } from "../in-page.js";
import { HASH_COMMENTS, outline } from "../outline.js";
import { buffersOf } from "../runtimes/files.js";
import { openSharedPool } from "../sandbox/worker-pool.js";
import type { Project } from "../source.js";
import worker from "./worker.ts?worker";

/** The last two find a set that is written inside a string: in an f-string's field, or for `eval`. */
const MAKES_SET =
  /\b(frozen)?set\b|\.(keys|items)\(\)\s*[-&|^]|[-&|^]\s*\w+\.(keys|items)\(|\{[^}]*\{|\b(eval|exec)\b/;
const SET_DISPLAY = /\{\s*[^\s}]/;

/** The judge's hashes are slower, and only a set shows the difference. */
const needsWideHashes = ({ code }: Project) =>
  MAKES_SET.test(code) || SET_DISPLAY.test(outline(code, HASH_COMMENTS));

export const open: Open = async (first, sandbox, files) => {
  const hasWideHashes = needsWideHashes(first);
  const programOf = await openSharedPool(sandbox, worker, { files: await buffersOf(files), hasWideHashes });
  // Hashes are chosen before Python starts.
  const reopen = (project: Project): PageProgram | undefined =>
    needsWideHashes(project) === hasWideHashes ? { ...programOf(project), reopen } : undefined;
  return { ...programOf(first), reopen };
};
