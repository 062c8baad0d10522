// What every page in post/ has around its own text: the head, the links at the top, and the footer.

/** @typedef {keyof typeof WORDS} Language */
/** @typedef {import("../wasm/types.js").Kind} Puzzle */

export const WORDS = {
  en: {
    name: "English",
    site: "Site",
    allLessons: "All lessons",
    /** @param {{ original: string, title: string }} heading */
    title: ({ original, title }) => `${original}, ${title.toLowerCase()}: solution and counter-examples`,
    listed:
      "Four coding-test problems, each with figures to touch, counter-examples, and code in Python, C++ and Java.",
    counterExamples: "Counter-examples",
    tryThese: "If your answer is wrong, run your program on these. Each input catches one common mistake.",
    columns: ["Input", "Answer", "The mistake that it catches"],
    explain: "Explain this input",
    code: "Code",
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
    /** @param {{ original: string }} heading */
    title: ({ original }) => `${original} 풀이와 반례`,
    listed:
      "코딩 테스트 문제 네 개의 해설입니다. 직접 만져 보는 그림과 반례, Python·C++·Java 코드가 있습니다.",
    counterExamples: "반례 모음",
    tryThese: "틀렸다면 아래 입력부터 넣어 보세요. 입력 하나가 흔한 실수 하나씩을 잡아냅니다.",
    columns: ["입력", "정답", "잡아내는 실수"],
    explain: "이 입력의 풀이",
    code: "풀이 코드",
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

export const LANGUAGES = /** @type {Language[]} */ (Object.keys(WORDS));
/** @type {Puzzle[]} */
export const PUZZLES = ["elevator", "remote", "digits", "clocks"];

/** The file of a puzzle's lesson, of the list of lessons, or without a topic, of the example post.
 * @param {Language} language
 * @param {Puzzle | "lessons"} [topic] */
export const pageName = (language, topic) => (topic ? `${topic}.${language}.html` : `${language}.html`);

/** All the texts are HTML. scripts/set-address.js turns `preview` into an absolute `og:image`.
 * @param {{ language: Language, topic?: Puzzle | "lessons", title: string, description: string,
 *   preview: string, main: string, footer?: string }} page */
export function layOut({ language, topic, title, description, preview, main, footer }) {
  const words = WORDS[language];
  const other = language === "en" ? "ko" : "en";
  const links = [
    `<a href="../index.html?lang=${language}">Digits &amp; Dials</a>`,
    `<a href="${pageName(language, "lessons")}">${words.allLessons}</a>`,
    `<a href="${pageName(other, topic)}" lang="${other}">${WORDS[other].name}</a>`,
  ];
  return `<!doctype html>
<!-- Built from www/lessons by \`npm run bundle\`. -->
<html lang="${language}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${title} · Digits &amp; Dials</title>
<meta name="description" content="${description}" />
<meta property="og:type" content="article" />
<meta property="og:title" content="${title}" />
<meta property="og:description" content="${description}" />
<meta name="preview" content="${preview}" />
<meta name="twitter:card" content="summary_large_image" />
<link rel="icon" href="../favicon.svg" />
<link rel="stylesheet" href="post.css" />
<script src="../pkg/lesson.js"></script>
<script src="../pkg/widget.js" defer></script>
<script src="offline.js" defer></script>
</head>
<body>
<nav aria-label="${words.site}">${links.join(" · ")}</nav>
<main>
${main}</main>
${footer ? `<footer>${footer}</footer>\n` : ""}</body>
</html>
`;
}
