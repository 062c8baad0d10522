// `&embed=1`: the element alone, for an iframe.

import { chooseLanguage } from "../words/index.js";
import type { Link } from "./link.js";
import { createPuzzle } from "./puzzle.js";
import { PAGE_WORDS } from "./words/index.js";

export function showEmbedded(link: Link) {
  const { documentElement: root, body } = document;
  const language = chooseLanguage(link.lang);
  root.lang = language;
  root.classList.add("embedded");
  root.dataset.theme = link.theme ?? "auto";
  const main = document.createElement("main");
  body.replaceChildren(main);
  if (link.unknownPuzzle === undefined) {
    document.title = PAGE_WORDS[language].puzzles[link.setup.puzzle].title;
    const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
    main.append(heading, createPuzzle(link.setup, link));
  } else {
    main.role = "alert";
    main.append(`${PAGE_WORDS[language].unknownPuzzle(link.unknownPuzzle)} ${link.setup.input ?? ""}`);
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
