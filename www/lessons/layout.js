// What every page in post/ has round its own text: the head, the links at the top, and the footer.

/** @typedef {keyof typeof WORDS} Language */
/** @typedef {keyof typeof PROBLEMS} Puzzle */

export const WORDS = {
  en: {
    name: "English",
    site: "Site",
    allLessons: "All lessons",
    thisStep: "This step in code",
    copy: "Copy",
    copied: "Copied",
    nowWrite: "Now write it yourself",
    checkerDoes:
      "Close the solution and write your own. The checker runs it, and looks for an input that it gets wrong.",
    check: "Check my code",
    next: "Next lesson",
    /** @param {string} link */
    credit: (link) =>
      `The problem is ${link} (the link may no longer work). The words, figures and solutions here are our own.`,
  },
  ko: {
    name: "한국어",
    site: "사이트",
    allLessons: "모든 해설",
    thisStep: "코드로 보면",
    copy: "복사",
    copied: "복사했습니다",
    nowWrite: "이제 직접 짜 볼 차례",
    checkerDoes: "풀이 코드는 덮어 두고 직접 짜 보세요. 코드를 넣으면 실행해 보면서 반례를 찾아 줍니다.",
    check: "내 코드 검사",
    next: "다음 해설",
    /** @param {string} link */
    credit: (link) =>
      `원래 문제는 ${link}입니다(링크가 열리지 않을 수 있습니다). 이 글의 설명과 그림, 코드는 새로 작성했습니다.`,
  },
};

const PROBLEMS = {
  elevator: {
    url: "https://www.acmicpc.net/problem/22251",
    en: "Baekjoon Online Judge 22251",
    ko: "백준 22251 빌런 호석",
  },
  remote: {
    url: "https://www.acmicpc.net/problem/1107",
    en: "Baekjoon Online Judge 1107",
    ko: "백준 1107 리모컨",
  },
  digits: {
    url: "https://www.acmicpc.net/problem/14629",
    en: "Baekjoon Online Judge 14629",
    ko: "백준 14629 숫자 조각",
  },
  clocks: {
    url: "https://school.programmers.co.kr/learn/courses/30/lessons/131702",
    en: "Programmers 131702",
    ko: "프로그래머스 131702",
  },
};

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(WORDS));
export const PUZZLES = /** @type {Puzzle[]} */ (Object.keys(PROBLEMS));

/** The file of a puzzle's lesson, or without one, of the example post that lists the lessons.
 * @param {Language} language
 * @param {Puzzle} [puzzle] */
export const pageName = (language, puzzle) => (puzzle ? `${puzzle}.${language}.html` : `${language}.html`);

/** How every lesson ends.
 * @param {Language} language
 * @param {Puzzle} puzzle
 * @param {Puzzle} next
 * @param {string} nextTitle */
export function ending(language, puzzle, next, nextTitle) {
  const words = WORDS[language];
  return `<h2>${words.nowWrite}</h2>
<p>${words.checkerDoes}</p>
<p><a class="action primary" href="../index.html?puzzle=${puzzle}&amp;check=1&amp;lang=${language}">${words.check}</a></p>
<p><a rel="next" href="${pageName(language, next)}">${words.next}: ${nextTitle} →</a></p>
`;
}

/** `title`, `meta` and `main` are HTML.
 * @param {{ language: Language, puzzle?: Puzzle, title: string, meta: string, main: string }} page */
export function layOut({ language, puzzle, title, meta, main }) {
  const words = WORDS[language];
  const other = language === "en" ? "ko" : "en";
  const links = [
    `<a href="../index.html?puzzle=${puzzle ?? "clocks"}&amp;lang=${language}">Digits &amp; Dials</a>`,
    ...(puzzle ? [`<a href="${pageName(language)}">${words.allLessons}</a>`] : []),
    `<a href="${pageName(other, puzzle)}" lang="${other}">${WORDS[other].name}</a>`,
  ];
  const credit =
    puzzle && words.credit(`<a href="${PROBLEMS[puzzle].url}">${PROBLEMS[puzzle][language]}</a>`);
  return `<!doctype html>
<!-- Built from www/lessons/${pageName(language, puzzle)} by \`npm run bundle\`. -->
<html lang="${language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${title}${puzzle ? " · Digits &amp; Dials" : ""}</title>
${meta}<link rel="icon" href="../favicon.svg" />
<link rel="alternate" hreflang="${other}" href="${pageName(other, puzzle)}" />
<link rel="stylesheet" href="post.css" />
<script src="../pkg/lesson.js"></script>
<script src="../pkg/widget.js" defer></script>
<script src="offline.js" defer></script>
</head>
<body>
<nav aria-label="${words.site}">${links.join(" · ")}</nav>
<main>
${main}</main>
${credit ? `<footer>${credit}</footer>\n` : ""}</body>
</html>
`;
}
