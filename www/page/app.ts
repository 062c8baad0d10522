// pkg/page-app.js: the playground, or one embedded element.

import { defineElements } from "../frame/element.js";
import { BACKENDS } from "../puzzles/backends.js";
import { start } from "../wasm/instance.js";
import { CopyBox } from "./copy-box.js";
import { Playground } from "./playground.js";

export { showEmbedded } from "./embed.js";

defineElements(BACKENDS);

/** Takes over the `<puzzle-playground>` that opening.ts has drawn into. */
export async function startPlayground() {
  // The element says by itself that the wasm cannot run.
  await start().catch(() => {});
  customElements.define("copy-box", CopyBox);
  customElements.define("puzzle-playground", Playground);
}
