// What a reader's `solution` is called with, and the code that they start from.

import { parse } from "../../api.js";
import type { Kind, TestCase } from "../../wasm/types.js";

/** As on the original judges: the grid for the clocks, and the input's text for the others. */
export const argumentOf = ({ setup, input }: TestCase) =>
  setup.puzzle === "clocks" ? parse("clocks", input)[0]?.input.board : input;

const READ_NUMBERS = "input.trim().split(/\\s+/).map(Number)";

const OPENINGS: Record<Kind, string> = {
  elevator: `function solution(input) {\n  const [N, K, P, X] = ${READ_NUMBERS};`,
  remote: `function solution(input) {\n  const [N, M, ...broken] = ${READ_NUMBERS};`,
  digits: "function solution(input) {\n  const N = Number(input);",
  clocks: "function solution(clockHands) {\n  const n = clockHands.length;",
};

export const starter = (kind: Kind, comment: string) =>
  `${OPENINGS[kind]}\n  // ${comment}\n  return 0;\n}\n`;
