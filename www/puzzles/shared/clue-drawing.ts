// The parts that the clues' drawings share. The page's stylesheet gives them their look.

import { html } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import type { Kind } from "../../wasm/types.js";

/** One captioned picture in a clue. Each colour comes with a sign, so that colour is never the only signal. */
export const exhibit = (tone: "right" | "wrong" | "plain", caption: string, picture: unknown) =>
  html`<figure class=${tone}>${picture}<figcaption>${{ right: "✓ ", wrong: "✕ ", plain: "" }[tone]}${caption}</figcaption></figure>`;

/** A puzzle's own drawing as the picture of an `exhibit`. It is `drawing.widest` pixels wide, and takes no input. */
export const objectPicture = (puzzle: Kind, drawing: Drawing) =>
  html`<clue-picture inert aria-hidden="true" .picture=${{ puzzle, drawing }}></clue-picture>`;
