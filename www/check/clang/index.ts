// C and C++: compiled once by clang in WebAssembly, and then run on the sandbox's lanes.

import type { Open } from "../in-page.js";
import { Refusal } from "../refusal.js";
import { lanesOf } from "../sandbox/lanes.js";
import compiler from "./compiler.ts?worker";
import { withBothFillings } from "./garbage.js";
import lane from "./lane.ts?worker";
import type { Compiled } from "./run.js";

const COMPILING_LIMIT_MS = 180_000;

export const open: Open = async (project, sandbox, files) => {
  const thread = await sandbox.start(compiler);
  const bytes = await thread
    .ask<Compiled["bytes"]>({ project, files }, COMPILING_LIMIT_MS)
    .finally(() => thread.end());
  if (!bytes) throw new Refusal("unsupported", "Compiling took too long.");
  const { own, code } = project;
  return withBothFillings(await lanesOf(sandbox, lane, { bytes, own, code } satisfies Compiled), code);
};
