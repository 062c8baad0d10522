const en = {
  heading: "The program",
  lit: "The marked lines carry out this step.",
  noLines: "No line is marked for this step.",
  otherMethod: "This program uses the simple method. It does without this step.",
  beyondLimits: "This program is for the original problem, and your input lies outside it.",
  asking: "Your turn first. The code comes back once you get it right, or skip.",
};

const ko: typeof en = {
  heading: "풀이 코드",
  lit: "표시한 줄이 지금 단계입니다.",
  noLines: "이 단계에는 따로 표시할 줄이 없습니다.",
  otherMethod: "이 코드는 단순한 방법으로 풀어서, 이 단계는 거치지 않습니다.",
  beyondLimits: "원래 문제에 맞춘 코드입니다. 지금 입력은 그 조건을 벗어납니다.",
  asking: "먼저 직접 풀어 보세요. 맞히거나 건너뛰면 코드가 다시 나옵니다.",
};

export const CODE_WORDS = { en, ko };
