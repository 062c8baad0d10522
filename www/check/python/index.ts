import worker from "worker:./worker.js";
import type { Open } from "../in-page.js";
import { lanesOf } from "../sandbox/lanes.js";

export const open: Open = (project, sandbox, files) => lanesOf(sandbox, worker, { project, files });
