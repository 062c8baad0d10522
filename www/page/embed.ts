// `&embed=1`: the element alone, for an iframe.

import { createPuzzle } from "../frame/element.js";
import type { Link } from "../frame/link.js";
import { HEADINGS } from "../puzzles/headings.js";
import { chooseLanguage } from "../words/index.js";
import { keepFitted } from "./fit-to-frame.js";
import { PAGE_WORDS } from "./words/index.js";

export function showEmbedded({ state, unknownPuzzle }: Link) {
  const { documentElement: root, body } = document;
  const language = chooseLanguage(state.lang);
  root.lang = language;
  root.classList.add("embedded");
  root.dataset.theme = state.theme ?? "auto";
  const main = document.createElement("main");
  body.replaceChildren(main);
  const element = unknownPuzzle === undefined ? createPuzzle(state) : undefined;
  if (element) {
    document.title = HEADINGS[state.setup.puzzle][language].title;
    const heading = Object.assign(document.createElement("h1"), { textContent: document.title });
    main.append(heading, element);
  } else {
    main.setAttribute("role", "alert");
    main.append(`${PAGE_WORDS[language].unknownPuzzle(unknownPuzzle ?? "")} ${state.setup.input ?? ""}`);
  }
  keepFitted(main, element, state);
  addEventListener("hashchange", () => location.reload());
}
