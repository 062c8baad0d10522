// The parts that the clues' drawings share. The page's stylesheet gives them their look.

import { html } from "lit/html.js";

/** One thing in a clue's drawing. A sign goes with each colour. */
export const exhibit = (tone: "right" | "wrong" | "plain", caption: string, picture: unknown) =>
  html`<figure class=${tone}>${picture}<figcaption>${{ right: "✓ ", wrong: "✕ ", plain: "" }[tone]}${caption}</figcaption></figure>`;

/** A number as keys or tiles. Those that cannot be had are struck out. */
export const digitCaps = (number: number | string, isBarred = (_digit: number, _place: number) => false) =>
  [...String(number)].map((digit, place) =>
    isBarred(Number(digit), place)
      ? html`<s class="cap">${digit}</s>`
      : html`<span class="cap">${digit}</span>`,
  );
