// C and C++: compiled once by clang in WebAssembly, and then run on the sandbox's lanes.

import type { Open } from "../in-page.js";
import { lanesOf } from "../sandbox/lanes.js";
import { withBothFillings } from "./garbage.js";
import lane from "./lane.ts?worker";
import type { Compiled } from "./run.js";
import { compile } from "./warm-compiler.js";

export const open: Open = async (project, sandbox, files) => {
  const bytes = await compile(project, files, sandbox.closing);
  const { own, code } = project;
  return withBothFillings(await lanesOf(sandbox, lane, { bytes, own, code } satisfies Compiled), code);
};
