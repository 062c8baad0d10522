// A bar chart that compares the work of the simple and the fast method on one input.

import { svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import { amount } from "../../words/format.js";

const WIDTH = 320;

/** `count` is in decimal, and `unit` says what it counts, and for which method. */
export interface Work {
  count: string;
  unit: string;
}

export function drawWork(simple: Work, fast: Work): Drawing {
  const [most, least] = [simple, fast].map(({ count }) => BigInt(count)).sort((a, b) => (a > b ? -1 : 1));
  const bar = ({ count, unit }: Work, index: number) => {
    const share = most ? Number((BigInt(count) * 1000n) / most) / 1000 : 0;
    return svg`<g class=${BigInt(count) === least ? "cell new" : "cell"} transform="translate(14 ${20 + 78 * index})">
      <text class="caption start">${unit}</text>
      <rect y="12" width=${Math.max(2, (WIDTH - 28) * share)} height="18" rx="2" />
    </g>
    <text class="figure-text start" x="14" y=${66 + 78 * index}>${amount(count)}</text>`;
  };
  return {
    width: WIDTH,
    height: 164,
    widest: 480,
    body: svg`<rect class="well" width=${WIDTH} height="164" rx="10" />${[simple, fast].map(bar)}`,
  };
}
