// What every script needs. It has no dependencies, so that `npm start` needs no install.

import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message
 * @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
