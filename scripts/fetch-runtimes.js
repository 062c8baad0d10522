// Fills runtimes/, for a site that is deployed as plain files.

import { obtain, RUNTIMES } from "./runtimes.js";

for (const runtime of RUNTIMES) await obtain(runtime);
