// Fails if the committed pkg/ is older than its sources.

import { fail } from "./project.js";
import { isBuildCurrent } from "./sources.js";

if (!isBuildCurrent()) fail("pkg/ was built from other sources. Run `npm run bundle` and commit it.");
