import type { Open } from "../in-page.js";
import { openPool } from "../sandbox/worker-pool.js";
import { scriptOf } from "./script.js";
import worker from "./worker.ts?worker";

export const open: Open = async (project, sandbox) => openPool(sandbox, worker, scriptOf(project));
