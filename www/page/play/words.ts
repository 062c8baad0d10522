// What Play says, besides the levels' own words.

import { counted, short } from "../../words/format.js";

const en = {
  levels: "Levels",
  levelOf: (number: number, count: number) => `Level ${number} of ${count}`,
  progress: (won: number, count: number) => `${won} of ${count} won`,
  grades: { won: "won", par: "won at par, without help" },
  unknownLevel: (name: string) => `There is no level called “${short(name)}”, so here is another.`,
  challenge: "Challenge",
  today: "Today’s puzzle",
  endless: "Endless",
  endlessWins: (count: number) => `${count} won`,
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  clear: "Clear progress",
  cleared: "Progress cleared. Undo",
  restart: "Restart",
  hint: "Hint",
  showMove: "Hint: show a move",
  thereIsAWay: "There is a way, so this win will have no star. Keep looking.",
  notThat: "Not quite.",
  rightlyImpossible: "Right: it can’t be done",
  won: "Solved!",
  atPar: "Solved at par!",
  overPar: (excess: string) => `Solved, ${short(excess)} over par`,
  hints: (count: number) =>
    count ? `You used ${counted(count, "hint")} on this puzzle.` : "You used no hints.",
  sawAnswer: "You had seen the answer or the explanation.",
  guessedWrong: "You had wrongly said that it can’t be done.",
  givenMoves: (count: number) => `${counted(count, "move")} came with the link.`,
  nextLevel: "Next level",
  nextPuzzle: "Next puzzle",
  startEndless: "Endless puzzles",
  tryForPar: "Try for par",
  again: "Play again",
  finale: (won: number, count: number) =>
    won === count
      ? `You have won all ${count} levels!`
      : `That was the last level. You have won ${won} of ${count}.`,
  copyResult: "Copy my result",
  copyChallenge: "Copy a challenge link",
  onlyYou: "Only you can open this link, because this copy of the site is not public.",
};

const ko: typeof en = {
  levels: "레벨",
  levelOf: (number, count) => `레벨 ${number} / ${count}`,
  progress: (won, count) => `${count}개 중 ${won}개 성공`,
  grades: { won: "성공", par: "도움 없이 완벽하게 성공" },
  unknownLevel: (name) => `“${short(name)}” 레벨은 없어서 다른 레벨을 열었습니다.`,
  challenge: "도전 문제",
  today: "오늘의 퍼즐",
  endless: "무한 도전",
  endlessWins: (count) => `${count}개 성공`,
  difficulties: { easy: "쉬움", medium: "보통", hard: "어려움" },
  clear: "기록 지우기",
  cleared: "기록을 지웠습니다. 되돌리기",
  restart: "처음부터",
  hint: "힌트",
  showMove: "힌트: 다음 수 보기",
  thereIsAWay: "방법이 있습니다. 별은 놓쳤지만 더 찾아보세요.",
  notThat: "아쉽네요.",
  rightlyImpossible: "맞습니다, 풀 수 없습니다",
  won: "성공!",
  atPar: "정답입니다!",
  overPar: (excess) => `성공, 최소보다 ${short(excess)}회 많음`,
  hints: (count) => (count ? `이 문제에서 힌트를 ${count}회 썼습니다.` : "힌트 없이 풀었습니다."),
  sawAnswer: "정답이나 풀이를 먼저 봤습니다.",
  guessedWrong: "풀 수 없다고 잘못 답한 적이 있습니다.",
  givenMoves: (count) => `${count}수는 링크에 들어 있었습니다.`,
  nextLevel: "다음 레벨",
  nextPuzzle: "다음 문제",
  startEndless: "무한 도전",
  tryForPar: "최소 횟수에 도전",
  again: "다시 하기",
  finale: (won, count) =>
    won === count
      ? `${count}개 레벨을 모두 깼습니다!`
      : `마지막 레벨입니다. ${count}개 중 ${won}개를 깼습니다.`,
  copyResult: "결과 복사",
  copyChallenge: "도전장 링크 복사",
  onlyYou: "이 사이트는 공개된 주소가 아니라서, 이 링크는 다른 사람이 열 수 없습니다.",
};

export const PLAY_WORDS = { en, ko };
