// What the playground says about this puzzle. It is apart from the back end to keep the widget small.

import type { AboutWords } from "../about.js";
import { heading } from "./heading.js";

export const en: AboutWords = {
  ...heading.en,
  rules: [
    "Each clock in a grid has one hand, at 0 (twelve o’clock), 1 (three), 2 (six) or 3 (nine). Turning a clock moves its hand a step clockwise, and the hands above, below, left and right of it too.",
    "Find the fewest turns that bring every hand to twelve, or -1 if none do. With two positions, this is the game Lights Out.",
  ],
  format: "A grid such as [[0,3],[3,3]], or rows of digits. For programs: the side, then the rows.",
  inputOrder: "side, rows",
  judgeLimits: "A square of side 2 to 8, with 4 positions, that can be solved.",
  ourLimits: "Sides of 1 to 512, 2 to 12 positions, solvable or not.",
  pasteExample: "[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] -> 3",
  wrongTab: "This looks like a grid of clocks. Paste it in the Clocks tab.",
  mistakes: {
    "turns-wrong-way": [
      "Turning the wrong way",
      "Hands only go clockwise: one at 3 needs one turn, not three.",
    ],
    "only-zero-or-one": [
      "Only 0 or 1 turns in the first row",
      "Each dial of the first row can be turned 0, 1, 2 or 3 times.",
    ],
    "skips-last-row": [
      "Not checking the last row",
      "A first row counts only if the last row also ends at twelve.",
    ],
    "takes-first-solution": [
      "Taking the first solution",
      "4×4 and 5×5 boards have several solutions, with different totals.",
    ],
  },
};

export const ko: AboutWords = {
  ...heading.ko,
  rules: [
    "격자의 시계마다 바늘이 하나씩 있고, 값은 0(12시), 1(3시), 2(6시), 3(9시) 중 하나입니다. 시계 하나를 조작하면 그 시계와 상하좌우 시계의 바늘이 시계 방향으로 한 칸씩 돕니다.",
    "모든 바늘을 12시로 맞추는 최소 조작 횟수를 구하세요. 맞출 수 없으면 -1입니다. 방향이 두 개뿐이면 라이츠 아웃 게임과 같습니다.",
  ],
  format: "[[0,3],[3,3]] 같은 2차원 배열이나 숫자로 된 행들. 프로그램에는 한 변의 길이 다음에 행들을 줍니다.",
  inputOrder: "한 변의 길이, 행",
  judgeLimits: "한 변이 2~8인 정사각형, 4방향, 항상 풀 수 있음",
  ourLimits: "가로세로 1~512, 2~12방향, 풀 수 없는 판도 가능",
  pasteExample: "[[0,3,3,0],[3,2,2,3],[0,3,2,0],[0,3,3,3]] → 3",
  wrongTab: "시계 판처럼 보입니다. 시계 탭에 붙여 넣어 보세요.",
  mistakes: {
    "turns-wrong-way": [
      "반대 방향으로 돌림",
      "바늘은 시계 방향으로만 돕니다. 값이 3이면 세 번이 아니라 한 번입니다.",
    ],
    "only-zero-or-one": [
      "첫 행을 0번, 1번만 돌려 봄",
      "첫 행의 시계는 각각 0번부터 3번까지 돌릴 수 있습니다.",
    ],
    "skips-last-row": ["마지막 행을 확인하지 않음", "마지막 행까지 12시가 되는 첫 행만 답이 됩니다."],
    "takes-first-solution": [
      "처음 찾은 해에서 멈춤",
      "4×4와 5×5 판은 해가 여러 개이고, 해마다 횟수가 다릅니다.",
    ],
  },
};
