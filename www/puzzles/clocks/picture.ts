import { GIFEncoder } from "gifenc";
import { nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import type { PictureText } from "../about.js";
import { boardOf, isShownWhole, needsMinimap, viewportOf, zoomOf } from "./board.js";
import { legendOf, pixelsOf } from "./map.js";
import { type Clocks, WORDS } from "./types.js";

const MAX_DIALS_IN_ALT_TEXT = 64;

const OWN_WORDS = {
  en: {
    size: (positions: number) => `${positions} positions`,
    rows: "Its rows, with 0 for twelve:",
    lamps: "Its rows, with 1 for on:",
  },
  ko: {
    size: (positions: number) => `${positions}방향`,
    rows: "12시를 0으로 적은 각 행:",
    lamps: "켜진 곳을 1로 적은 각 행:",
  },
};

const sizeOf = ({ drawn, language }: View<Clocks>) =>
  `${drawn.rows}×${drawn.columns}, ${OWN_WORDS[language].size(drawn.positions)}`;

/** The board as a map, with the part in view framed. It is a GIF, which takes no canvas to make. */
function overview(view: View<Clocks>, side: number): Drawing {
  const [board, viewport] = [boardOf(view), viewportOf(view)];
  const { pixels, palette } = pixelsOf(board);
  const gif = GIFEncoder();
  gif.writeFrame(pixels, board.columns, board.rows, { palette, delay: 0 });
  gif.finish();
  const base64 = btoa(Array.from(gif.bytes(), (byte) => String.fromCharCode(byte)).join(""));
  const scale = side / Math.max(board.columns, board.rows);
  const [width, height] = [scale * board.columns, scale * board.rows];
  const body = svg`<image width=${width} height=${height} image-rendering="optimizeSpeed" href="data:image/gif;base64,${base64}" />
    ${isShownWhole(view) ? nothing : svg`<rect class="mark" x=${scale * viewport.left} y=${scale * viewport.top} width=${scale * viewport.columns} height=${scale * viewport.rows} />`}`;
  return { width, height, widest: width, body };
}

export const picture: PictureText<Clocks> = {
  heading: (view) => (zoomOf(view).isOn ? sizeOf(view) : ""),
  drawings: (view, figure) =>
    isShownWhole(view)
      ? [overview(view, 450)]
      : needsMinimap(view)
        ? [figure, overview(view, 160)]
        : [figure],
  legend(view) {
    const board = boardOf(view);
    // A step's sentence says what its badges are.
    return !view.explanation && (isShownWhole(view) || board.badges.some(Boolean))
      ? legendOf(board, view)
      : "";
  },
  describe(view) {
    const { rows, columns, hands, positions } = view.drawn;
    const subject = `${WORDS[view.language].name} (${sizeOf(view)}).`;
    if (view.explanation || hands.length > MAX_DIALS_IN_ALT_TEXT) return subject;
    const row = (_: unknown, index: number) =>
      hands.subarray(index * columns, (index + 1) * columns).join(" ");
    return `${subject} ${OWN_WORDS[view.language][positions === 2 ? "lamps" : "rows"]} ${Array.from({ length: rows }, row).join(" / ")}.`;
  },
};
