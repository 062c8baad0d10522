// A puzzle's drawing inside a clue. It needs a shadow root, because the puzzles' class names clash with the page's.

import { render } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import drawingStyles from "../../frame/drawing.css";
import { drawSvg } from "../../frame/drawing.js";
import { styleSheetOf } from "../../frame/element.js";
import { BACKENDS } from "../../puzzles/backends.js";
import type { Kind } from "../../wasm/types.js";

const SHARED = { styles: `${drawingStyles} .object { display: block; max-width: 100% }` };

export class CluePicture extends HTMLElement {
  #root = this.attachShadow({ mode: "open" });

  set picture({ puzzle, drawing }: { puzzle: Kind; drawing: Drawing }) {
    this.#root.adoptedStyleSheets = [SHARED, BACKENDS[puzzle]].map(styleSheetOf);
    render(drawSvg(drawing), this.#root);
  }
}
