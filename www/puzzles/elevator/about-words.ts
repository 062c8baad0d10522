// What the playground says about this puzzle. It is separate from the back end to keep the widget small.

import type { AboutWords } from "../about.js";
import { heading } from "./heading.js";

export const en: AboutWords = {
  ...heading.en,
  rules: [
    "A building has floors 1 to N. Its elevator shows the floor on K seven-segment digits, padded with zeros on the left, and it stands on floor X.",
    "You may flip at least 1 and at most P segments: a lit one goes dark, and a dark one lights up. Count the floors from 1 to N that the display can then show. The 6 and the 9 have six segments each, and the 7 has three.",
  ],
  format: "One line: N K P X, with 1 ≤ X ≤ N < 10^K.",
  inputOrder: "N K P X",
  judgeLimits: "K ≤ 6 and 1 ≤ P ≤ 42.",
  ourLimits: "K ≤ 200 and any P ≥ 0.",
  pasteExample: "9 1 2 5\n-> 4",
  mistakes: {
    "counts-current-floor": [
      "Counting X itself",
      "At least one segment must flip, so the real floor never counts.",
    ],
    "counts-floor-zero": ["Counting floor 0", "The floors start at 1."],
    "no-zero-padding": [
      "No zero padding",
      "The display always has K digits, and its leading zeros can flip too.",
    ],
    "six-without-tail": [
      "A 6 without its top",
      "The 6 lights its top segment, so it is one flip from 5. Check the bottom of the 9 too.",
    ],
    "nine-without-tail": [
      "A 9 without its bottom",
      "The 9 lights its bottom segment, so it is one flip from 3.",
    ],
    "four-segment-seven": ["A 7 of four segments", "The 7 has three segments, so it is one flip from 1."],
  },
};

export const ko: AboutWords = {
  ...heading.ko,
  rules: [
    "1층부터 N층까지 있는 건물의 엘리베이터가 X층에 서 있습니다. 층수는 7세그먼트 숫자 K자리로 표시하고, 빈 앞자리는 0으로 채웁니다.",
    "LED를 1개 이상 P개 이하로 골라 반전시킬 수 있습니다. 켜진 것은 꺼지고 꺼진 것은 켜집니다. 이렇게 해서 보여 줄 수 있는 1 이상 N 이하의 층이 몇 개인지 구하세요. 6과 9는 LED 여섯 개, 7은 세 개로 그립니다.",
  ],
  format: "한 줄에 N K P X. 1 ≤ X ≤ N < 10^K입니다.",
  inputOrder: "N K P X",
  judgeLimits: "K ≤ 6, 1 ≤ P ≤ 42",
  ourLimits: "K ≤ 200, P는 0 이상 아무 값",
  pasteExample: "9 1 2 5\n답: 4",
  mistakes: {
    "counts-current-floor": ["X 자신까지 셈", "적어도 하나는 반전시켜야 하니 현재 층은 빠집니다."],
    "counts-floor-zero": ["0층까지 셈", "층은 1부터 시작합니다."],
    "no-zero-padding": [
      "앞자리 0을 채우지 않음",
      "디스플레이는 항상 K자리이고, 앞의 0도 반전시킬 수 있습니다.",
    ],
    "six-without-tail": [
      "6의 윗변 누락",
      "6은 맨 위 LED도 켜져 있어서 5와 한 칸 차이입니다. 9의 아랫변도 함께 확인하세요.",
    ],
    "nine-without-tail": ["9의 아랫변 누락", "9는 맨 아래 LED도 켜져 있어서 3과 한 칸 차이입니다."],
    "four-segment-seven": ["7을 LED 네 개로 그림", "7은 LED가 세 개라서 1과 한 칸 차이입니다."],
  },
};
