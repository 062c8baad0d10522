import type { Open } from "../in-page.js";
import { lanesOf } from "../sandbox/lanes.js";
import worker from "./worker.ts?worker";

export const open: Open = (project, sandbox, files) => lanesOf(sandbox, worker, { project, files });
