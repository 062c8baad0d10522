// Node's test runner, with the variants that only a soak runs.

import { test } from "node:test";
import { soakVariantsOf } from "./soak.js";

export { test };
export const { soakTest, soakUnless } = soakVariantsOf(test);
