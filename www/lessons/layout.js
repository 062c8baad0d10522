// What every page in post/ has round its own text: the head, the links at the top, and the footer.

/** @typedef {keyof typeof WORDS} Language */
/** @typedef {keyof typeof PROBLEMS} Puzzle */

const WORDS = {
  en: {
    name: "English",
    site: "Site",
    allLessons: "All lessons",
    /** @param {string} link */
    credit: (link) =>
      `The problem is ${link} (the link may no longer work). The words, figures and solutions here are our own.`,
  },
  ko: {
    name: "한국어",
    site: "사이트",
    allLessons: "모든 해설",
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
  const scripts = ["../pkg/widget.js", ...(puzzle ? ["../pkg/lesson.js"] : []), "offline.js"];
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
${scripts.map((script) => `<script src="${script}" defer></script>`).join("\n")}
</head>
<body>
<nav aria-label="${words.site}">${links.join(" · ")}</nav>
<main>
${main}</main>
${credit ? `<footer>${credit}</footer>\n` : ""}</body>
</html>
`;
}
