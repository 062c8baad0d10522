// Checking a program that runs elsewhere: by hand, by the command, or with a zip of the cases.

import { strToU8, zipSync } from "fflate";
import { html, nothing } from "lit";
import { LANGUAGES, type SourceLanguage } from "../../check/languages/index.js";
import type { LanguageChoice } from "../../check/recognise.js";
import { ABOUT } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import type { Kind } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { download } from "../download.js";
import { CHECKER_WORDS } from "./words/index.js";

function downloadCases(kind: Kind) {
  const cases = withCore((core) => core.testCases(kind, 1));
  const files = cases.flatMap(({ input, answer }, index) => {
    const name = String(index + 1).padStart(String(cases.length).length, "0");
    return [
      [`${name}.in`, strToU8(input)],
      [`${name}.out`, strToU8(`${answer}\n`)],
    ];
  });
  // The files are a few bytes each: compressing them would only take time.
  download(
    `${kind}-cases.zip`,
    new Blob([new Uint8Array(zipSync(Object.fromEntries(files), { level: 0 }))], { type: "application/zip" }),
  );
}

const copyBox = (label: string, text: string, language: Language) =>
  html`<copy-box .language=${language} .label=${label} .text=${text}></copy-box>`;

export function commandBox(puzzle: Kind, source: LanguageChoice, language: Language) {
  const words = CHECKER_WORDS[language];
  // PowerShell drops a bare `--`, and other shells take the quoted one too.
  const subject = source === "other" ? '"--" java -jar main.jar' : LANGUAGES[source].usualFile;
  return html`<p>${words.commandIntro} ${source === "other" ? words.afterDashes : ""}</p>
    ${copyBox(words.command, `node pkg/cli.js check ${puzzle} ${subject}`, language)}`;
}

export function otherWaysToCheck(puzzle: Kind, source: LanguageChoice, language: Language) {
  const words = CHECKER_WORDS[language];
  const mains = Object.entries(ABOUT[puzzle].call?.mains ?? {}) as [SourceLanguage, string][];
  const main = ([name, code]: (typeof mains)[number]) =>
    html`<details><summary>${LANGUAGES[name].name}</summary>${copyBox(LANGUAGES[name].name, code, language)}</details>`;
  return html`<details class="fold" id="traps" ?open=${source === "other"}>
      <summary><h2>${words.traps[0]}</h2><span>${words.traps[1]}</span></summary>
      <div>
        <p>${words.trapsIntro}</p>
        ${mains.length > 0 ? html`<div class="mains"><p>${words.mainIntro}</p>${mains.map(main)}</div>` : nothing}
        <trap-list .language=${language} .setup=${{ puzzle }}></trap-list>
      </div>
    </details>
    <details class="fold" id="command">
      <summary><h2>${words.commands[0]}</h2><span>${words.commands[1]}</span></summary>
      <div>
        ${commandBox(puzzle, source, language)}
        <p><button @click=${() => downloadCases(puzzle)}>${words.zip}</button></p>
      </div>
    </details>`;
}
