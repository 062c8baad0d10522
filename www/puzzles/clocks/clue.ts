// Shows the turns that add up to a wrong output, beside the best solution.

import { nothing } from "lit/html.js";
import type { ClocksClue, ClocksOutput, Turning } from "../../wasm/types.js";
import { type ByKind, counted, wordsFor } from "../../words/format.js";
import type { Language } from "../../words/index.js";
import type { ClueRenderer, Finding } from "../clues.js";
import { exhibit, objectPicture } from "../shared/clue-drawing.js";
import { drawBoard } from "./dials.js";

const en = {
  output: ({ got, answer }: Finding<ClocksClue>): ByKind<ClocksOutput> => ({
    firstRowUnturned: () =>
      `${got} is the cost of the chase with the first row unturned, and so is every other output compared. A best solution turns the first row too, and takes ${answer}.`,
    dearer: () => `${got} is the cost of another solution. It works, but the cheapest takes ${answer}.`,
    anticlockwise: () => `${got} would be the fewest turns if a turn went anticlockwise.`,
    dialsTurned: () =>
      `${got} is how many dials a best solution turns. It turns some more than once: ${answer} turns in all.`,
    unfinished: ({ left }) =>
      `${counted(got, "turn")} can bring every row but the last to 12, but that leaves ${counted(left, "hand")} of the last row off.`,
    untouched: ({ left }) => `With no turn, ${counted(left, "hand stays", "hands stay")} off 12.`,
    aboveAll: ({ most }) =>
      `Four turns of a dial change nothing, so no board of this size needs more than ${most}. This one can be solved in ${answer}.`,
    unmatched: ({ solutions }) =>
      solutions === 1
        ? `With at most three turns a dial, this board has one solution. It takes ${answer}, not ${got}.`
        : `With at most three turns a dial, this board has ${solutions} solutions, and none takes ${got}.`,
  }),
  turns: (count: number) => counted(count, "turn"),
  after: (count: number) => `after ${counted(count, "turn")}`,
  backwards: (count: number) => `${count} anticlockwise`,
};

const ko: typeof en = {
  output: ({ got, answer }) => ({
    firstRowUnturned: () =>
      `${got}회는 첫 행을 돌리지 않고 둘째 행부터 맞춰 내려갈 때의 횟수이고, 비교한 다른 출력도 모두 그렇습니다. 최적해는 첫 행도 돌려서 ${answer}회입니다.`,
    dearer: () => `${got}회는 다른 해의 횟수입니다. 그렇게도 풀리지만 최소는 ${answer}회입니다.`,
    anticlockwise: () => `${got}회는 반시계 방향으로 돌린다고 할 때의 최소 횟수입니다.`,
    dialsTurned: () =>
      `최적해가 돌리는 시계가 ${got}개입니다. 여러 번 돌리는 시계가 있어서 횟수는 ${answer}회입니다.`,
    unfinished: ({ left }) =>
      `${got}회 돌리면 나머지 행은 다 맞출 수 있지만, 그러면 마지막 행의 시곗바늘 ${left}개가 12시가 아닙니다.`,
    untouched: ({ left }) => `한 번도 돌리지 않으면 시곗바늘 ${left}개가 12시가 아닙니다.`,
    aboveAll: ({ most }) =>
      `한 시계를 네 번 돌리면 제자리라서, 이 크기의 판은 ${most}회를 넘길 일이 없습니다. 이 판은 ${answer}회면 풀립니다.`,
    unmatched: ({ solutions }) =>
      solutions === 1
        ? `시계마다 3회 이하로 돌리는 해는 하나뿐이고, ${got}회가 아니라 ${answer}회입니다.`
        : `시계마다 3회 이하로 돌리는 해는 ${solutions}개인데, ${got}회짜리는 없습니다.`,
  }),
  turns: (count) => `${count}회`,
  after: (count) => `${count}회 돌린 뒤`,
  backwards: (count) => `반시계 방향 ${count}회`,
};

const WORDS = { en, ko };

/** Each dial has its turns in its corner. On a board that `isPlayed`, the hands still off 12 are outlined. */
function picture({ turns, hands }: Turning, side: number, language: Language, isPlayed = false) {
  const size = { rows: side, columns: side };
  const board = {
    ...size,
    positions: 4,
    hands: Uint8Array.from(hands),
    badges: Uint8Array.from(turns),
    isOutlined: (cell: number) => isPlayed && hands[cell],
  };
  const drawing = drawBoard(board, { ...size, top: 0, left: 0 }, { language });
  return objectPicture("clocks", { ...drawing, widest: drawing.width });
}

export const clues: ClueRenderer<ClocksClue> = {
  sentences: (finding, language) => [wordsFor(WORDS[language].output(finding), finding.is)],
  draw({ is, best, side, got, answer }, language) {
    const { turns, after, backwards } = WORDS[language];
    const isPlayed = is.kind === "unfinished" || is.kind === "firstRowUnturned";
    const caption = isPlayed ? after : is.kind === "anticlockwise" ? backwards : turns;
    return [
      "turning" in is
        ? exhibit("wrong", caption(got), picture(is.turning, side, language, isPlayed))
        : nothing,
      exhibit("right", turns(answer), picture(best, side, language)),
    ];
  },
};
