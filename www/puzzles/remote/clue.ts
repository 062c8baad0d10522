// The presses that a wrong count would pay for, beside the best ones.

import { nothing, svg } from "lit/html.js";
import type { Presses, RemoteClue, RemoteOutput } from "../../wasm/types.js";
import { type ByKind, counted, object, wordsFor } from "../../words/format.js";
import type { ClueRenderer, Finding } from "../clues.js";
import { exhibit, objectPicture } from "../shared/clue-drawing.js";
import { keyFace } from "./drawing.js";

const stepKey = (steps: number) => (steps > 0 ? "+" : "-");
const stepping = (steps: number) => `${stepKey(steps)} × ${Math.abs(steps)}`;

const en = {
  presses: (count: number) => counted(count, "press", "presses"),
  route({ typed, steps }: Presses) {
    if (typed === null) return steps === 0 ? "staying on channel 100" : `${stepping(steps)} from channel 100`;
    return `typing ${typed}${steps === 0 ? "" : ` and then ${stepping(steps)}`}`;
  },
  output: ({ got }: Finding<RemoteClue>): ByKind<RemoteOutput> => ({
    longer: ({ route }) => `${got} is the cost of ${en.route(route)}, which works, but is not the shortest.`,
    broken: ({ route, keys, others }) =>
      `${got} would be the cost of ${en.route(route)}, but ${keys.join(" and ")} ${keys.length > 1 ? "are" : "is"} broken.${others.length > 0 ? ` Typing ${others.join(" or ")} would cost the same.` : ""}`,
    stepsAlone: () => `${got} is the count of a best route without the digits that it types.`,
    belowAny: ({ least }) => `Even with no broken key, it would take ${en.presses(least)}.`,
    aboveStepping: ({ stepping }) =>
      `${got} is more than going from channel 100 without typing, which takes ${en.presses(stepping)}.`,
    unmatched: () => `No route that types a channel and steps straight to N takes ${en.presses(got)}.`,
  }),
  best: ({ best, answer }: Finding<RemoteClue>): string =>
    `The best is ${en.route(best)}: ${en.presses(answer)}.`,
};

const ko: typeof en = {
  presses: (count) => `${count}회`,
  route({ typed, steps }) {
    if (typed === null)
      return steps === 0
        ? "100번에 그대로 있는"
        : `100번에서 ${stepKey(steps)}만 ${Math.abs(steps)}회 누르는`;
    return steps === 0
      ? `${object(typed)} 바로 입력하는`
      : `${object(typed)} 입력하고 ${stepKey(steps)}를 ${Math.abs(steps)}회 누르는`;
  },
  output: ({ got }) => ({
    longer: ({ route }) => `${got}회는 ${ko.route(route)} 방법의 횟수입니다. 가능하지만 최소는 아닙니다.`,
    broken: ({ route, keys, others }) =>
      `${got}회는 ${ko.route(route)} 방법의 횟수인데, ${keys.join(", ")} 버튼이 고장입니다.${others.length > 0 ? ` ${others.join(", ")}번을 입력해도 횟수는 같습니다.` : ""}`,
    stepsAlone: () => `${got}회는 최선의 방법에서 숫자를 입력하는 횟수를 뺀 값입니다.`,
    belowAny: ({ least }) => `고장 난 버튼이 없어도 ${least}회는 눌러야 합니다.`,
    aboveStepping: ({ stepping }) => `${got}회는 100번에서 숫자 없이 가는 ${stepping}회보다도 많습니다.`,
    unmatched: () => `채널을 입력하고 N까지 곧장 가는 방법 중에 ${got}회짜리는 없습니다.`,
  }),
  best: ({ best, answer }) => `최선은 ${ko.route(best)} ${answer}회입니다.`,
};

const WORDS = { en, ko };

/** The keys of a route in a row: the typed channel or else the start, then + or - with its count. */
function keysOf({ typed, steps }: Presses, broken: number[] = []) {
  const keys = [...String(typed ?? ""), ...(steps === 0 ? "" : stepKey(steps))];
  const [start, times] = [typed === null ? "100" : "", steps === 0 ? "" : `× ${Math.abs(steps)}`];
  const left = 15 * start.length;
  const right = left + 38 * keys.length;
  const key = (symbol: string, index: number) => {
    const isBroken = broken.includes(Number(symbol));
    return svg`<g class=${isBroken ? "broken" : ""} transform="translate(${left + 38 * index + 19})">${keyFace(symbol, isBroken)}</g>`;
  };
  const body = svg`<g class="keypad" transform="translate(0 19)">${keys.map(key)}</g>
    <text class="times start" y="19">${start}</text><text class="times start" x=${right + 4} y="19">${times}</text>`;
  const width = right + 14 * times.length;
  return objectPicture("remote", { width, height: 38, widest: 0.75 * width, body });
}

export const clues: ClueRenderer<RemoteClue> = {
  sentences: (finding, language) => [
    wordsFor(WORDS[language].output(finding), finding.is),
    WORDS[language].best(finding),
  ],
  draw({ is, best, got, answer }, language) {
    const { presses } = WORDS[language];
    return [
      "route" in is ? exhibit("wrong", presses(got), keysOf(is.route, "keys" in is ? is.keys : [])) : nothing,
      exhibit("right", presses(answer), keysOf(best)),
    ];
  },
};
