// `&embed=1`: the element alone, for an iframe.

import { createPuzzle } from "../frame/element.js";
import type { Link } from "../frame/link.js";
import { ABOUT } from "../puzzles/about.js";
import { chooseLanguage } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export function showEmbedded({ state, unknownPuzzle }: Link) {
  const { documentElement: root, body } = document;
  const language = chooseLanguage(state.lang);
  root.lang = language;
  root.classList.add("embedded");
  root.dataset.theme = state.theme ?? "auto";
  const main = document.createElement("main");
  body.replaceChildren(main);
  if (unknownPuzzle === undefined) {
    document.title = ABOUT[state.setup.puzzle].words[language].title;
    const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
    main.append(heading, createPuzzle(state));
  } else {
    main.setAttribute("role", "alert");
    main.append(`${PAGE_WORDS[language].unknownPuzzle(unknownPuzzle)} ${state.setup.input ?? ""}`);
  }
  // The content's height, not the frame's: otherwise a frame could grow but never shrink.
  new ResizeObserver(() => {
    parent.postMessage(
      { type: "digits-and-dials:height", height: Math.ceil(main.getBoundingClientRect().height) },
      "*",
    );
  }).observe(main);
  addEventListener("hashchange", () => location.reload());
}
