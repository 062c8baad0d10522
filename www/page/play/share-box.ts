import { html } from "lit";
import type { Language } from "../../words/index.js";
import { here } from "../route.js";
import { publicSite } from "../share/site.js";
import { recall } from "../storage.js";
import { PLAY_WORDS } from "./words.js";

/** A button that copies a link into this site, after any `lines` of text. */
export function shareBox(action: string, query: string, language: Language, lines: string[] = []) {
  // On a private copy, Share may have been told the public address.
  const site = publicSite(here()) ? here() : publicSite(recall("site") ?? "")?.address;
  return html`<copy-box .language=${language} .label=${action} .action=${action} .text=${[...lines, (site ?? here()) + query].join("\n")}
    .warning=${site ? "" : PLAY_WORDS[language].onlyYou}></copy-box>`;
}
