// What Check.java prints, by the names that it asks for.

import type { Language } from "../../words/index.js";
import { CHECK_WORDS } from "../words.js";

const en = {
  searching: (seconds: number) =>
    `Looking for a counter-example, for about ${seconds} s, or longer if the program is slow…`,
  input: "Input",
  right: "Right answer",
  yours: "Your output",
  ending: "How it ended",
  explained: "See it explained",
  spaceBefore: "The number is right, but white space comes before it, which a judge counts as wrong.",
  unfinished: (cases: number) => `A pass needs all of the first ${cases} cases.`,
  toFinish: "For a verdict, run it again without --budget, or with a larger one.",
  needsJdk: "This Java has no compiler. Use a JDK 11 or later, not a JRE.",
  badOption:
    "The options are --budget, --timeout and --cases, each with a whole number above 0. Check this one:",
};

const ko: typeof en = {
  searching: (seconds) => `반례를 찾는 중입니다. ${seconds}초쯤 걸리고, 느린 프로그램은 더 걸립니다…`,
  input: "입력",
  right: "정답",
  yours: "내 출력",
  ending: "종료 원인",
  explained: "풀이 보기",
  spaceBefore: "숫자는 맞지만 그 앞에 공백이나 빈 줄이 있어서 채점에서는 오답입니다.",
  unfinished: (cases) => `처음 입력 ${cases}개가 모두 일치해야 통과입니다.`,
  toFinish: "판정을 받으려면 --budget을 빼거나 늘려서 다시 실행하세요.",
  needsJdk: "이 Java에는 컴파일러가 없습니다. JRE가 아닌 JDK 11 이상으로 실행하세요.",
  badOption: "옵션은 --budget, --timeout, --cases이고, 값은 1 이상의 정수입니다. 확인할 옵션:",
};

/** Stands for any count but 1, and becomes the `#` that the file fills in. */
const MANY = 987;

export function wordsOfFile(language: Language): Record<string, string> {
  // The file has no use for those that are left out.
  const { verdicts, hints, progress, slowest, likely, speed, memory, unfinished, ...shared } =
    CHECK_WORDS[language];
  const entries = Object.entries({ ...shared, ...verdicts, ...hints, ...{ en, ko }[language] }).flatMap(
    ([name, word]): [string, string][] =>
      typeof word === "string"
        ? [[name, word]]
        : [
            [name, word(MANY).replace(String(MANY), "#")],
            [`${name}.one`, word(1)],
          ],
  );
  // Not every console's code page has an ellipsis.
  return Object.fromEntries(entries.map(([name, text]) => [name, text.replace("…", "...")]));
}
