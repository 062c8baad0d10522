// Reads the numbers in a lesson's source, and finds those that are false or that nothing vouches for.

import { runInNewContext } from "node:vm";
import { CLAIM } from "../../www/lessons/claims.js";
import { factsOf, GIVENS } from "./lesson-facts.js";

const NUMBER_WORDS = [
  ...["zero", "one 한 하나", "two 두 둘", "three 세 셋", "four 네 넷", "five 다섯", "six 여섯"],
  ...["seven", "eight", "nine", "ten 열"],
].map((words) => words.split(" "));
const SCALES = { million: 1e6, billion: 1e9, trillion: 1e12, 만: 1e4, 백만: 1e6, 억: 1e8, 조: 1e12 };
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const FIGURES = String.raw`\d+(?:,\d{3}(?!\d))*`;
const SPELLED = String.raw`(?<!\p{L})(?:${NUMBER_WORDS.flat().join("|")}|a(?= million)|(?=백만))(?![a-z])`;
const POWER_AND_SCALE = `([${RAISED}]*)(?: ?(${Object.keys(SCALES).join("|")}))?`;
const IN_CLAIMS = new RegExp(`(${FIGURES}|${SPELLED})${POWER_AND_SCALE}`, "giu");
/** No scale here: in Korean, "5만" is also "only 5". */
const IN_PROSE = new RegExp(`(${FIGURES})([${RAISED}]*)`, "gu");
/** Where a number reads as a result, it needs a claim even if it is a digit's name or part of an input. */
const BEFORE_RESULT = /(answer(?: is|,)|takes?(?: only)?|[+×] \d+ =|답은|wrong:|right:|오답:|정답:) ?$/;
const AFTER_RESULT = /^ ?(flips|presses|turns|away|solutions|회|만큼|가지)/;

const textOf = (html) =>
  html
    .replace(/<sup>(\d+)<\/sup>/g, (_, power) => power.replace(/\d/g, (digit) => RAISED[digit]))
    .replace(/<meta name="description" content="(.*?)" \/>/g, "$1")
    .replace(/<td>(?=\d+<)/g, " answer is ")
    .replace(/<h3>\d\.|<[^>]*>|&\w+;/g, " ")
    .replace(/\s+/g, " ");

function numberIn([, base, raised, scale]) {
  const spelled = NUMBER_WORDS.findIndex((words) => words.includes(base.toLowerCase()));
  const value = /\d/.test(base) ? base.replaceAll(",", "") : spelled < 0 ? 1 : spelled;
  const power = raised.replace(/./g, (digit) => RAISED.indexOf(digit)) || 1;
  return BigInt(value) ** BigInt(power) * BigInt(SCALES[scale] ?? 1);
}

export function falseClaims(source, puzzle) {
  const facts = factsOf(puzzle);
  return [...source.matchAll(CLAIM)].flatMap(([claim, text, expression]) => {
    const stated = [...textOf(text).matchAll(IN_CLAIMS)].map(numberIn);
    const computed = [runInNewContext(expression, facts)].flat(2);
    const agrees = (value, at) =>
      typeof value === "function"
        ? value(Number(stated[at]))
        : /^\d+$/.test(value) && BigInt(value) === stated[at];
    return stated.length === computed.length && computed.every(agrees) ? [] : `${claim} is ${computed}`;
  });
}

/** The numbers outside claims that are neither a single digit, nor given, nor in a figure's input or moves. */
export function unclaimedNumbers(source, puzzles) {
  const inputs = source.match(/(?<=\b(?:input|moves|step)=)(?:"[^"]*"|[^&"]*)/g) ?? [];
  const known = [...inputs.join(" ").replaceAll("%2B", "+").matchAll(/\d+/g)].map(([digits]) => digits);
  const allowed = new Set(
    [...known, ...puzzles.flatMap((puzzle) => Object.keys(GIVENS[puzzle]))].map(BigInt),
  );
  const text = textOf(source.replace(CLAIM, "…"));
  return [...text.matchAll(IN_PROSE)].flatMap((match) => {
    const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
    const isResult = BEFORE_RESULT.test(before) || AFTER_RESULT.test(after);
    const number = numberIn(match);
    if (!isResult && (number < 10 || allowed.has(number))) return [];
    return `${before.slice(-25)}[${match[0]}]${after.slice(0, 20)}`;
  });
}
