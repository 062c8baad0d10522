// The table of flips and the histogram.

import { html, svg } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import type { Words } from "./en.js";
import { type StepOf, stepDrawing } from "./step-drawing.js";

export function flipTable({ flips, from, to }: StepOf<"digits">): Drawing {
  const [x, y] = [(to: number) => 46 + 25 * to, (from: number) => 40 + 21 * from];
  const row = (costs: number[], digit: number) =>
    svg`<text class="heading" x="19" y=${y(digit)}>${digit}</text><text class="heading" x=${x(digit)} y="17">${digit}</text>
      ${costs.map((cost, other) => svg`<text x=${x(other)} y=${y(digit)}>${cost}</text>`)}`;
  const spoken = flips.map((costs, digit) => `${digit}: ${costs.join(" ")}`).join("; ");
  return stepDrawing(
    "panel",
    246,
    svg`<g class="table" role="img" aria-label=${spoken}>
      <path d="M9 ${y(from)}H${x(to)}V7" /><rect x=${x(to) - 11} y=${y(from) - 10} width="22" height="20" rx="5" />${flips.map(row)}
    </g>`,
  );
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
