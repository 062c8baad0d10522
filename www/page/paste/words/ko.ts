import type { PasteWords } from "./en.js";

export const ko: PasteWords = {
  label: "읽을 입력",
  texts: "텍스트 목록",
  origins: { typed: "직접 쓴 내용", link: "링크의 내용" },
  readAs: "표시 안내:",
  roles: { input: "입력", answer: "답", unread: "읽지 못함" },
  skipped: "건너뜀",

  chooseFile: "파일 선택",
  help: "끌어다 놓아도 됩니다. 예제, 목록, 표, JSON을 읽습니다. 답이 함께 있어도 됩니다.",
  opening: (name) => `“${name}” 파일을 여는 중…`,
  fileProblems: {
    spreadsheet: (name) =>
      `“${name}” 파일은 통합 문서입니다. CSV로 저장해서 열거나, 셀을 복사해 붙여 넣어 주세요.`,
    tooLarge: (name) => `“${name}” 파일이 너무 큽니다. 텍스트 2 MiB까지 읽을 수 있습니다.`,
    notText: (name) => `“${name}” 파일은 읽을 수 있는 텍스트가 아닙니다. UTF-8 텍스트로 저장해 주세요.`,
    notOpened: (name) => `“${name}” 파일을 열지 못했습니다. 다시 선택하거나 내용을 붙여 넣어 주세요.`,
  },

  readable: "이렇게 쓰면 읽을 수 있습니다(답은 없어도 됩니다).",
  skip: "읽지 못한 줄 건너뛰기",
  undoSkip: "건너뛰기 취소",

  parameters: {
    start: (start = "100") => `시작 채널 ${start}번`,
    tiles: (tiles) => (tiles === undefined ? "숫자마다 조각 1개" : tiles ? `조각 ${tiles}` : "조각 없음"),
    positions: (positions = "4") => `방향 ${positions}개`,
  },
  byOriginal: (parameters) => `원래 문제${parameters && `(${parameters})`} 기준으로 정답을 계산합니다.`,
  byVariant: (parameters) => `변형 문제(${parameters}) 기준으로 정답을 계산합니다.`,
  useOriginal: "원래 문제 기준으로 계산하기",
  useVariant: (parameters) => `${parameters} 기준으로 계산하기`,

  reading: "읽는 중…",
  summary: (cases, wrong, unread) =>
    `입력 ${cases}개를 읽었습니다.${wrong ? ` 적힌 답 ${wrong}개가 틀렸습니다.` : ""}${unread ? ` 읽지 못한 ${unread}곳은 건너뛰었습니다.` : ""}`,
  working: "계산하는 중…",
  cut: (rows) => `앞의 ${rows}개까지만 읽습니다.`,
  problemsOnly: "문제 있는 것만 보기",
  line: "줄",
  goToLine: (line) => `줄 ${line} 보기`,
  stated: "적힌 답",
  right: "정답",
  differs: "오답",
  unproven: "열어서 탐색하기",
  more: "더 보기",
};
