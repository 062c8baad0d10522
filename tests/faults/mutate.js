// Makes every one-token slip in a function's text, and runs the result without hanging.

import { parseAst } from "vite";

const OPERATORS = {
  "<": ["<=", ">"],
  "<=": ["<", "==="],
  ">": [">=", "<"],
  ">=": [">", "==="],
  "===": ["!==", "<=", ">="],
  "!==": ["===", "<", ">"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["%"],
  "%": ["/"],
  "**": ["*"],
  "&&": ["||"],
  "||": ["&&"],
  "&": ["|"],
  "|": ["&"],
  "^": ["|", "&"],
  "<<": [">>"],
  ">>": ["<<"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "|=": ["="],
  "++": ["--"],
  "--": ["++"],
  "!": [""],
};
const CALLS = {
  "Math.min": "Math.max",
  "Math.max": "Math.min",
  "Math.floor": "Math.ceil",
  "Math.abs": "Number",
};
const STATEMENTS = /^(Expression|If|Return|Break|Continue)Statement$/;
export const ENDLESS = Symbol("endless");

function* nodesIn(node) {
  if (node.type) yield node;
  for (const child of Object.values(node)) if (child && typeof child === "object") yield* nodesIn(child);
}

function slipsOfLiteral({ value, raw }) {
  if (typeof value === "boolean") return [!value];
  if (typeof value === "string" && /^\d\d+$/.test(value)) {
    // A segment is flipped, and a tile left out.
    const slip = (digit) => (/^[01]+$/.test(value) ? 1 - digit : "");
    return [...value].map((digit, at) => `"${value.slice(0, at)}${slip(digit)}${value.slice(at + 1)}"`);
  }
  if (typeof value !== "number") return [];
  if (raw.startsWith("0x")) return [0, 1, 2, 3, 4, 5, 6].map((bit) => value ^ (1 << bit));
  const shares = value < 100 ? [] : value < 100_000 ? [0.1, 0.5] : [0.0001, 0.1, 0.5, 0.6, 0.8];
  return [value - 1, value + 1, ...shares.map((share) => Math.round(value * share))].map(
    (slip) => `(${slip})`,
  );
}

/** Each is `[start, end, new text]`. */
function editsOf(node, source) {
  const whole = (text) => [node.start, node.end, text];
  const text = source.slice(node.start, node.end);
  if (node.type === "Literal") return slipsOfLiteral(node).map(whole);
  if (Object.hasOwn(CALLS, text)) return [whole(CALLS[text])];
  if (STATEMENTS.test(node.type)) return [";", ...(text === "continue;" ? ["break;"] : [])].map(whole);
  if (!OPERATORS[node.operator]) return [];
  const start = source.indexOf(node.operator, node.prefix ? node.start : (node.left ?? node.argument).end);
  return OPERATORS[node.operator].map((slip) => [start, start + node.operator.length, slip]);
}

/** Counts a step at each test of a loop and each call of a declared function. */
function guarded(source) {
  const inserts = [...nodesIn(parseAst(source))].flatMap(({ type, test, body }) => {
    if (/^(For|While|DoWhile)Statement$/.test(type)) return [[test.start, "$step(), "]];
    return type === "FunctionDeclaration" ? [[body.start + 1, "$step();"]] : [];
  });
  return inserts
    .sort(([one], [other]) => other - one)
    .reduce((text, [at, insert]) => text.slice(0, at) + insert + text.slice(at), source);
}

/** A function from an input to the `steps` taken and what is `printed`: `null` after a crash, or `ENDLESS`. */
export function compile(source, mostStepsOn) {
  const start = new Function(
    "ENDLESS",
    `"use strict";
    let steps, most;
    const $step = () => { if (++steps > most) throw ENDLESS; };
    const solve = ${guarded(source)};
    return (input, limit) => { steps = 0; most = limit; return { printed: String(solve(input)), steps }; };`,
  );
  const solve = start(ENDLESS);
  return (input) => {
    try {
      return solve(input, mostStepsOn(input));
    } catch (error) {
      return { printed: error === ENDLESS ? ENDLESS : null };
    }
  };
}

/** In an order that formatting and comments do not change. */
export function mutantsOf(style, mostStepsOn) {
  const source = String(style);
  return [...nodesIn(parseAst(source))]
    .flatMap((node) => editsOf(node, source))
    .map(([start, end, text], index) => {
      const line = source.slice(0, start).split("\n").length;
      const printed = new Map();
      let run;
      return {
        index,
        isInLargeConstant: Number(source.slice(start, end)) >= 5,
        name: `${style.name}, line ${line}: ${source.slice(start, end).split("\n")[0]} → ${text}`,
        run(input) {
          run ??= compile(source.slice(0, start) + text + source.slice(end), mostStepsOn);
          if (!printed.has(input)) printed.set(input, run(input).printed);
          return printed.get(input);
        },
      };
    });
}
