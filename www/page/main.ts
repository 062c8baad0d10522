// pkg/page.js: the first sight of the page. The rest comes in two parts, which index.html asks for early.

import { html, render } from "lit";
import { readLink } from "../frame/link.js";
import { canShowPuzzles } from "../frame/support.js";
import { explainLoadFailure } from "./load-failure.js";
import { showOpening } from "./opening.js";
import { renderWait } from "./part.js";
import { languageOf } from "./shell.js";
import { PAGE_WORDS } from "./words/index.js";
import "./styles/page.css";

const link = readLink(location);
const language = languageOf(link.state);

async function start() {
  const holder = document.createElement("puzzle-playground");
  document.body.replaceChildren(holder);
  if (!canShowPuzzles())
    return render(html`<p class="part error" role="alert">${PAGE_WORDS[language].oldBrowser}</p>`, holder);
  if (!link.embed) showOpening(holder);
  try {
    // Apart, the script is run while the wasm is still arriving.
    const [app] = await Promise.all([
      import(/* webpackChunkName: "app" */ "./app.js"),
      import(/* webpackChunkName: "wasm" */ "built/wasm"),
    ]);
    return link.embed ? app.showEmbedded(link) : await app.startPlayground();
  } catch (error) {
    const failure = await explainLoadFailure(error);
    return link.embed ? render(renderWait(failure, language), holder) : showOpening(holder, failure);
  }
}

void start();
