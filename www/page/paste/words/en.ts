import { counted } from "../../../words/format.js";

export type PasteWords = typeof en;

export const en = {
  label: "Input to read",
  texts: "Texts",
  origins: { typed: "Your text", link: "From the link" },
  readAs: "Read as:",
  roles: { input: "input", answer: "answer", unread: "not read" },
  skipped: "skipped",

  chooseFile: "Choose a file",
  help: "Or drop one here. Samples, lists, tables and JSON are read, with or without answers.",
  opening: (name: string) => `Opening “${name}”…`,
  fileProblems: {
    spreadsheet: (name: string) =>
      `“${name}” is a workbook. Save it as CSV and choose that, or copy its cells and paste them here.`,
    tooLarge: (name: string) => `“${name}” is too large: the limit is 2 MiB of text.`,
    notText: (name: string) => `“${name}” is not text that can be read here. Save it as text in UTF-8.`,
    notOpened: (name: string) => `“${name}” could not be opened. Choose it again, or paste its text.`,
  },

  readable: "This form is read, with or without the answer:",
  skip: "Skip the unreadable lines",
  undoSkip: "Undo skipping",

  /** Without a value, the original problem's. */
  parameters: {
    start: (start = "100") => `start channel ${start}`,
    tiles: (tiles?: string) =>
      tiles === undefined ? "one tile of each digit" : tiles ? `tiles ${tiles}` : "no tiles",
    positions: (positions = "4") => `${positions} positions`,
  },
  byOriginal: (parameters: string) => `Judged by the original problem${parameters && `: ${parameters}`}.`,
  byVariant: (parameters: string) => `Judged by a variant: ${parameters}.`,
  useOriginal: "Judge by the original problem",
  useVariant: (parameters: string) => `Judge by ${parameters}`,

  reading: "Reading…",
  summary: (cases: number, wrong: number, unread: number) =>
    `Read ${counted(cases, "case")}.${wrong ? ` ${counted(wrong, "stated answer is", "stated answers are")} wrong.` : ""}${unread ? ` Skipped ${counted(unread, "unreadable part")}.` : ""}`,
  working: "Still solving…",
  cut: (rows: number) => `Only the first ${rows} are read.`,
  problemsOnly: "Show only the problems",
  line: "Line",
  goToLine: (line: number) => `Go to line ${line}`,
  stated: "Stated answer",
  right: "Right answer",
  differs: "wrong",
  unproven: "open it to search",
  more: "Show more",
};
