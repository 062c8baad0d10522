// What the playground says about this puzzle. It is apart from the back end to keep the widget small.

import type { AboutWords } from "../about.js";
import { heading } from "./heading.js";

export const en: AboutWords = {
  ...heading.en,
  rules: [
    "You have ten tiles, 0 to 9. Put some of them in a row to make a number. It cannot start with 0, though 0 alone is a number.",
    "Make the number nearest to N. If two are as near, the answer is the smaller. With no tiles at all, the answer is -1.",
  ],
  format: "One number: N.",
  inputOrder: "N",
  judgeLimits: "1 ≤ N ≤ 10¹², and one tile of each digit.",
  ourLimits: "N ≥ 0 of up to 1,000 digits, and 0 to 1,000 tiles of each digit.",
  pasteExample: "333 -> 329\n2100 -> 2098",
  mistakes: {
    "tie-goes-up": ["The tie", "When two numbers are as close, the answer is the smaller."],
    "keeps-length": ["Keeping N’s length", "The nearest number may have a digit fewer than N."],
    "shared-used-digits": [
      "One set of used digits for both sides",
      "The number below and the number above each start with a full tray.",
    ],
    "never-backs-up": [
      "Never backing up",
      "Sometimes the number must break away from N before the first repeated digit.",
    ],
    "thirty-two-bits": ["32-bit integers", "N goes up to 10¹², which needs 64 bits."],
    "above-largest": ["N above 9876543210", "No number above it can be made, so that is the answer."],
  },
};

export const ko: AboutWords = {
  ...heading.ko,
  rules: [
    "0부터 9까지 적힌 조각이 하나씩 있습니다. 그중 몇 개를 나란히 놓아 수를 만듭니다. 0으로 시작할 수는 없지만, 0 하나만 놓는 것은 됩니다.",
    "N과 차이가 가장 작은 수를 만드세요. 그런 수가 둘이면 작은 쪽이 정답입니다. 조각이 하나도 없으면 -1입니다.",
  ],
  format: "수 N 하나",
  inputOrder: "N",
  judgeLimits: "1 ≤ N ≤ 10¹², 조각은 숫자마다 하나",
  ourLimits: "N은 0 이상 1,000자리까지, 조각은 숫자마다 0~1,000개",
  pasteExample: "333 → 329\n2100 → 2098",
  mistakes: {
    "tie-goes-up": ["차이가 같은 경우", "차이가 같으면 더 작은 수가 정답입니다."],
    "keeps-length": ["N과 같은 자릿수만 봄", "한 자리 짧은 수가 더 가까울 수 있습니다."],
    "shared-used-digits": [
      "두 후보가 사용 표시를 공유",
      "작은 쪽과 큰 쪽은 각각 조각 열 개를 새로 가지고 시작해야 합니다.",
    ],
    "never-backs-up": [
      "앞자리로 되돌아가지 않음",
      "숫자가 처음 겹치는 자리보다 앞에서 N과 달라져야 할 때가 있습니다.",
    ],
    "thirty-two-bits": ["32비트 정수 사용", "N은 10¹²까지라서 64비트 정수가 필요합니다."],
    "above-largest": ["N이 9876543210보다 큰 경우", "그보다 큰 수는 만들 수 없으니 9876543210이 정답입니다."],
  },
};
