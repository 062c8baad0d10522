// pkg/page-app.js: the playground, or one embedded element.

import { defineElements } from "../frame/element.js";
import { BACKENDS } from "../puzzles/backends.js";
import { start } from "../wasm/instance.js";
import { CopyBox } from "./copy-box.js";
import { Playground } from "./playground.js";

export { showEmbedded } from "./embed.js";

defineElements(BACKENDS);

/** Takes over the `<puzzle-playground>` that skeleton.ts has rendered into. */
export async function startPlayground() {
  // If the wasm cannot run, the element shows the error.
  await start().catch(() => {});
  customElements.define("copy-box", CopyBox);
  customElements.define("puzzle-playground", Playground);
}
