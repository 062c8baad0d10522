// Everything that the page says, in English. It is apart from the elements' words to keep the widget small.

import type { ByKind } from "../../words/format.js";
import type { LoadFailure } from "../load-failure.js";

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
  purpose:
    "Four coding-test puzzles: play them by hand, see why the method works, and find the input that breaks your code.",
  modeList: "What to do",
  modes: { play: "Play", solve: "Solve", learn: "Learn", check: "Check my code" },
  door: {
    levels: "Play the levels",
    nextLevel: "Next level",
    lesson: "Lesson and counter-examples",
    today: "Today’s puzzles",
    done: "done",
    streak: (days: number) => `${days}-day streak`,
    fractal: "Lights Out on 255×255: the solution is a fractal",
  },
  lesson: "Lesson",
  lessonHolds: "The idea, the traps, and solutions in Python, C++ and Java",
  source: "Original problem:",
  mayBeDown: "(the link may be down).",
  damagedLink: "This link is damaged, so the sample is shown instead.",
  unknownPuzzle: (name: string) => `There is no puzzle called “${name}”.`,
  footer: "Everything runs in your browser; nothing is sent anywhere.",
  allLessons: "All lessons",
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
    paste: pair("Paste input", "a sample, a list or a table"),
    rules: pair("Full rules", "format, limits and samples"),
  },
  loading: "Loading…",
  notLoaded: "This part of the page did not load.",
  loadFailures: {
    missing: ({ file, status }) =>
      `The site answered ${status} for ${file}. If reloading does not help, its owner should deploy the whole pkg folder again.`,
    policy: ({ file, directive }) =>
      `The site’s security policy (${directive}) refuses ${file}. Its owner must allow it.`,
    offline: ({ file }) => `${file} could not be fetched. Check the connection, and reload.`,
    outdated: ({ file }) => `The site’s ${file} is not of this version, as happens after an update. Reload.`,
    notOnDisk: ({ file }) => `${file} could not be read. Unpack the whole project, and open its index.html.`,
    other: ({ message }) => `This is a fault in the page: ${message}`,
  } as ByKind<LoadFailure>,
  oldBrowser:
    "This browser lacks constructable style sheets, which the puzzles need. Update it, or use Chrome 105, Firefox 113, Safari 16.4 or later.",
  reload: "Reload",
  share: "Share",
};
