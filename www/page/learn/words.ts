const en = {
  question: "Your turn",
  right: "Right.",
  wrong: "Not quite.",
  done: "That’s my answer",
  retry: "Try again",
  clear: "Clear",
  skip: "Skip",
  onward: "Continue",
  keys: "You can also use the ← and → keys.",
  recap: "What the fast program does",
  beyondLimits: "This program is for the original problem, and your input lies outside it.",
  ownInput: "Change the input, or see its answer",
};

const ko: typeof en = {
  question: "직접 해 보기",
  right: "맞았습니다.",
  wrong: "아쉽네요.",
  done: "정답 확인",
  retry: "다시 하기",
  clear: "지우기",
  skip: "건너뛰기",
  onward: "계속",
  keys: "← → 키로도 넘길 수 있습니다.",
  recap: "빠른 풀이 정리",
  beyondLimits: "원래 문제에 맞춘 코드입니다. 지금 입력은 그 조건을 벗어납니다.",
  ownInput: "입력 바꾸기, 정답 미리 보기",
};

export const LEARN_WORDS = { en, ko };
