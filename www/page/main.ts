// pkg/page.js: the page's first paint. The rest is in two chunks, which index.html preloads.

import { html, render } from "lit";
import { readLink } from "../frame/link.js";
import { canShowPuzzles } from "../frame/support.js";
import { renderLoading } from "./chunk.js";
import { keepDoorPictures } from "./door.js";
import { explainLoadFailure } from "./load-failure.js";
import { languageOf } from "./preferences.js";
import { showSkeleton } from "./skeleton.js";
import { PAGE_WORDS } from "./words/index.js";
import "./styles/page.css";

const link = readLink(location);
const language = languageOf(link.state);

async function start() {
  const holder = document.createElement("puzzle-playground");
  keepDoorPictures(language);
  document.body.replaceChildren(holder);
  if (!canShowPuzzles())
    return render(
      html`<p class="load-status error" role="alert">${PAGE_WORDS[language].oldBrowser}</p>`,
      holder,
    );
  if (!link.embed) showSkeleton(holder);
  // The editor downloads beside the app, instead of after it. If that fails, the playground tries again.
  if (link.check) import(/* webpackChunkName: "checker" */ "./checker/checker.js").catch(() => {});
  try {
    // As separate chunks, the app can be evaluated while the wasm is still downloading.
    const [app] = await Promise.all([
      import(/* webpackChunkName: "app" */ "./app.js"),
      import(/* webpackChunkName: "wasm" */ "built/wasm"),
    ]);
    return link.embed ? app.showEmbedded(link) : await app.startPlayground();
  } catch (error) {
    const failure = await explainLoadFailure(error);
    return link.embed ? render(renderLoading(failure, language), holder) : showSkeleton(holder, failure);
  }
}

void start();
