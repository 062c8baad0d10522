// What the playground says about this puzzle. It is apart from the back end to keep the widget small.

import type { AboutWords } from "../about.js";
import { heading } from "./heading.js";

export const en: AboutWords = {
  ...heading.en,
  rules: [
    "A remote has the keys 0 to 9, + and -. Digits type a channel; + and - move one channel up and down. On channel 0, - changes nothing, and there is no highest channel.",
    "The TV is on channel 100. Each key counts as one press, and broken keys cannot be used. Find the fewest presses that reach channel N, or -1 if none do.",
  ],
  format: "N; the number of broken keys M; then those keys. With M = 0 there is no third line.",
  inputOrder: "N, M, broken keys",
  judgeLimits: "0 ≤ N ≤ 500,000, and only digits break.",
  ourLimits: "N and the start channel have up to 1,000 digits, and + and - can break too.",
  pasteExample: "5457\n3\n6 7 8\n-> 6",
  mistakes: {
    "reads-missing-line": [
      "Reading a third line when M = 0",
      "With no broken keys, the input ends after two lines.",
    ],
    "forgets-plus-minus": [
      "Forgetting + and - alone",
      "Close to channel 100, typing nothing is the shortest.",
    ],
    "zero-has-no-digits": [
      "Channel 0 as no digits",
      "Typing 0 takes one press; a loop that divides by 10 until nothing is left counts none.",
    ],
    "all-digits-broken": ["All ten digits broken", "Nothing can be typed, so only + and - are left."],
    "only-zero-works": [
      "Only 0 works",
      "Channel 0 is the one channel that can be typed, and 00 is no other.",
    ],
    "same-length-channels": [
      "Only channels of N’s length",
      "The best channel may have a digit more or a digit fewer than N.",
    ],
    "tie-ignores-length": [
      "The tie between above and below",
      "When both are as close, the one with fewer digits wins.",
    ],
    "stops-at-limit": [
      "Ending the search too early",
      "500,000 limits N, not the channels. Coming down from above can be shorter, from as high as 888,888.",
    ],
  },
};

export const ko: AboutWords = {
  ...heading.ko,
  rules: [
    "리모컨에는 0~9와 +, - 버튼이 있습니다. 숫자로는 채널을 입력하고, +와 -로는 채널을 하나씩 옮깁니다. 0번에서 -를 누르면 그대로이고, 채널의 상한은 없습니다.",
    "지금 채널은 100번입니다. 어떤 버튼이든 누를 때마다 1회로 세고, 고장 난 버튼은 쓸 수 없습니다. N번 채널로 가는 최소 횟수를 구하세요. 갈 수 없으면 -1입니다.",
  ],
  format: "첫째 줄에 N, 둘째 줄에 고장 난 버튼 수 M, 셋째 줄에 그 버튼들. M = 0이면 셋째 줄이 없습니다.",
  inputOrder: "N, M, 고장 난 버튼",
  judgeLimits: "0 ≤ N ≤ 500,000, 숫자 버튼만 고장",
  ourLimits: "N과 시작 채널은 1,000자리까지, +와 -도 고장 가능",
  pasteExample: "5457\n3\n6 7 8\n답: 6",
  mistakes: {
    "reads-missing-line": ["M = 0인데 셋째 줄을 읽음", "고장 난 버튼이 없으면 입력은 두 줄로 끝납니다."],
    "forgets-plus-minus": ["+, -만 쓰는 경우를 빠뜨림", "100번 근처에서는 숫자를 누르지 않는 쪽이 빠릅니다."],
    "zero-has-no-digits": [
      "0번 채널을 0자리로 셈",
      "0번도 1회는 눌러야 합니다. 10으로 나눠 가며 자릿수를 세면 0이 나옵니다.",
    ],
    "all-digits-broken": ["숫자 버튼이 전부 고장", "입력할 수 있는 채널이 없으니 +, -만 써야 합니다."],
    "only-zero-works": ["0만 멀쩡한 경우", "입력할 수 있는 채널은 0 하나뿐입니다. 00도 같은 채널입니다."],
    "same-length-channels": [
      "N과 자릿수가 같은 채널만 봄",
      "한 자리 길거나 짧은 채널이 더 가까울 수 있습니다.",
    ],
    "tie-ignores-length": ["위아래 거리가 같은 경우", "거리가 같으면 자릿수가 적은 채널이 유리합니다."],
    "stops-at-limit": [
      "탐색 범위가 너무 좁음",
      "500,000은 N의 제한일 뿐입니다. 888,888처럼 훨씬 큰 채널에서 내려오는 쪽이 빠를 수 있습니다.",
    ],
  },
};
