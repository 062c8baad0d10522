// pkg/lesson.js: colours a lesson's code, and adds a button to copy it. The pages read well without it.

import highlighter from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import python from "highlight.js/lib/languages/python";

const [COPY, COPIED] = document.documentElement.lang === "ko" ? ["복사", "복사했습니다"] : ["Copy", "Copied"];

for (const [name, language] of Object.entries({ cpp, java, python }))
  highlighter.registerLanguage(name, language);

for (const code of document.querySelectorAll<HTMLElement>('code[class^="language-"]')) {
  highlighter.highlightElement(code);
  if (!code.closest(".solution")) continue;
  const button = Object.assign(document.createElement("button"), { textContent: COPY });
  button.onclick = async () => {
    // Where the clipboard is blocked, the selection is left for the reader to copy.
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard?.writeText(code.textContent ?? "").then(
      () => button.replaceChildren(COPIED),
      () => {},
    );
  };
  button.onblur = () => button.replaceChildren(COPY);
  code.parentElement?.before(button);
}
