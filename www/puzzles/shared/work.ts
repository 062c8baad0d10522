// Compares the work of the simple and the fast method on one input, as two blocks of squares.

import { nothing, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import { amount } from "../../words/format.js";
import type { Language } from "../../words/index.js";

const [WIDTH, PITCH, ACROSS, MOST_SQUARES] = [320, 11.75, 25, 100n];

const WORDS = {
  en: (each: string) => `One square stands for ${each === "1" ? "one" : `up to ${each}`}.`,
  ko: (each: string) => `네모 하나 = ${each === "1" ? "" : "최대 "}${each}회`,
};

/** `count` is in decimal, and `unit` says what it counts, and for which method. */
export interface Work {
  count: string;
  unit: string;
}

const divideUp = (count: bigint, by: bigint) => (count + by - 1n) / by;

export function drawWork(simple: Work, fast: Work, language: Language): Drawing {
  const [first, second] = [BigInt(simple.count), BigInt(fast.count)];
  const each = divideUp(first > second ? first : second, MOST_SQUARES) || 1n;
  let y = 20;
  const block = ({ count, unit }: Work, colour: string) => {
    const [top, squares] = [y, Number(divideUp(BigInt(count), each))];
    const square = (_: unknown, index: number) =>
      `M${14 + PITCH * (index % ACROSS)} ${top + 34 + PITCH * Math.floor(index / ACROSS)}h9.5v9.5h-9.5z`;
    y += 54 + PITCH * Math.ceil(squares / ACROSS);
    return svg`<text class="caption start" x="14" y=${top}>${unit}</text>
      <text class="figure-text start" x="14" y=${top + 19}>${amount(count)}</text>
      ${squares ? svg`<path class=${colour} d=${Array.from({ length: squares }, square).join("")} />` : nothing}`;
  };
  const blocks = [block(simple, "simple-work"), block(fast, "fast-work")];
  const body = svg`<rect class="well" width=${WIDTH} height=${y + 14} rx="10" />${blocks}
    <text class="caption start" x="14" y=${y - 2}>${WORDS[language](amount(String(each)))}</text>`;
  return { width: WIDTH, height: y + 14, widest: 480, body };
}
