// The table of flips and the histogram.

import { html, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import type { Words } from "./en.js";

export function flipTable(flips: number[][], marked: number[]): Drawing {
  const at = (index: number) => 40 + 26 * index;
  const row = (costs: number[], from: number) =>
    svg`<g class=${marked.includes(from) ? "marked" : ""} transform="translate(0 ${38 + 21 * from})">
      <rect x="2" y="-9.5" width="286" height="19" rx="5" />
      <text class="heading" x="14">${from}</text><text class="heading" x=${at(from)} y=${-23 - 21 * from}>${from}</text>
      ${costs.map((cost, to) => svg`<text x=${at(to)}>${cost}</text>`)}
    </g>`;
  const spoken = marked.map((from) => `${from}: ${flips[from]?.join(" ")}`).join("; ");
  const body = svg`<rect class="panel" x="1" y="1" width="308" height="254" rx="9" />
    <g class="table" transform="translate(10 4)" role="img" aria-label=${spoken}>${flips.map(row)}</g>`;
  return { width: 310, height: 256, widest: 400, body };
}

/** Beyond this many bars, neighbours are drawn as one. */
const MOST_BARS = 42;

export function histogram(byFlips: string[], flipped: number, words: Words) {
  const counts = byFlips.slice(1).map(BigInt);
  const size = Math.ceil(counts.length / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(counts.length / size) || 0 }, (_, bar) => {
    const [from, group] = [bar * size + 1, counts.slice(bar * size, (bar + 1) * size)];
    return { from, to: from + group.length - 1, count: group.reduce((sum, count) => sum + count) };
  });
  // biome-ignore lint/complexity/useMathMinMax: Math.max takes no bigint.
  const tallest = bars.reduce((most, { count }) => (count > most ? count : most), 1n);
  const labelEvery = Math.ceil((bars.length * String(counts.length).length) / 20);
  const withCounts = bars.length * (String(tallest).length + 1) <= 34;
  const describe = ({ from, to, count }: (typeof bars)[number]) =>
    words.bar(from === to ? from : `${from}–${to}`, String(count));
  return html`<div class="bars" role="img" aria-label="${words.histogram}. ${bars.map(describe).join("; ")}">
    ${bars.map(
      (
        bar,
        index,
      ) => html`<div class=${flipped >= bar.from && flipped <= bar.to ? "here" : ""} title=${describe(bar)}>
        ${withCounts ? String(bar.count) : ""}
        <i .style=${`height:${1 + Number((bar.count * 40n) / tallest)}px`}></i>
        <span>${index % labelEvery === 0 ? bar.from : ""}</span>
      </div>`,
    )}
  </div>`;
}
