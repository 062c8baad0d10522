// Everything that the page says, in Korean.

import type { PageWords } from "./en.js";

export const ko: PageWords = {
  languageName: "한국어",
  switchTheme: "밝은 테마와 어두운 테마 전환",
  puzzleList: "퍼즐 목록",
  random: "랜덤 문제",
  hideAnswer: "정답 가리기",
  wholePuzzle: "퍼즐 전체 보기",
  examples: "예제",
  purpose: "코딩 테스트 문제 네 개를 손으로 풀어 보고, 원리를 이해하고, 내 코드의 반례까지 찾아보세요.",
  modeList: "할 일 고르기",
  modes: { play: "플레이", solve: "정답 보기", learn: "배우기", check: "내 코드 검사" },
  door: {
    levels: "레벨 도전",
    nextLevel: "다음 레벨",
    lesson: "풀이와 반례",
    today: "오늘의 퍼즐",
    done: "성공",
    streak: (days) => `${days}일 연속`,
    fractal: "255×255 라이츠 아웃: 정답이 프랙털입니다",
  },
  lesson: "해설",
  lessonHolds: "아이디어와 함정, Python·C++·Java 코드까지",
  source: "원래 문제:",
  mayBeDown: "(링크가 열리지 않을 수 있습니다).",
  damagedLink: "링크가 손상되어 예제를 대신 보여 줍니다.",
  unknownPuzzle: (name) => `“${name}” 퍼즐은 없습니다.`,
  footer: "모든 계산은 브라우저 안에서 끝나고, 아무것도 전송하지 않습니다.",
  allLessons: "모든 해설",
  examplePost: "블로그 글에 넣은 예시 보기",
  copy: "복사",
  copied: "복사했습니다.",
  selected: "클립보드가 막혀 있습니다. 선택해 두었으니 직접 복사해 주세요.",
  input: "입력",
  answer: "정답",
  format: "입력 형식",
  judgeLimits: "원래 제한",
  ourLimits: "여기서의 제한",
  folds: {
    paste: ["입력 붙여넣기", "예제 하나, 목록이나 표"],
    rules: ["문제 전문", "입력 형식, 제한, 예제"],
  },
  loading: "불러오는 중…",
  notLoaded: "이 부분을 불러오지 못했습니다.",
  loadFailures: {
    missing: ({ file, status }) =>
      `사이트가 ${file} 요청에 ${status} 오류로 답했습니다. 새로 고쳐도 같다면 운영자가 pkg 폴더 전체를 다시 배포해야 합니다.`,
    policy: ({ file, directive }) =>
      `사이트의 보안 정책(${directive})이 ${file} 파일을 막았습니다. 운영자가 허용해야 합니다.`,
    offline: ({ file }) => `${file} 파일을 받지 못했습니다. 인터넷 연결을 확인하고 새로 고치세요.`,
    outdated: ({ file }) =>
      `사이트의 ${file} 파일이 지금 열린 버전과 다릅니다. 업데이트 직후라면 새로 고치세요.`,
    notOnDisk: ({ file }) =>
      `${file} 파일을 읽지 못했습니다. 프로젝트 전체의 압축을 푼 뒤 index.html을 여세요.`,
    other: ({ message }) => `페이지의 오류입니다: ${message}`,
  },
  oldBrowser:
    "이 브라우저에는 퍼즐에 필요한 기능(constructable style sheets)이 없습니다. 업데이트하거나 Chrome 105, Firefox 113, Safari 16.4 이상을 쓰세요.",
  reload: "새로 고침",
  share: "공유",
};
