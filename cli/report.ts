// What the command prints.

import type { CounterExample, Progress } from "../www/check/counter-example.js";
import { writeLink } from "../www/frame/link.js";
import { stateOf } from "../www/frame/state.js";
import { en } from "../www/page/words/en.js";
import { describeMistake } from "../www/puzzles/about.js";
import type { Arguments } from "./arguments.js";

const MAX_SHOWN = 1000;

const shortened = (text: string) => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text);
/** A program's output must not drive the terminal. */
const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]/gu, "?");
const indented = (text: string) => printable(text).trimEnd().replace(/^/gm, "  ");
const linkTo = ({ testCase }: CounterExample, { playground }: Arguments) =>
  playground.replace(/[?#].*/, "") + writeLink({ ...stateOf(testCase.setup), explain: true });

/** Progress goes to standard error: on one line at a terminal, and seldom in a log. */
export function progressPrinter() {
  const { stderr } = process;
  const everyMs = stderr.isTTY ? 100 : 5000;
  let printedAt = performance.now();
  return {
    update({ phase, done, total }: Progress) {
      if (performance.now() - printedAt < everyMs) return;
      printedAt = performance.now();
      const text =
        phase === "testing"
          ? `${done} of ${total} cases agree…`
          : "Found a counter-example; making it smaller…";
      stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    },
    clear: () => stderr.isTTY && stderr.write("\r\x1b[K"),
  };
}

export function asJson(options: Arguments, agreed: number, found: CounterExample | undefined) {
  const common = { puzzle: options.puzzle, seed: options.seed, agreed };
  if (!found) return JSON.stringify({ verdict: "agreed", ...common });
  const { verdict, testCase, got, detail, trap } = found;
  return JSON.stringify({
    verdict,
    ...common,
    input: testCase.input,
    expected: testCase.answer,
    got: shortened(got),
    detail,
    trap,
    link: linkTo(found, options),
  });
}

export function asText(options: Arguments, agreed: number, found: CounterExample | undefined) {
  const words = en.checker;
  if (!found)
    return `Your program agreed on ${agreed} cases (seed ${options.seed}). That is good evidence, but no proof.`;
  const { verdict, testCase, got, detail, trap } = found;
  const mistake = trap && describeMistake(options.puzzle, trap, "en");
  return [
    `${words.verdicts[verdict](options.timeout)}.`,
    `Input:\n${indented(testCase.input)}`,
    `Expected:\n${indented(testCase.answer)}`,
    `Got:\n${indented(shortened(got) || words.nothing)}`,
    detail && `How it ended:\n${indented(detail)}`,
    mistake && `${words[trap === testCase.trap ? "likely" : "shrunkFrom"](mistake[0])} ${mistake[1]}`,
    `See it explained: ${linkTo(found, options)}`,
  ]
    .filter(Boolean)
    .join("\n");
}
