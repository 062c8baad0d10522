import { html, nothing } from "lit/html.js";
import { button } from "../../frame/controls.js";
import { withCore } from "../../wasm/instance.js";
import { counted, short } from "../../words/format.js";
import type { Play } from "../play.js";
import { levels } from "./levels.js";
import type { Elevator } from "./types.js";

const MAX_FLOORS_SHOWN = 24;
const WORDS = {
  en: {
    goal: () => "Find every other floor that the display can be made to show.",
    nudge: "Change one digit at a time first. Then share the flips between digits.",
    impossible: "There is no such floor",
    limits: (floors: string, flips: string) =>
      `Floors 1 to ${short(floors)}, up to ${counted(flips, "flip")}`,
    found: "Floors found",
    back: (floor: string) => `Back to floor ${short(floor, 9)}`,
  },
  ko: {
    goal: () => "LED를 반전시켜 보여 줄 수 있는 다른 층을 모두 찾아보세요.",
    nudge: "먼저 한 자리씩 바꿔 보고, 그다음 반전 횟수를 여러 자리에 나눠 써 보세요.",
    impossible: "가능한 층 없음",
    limits: (floors: string, flips: string) => `1~${short(floors)}층, 반전은 ${short(flips)}번까지`,
    found: "찾은 층",
    back: (floor: string) => `${short(floor, 9)}층으로 되돌리기`,
  },
};

export const play: Play<Elevator> = {
  levels,
  firstTaps: 1,
  words: WORDS,
  hasNews: ({ drawn }) => drawn.flipped > 0 && drawn.number !== null,

  score({ puzzle, moves, drawn: { settings }, language }, par) {
    const words = WORDS[language];
    const found = withCore((core) => core.elevatorFloorsFound(puzzle.canonical, moves.join(" ")));
    const missing = Array<string>(Math.max(0, Math.min(MAX_FLOORS_SHOWN, Number(par)) - found.length)).fill(
      "?",
    );
    const chip = (floor: string) => html`<li class=${floor === "?" ? "missing" : ""}>${short(floor, 9)}</li>`;
    return html`<p class="limits">${words.limits(settings.floors, settings.flips)}</p>
      <p>${words.found} <b>${found.length}${par === null ? nothing : ` / ${short(par, 9)}`}</b></p>
      <ul class="found">${[...found.slice(0, MAX_FLOORS_SHOWN), ...missing].map(chip)}</ul>`;
  },

  shortcut({ drawn: { lit, original, flipped, settings }, language }, actions) {
    const goBack = () =>
      actions.play(withCore((core) => core.elevatorJump(Uint8Array.from(lit), Uint8Array.from(original))));
    return flipped > 0 ? button(WORDS[language].back(settings.current), goBack) : nothing;
  },
};
