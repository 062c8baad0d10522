// What is said of a search, by the page and by the command.

import { counted } from "../words/format.js";
import type { Hint } from "./diagnosis.js";

const en = {
  verdicts: {
    wrong: "Wrong answer",
    crash: "The program crashed",
    flood: "The program printed far too much",
  },
  tooSlow: "Too slow on this input",
  timedOutTwice: (seconds: number) => `It had no answer after ${seconds} s, twice.`,
  noWrongAnswer: (cases: number) => `No wrong answer was found: ${counted(cases, "other case")} agreed.`,
  doubtful: (seconds: number) =>
    `One input had no answer after ${seconds} s, and its second try was not finished.`,
  unanswered: "Input with no answer yet",
  agreed: (cases: number) =>
    `Agreed on the ${counted(cases, "case")} tried. That is good evidence, but no proof.`,
  agreedOnFew: (cases: number) =>
    `Agreed on the ${counted(cases, "case")} tried. That is too few to say much.`,
  outOfTime: "The time was up before the other cases.",
  timeUp: "The time was up.",
  stopped: "Stopped.",
  agreedSoFar: (cases: number) => `Agreed on ${counted(cases, "case")} so far.`,
  unfinished: (agreed: number, total: number) =>
    `Only ${agreed} of the first ${total} cases finished. Nothing failed, but a pass needs them all.`,
  nothingKnown: "No case was finished, so there is no verdict.",
  slowest: (seconds: string) => `Slowest input, at ${seconds} s`,
  speed: {
    stoppedAt: (line: string) => `Line ${line} was running when it was cut off.`,
    title: "Speed and memory",
    comparing:
      "One input is slow, so it gets more time, based on how long the baseline solution takes here. This can take minutes.",
    noAnswer: (seconds: number) => `The program had no answer after ${seconds} s.`,
    baselineTook: (seconds: string) =>
      `The baseline solution (brute force), in the same language on this device, took ${seconds} s.`,
    baselineNeedsOver: (seconds: number) =>
      `The baseline solution (brute force), in the same language on this device, needs over ${seconds} s.`,
    notCompared: "It was not compared with the baseline solution.",
    notFarSlower: (seconds: string) =>
      `One input took ${seconds} s, which is not far slower than the baseline solution.`,
    limit: (seconds: number) =>
      `The original time limit is ${seconds} s, with extra time for Python and Java.`,
    noLimit: "We do not know the original time and memory limits.",
    overLimit: (seconds: string) =>
      `At ${seconds} s on this device, the program may be too slow for the judge.`,
    needsExtraTime: (seconds: string) =>
      `At ${seconds} s on this device, the program may be too slow, unless its language gets enough extra time.`,
  },
  memory: {
    most: (megabytes: number) => `Most memory measured: ${megabytes} MB.`,
    limit: (megabytes: number) => `The original memory limit is ${megabytes} MB.`,
    mayBeOver: "The program may exceed it at the judge.",
    much: "That is a lot. Compare it with your judge’s memory limit, which this check does not apply.",
    notMeasured: "Memory was not measured.",
  },
  likely: (mistake: string) => `Likely mistake: ${mistake}.`,
  hints: {
    readsFile: "The program opens a file, such as input.txt. A judge has no such file: read standard input.",
    neverCalled:
      "The program printed nothing: it defines solution, but never calls it. Read standard input, call solution, and print the answer.",
    printsNothing:
      "The program printed nothing. Print the answer to standard output. If a function does that, check that it is called; if the output is buffered, flush it.",
    printsMore:
      "The program prints more than an answer, which a judge counts as wrong. Remove prompts, and send debugging output to standard error.",
  } satisfies Record<Hint, string>,
  nothing: "(nothing)",
  couldNotRun: "Could not run.",
  doesNotCompile: "The program does not compile.",
  doesNotStart: "The program does not start.",
  progress: {
    timedOutAt: (line: string) => `Time ran out on line ${line}.`,
    opening: (agreed: number, total: number, isOnLargest: boolean) =>
      `${agreed} of ${total} agree${isOnLargest ? "; running the largest" : ""}…`,
    later: (agreed: number, seconds: number | undefined) =>
      `${counted(agreed, "case agrees", "cases agree")}${seconds === undefined ? "" : `, ${seconds} s left`}…`,
  },
  shrinking: "Found one. Making it smaller…",
};

const ko: typeof en = {
  verdicts: { wrong: "틀렸습니다", crash: "런타임 에러", flood: "출력 초과" },
  tooSlow: "이 입력에서 너무 느립니다",
  timedOutTwice: (seconds) => `두 번 실행했지만 모두 ${seconds}초 안에 끝나지 않았습니다.`,
  noWrongAnswer: (cases) => `틀린 답은 찾지 못했습니다. 다른 입력 ${cases}개에서는 답이 일치했습니다.`,
  doubtful: (seconds) => `입력 하나가 ${seconds}초 안에 끝나지 않았고, 두 번째 실행은 마치지 못했습니다.`,
  unanswered: "아직 답이 나오지 않은 입력",
  agreed: (cases) => `실행해 본 입력 ${cases}개에서 답이 일치했습니다. 좋은 근거이지만 증명은 아닙니다.`,
  agreedOnFew: (cases) => `실행해 본 입력 ${cases}개에서 답이 일치했습니다. 맞다고 보기에는 너무 적습니다.`,
  outOfTime: "나머지 입력은 시간이 다 되어 실행하지 않았습니다.",
  timeUp: "시간이 다 되었습니다.",
  stopped: "멈췄습니다.",
  agreedSoFar: (cases) => `지금까지 입력 ${cases}개에서 답이 일치했습니다.`,
  unfinished: (agreed, total) =>
    `처음 입력 ${total}개가 모두 일치해야 통과인데, 아직 ${agreed}개만 확인했습니다.`,
  nothingKnown: "끝까지 실행한 입력이 없어서 판정할 수 없습니다.",
  slowest: (seconds) => `가장 오래 걸린 입력 (${seconds}초)`,
  speed: {
    stoppedAt: (line) => `중단될 때 ${line}번째 줄을 실행하고 있었습니다.`,
    title: "속도와 메모리",
    comparing:
      "오래 걸리는 입력이 있어, 이 기기에서 기본 풀이가 걸리는 시간에 맞춰 더 기다립니다. 몇 분 걸릴 수 있습니다.",
    noAnswer: (seconds) => `프로그램이 ${seconds}초 안에 끝나지 않았습니다.`,
    baselineTook: (seconds) => `같은 언어로 짠 기본 풀이(완전 탐색)는 이 기기에서 ${seconds}초 걸렸습니다.`,
    baselineNeedsOver: (seconds) =>
      `같은 언어로 짠 기본 풀이(완전 탐색)도 이 기기에서 ${seconds}초 넘게 걸립니다.`,
    notCompared: "기본 풀이와는 비교하지 않았습니다.",
    notFarSlower: (seconds) => `${seconds}초가 걸린 입력이 있지만, 기본 풀이보다 크게 느리지는 않습니다.`,
    limit: (seconds) => `원래 문제의 시간 제한은 ${seconds}초이고, Python과 Java에는 추가 시간이 있습니다.`,
    noLimit: "원래 문제의 시간 제한과 메모리 제한은 확인하지 못했습니다.",
    overLimit: (seconds) => `이 기기에서 ${seconds}초가 걸렸으니 채점에서 시간 초과가 날 수 있습니다.`,
    needsExtraTime: (seconds) =>
      `이 기기에서 ${seconds}초가 걸렸으니, 언어별 추가 시간이 충분하지 않으면 시간 초과가 날 수 있습니다.`,
  },
  memory: {
    most: (megabytes) => `측정된 최대 메모리: ${megabytes} MB.`,
    limit: (megabytes) => `원래 문제의 메모리 제한은 ${megabytes} MB입니다.`,
    mayBeOver: "채점에서 메모리 초과가 날 수 있습니다.",
    much: "꽤 많은 양입니다. 여기서는 문제의 메모리 제한을 적용하지 않으니 직접 비교해 보세요.",
    notMeasured: "메모리는 측정하지 못했습니다.",
  },
  likely: (mistake) => `의심되는 실수: ${mistake}.`,
  hints: {
    readsFile: "input.txt 같은 파일을 열고 있습니다. 채점 환경에는 그 파일이 없으니 표준 입력에서 읽으세요.",
    neverCalled:
      "solution을 정의만 하고 호출하지 않아서 아무것도 출력하지 않았습니다. 표준 입력을 읽고 solution을 호출한 뒤 답을 출력하세요.",
    printsNothing:
      "아무것도 출력하지 않았습니다. 답을 표준 출력으로 출력하세요. 출력하는 함수를 호출했는지, 버퍼를 flush했는지도 확인하세요.",
    printsMore:
      "답 말고 다른 내용도 출력하고 있어서 채점에서는 오답입니다. 입력 안내 문구는 지우고, 디버그 출력은 표준 에러로 보내세요.",
  },
  nothing: "(없음)",
  couldNotRun: "실행하지 못했습니다.",
  doesNotCompile: "컴파일 에러입니다.",
  doesNotStart: "프로그램이 시작되지 않습니다.",
  progress: {
    timedOutAt: (line) => `${line}번째 줄에서 시간이 다 됐습니다.`,
    opening: (agreed, total, isOnLargest) =>
      `${total}개 중 ${agreed}개 일치${isOnLargest ? ", 가장 큰 입력 실행 중" : ""}…`,
    later: (agreed, seconds) => `입력 ${agreed}개 일치${seconds === undefined ? "" : `, ${seconds}초 남음`}…`,
  },
  shrinking: "반례를 찾았습니다. 더 작게 줄이는 중…",
};

export const CHECK_WORDS = { en, ko };
