// A program's output beside the right one, on the number line.

import { html, nothing, svg } from "lit/html.js";
import type { About } from "../about.js";
import { WORDS } from "./types.js";

export const compare: About["compare"] = ({ input, answer }, got, language) => {
  if (!/^-?\d{1,15}$/.test(got)) return nothing;
  const [target, right, wrong] = [Number(input), Number(answer), Number(got)];
  const [low, high] = [Math.min(target, right, wrong), Math.max(target, right, wrong)];
  const share = (number: number) => (high > low ? (number - low) / (high - low) : 0.5);
  const x = (number: number) => `${2 + 96 * share(number)}%`;
  const label = (number: number, y: number, text: string) =>
    svg`<text x=${x(number)} y=${y} text-anchor=${share(number) < 0.35 ? "start" : share(number) > 0.65 ? "end" : "middle"}>${text}</text>`;
  const away = (number: number) => WORDS[language].away(String(Math.abs(number - target)));
  const [above, below] = [`✓ ${answer} · ${away(right)}`, `✕ ${got} · ${away(wrong)}`];
  return html`<svg class="number-line" width="100%" height="80" role="img" aria-label="N = ${target}; ${above}; ${below}">
    <line x2="100%" y1="40" y2="40" />
    <g class="right"><line x1=${x(target)} x2=${x(right)} y1="25" y2="25" /><circle cx=${x(right)} cy="25" r="5" />${label(right, 13, above)}</g>
    <g class="wrong"><line x1=${x(target)} x2=${x(wrong)} y1="55" y2="55" /><circle cx=${x(wrong)} cy="55" r="5" />${label(wrong, 76, below)}</g>
    <svg x=${x(target)} y="40" overflow="visible"><rect x="-7" y="-8" width="14" height="16" rx="4" /><text class="target" y="4.5">N</text></svg>
  </svg>`;
};
