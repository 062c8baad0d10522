import type { Play } from "../play.js";
import { heading } from "./heading.js";

export const levels: Play["levels"] = [
  {
    name: "one-of-each",
    setup: { input: "99" },
    words: {
      en: [
        "Only one 9",
        heading.en.firstGoal,
        "Keep the first 9. Which tile is the next best?",
        "Each tile is used once. Keep N’s digits for as long as you can, and change the rest as little as you can.",
      ],
      ko: [
        "9는 하나뿐",
        heading.ko.firstGoal,
        "앞의 9는 그대로 두세요. 그다음으로 좋은 조각은 무엇일까요?",
        "조각은 한 번씩만 씁니다. N의 앞자리를 되도록 길게 유지하고, 나머지를 조금만 바꿉니다.",
      ],
    },
  },
  {
    name: "tie",
    setup: { input: "11" },
    words: {
      en: [
        "A tie",
        "Two numbers are equally near 11: only one of them wins.",
        "On a tie, the smaller number wins.",
        "10 and 12 are both 1 away, and the smaller wins. In code, that is < against ≤.",
      ],
      ko: [
        "차이가 같을 때",
        "11과 차이가 같은 수가 둘입니다. 정답은 그중 하나입니다.",
        "차이가 같으면 작은 수가 정답입니다.",
        "10과 12는 차이가 1로 같고, 작은 쪽이 정답입니다. 코드에서는 <와 ≤ 하나로 갈립니다.",
      ],
    },
  },
  {
    name: "fill-high",
    setup: { input: "662" },
    words: {
      en: [
        "Fill high",
        "Make the number nearest to 662.",
        "After you go below N at one digit, make the rest as large as you can.",
        "Once a number has dropped below N, fill the rest with the largest tiles left.",
      ],
      ko: [
        "크게 채우기",
        "662에 가장 가까운 수를 만들어 보세요.",
        "한 자리에서 N보다 작아졌다면, 나머지는 최대한 크게 채우세요.",
        "한번 N보다 작아진 뒤에는 남은 조각 중 큰 것부터 채웁니다.",
      ],
    },
  },
  {
    name: "fill-low",
    setup: { input: "115" },
    words: {
      en: [
        "Fill low",
        "Make the number nearest to 115.",
        "Try a number above N too.",
        "Once a number has passed N, fill the rest with the smallest tiles. Each side starts with a full tray: 109 and 120 both use the 0.",
      ],
      ko: [
        "작게 채우기",
        "115에 가장 가까운 수를 만들어 보세요.",
        "N보다 큰 수도 만들어 보세요.",
        "한번 N보다 커진 뒤에는 작은 조각부터 채웁니다. 109와 120이 둘 다 0을 쓰듯, 두 후보는 조각을 따로 씁니다.",
      ],
    },
  },
  {
    name: "shorter",
    setup: { input: "1000" },
    words: {
      en: [
        "Mind the length",
        "Make the number nearest to 1000.",
        "You need not fill four slots.",
        "987 beats 1023: the answer can have fewer digits than N.",
      ],
      ko: [
        "자릿수의 함정",
        "1000에 가장 가까운 수를 만들어 보세요.",
        "네 칸을 다 채울 필요는 없습니다.",
        "987이 1023보다 가깝습니다. 정답은 N보다 자릿수가 적을 수 있습니다.",
      ],
    },
  },
  {
    name: "longer",
    setup: { input: "95", tiles: "0012" },
    words: {
      en: [
        "Other tiles",
        "With only these four tiles, make the number nearest to 95.",
        "There is a spare slot on the left.",
        "100 beats 21: with other tiles, the answer can have more digits than N too.",
      ],
      ko: [
        "다른 조각으로",
        "이 조각 네 개만으로 95에 가장 가까운 수를 만들어 보세요.",
        "왼쪽에 빈칸이 하나 더 있습니다.",
        "100이 21보다 가깝습니다. 조각이 달라지면 정답이 N보다 길 수도 있습니다.",
      ],
    },
  },
  {
    name: "back-up",
    setup: { input: "2100" },
    words: {
      en: [
        "Backing up",
        "Make the number nearest to 2100.",
        "No four-digit number that starts with 21 is below N. Give up the 1.",
        "2103 keeps more of N, but 2098 is nearer. Sometimes the number must leave N before the digit that repeats.",
      ],
      ko: [
        "되돌아가기",
        "2100에 가장 가까운 수를 만들어 보세요.",
        "21로 시작하는 네 자리 수는 N보다 작을 수 없습니다. 1을 포기해 보세요.",
        "21로 시작하면 2103이 최선이지만, 둘째 자리로 되돌아가 바꾼 2098이 더 가깝습니다. 숫자가 겹치는 자리보다 앞에서 갈라져야 할 때가 있습니다.",
      ],
    },
  },
  {
    name: "largest",
    setup: { input: "7600", tiles: "0257" },
    words: {
      en: [
        "Out of tiles",
        "With only these four tiles, make the number nearest to 7600.",
        "Can you make any number above 7600?",
        "Nothing above 7520 can be made, so a search upwards would never end. With all ten tiles, the same happens above 9876543210.",
      ],
      ko: [
        "조각이 모자랄 때",
        "이 조각 네 개만으로 7600에 가장 가까운 수를 만들어 보세요.",
        "7600보다 큰 수를 만들 수 있나요?",
        "7520보다 큰 수는 만들 수 없어서, 위로만 찾으면 끝나지 않습니다. 조각이 열 개일 때는 9876543210 위에서 같은 일이 생깁니다.",
      ],
    },
  },
  {
    name: "whole-method",
    setup: { input: "5000000" },
    words: {
      en: [
        "A photo finish",
        "Build the best number on each side of 5000000, and keep the nearer.",
        "One starts with 4 and is filled high. The other starts with 50 and is filled low.",
        "Only two numbers can win: the largest below (4987653) and the smallest above (5012346). Here they differ in distance by just 1.",
      ],
      ko: [
        "간발의 차",
        "5000000의 아래와 위에서 가장 가까운 수를 만들어 보고, 더 가까운 쪽을 남기세요.",
        "하나는 4로 시작해 크게 채우고, 다른 하나는 50으로 시작해 작게 채웁니다.",
        "후보는 둘뿐입니다. 아래에서 가장 큰 수(4987653)와 위에서 가장 작은 수(5012346). 여기서는 거리가 딱 1 차이입니다.",
      ],
    },
  },
];
