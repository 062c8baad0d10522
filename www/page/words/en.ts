// Everything that the page says, in English. It is apart from the elements' words to keep the widget small.

import { counted } from "../../words/format.js";
import { share } from "../share/en.js";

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
  sample: (number?: number) => (number ? `Sample ${number}` : "Sample"),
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
    check: pair("Check my solution", "find the input that breaks your code"),
    mistakes: pair("Common mistakes", "each with a live example"),
    method: pair("The method", "and what it costs"),
    rules: pair("Full rules", "format, limits and samples"),
  },
  paste: {
    label: "Input to read",
    chooseFile: "Choose a file",
    help: "Or drop one here. Labels, code and stated answers may stay in.",
    fromFile: (name: string) => `“${name}” is too long for the box, so it was read directly.`,
    tooLarge: "The file is too large: the limit is 2 MiB of text.",
    notText: "The file is not text in UTF-8, UTF-16 or EUC-KR.",
    summary: (cases: number, wrong: number, unread: number) =>
      `Read ${counted(cases, "case")}.${wrong ? ` ${counted(wrong, "stated answer is", "stated answers are")} wrong.` : ""}${unread ? ` ${unread} could not be read.` : ""}`,
    working: "Still solving…",
    cut: (rows: number) => `Only the first ${rows} are read.`,
    problemsOnly: "Show only the problems",
    stated: "Stated answer",
    right: "Right answer",
    differs: "wrong",
    unproven: "open it to search",
    more: "Show more",
  },
  checker: {
    trapsTitle: "Any language: try the traps",
    trapsIntro: "Each input catches one common mistake. Run your program on it, and type what it printed.",
    copyInput: "Copy input",
    printed: "My program printed",
    agrees: "That is right.",
    shouldBe: (answer: string) => `The answer is ${answer}.`,
    likely: (mistake: string) => `Likely mistake: ${mistake}.`,
    shrunkFrom: (mistake: string) => `This input was shrunk from the trap “${mistake}”.`,
    seeSteps: "Explain this input",
    scriptTitle: "JavaScript: run it here",
    scriptIntro:
      "Write a function called solution, or paste a whole Node.js program that reads standard input. It runs in a sandbox on your device.",
    starterComment: "Return the answer.",
    code: "Your JavaScript solution",
    run: "Find a counter-example",
    stop: "Stop",
    shrinking: "Found one. Making it smaller…",
    agreed: (cases: number) => `Agreed on ${counted(cases, "case")}. That is good evidence, but no proof.`,
    stopped: (cases: number) => `Stopped. Agreed on ${counted(cases, "case")} so far.`,
    refused: "This browser would not start the sandbox. The command below runs JavaScript too.",
    verdicts: {
      wrong: (_: number) => "Wrong answer",
      crash: (_: number) => "The program crashed",
      timeout: (seconds: number) => `No answer within ${seconds} s`,
      flood: (_: number) => "The program printed far too much",
    },
    yours: "Your output",
    nothing: "(nothing)",
    commandTitle: "C++, Java, Python and the rest: run the command",
    commandIntro:
      "With Node.js 20, run this in a checkout of the project. After the two dashes, put whatever starts your program, such as python3 main.py.",
    command: "The command",
    mainIntro: "The command passes the board on standard input. Add one of these to your solution:",
    zip: "Download the cases as a zip",
  },
  share,
};
