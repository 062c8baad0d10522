// C and C++: compiled once by clang in WebAssembly, and then run on the sandbox's workers.

import type { Open } from "../in-page.js";
import { openPool } from "../sandbox/worker-pool.js";
import { withBothFillings } from "./garbage.js";
import type { Compiled } from "./run.js";
import { compile } from "./warm-compiler.js";
import worker from "./worker.ts?worker";

export const open: Open = async (project, sandbox, files) => {
  const bytes = await compile(project, files, sandbox.closing);
  const { own, code } = project;
  return withBothFillings(await openPool(sandbox, worker, { bytes, own, code } satisfies Compiled), code);
};
