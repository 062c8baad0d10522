import { html, nothing } from "lit/html.js";
import { type Count, short } from "../../words/format.js";
import type { Language } from "../../words/index.js";

const PAR = { en: "Par", ko: "최소" };

/** The moves made, beside the fewest. */
export const scoreAgainstPar = (label: string, made: Count, par: string | null, language: Language) =>
  html`<p>${label} <b>${short(made, 12)}</b></p>${par === null ? nothing : html`<p class="par">${PAR[language]} <b>${short(par, 12)}</b></p>`}`;
