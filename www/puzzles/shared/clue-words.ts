// What the clues of all puzzles say: of text that is no answer, and of what the failures share.

import type { Feature, Pattern, Shared, TextFault } from "../../wasm/types.js";
import { type ByKind, object, subject, wordsFor } from "../../words/format.js";
import type { Language } from "../../words/index.js";

interface Words {
  texts: Record<TextFault, (answer: number) => string>;
  constant(got: number, tried: number): string;
  features: ByKind<Feature>;
  shared: ByKind<Shared>;
  tally(failed: number, tried: number): string;
}

const en: Words = {
  texts: {
    empty: () => "The output is empty.",
    spaceFirst: () =>
      "The number is right, but a blank line or a space comes first. A judge allows those only after the answer.",
    respelt: (answer) => `The value is right, but a judge compares text: it must be exactly ${answer}.`,
    leadingZero: () => "The output starts with a 0, and no answer has a leading zero.",
    negative: () =>
      "The output is negative. Within the problem’s limits, every input has an answer of 0 or more.",
    huge: () => "The output has more than 15 digits. No answer within the problem’s limits has more than 10.",
    severalWords: () =>
      "The output has several parts. An answer is one number, so send debugging prints to standard error.",
    notDigits: () => "An answer is written in the digits 0 to 9 alone, and this output is not.",
  },
  constant: (got, tried) =>
    `The program prints ${got} for every input: all ${tried} that were compared. Check that it uses the input it is given.`,
  features: {
    padded: () => "X is shown with a leading zero",
    zeroInReach: () => "P flips are enough to show 0",
    topInReach: () => "P flips are enough to show N",
    shows: ({ digit }) => `the display shows the digit ${digit}`,
    noneBroken: () => "no key is broken",
    allBroken: () => "all ten digits are broken",
    steppingIsBest: () => "no route beats + or - alone",
    typesZero: () => "a best route types channel 0",
    typesShorter: () => "a best route types fewer digits than N has",
    typesLonger: () => "a best route types more digits than N has",
    typesBelow: () => "a best route types a channel below N",
    typesAbove: () => "a best route types a channel above N",
    broken: ({ digit }) => `the key ${digit} is broken`,
    works: ({ digit }) => `the key ${digit} works`,
    tie: () => "two numbers are equally near",
    answerIsTarget: () => "N itself can be made",
    answerShorter: () => "the answer has fewer digits than N",
    answerLonger: () => "the answer has more digits than N",
    answerBelow: () => "the answer is below N",
    answerAbove: () => "the answer is above N",
    answerHas: ({ digit }) => `the answer has the digit ${digit}`,
    lengthFrom: ({ length }) => `N has at least ${length} digits`,
    severalSolutions: () => "the board has several solutions",
    turnsFirstRow: () => "a best solution turns a dial of the first row",
    turnsLastRow: () => "a best solution turns a dial of the last row",
    turnsOneDial: ({ times }) => `a best solution turns some dial ${times} times`,
    sideFrom: ({ side }) => `the board is at least ${side}×${side}`,
  },
  shared: {
    offset: ({ by }) => `Each wrong output is ${Math.abs(by)} too ${by > 0 ? "high" : "low"}.`,
    output: ({ got }) => `Each wrong output is ${got}.`,
    tooHigh: () => "Each wrong output is too high.",
    tooLow: () => "Each wrong output is too low.",
    feature: ({ feature }) => `In each case that failed, ${wordsFor(en.features, feature)}.`,
  },
  tally: (failed, tried) =>
    failed === tried
      ? `All ${tried} cases compared failed.`
      : `Of ${tried} cases compared, ${failed} failed.`,
};

const ko: Words = {
  texts: {
    empty: () => "출력이 비어 있습니다.",
    spaceFirst: () => "값은 맞지만 앞에 빈 줄이나 공백이 있습니다. 공백은 답 뒤에만 허용됩니다.",
    respelt: (answer) =>
      `값은 맞지만 채점은 글자 그대로 비교합니다. 정확히 ${object(answer)} 출력해야 합니다.`,
    leadingZero: () => "출력 앞에 0이 붙어 있습니다. 답의 앞에는 0을 붙이지 않습니다.",
    negative: () => "출력이 음수입니다. 문제의 제한 안에서는 답이 항상 0 이상입니다.",
    huge: () => "출력이 15자리를 넘습니다. 문제의 제한 안에서는 답이 10자리를 넘지 않습니다.",
    severalWords: () =>
      "출력한 값이 여러 개입니다. 정수 하나만 출력하고, 디버깅용 출력은 표준 에러로 보내세요.",
    notDigits: () => "답은 0~9의 숫자로만 쓰는데, 이 출력에는 다른 문자가 있습니다.",
  },
  constant: (got, tried) =>
    `비교한 입력 ${tried}개 모두에서 똑같이 ${object(got)} 출력합니다. 주어진 입력을 실제로 쓰고 있는지 확인하세요.`,
  features: {
    padded: () => "X 앞에 0이 채워지는",
    zeroInReach: () => "P개 이하의 반전으로 0을 만들 수 있는",
    topInReach: () => "P개 이하의 반전으로 N을 만들 수 있는",
    shows: ({ digit }) => `디스플레이에 숫자 ${subject(digit)} 있는`,
    noneBroken: () => "고장 난 버튼이 없는",
    allBroken: () => "숫자 버튼이 전부 고장 난",
    steppingIsBest: () => "+, -만 누르는 것이 최선인",
    typesZero: () => "0번을 입력하는 것이 최선인",
    typesShorter: () => "N보다 자릿수가 적은 채널을 입력하는 것이 최선인",
    typesLonger: () => "N보다 자릿수가 많은 채널을 입력하는 것이 최선인",
    typesBelow: () => "N보다 작은 채널에서 올라가는 것이 최선인",
    typesAbove: () => "N보다 큰 채널에서 내려오는 것이 최선인",
    broken: ({ digit }) => `${digit} 버튼이 고장 난`,
    works: ({ digit }) => `${digit} 버튼이 멀쩡한`,
    tie: () => "두 수가 똑같이 가까운",
    answerIsTarget: () => "N 자체를 만들 수 있는",
    answerShorter: () => "정답의 자릿수가 N보다 적은",
    answerLonger: () => "정답의 자릿수가 N보다 많은",
    answerBelow: () => "정답이 N보다 작은",
    answerAbove: () => "정답이 N보다 큰",
    answerHas: ({ digit }) => `정답에 숫자 ${subject(digit)} 들어가는`,
    lengthFrom: ({ length }) => `N이 ${length}자리 이상인`,
    severalSolutions: () => "해가 여러 개인",
    turnsFirstRow: () => "최적해가 첫 행의 시계를 돌리는",
    turnsLastRow: () => "최적해가 마지막 행의 시계를 돌리는",
    turnsOneDial: ({ times }) => `최적해가 어떤 시계를 ${times}번 돌리는`,
    sideFrom: ({ side }) => `판이 ${side}×${side} 이상인`,
  },
  shared: {
    offset: ({ by }) => `틀린 출력은 모두 정답보다 ${Math.abs(by)}만큼 ${by > 0 ? "큽니다" : "작습니다"}.`,
    output: ({ got }) => `틀린 출력은 모두 ${got}입니다.`,
    tooHigh: () => "틀린 출력은 모두 정답보다 큽니다.",
    tooLow: () => "틀린 출력은 모두 정답보다 작습니다.",
    feature: ({ feature }) => `틀린 입력은 모두 ${wordsFor(ko.features, feature)} 경우입니다.`,
  },
  tally: (failed, tried) =>
    `비교한 입력 ${tried}개${failed === tried ? " 모두" : ` 중 ${failed}개`}에서 틀렸습니다.`,
};

const WORDS = { en, ko };

export const describeText = (fault: TextFault, answer: number, language: Language) =>
  WORDS[language].texts[fault](answer);

export const describeConstant = (got: number, tried: number, language: Language) =>
  WORDS[language].constant(got, tried);

export function describePattern({ shared, failed, tried }: Pattern, withTally: boolean, language: Language) {
  const words = WORDS[language];
  return `${withTally ? `${words.tally(failed, tried)} ` : ""}${wordsFor(words.shared, shared)}`;
}
