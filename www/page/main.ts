// pkg/page.js: the first sight of the page. The rest comes in two parts, which index.html asks for early.

import { render } from "lit";
import { readLink } from "../frame/link.js";
import { showOpening } from "./opening.js";
import { renderWait } from "./part.js";
import { languageOf } from "./shell.js";
import "./styles/page.css";

const link = readLink(location);
// Apart, the script is run while the wasm is still arriving.
const arriving = Promise.all([
  import(/* webpackChunkName: "app" */ "./app.js"),
  import(/* webpackChunkName: "wasm" */ "built/wasm"),
]);
if (link.embed) {
  arriving.then(
    ([app]) => app.showEmbedded(link),
    () => render(renderWait("failed", languageOf(link.state)), document.body),
  );
} else {
  const holder = document.createElement("puzzle-playground");
  document.body.replaceChildren(holder);
  showOpening(holder, "loading");
  arriving.then(
    ([app]) => app.startPlayground(),
    () => showOpening(holder, "failed"),
  );
}
