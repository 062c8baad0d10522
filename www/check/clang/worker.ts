// A worker that runs the compiled program.

import { serveWorker } from "../sandbox/serve.js";
import { prepare } from "./run.js";

serveWorker(prepare);
