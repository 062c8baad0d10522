import type { Play } from "../play.js";
import { heading } from "./heading.js";

export const levels: Play["levels"] = [
  {
    name: "type-it",
    setup: { input: "42 2 7 8" },
    words: {
      en: [
        "Just type it",
        heading.en.firstGoal,
        "Press 4, then 2.",
        "Typing a channel costs one press a digit.",
      ],
      ko: [
        "그냥 누르기",
        heading.ko.firstGoal,
        "4를 누르고 2를 누르세요.",
        "채널을 입력하는 데는 자릿수만큼 누르면 됩니다.",
      ],
    },
  },
  {
    name: "type-then-step",
    setup: { input: "57 1 7" },
    words: {
      en: [
        "Next door",
        "The 7 is broken: reach 57 anyway.",
        "Type a channel next to it, then use + or −.",
        "A route is a channel that you can type, then + or −. It costs the digits plus the distance.",
      ],
      ko: [
        "옆 채널에서",
        "7이 고장 났습니다. 그래도 57번으로 가 보세요.",
        "바로 옆 채널을 입력한 뒤 +나 −를 누르세요.",
        "누를 수 있는 채널로 간 뒤 +/−로 옮깁니다. 비용은 자릿수 + 거리입니다.",
      ],
    },
  },
  {
    name: "no-typing",
    setup: { input: "102 0" },
    words: {
      en: [
        "Nothing is broken",
        "Reach 102: can you beat typing it?",
        "Look at the channel that the TV is on.",
        "Near channel 100, + and − alone beat typing. Always compare with that route.",
      ],
      ko: [
        "고장은 없지만",
        "102번으로 가 보세요. 직접 입력하는 것보다 빠른 길이 있을까요?",
        "TV가 지금 몇 번에 있는지 보세요.",
        "100번 근처에서는 +/−만 누르는 쪽이 빠릅니다. 이 경우를 항상 함께 비교해야 합니다.",
      ],
    },
  },
  {
    name: "from-above",
    setup: { input: "69 1 6" },
    words: {
      en: [
        "From above",
        "Reach 69 without the 6.",
        "You may type a channel past the target.",
        "The best channel to type can lie on either side of the target.",
      ],
      ko: [
        "위에서 내려오기",
        "6 없이 69번으로 가 보세요.",
        "목표보다 큰 채널을 입력해도 됩니다.",
        "가장 좋은 채널은 목표보다 아래일 수도, 위일 수도 있습니다.",
      ],
    },
  },
  {
    name: "only-zero",
    setup: { input: "6 9 1 2 3 4 5 6 7 8 9" },
    words: {
      en: [
        "Only zero",
        "One digit still works: reach 6.",
        "0 is a channel too.",
        "Channel 0 can be typed, and it costs one press. A loop that counts digits by dividing gives it none.",
      ],
      ko: [
        "0만 남았다",
        "멀쩡한 숫자는 하나뿐입니다. 6번으로 가 보세요.",
        "0번도 채널입니다.",
        "0번도 입력할 수 있고 1회가 듭니다. 10으로 나누며 자릿수를 세면 0자리로 잘못 셉니다.",
      ],
    },
  },
  {
    name: "other-length",
    setup: { input: "998 2 8 9" },
    words: {
      en: [
        "A digit more",
        "Reach 998 without 8 or 9.",
        "The channel that you type need not have three digits.",
        "The best channel can be a digit longer or shorter than the target.",
      ],
      ko: [
        "한 자리 더",
        "8과 9 없이 998번으로 가 보세요.",
        "입력할 채널이 꼭 세 자리일 필요는 없습니다.",
        "가장 좋은 채널은 목표보다 한 자리 길거나 짧을 수 있습니다.",
      ],
    },
  },
  {
    name: "tie",
    setup: { input: "1555 8 0 1 3 4 5 6 7 9" },
    words: {
      en: [
        "A dead heat",
        "Two channels are equally near 1555: pick the better. After one + or −, a button makes the rest of the walk.",
        "The walk is the same from both. Count the typing too.",
        "888 and 2222 are both 667 away, but 888 is one press shorter to type. Compare whole costs, not distances.",
      ],
      ko: [
        "거리가 같을 때",
        "1555번과 거리가 같은 채널이 둘입니다. 유리한 쪽을 고르세요. +나 −를 한 번 누르면 연타 버튼이 나옵니다.",
        "옮기는 횟수는 같습니다. 입력하는 횟수도 세어 보세요.",
        "888과 2222는 거리가 667로 같지만 888이 한 번 덜 누릅니다. 거리가 아니라 전체 비용을 비교해야 합니다.",
      ],
    },
  },
  {
    name: "past-the-limit",
    setup: { input: "500000 8 0 2 3 4 6 7 8 9" },
    words: {
      en: [
        "Past the limit",
        "Reach 500000, the largest target of the original problem.",
        "The target has a limit. The channels have none.",
        "511111 is far nearer than 155555. A loop that stops at 500,000 never sees it.",
      ],
      ko: [
        "제한 너머",
        "원래 문제에서 가장 큰 목표인 500000번으로 가 보세요.",
        "목표에는 제한이 있지만 채널에는 없습니다.",
        "511111이 155555보다 훨씬 가깝습니다. 500,000까지만 도는 반복문은 이 채널을 놓칩니다.",
      ],
    },
  },
  {
    name: "whole-method",
    setup: { input: "37094 4 0 1 4 9" },
    words: {
      en: [
        "Both neighbours",
        "Find the nearest channel on each side, and take the better.",
        "Keep the target’s first digits. Going above, fill the rest with the smallest working digit; going below, with the largest.",
        "Only three routes can win: no typing, the nearest channel below (36888), and the nearest above (37222).",
      ],
      ko: [
        "양쪽의 이웃",
        "목표의 아래와 위에서 가장 가까운 채널을 찾아, 유리한 쪽으로 가세요.",
        "앞자리는 목표와 같게 두세요. 위로 갈 때는 나머지를 가장 작은 숫자로, 아래로 갈 때는 가장 큰 숫자로 채웁니다.",
        "후보는 셋뿐입니다. +/−만 쓰기, 아래에서 가장 가까운 채널(36888), 위에서 가장 가까운 채널(37222).",
      ],
    },
  },
];
