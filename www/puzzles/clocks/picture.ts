import { svg } from "lit/html.js";
import type { Drawing, View } from "../../frame/backend.js";
import type { PictureText } from "../about.js";
import { boardOf, needsMinimap, viewportOf, zoomOf } from "./board.js";
import { paint } from "./map.js";
import { type Clocks, WORDS } from "./types.js";

const MAX_DIALS_IN_ALT_TEXT = 64;
const [SIDE, GAP, TITLE] = [200, 16, 22];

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

/** The whole of a board that is drawn only in part, with that part framed. */
function overview(view: View<Clocks>): Drawing | undefined {
  if (!needsMinimap(view)) return undefined;
  const [board, viewport, words] = [boardOf(view), viewportOf(view), WORDS[view.language]];
  const maps: [Uint8Array, string][] = [[board.hands, words.board]];
  if (board.badges.length > 0)
    maps.push([board.badges, board.areWeights ? words.weightsPicture : words.turnsPicture]);
  const high = Math.max(24, Math.min(SIDE, (SIDE * board.rows) / board.columns));
  const [across, down] = [SIDE / board.columns, high / board.rows];
  const map = ([cells, label]: [Uint8Array, string], index: number) =>
    svg`<g transform="translate(${2 + index * (SIDE + GAP)} ${TITLE})">
      <text class="caption" x=${SIDE / 2} y=${-TITLE / 2}>${label}</text>
      <rect class="well" width=${SIDE} height=${high} />
      <image width=${SIDE} height=${high} preserveAspectRatio="none" image-rendering="optimizeSpeed"
        href=${paint(document.createElement("canvas"), cells, board).toDataURL()} />
      <rect class="mark" x=${viewport.left * across} y=${viewport.top * down} width=${viewport.columns * across} height=${viewport.rows * down} />
    </g>`;
  const width = maps.length * (SIDE + GAP) - GAP + 4;
  return { width, height: TITLE + high + 2, widest: width, body: svg`${maps.map(map)}` };
}

export const picture: PictureText<Clocks> = {
  heading: (view) => (zoomOf(view).isOn ? sizeOf(view) : ""),
  overview,
  describe(view) {
    const { rows, columns, hands, positions } = view.drawn;
    const subject = `${WORDS[view.language].name} (${sizeOf(view)}).`;
    if (view.explanation || hands.length > MAX_DIALS_IN_ALT_TEXT) return subject;
    const row = (_: unknown, index: number) =>
      hands.subarray(index * columns, (index + 1) * columns).join(" ");
    return `${subject} ${OWN_WORDS[view.language][positions === 2 ? "lamps" : "rows"]} ${Array.from({ length: rows }, row).join(" / ")}.`;
  },
};
