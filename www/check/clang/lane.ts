// A worker that runs the compiled program.

import { serveLane } from "../sandbox/serve.js";
import { prepare } from "./run.js";

serveLane(prepare);
