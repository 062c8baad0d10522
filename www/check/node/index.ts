import type { Open } from "../in-page.js";
import { lanesOf } from "../sandbox/lanes.js";
import { scriptOf } from "./script.js";
import worker from "./worker.ts?worker";

export const open: Open = async (project, sandbox) => lanesOf(sandbox, worker, scriptOf(project));
