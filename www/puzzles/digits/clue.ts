// A wrong number beside the right one: as tiles, or on the number line.

import { html, nothing, svg } from "lit/html.js";
import type { DigitsClue, DigitsOutput } from "../../wasm/types.js";
import { type ByKind, subject, topic, wordsFor } from "../../words/format.js";
import type { Language } from "../../words/index.js";
import type { ClueRenderer, Finding } from "../clues.js";
import { exhibit, objectPicture } from "../shared/clue-drawing.js";
import { tile } from "./drawing.js";
import { WORDS } from "./types.js";

type Sentences = (finding: Finding<DigitsClue>) => ByKind<DigitsOutput>;

const en: Sentences = ({ got, answer, target, gaps: [far, near] }) => ({
  repeating: ({ digit, times }) =>
    `${got} needs ${times} tiles of the digit ${digit}, and there is only one.`,
  tied: () => `${got} and ${answer} are both ${near} away from ${target}. On a tie, the smaller wins.`,
  keepsLength: () => `${got} has as many digits as N, but ${answer}, with fewer, is as near and smaller.`,
  neighbour: ({ side }) =>
    `${got} is the nearest number ${side} ${target} that can be made, but ${answer}, on the other side, is nearer: ${near} away, against ${far}.`,
  farther: () =>
    near === 0
      ? `${got} can be made, but so can ${target} itself.`
      : `${got} can be made, but ${answer} is nearer: ${near} away, against ${far}.`,
});

const ko: Sentences = ({ got, answer, target, gaps: [far, near] }) => ({
  repeating: ({ digit, times }) =>
    `${got}에는 숫자 ${digit} 조각이 ${times}개 필요한데, 조각은 하나뿐입니다.`,
  tied: () => `${got}도 ${answer}도 N과의 차이가 ${near}입니다. 차이가 같으면 작은 쪽이 답입니다.`,
  keepsLength: () => `${topic(got)} N과 자릿수가 같지만, 더 짧은 ${answer}도 차이가 같고 더 작습니다.`,
  neighbour: ({ side }) =>
    `${topic(got)} ${target}보다 ${side === "above" ? "큰" : "작은"} 쪽에서 만들 수 있는 가장 가까운 수지만, 반대쪽의 ${subject(answer)} 더 가깝습니다(차이 ${near} < ${far}).`,
  farther: () =>
    near === 0
      ? `${got}도 만들 수 있지만, ${target} 자체를 만들 수 있습니다.`
      : `${got}도 만들 수 있지만 ${subject(answer)} 더 가깝습니다(차이 ${near} < ${far}).`,
});

function numberLine({ target, answer, got, gaps: [far, near] }: Finding<DigitsClue>, language: Language) {
  const [low, high] = [Math.min(target, answer, got), Math.max(target, answer, got)];
  const share = (number: number) => (number - low) / (high - low);
  const x = (number: number) => `${3 + 94 * share(number)}%`;
  const label = (number: number, y: number, text: string) =>
    svg`<text x=${x(number)} y=${y} text-anchor=${share(number) < 0.35 ? "start" : share(number) > 0.65 ? "end" : "middle"}>${text}</text>`;
  const away = (gap: number) => WORDS[language].away(String(gap));
  const [above, below] = [`✓ ${answer} · ${away(near)}`, `✕ ${got} · ${away(far)}`];
  return html`<svg class="number-line" width="100%" height="80" role="img" aria-label="N = ${target}; ${above}; ${below}">
    <line x2="100%" y1="40" y2="40" />
    <g class="right"><line x1=${x(target)} x2=${x(answer)} y1="25" y2="25" /><circle cx=${x(answer)} cy="25" r="5" />${label(answer, 13, above)}</g>
    <g class="wrong"><line x1=${x(target)} x2=${x(got)} y1="55" y2="55" /><circle cx=${x(got)} cy="55" r="5" />${label(got, 76, below)}</g>
    <svg x=${x(target)} y="40" overflow="visible"><rect x="-7" y="-8" width="14" height="16" rx="4" /><text class="target" y="4.5">N</text></svg>
  </svg>`;
}

/** A number as tiles. Every use of `repeated` after the first is struck out, since there is no tile left for it. */
function tilesOf(number: number, repeated?: number) {
  const digits = [...String(number)].map(Number);
  const tiles = digits.map((digit, position) => {
    const isMissing = digit === repeated && position > digits.indexOf(digit);
    return svg`<g transform="translate(${46 * position + 22} 28)">
      <g opacity=${isMissing ? 0.4 : 1}>${tile(digit)}</g>${isMissing ? svg`<path class="stop" d="M-21 29 21-23" />` : nothing}
    </g>`;
  });
  const width = 46 * digits.length;
  return objectPicture("digits", { width, height: 60, widest: 0.55 * width, body: svg`${tiles}` });
}

export const clues: ClueRenderer<DigitsClue> = {
  sentences: (finding, language) => [wordsFor({ en, ko }[language](finding), finding.is)],
  draw(finding, language) {
    const { is, got, answer } = finding;
    if (is.kind !== "repeating") return numberLine(finding, language);
    return [
      exhibit("wrong", String(got), tilesOf(got, is.digit)),
      exhibit("right", String(answer), tilesOf(answer)),
    ];
  },
};
