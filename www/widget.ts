// pkg/widget.js: the elements alone, for other people's pages.

import { defineElements } from "./frame/element.js";
import { followProseLink } from "./frame/prose.js";
import { canShowPuzzles } from "./frame/support.js";
import { KINDS } from "./kinds.js";
import { BACKENDS } from "./puzzles/backends.js";
import { chooseLanguage, WORDS } from "./words/index.js";

/** An undefined custom element shows its children: a snippet's link, or else this message. */
function showUnsupportedMessage() {
  const { unsupported } = WORDS[chooseLanguage(document.documentElement.lang)];
  for (const element of document.querySelectorAll(KINDS.map((kind) => `puzzle-${kind}:empty`).join()))
    element.append(unsupported);
}

if (!canShowPuzzles()) showUnsupportedMessage();
// In the capture phase, it comes before a framework's router.
else if (defineElements(BACKENDS)) addEventListener("click", followProseLink, { capture: true });
