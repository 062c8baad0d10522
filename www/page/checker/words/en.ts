// What the page's checker says, in English. What the command says too is in www/check/words.ts.

import type { Reason } from "../../../check/refusal.js";
import { counted } from "../../../words/format.js";

const BROWSERS = "Chrome 112, Firefox 114, Safari 16.4 or later";

export const en = {
  pasteProgram: "Paste the program that you would submit.",
  pasteFunction: "Paste your solution function.",
  language: "Language",
  other: "Other",
  otherAdvice:
    "This page cannot run that language. Try the traps by hand, or use the command: both are below.",
  openFile: "Open a file",
  unreadable: (name: string) => `“${name}” is not a source file of at most 1 MB. Your code is as it was.`,
  code: "Your code",
  keys: "Ctrl+Enter checks. Esc and then Tab leaves the editor.",
  todo: "Find the answer here.",
  run: "Find a counter-example",
  downloadAndRun: (size: string) => `Download ${size} and find a counter-example`,
  stop: "Stop",
  staysHere: "Your code runs in a sandbox, and never leaves this device.",
  megabytes: (count: number) => `${count} MB`,
  atMost: (megabytes: number) => `up to ${megabytes} MB`,
  megabytesOf: (done: number, of: number) => `${done} of ${of} MB`,
  downloadedOnce: "It is downloaded only once.",
  downloading: (host: string, amount: string) => `Downloading from ${host}: ${amount}`,
  starting: "Starting…",
  compiling: "Compiling…",
  running: "Running…",

  own: {
    title: "Run it yourself",
    placeholder: "One input, or a list of them",
    sample: (number: number | undefined) => (number ? `Sample ${number}` : "Sample"),
    counterExample: "Counter-example",
    run: "Run",
    downloadAndRun: (size: string) => `Download ${size} and run`,
    beforeCall: "Printed before solution was called on this input",
    errors: "Standard error",
    lost: "(It had to be stopped, so anything that it printed may be lost.)",
    cut: "(The rest is not shown.)",
    stale: "The code has changed since this run.",
    otherInput: "The input has changed since this run.",
    beyondLimits: "No judge would give this input: it is outside the original problem’s limits.",
    tooMany: (most: number) => `At most ${most} cases are run at once. Split the list.`,
  },
  linked: {
    note: "This output came with the link. No program was run here.",
    isRight: (answer: string) => `It is ${answer}, which is the right answer.`,
    tooLong: (most: number) => `It has more than ${most} characters, so it is not shown.`,
  },
  earlier: {
    title: "Earlier counter-examples",
    fixed: "fixed",
    failing: "still failing",
    printsMore: "still failing: it prints more than the answer",
    noAnswer: "No answer in time",
  },
  drafts: {
    unsaved:
      "Your code is not saved: this browser’s storage is full or blocked. Copy it before you reload or leave.",
    other: (lines: number) => `A draft from another tab is kept too (${counted(lines, "line")})`,
    open: "Swap it with this one",
    discard: "Delete it",
  },
  invisible: {
    names: {
      noBreak: "a no-break space",
      wide: "an unusual space",
      zeroWidth: "a zero-width character",
      lineBreak: "an unusual line break",
    },
    found: (line: number, name: string, code: string, more: number) =>
      `Line ${line} has ${name} (${code}), shown as a red dot${more ? `, and ${counted(more, "more such character")} after it` : ""}. They come with code copied from a web page, and a compiler may refuse them.`,
    replace: "Replace them",
  },

  stale: "The code has changed since this result. Check it again.",
  noneFound: "No counter-example found",
  continueCheck: "Continue the check",
  checkLonger: (minutes: number) => `Search for ${minutes} minutes`,
  widerPython: "A judge’s 64-bit Python can need up to twice as much.",
  noVerdict: "No verdict yet",
  right: "Right answer",
  yours: "Your output",
  calledAs: "Your function was called as",
  seeSteps: "Explain this input",
  goToLine: (line: number) => `Go to line ${line}`,
  causeTitles: { outOfRange: "Index out of range", memory: "Out of memory" },
  causes: {
    outOfRange:
      "On this input the program reaches outside an array. A judge may not notice, and may print anything; this page counts it as a failure.",
    memory: "The program needs far more memory than a judge allows.",
  },
  runnerNotLoaded: "The script that runs this language did not load",
  refusals: {
    compile: ["The program does not compile", "Nothing was run, so there is no verdict."],
    unsupported: [
      "This page cannot run that",
      "It could not run this program as a judge would, so it gives no verdict.",
    ],
    stack: [
      "The recursion is too deep for this page",
      "On this input the calls filled the browser’s stack. Either the recursion never ends, or it needs a judge’s larger stack. The command can tell which.",
    ],
    sandbox: [
      "This page cannot run that",
      `The sandbox did not start. Your code is not at fault. Close other tabs and try again, in ${BROWSERS}.`,
    ],
    policy: [
      "This site’s security policy does not let code run",
      "Your code is not at fault. The site’s owner must allow at least this in its Content-Security-Policy; docs/embedding.md has the whole policy.",
    ],
    fault: [
      "The checker itself failed",
      `There is no verdict on your code. Reload and try again, in ${BROWSERS}. If it fails again, send this message to the site’s owner.`,
    ],
    download: ["The download failed", "Your code is kept. Check the connection, and try again."],
    missing: [
      "A file is missing from the site",
      "No other host supplied it either. Your code is kept. Try again later; the site’s owner can add the file with “node scripts/fetch-runtimes.js”.",
    ],
    hostError: ["The host answered with an error", "Your code is kept. Try again later."],
    blocked: [
      "This site’s security policy refuses the download",
      "Your code is kept. The site’s owner must serve the runtimes folder and allow connect-src 'self', or allow the hosts below.",
    ],
    webPage: [
      "A web page came in place of a file",
      "Your code is kept. If this network wants you to sign in, do that and try again. Otherwise the site lacks the file, and its owner can add it with “node scripts/fetch-runtimes.js”.",
    ],
    altered: [
      "The download was altered or cut short",
      "A file is not the one that this site expects, so it was not run. Your code is kept. Try again, or on another network.",
    ],
  } satisfies Record<Reason, [title: string, advice: string]>,

  java: {
    make: "Make a file that checks it",
    staysHere: "Java is checked with your own JDK. Your code never leaves this device.",
    title: "One file that checks your code",
    why: "A browser has no Java compiler, so your code and the test cases are packed into one file for you to run.",
    download: (name: string) => `Download ${name}`,
    copy: "Copy the file",
    blocked: "The clipboard is blocked. Download the file instead.",
    how: "Paste it into a new file in your IDE and run it, or run this where you saved it. It needs JDK 11 or later.",
    stale: "The code has changed since this file was made. Make it again.",
  },

  traps: ["Try the traps by hand", "for any language"],
  trapsIntro:
    "Each input is made for one common mistake, though other faults can fail it too. Run your program on it, type what it printed, and press Enter.",
  mainIntro:
    "Each input is the board's side, and then its rows. To read it, add one of these to your solution:",
  copyInput: "Copy input",
  printed: "My program printed",
  crashed: "It crashed",
  toBeSure: "One output does not show the cause. To be sure, try this input too.",
  andThis: "And this one.",
  finding: "What your outputs show",
  unexplained:
    "No single known mistake explains these outputs. Follow your program on an input that it gets wrong.",
  clearOutputs: "I changed my program: clear the outputs",
  agrees: "That is right.",
  shouldBe: (answer: string) => `The answer is ${answer}.`,

  commands: ["Check from a terminal", "with your own compiler"],
  commandIntro: "With Node.js 20, run this in a checkout of the project.",
  afterDashes: "After the two dashes, put whatever starts your program.",
  command: "The command",
  zip: "Download the cases as a zip",
};
