import { html, nothing } from "lit/html.js";
import { short } from "../../words/format.js";
import type { Play } from "../play.js";
import { levels } from "./levels.js";
import type { Digits } from "./types.js";

const WORDS = {
  en: {
    gap: "Away from N",
    notNearest: "You can get nearer.",
    tie: "That ties, but the smaller number wins.",
  },
  ko: {
    gap: "N과의 차이",
    notNearest: "더 가까운 수가 있습니다.",
    tie: "차이는 같지만, 더 작은 수가 정답입니다.",
  },
};

export const play: Play<Digits> = {
  levels,
  firstTaps: 2,
  words: {
    en: {
      goal: () => "Lay the tiles to make the number nearest to N. On a tie, the smaller wins.",
      nudge: "Find the largest number below N, then the smallest above it, and compare.",
      impossible: "No number can be made",
    },
    ko: {
      goal: () => "조각을 놓아 N에 가장 가까운 수를 만들어 보세요. 차이가 같으면 작은 수가 정답입니다.",
      nudge: "N보다 작은 수 중 가장 큰 수와, N보다 큰 수 중 가장 작은 수를 찾아 비교해 보세요.",
      impossible: "만들 수 없음",
    },
  },
  mayBeImpossible: ({ tiles }) => tiles !== undefined,
  // The smallest gap would all but name the answer, so par shows only once it is met.
  score({ drawn: { attempt, placed, settings }, language }) {
    const words = WORDS[language];
    const isBeaten = attempt && !attempt.isBest && placed.length >= settings.target.length;
    return html`<p>${words.gap} <b>${attempt ? short(attempt.gap, 14) : "–"}</b>${attempt?.isBest ? " ✓" : nothing}</p>
      ${isBeaten ? html`<p>${attempt.excess === "0" ? words.tie : words.notNearest}</p>` : nothing}`;
  },
};
