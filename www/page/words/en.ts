// Everything that the page says, in English. It is apart from the elements' words to keep the widget small.

import { counted } from "../../words/format.js";

export type PageWords = typeof en;
type Pair = [name: string, detail: string];
const pair = (name: string, detail: string): Pair => [name, detail];

export const en = {
  languageName: "English",
  switchTheme: "Switch between light and dark",
  puzzleList: "Puzzles",
  random: "Random puzzle",
  hideAnswer: "Hide the answer",
  wholePuzzle: "Show the whole puzzle",
  examples: "Examples",
  purpose: "Coding-test puzzles to play, understand and debug",
  modeList: "What to do",
  modes: {
    play: pair("Play", "try it by hand"),
    learn: pair("Learn", "see why it works"),
    check: pair("Check my code", "find what breaks it"),
  },
  practice: {
    title: "Practice",
    intro: "A new puzzle, with the answer hidden.",
    levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
    hints: (count: number) => (count ? `You used ${counted(count, "hint")}.` : "You used no hints."),
    peeked: "You had seen the answer or the explanation.",
    next: "Next puzzle",
    challenge: "A link to this puzzle, with the answer hidden",
    copyChallenge: "Copy a challenge link",
  },
  lesson: "Lesson",
  lessonHolds: "The idea, the traps, and solutions in Python, C++ and Java",
  mistakes: "Common mistakes",
  source: "Original problem:",
  mayBeDown: "(the link may be down).",
  damagedLink: "This link is damaged, so the sample is shown instead.",
  unknownPuzzle: (name: string) => `There is no puzzle called “${name}”.`,
  footer: "Everything runs in your browser; nothing is sent anywhere.",
  examplePost: "See the puzzles in a blog post",
  copy: "Copy",
  copied: "Copied.",
  selected: "The clipboard is blocked. The text is selected: copy it by hand.",
  input: "Input",
  answer: "Answer",
  format: "Input format",
  judgeLimits: "Original limits",
  ourLimits: "Limits here",
  folds: {
    paste: pair("Paste input", "one case or many, from anywhere"),
    rules: pair("Full rules", "format, limits and samples"),
  },
  loading: "Loading…",
  notLoaded: "This part of the page did not load. Check the connection, and reload the page.",
  reload: "Reload",
  share: "Share",
};
