// What the command says, in the language of the locale.

import { LANGUAGES } from "../www/check/languages/index.js";
import { CHECK_WORDS } from "../www/check/words.js";
import { KINDS } from "../www/kinds.js";
import { ABOUT } from "../www/puzzles/about.js";

const PUZZLES = KINDS.map((kind) => `${kind} (${ABOUT[kind].number})`).join(", ");
const NAMES = Object.values(LANGUAGES).map(({ name }) => name);
const EXTENSIONS = Object.values(LANGUAGES).map(({ extensions }) => `.${extensions[0]}`);
const anyOf = (items: string[]) => `${items.slice(0, -1).join(", ")} or ${items.at(-1)}`;
const isWindows = process.platform === "win32";
/** PowerShell can drop a bare `--`. */
const DASHES = isWindows ? '"--"' : "--";
const BUILT = isWindows ? ".\\main.exe" : "./a.out";
const USAGE = `digits-and-dials check PUZZLE FILE... [options]
       digits-and-dials check PUZZLE [options] ${DASHES} COMMAND...`;
const EXAMPLES = `  digits-and-dials check remote main.py
  digits-and-dials check 1107 main.cpp --budget 60
  digits-and-dials check elevator mina.py jun.cpp Main.java
  digits-and-dials check digits --cases 500 ${DASHES} java -jar main.jar`;

const en = {
  ...CHECK_WORDS.en,
  help: `Usage: ${USAGE}

Runs your solution once for each test case, with the case on its standard input,
and looks for a small input on which it fails.

PUZZLE   ${PUZZLES}
FILE     ${anyOf(NAMES)}. For clocks, the function alone will do.
         Several files get a line each.
COMMAND  Whatever starts a program in another language. For clocks, it reads the
         side and then the rows.

Options:
  --budget SECONDS   how long to search (default for a file: 20, or until the first
                     40 cases are done; no limit for a command)
  --cases N          how many cases to try at most, up to 200000 (default 5000)
  --seed N           which random cases to try (default 1)
  --timeout SECONDS  the time limit of one run (default 10, and more where the
                     baseline solution is slow on this computer too)
  --jobs N           how many runs at once (default: one a core)
  --playground URL   the page that a counter-example's link opens
  --json             print one JSON object a program
  -h, --help         show this text

Exit status: 0 if the first 40 cases and all others tried agree, 1 for a
counter-example, 2 if the check is inconclusive or could not run.
Of several files, the highest counts.

Examples:
${EXAMPLES}`,
  noSuchOption: (name: string) => `There is no option ${name}. See --help.`,
  needsValue: (name: string) => `${name} needs a value. See --help.`,
  noSuchCommand: (verb: string) => `There is no command "${verb}". See --help.`,
  noSuchPuzzle: (name?: string) => `The puzzle must be one of ${PUZZLES}${name ? `, not "${name}"` : ""}.`,
  needsProgram: (puzzle: string, given: string) =>
    `Name source files (${anyOf(EXTENSIONS)}), or put the command that starts your program after two dashes: check ${puzzle} ${DASHES} ${given || BUILT}`,
  notANumber: (name: string, isWhole: boolean, least: number, most: number, text: string) =>
    `--${name} must be a ${isWhole ? "whole number" : "number of seconds"} from ${least} to ${most}, not "${text}".`,
  notAUrl: (text: string) => `--playground must be a URL, not "${text}".`,
  noSuchFile: (path: string) => `There is no file "${path}".`,
  unreadable: (path: string) => `"${path}" cannot be read as a source file.`,
  isEmpty: (path: string) => `"${path}" is empty. Has it been saved?`,
  install: (language: string, how: string) =>
    `Nothing on the PATH can run ${language}. Install it, for example with: ${how}`,
  notExecutable: (program: string) =>
    `"${program}" is not executable. Compile it, or name its interpreter first.`,
  notFound: (program: string) => `"${program}" was not found.`,
  inThisFolder: (program: string) => `For a file in this folder, write .${isWindows ? "\\" : "/"}${program}.`,
  caveats: {
    narrowLong:
      "This may not be your mistake: `long` has 32 bits on Windows, and 64 at the judge. Write `long long` (and stoll, %lld), or check it in the page.",
    smallStack: "This may not be your mistake: this system gives a program far less stack than a judge does.",
  },
  input: "Input",
  expected: "Expected",
  got: "Got",
  toFinish: {
    again: "For a verdict, run the command again and let it finish.",
    withoutBudget: "For a verdict, run the command again without --budget, or with a larger one.",
    withTimeout: "For a verdict, run the command again with a long --timeout, or on a faster computer.",
  },
  ending: "How it ended",
  seed: (seed: number) => `Seed: ${seed}`,
  explained: "See it explained",
};

const ko: typeof en = {
  ...CHECK_WORDS.ko,
  help: `사용법: ${USAGE}

테스트 케이스를 하나씩 표준 입력으로 넣어 코드를 실행하고, 틀리는 작은 입력을 찾습니다.

PUZZLE   ${PUZZLES}
FILE     ${NAMES.join(", ")} 소스. clocks는 solution 함수만 있어도 됩니다.
         파일이 여러 개면 한 줄씩 결과를 보여 줍니다.
COMMAND  그 밖의 언어로 만든 프로그램을 실행하는 명령. clocks의 입력은 한 변의 길이와
         각 행입니다.

옵션:
  --budget SECONDS   반례를 찾는 시간 (기본값: 파일은 20초이되 처음 입력 40개는
                     끝까지 실행, 명령은 제한 없음)
  --cases N          실행할 입력의 최대 개수, 200000까지 (기본값 5000)
  --seed N           무작위 입력의 시드 (기본값 1)
  --timeout SECONDS  한 번 실행할 때의 시간 제한 (기본값 10. 기본 풀이도 느린
                     컴퓨터에서는 더 늘어납니다)
  --jobs N           동시에 실행할 개수 (기본값: 코어 수)
  --playground URL   반례 링크가 열 페이지
  --json             프로그램마다 결과를 JSON 한 줄로 출력
  -h, --help         이 도움말

종료 코드: 처음 40개를 포함해 실행한 입력이 모두 일치하면 0, 반례를 찾으면 1,
판정하지 못했거나 실행하지 못하면 2.
파일이 여러 개면 그중 가장 큰 값입니다.

예:
${EXAMPLES}`,
  noSuchOption: (name) => `${name} 옵션은 없습니다. --help를 참고하세요.`,
  needsValue: (name) => `${name} 옵션에는 값이 필요합니다. --help를 참고하세요.`,
  noSuchCommand: (verb) => `"${verb}" 명령은 없습니다. --help를 참고하세요.`,
  noSuchPuzzle: (name) => `${name ? `"${name}" 퍼즐은 없습니다. ` : ""}${PUZZLES} 중 하나를 적으세요.`,
  needsProgram: (puzzle, given) =>
    `소스 파일(${EXTENSIONS.join(", ")})을 적거나, -- 뒤에 실행 명령을 적으세요: check ${puzzle} ${DASHES} ${given || BUILT}`,
  notANumber: (name, isWhole, least, most, text) =>
    `--${name} 값은 ${least} 이상 ${most} 이하의 ${isWhole ? "정수" : "초 단위 숫자"}여야 합니다. 받은 값: "${text}"`,
  notAUrl: (text) => `--playground 값은 URL이어야 합니다. 받은 값: "${text}"`,
  noSuchFile: (path) => `"${path}" 파일이 없습니다.`,
  unreadable: (path) => `"${path}" 파일을 소스 코드로 읽을 수 없습니다.`,
  isEmpty: (path) => `"${path}" 파일이 비어 있습니다. 저장했는지 확인하세요.`,
  install: (language, how) =>
    `PATH에서 ${language} 실행 도구를 찾지 못했습니다. 예를 들어 이렇게 설치할 수 있습니다: ${how}`,
  notExecutable: (program) =>
    `"${program}" 파일은 바로 실행할 수 없습니다. 컴파일하거나 앞에 인터프리터를 적으세요.`,
  notFound: (program) => `"${program}" 프로그램을 찾지 못했습니다.`,
  inThisFolder: (program) => `현재 폴더의 파일이면 .${isWindows ? "\\" : "/"}${program} 처럼 적으세요.`,
  caveats: {
    narrowLong:
      "코드 탓이 아닐 수 있습니다. `long`은 Windows에서는 32비트이고 채점기에서는 64비트입니다. `long long`(stoll, %lld)으로 바꾸거나 페이지에서 검사해 보세요.",
    smallStack: "코드 탓이 아닐 수 있습니다. 이 운영체제에서는 스택이 채점기보다 훨씬 작습니다.",
  },
  input: "입력",
  expected: "정답",
  got: "내 출력",
  toFinish: {
    again: "판정을 받으려면 같은 명령을 다시 실행하고 끝날 때까지 기다리세요.",
    withoutBudget: "판정을 받으려면 --budget을 빼거나 늘려서 다시 실행하세요.",
    withTimeout: "판정을 받으려면 --timeout을 길게 주거나 더 빠른 컴퓨터에서 다시 실행하세요.",
  },
  ending: "종료 원인",
  seed: (seed) => `시드: ${seed}`,
  explained: "풀이 보기",
};

export const language = /^ko\b/.test(new Intl.DateTimeFormat().resolvedOptions().locale) ? "ko" : "en";
export const words = { en, ko }[language];
