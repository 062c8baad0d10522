import type { en } from "./en.js";

const BROWSERS = "Chrome 112, Firefox 114, Safari 16.4 이상";

export const ko: typeof en = {
  pasteProgram: "제출할 코드를 그대로 붙여 넣으세요.",
  pasteFunction: "solution 함수를 붙여 넣으세요.",
  language: "언어",
  other: "그 밖의 언어",
  otherAdvice:
    "이 페이지에서는 실행할 수 없는 언어입니다. 아래에서 단골 반례를 직접 넣어 보거나 터미널 명령을 쓰세요.",
  openFile: "파일 열기",
  unreadable: (name) => `‘${name}’ 파일은 1MB 이하의 소스 파일이 아닙니다. 쓰던 코드는 그대로 두었습니다.`,
  code: "내 코드",
  keys: "Ctrl+Enter로 검사합니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
  todo: "여기에서 답을 구하세요.",
  run: "반례 찾기",
  downloadAndRun: (size) => `${size} 내려받고 반례 찾기`,
  stop: "멈추기",
  staysHere: "코드는 이 기기의 샌드박스에서만 실행되며, 어디로도 보내지 않습니다.",
  megabytes: (count) => `${count}MB`,
  atMost: (megabytes) => `최대 ${megabytes}MB`,
  megabytesOf: (done, of) => `${done} / ${of}MB`,
  downloadedOnce: "실행 환경은 한 번만 내려받습니다.",
  downloading: (host, amount) => `${host}에서 내려받는 중: ${amount}`,
  starting: "준비하는 중…",
  compiling: "컴파일하는 중…",
  running: "실행하는 중…",

  own: {
    title: "직접 실행해 보기",
    placeholder: "입력 하나, 또는 여러 개의 목록",
    sample: (number) => (number ? `예제 ${number}` : "예제"),
    counterExample: "반례",
    run: "실행",
    downloadAndRun: (size) => `${size} 내려받고 실행`,
    beforeCall: "이 입력으로 solution을 호출하기 전에 출력된 내용",
    errors: "표준 에러",
    lost: "(강제로 멈춰서, 출력한 내용이 있어도 사라졌을 수 있습니다.)",
    cut: "(나머지는 생략했습니다.)",
    stale: "코드를 고치기 전에 실행한 결과입니다.",
    otherInput: "입력을 바꾸기 전에 실행한 결과입니다.",
    beyondLimits: "원래 문제의 제한을 벗어나서 채점에는 나오지 않는 입력입니다.",
    tooMany: (most) => `한 번에 ${most}개까지 실행합니다. 목록을 나눠 주세요.`,
  },
  linked: {
    note: "링크에 담겨 온 출력입니다. 여기서 코드를 실행한 것은 아닙니다.",
    isRight: (answer) => `출력은 ${answer}이고, 정답과 같습니다.`,
    tooLong: (most) => `${most}자를 넘어서 표시하지 않습니다.`,
  },
  earlier: {
    title: "전에 찾은 반례",
    fixed: "해결",
    failing: "아직 틀림",
    printsMore: "아직 틀림: 답 말고 다른 것도 출력함",
    noAnswer: "시간 안에 끝나지 않음",
  },
  drafts: {
    unsaved:
      "브라우저 저장 공간이 가득 찼거나 막혀 있어서 코드를 저장하지 못했습니다. 새로 고치거나 나가기 전에 복사해 두세요.",
    other: (lines) => `다른 탭에서 쓴 코드도 보관해 두었습니다 (${lines}줄)`,
    open: "지금 코드와 맞바꾸기",
    discard: "지우기",
  },
  invisible: {
    names: {
      noBreak: "줄 바꿈 없는 공백",
      wide: "특수 공백",
      zeroWidth: "폭이 없는 문자",
      lineBreak: "특수 줄 바꿈",
    },
    found: (line, name, code, more) =>
      `${line}번째 줄에 보이지 않는 문자가 있습니다: ${name}(${code})${more ? ` 외 ${more}개` : ""}. 빨간 점으로 표시했습니다. 웹에서 복사할 때 딸려 오며, 컴파일 에러의 원인이 됩니다.`,
    replace: "모두 바꾸기",
  },

  stale: "코드를 고치기 전의 결과입니다. 반례 찾기를 다시 눌러 보세요.",
  noneFound: "반례를 찾지 못했습니다",
  continueCheck: "이어서 검사하기",
  checkLonger: (minutes) => `${minutes}분 동안 찾아보기`,
  widerPython: "채점기의 64비트 Python에서는 두 배까지 더 쓸 수 있습니다.",
  noVerdict: "아직 판정할 수 없습니다",
  right: "정답",
  yours: "내 출력",
  calledAs: "함수 호출:",
  seeSteps: "이 입력의 풀이 보기",
  goToLine: (line) => `${line}번째 줄로 가기`,
  causeTitles: { outOfRange: "인덱스 범위 초과", memory: "메모리 초과" },
  causes: {
    outOfRange:
      "이 입력에서 배열의 범위를 벗어납니다. 채점기에서는 그냥 지나가거나 엉뚱한 값이 나올 수 있지만, 이 페이지는 실패로 봅니다.",
    memory: "채점기가 허용하는 것보다 훨씬 많은 메모리를 씁니다.",
  },
  runnerNotLoaded: "이 언어를 실행하는 스크립트를 불러오지 못했습니다",
  refusals: {
    compile: ["컴파일 에러", "실행하지 못해서 판정하지 않았습니다."],
    unsupported: [
      "이 페이지에서는 실행할 수 없습니다",
      "채점기와 똑같이 실행할 수 없는 코드라서 판정하지 않습니다.",
    ],
    stack: [
      "재귀가 너무 깊어 이 페이지에서는 실행할 수 없습니다",
      "이 입력에서 브라우저의 스택이 가득 찼습니다. 재귀가 끝나지 않거나, 채점기만큼 큰 스택이 필요한 경우입니다. 어느 쪽인지는 아래 명령으로 확인할 수 있습니다.",
    ],
    sandbox: [
      "이 페이지에서는 실행할 수 없습니다",
      `샌드박스가 시작되지 않았습니다. 코드 탓이 아닙니다. 다른 탭을 닫고 ${BROWSERS}에서 다시 해 보세요.`,
    ],
    policy: [
      "사이트의 보안 정책이 코드 실행을 막았습니다",
      "코드 탓이 아닙니다. 운영자가 Content-Security-Policy에서 적어도 아래 항목을 허용해야 합니다. 전체 정책은 docs/embedding.md에 있습니다.",
    ],
    fault: [
      "검사기에 오류가 생겼습니다",
      `코드는 판정하지 않았습니다. 새로 고친 뒤 ${BROWSERS}에서 다시 해 보세요. 그래도 같다면 아래 메시지를 운영자에게 알려 주세요.`,
    ],
    download: ["내려받지 못했습니다", "코드는 그대로 있습니다. 인터넷 연결을 확인하고 다시 해 보세요."],
    missing: [
      "사이트에 필요한 파일이 없습니다",
      "다른 곳에서도 받지 못했습니다. 코드는 그대로 있으니 나중에 다시 해 보세요. 운영자는 ‘node scripts/fetch-runtimes.js’로 파일을 추가할 수 있습니다.",
    ],
    hostError: ["서버가 오류로 답했습니다", "코드는 그대로 있습니다. 나중에 다시 해 보세요."],
    blocked: [
      "사이트의 보안 정책이 내려받기를 막았습니다",
      "코드는 그대로 있습니다. 운영자가 runtimes 폴더를 올리고 connect-src 'self'를 허용하거나, 아래 주소를 허용해야 합니다.",
    ],
    webPage: [
      "파일 대신 웹 페이지가 왔습니다",
      "코드는 그대로 있습니다. 로그인이 필요한 네트워크라면 로그인한 뒤 다시 해 보세요. 아니라면 사이트에 파일이 없는 것이니, 운영자가 ‘node scripts/fetch-runtimes.js’로 추가해야 합니다.",
    ],
    altered: [
      "내려받은 파일이 원본과 다릅니다",
      "그래서 실행하지 않았습니다. 코드는 그대로 있습니다. 다시 해 보거나 다른 네트워크를 써 보세요.",
    ],
  },

  java: {
    make: "반례 찾는 파일 만들기",
    staysHere: "Java는 내 컴퓨터의 JDK로 확인합니다. 코드는 어디로도 보내지 않습니다.",
    title: "실행하면 반례를 찾아 주는 파일",
    why: "브라우저에는 Java 컴파일러가 없어서, 내 코드와 테스트 케이스를 파일 하나에 담았습니다.",
    download: (name) => `${name} 내려받기`,
    copy: "파일 내용 복사",
    blocked: "클립보드가 막혀 있습니다. 파일로 내려받으세요.",
    how: "IDE의 새 파일에 붙여 넣고 실행하거나, 내려받은 폴더에서 아래 명령을 실행하세요. JDK 11 이상이 필요합니다.",
    stale: "코드를 고치기 전에 만든 파일입니다. 다시 만들어 주세요.",
  },

  traps: ["단골 반례 직접 넣어 보기", "어떤 언어든"],
  trapsIntro:
    "입력마다 흔한 실수 하나를 노리지만, 다른 이유로 틀릴 수도 있습니다. 내 코드에 넣어 보고 출력을 적은 뒤 Enter를 누르세요.",
  mainIntro: "입력은 판의 한 변 길이와 각 행입니다. 이 입력을 읽으려면 내 solution에 아래 코드를 덧붙이세요.",
  copyInput: "입력 복사",
  printed: "내 코드의 출력",
  crashed: "런타임 에러",
  toBeSure: "출력 하나로는 원인을 알 수 없습니다. 이 입력도 넣어 보세요.",
  andThis: "이 입력도 넣어 보세요.",
  finding: "출력으로 알 수 있는 것",
  unexplained: "알려진 실수 하나로는 설명되지 않는 출력입니다. 틀린 입력으로 코드를 한 줄씩 따라가 보세요.",
  clearOutputs: "코드를 고쳤다면: 출력 모두 지우기",
  agrees: "맞습니다.",
  shouldBe: (answer) => `정답은 ${answer}입니다.`,

  commands: ["터미널에서 확인하기", "내 컴파일러로"],
  commandIntro: "Node.js 20이 있다면, 이 프로젝트를 받은 폴더에서 아래 명령을 실행하세요.",
  afterDashes: "-- 뒤에는 내 코드를 실행하는 명령을 적습니다.",
  command: "명령",
  zip: "테스트 케이스 zip으로 받기",
};
