// "Check my solution": by hand, in the page, or on the command line.

import { strToU8, zipSync } from "fflate";
import { html, nothing } from "lit";
import { LANGUAGES, type SourceLanguage } from "../../check/source.js";
import { ABOUT } from "../../puzzles/about.js";
import { withCore } from "../../wasm/instance.js";
import type { Kind, Setup } from "../../wasm/types.js";
import type { Language } from "../../words/index.js";
import { download } from "../download.js";
import { PAGE_WORDS } from "../words/index.js";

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

export function checker(setup: Setup, language: Language) {
  const words = PAGE_WORDS[language].checker;
  const kind = setup.puzzle;
  const copyBox = (label: string, text: string) =>
    html`<copy-box .language=${language} .label=${label} .text=${text}></copy-box>`;
  const mains = Object.entries(ABOUT[kind].call?.mains ?? {});
  return html`<h2>${words.trapsTitle}</h2>
    <p>${words.trapsIntro}</p>
    <trap-list .language=${language} .setup=${setup}></trap-list>
    <h2>${words.scriptTitle}</h2>
    <p>${words.scriptIntro}</p>
    <script-checker .language=${language} .setup=${setup}></script-checker>
    <h2>${words.commandTitle}</h2>
    <p>${words.commandIntro}</p>
    ${copyBox(words.command, `node pkg/cli.js check ${kind} main.cpp`)}
    ${
      mains.length > 0
        ? html`<p>${words.mainIntro}</p>
            ${mains.map(([name, code]) => html`<details><summary>${LANGUAGES[name as SourceLanguage].name}</summary>${copyBox(name, code)}</details>`)}`
        : nothing
    }
    <p><button @click=${() => downloadCases(kind)}>${words.zip}</button></p>`;
}
