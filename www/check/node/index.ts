import worker from "worker:./worker.js";
import type { Open } from "../in-page.js";
import { lanesOf } from "../sandbox/lanes.js";
import { scriptOf } from "./script.js";

export const open: Open = async (project, sandbox) => lanesOf(sandbox, worker, scriptOf(project));
