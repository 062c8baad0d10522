const en = {
  question: "Your turn",
  right: "Right.",
  wrong: "Not quite.",
  done: "That’s my answer",
  retry: "Try again",
  skip: "Skip",
  onward: "Continue",
  keys: "The ← and → keys step too.",
  recap: "The method, on any input",
  ownInput: "Change the input, or see its answer",
};

const ko: typeof en = {
  question: "직접 해 보기",
  right: "맞았습니다.",
  wrong: "아쉽네요.",
  done: "정답 확인",
  retry: "다시 하기",
  skip: "건너뛰기",
  onward: "계속",
  keys: "← → 키로도 넘길 수 있습니다.",
  recap: "풀이 정리",
  ownInput: "입력 바꾸기, 정답 미리 보기",
};

export const LEARN_WORDS = { en, ko };
