// `got=`: an output that came with the link, against the link's input.

import { html, nothing } from "lit";
import { clueFor } from "../../check/diagnosis.js";
import { MAX_LINKED_OUTPUT } from "../../check/limits.js";
import { trialOf } from "../../check/program.js";
import { attempt } from "../../frame/view.js";
import { withCore } from "../../wasm/instance.js";
import type { Setup } from "../../wasm/types.js";
import { type CardContext, renderFailure } from "./result.js";
import { CHECKER_WORDS } from "./words/index.js";

/** It has no `data-verdict`: nothing was run here, and anyone can write a link. */
export function linkedOutputCard(setup: Setup, output: string, context: CardContext) {
  const words = CHECKER_WORDS[context.language];
  const card = (tone: string, content: unknown) =>
    html`<div class="card linked ${tone}"><p class="aside">${words.linked.note}</p>${content}</div>`;
  if ([...output].length > MAX_LINKED_OUTPUT)
    return card("", html`<p>${words.linked.tooLong(MAX_LINKED_OUTPUT)}</p>`);
  const testCase = attempt(() => withCore((core) => core.testCaseOf(setup))).value;
  if (!testCase) return card("", html`<p>${words.own.beyondLimits}</p>`);
  const found = trialOf(testCase, { ending: "finished", output, ms: 0 });
  if (found.verdict === "agreed") return card("", html`<p>${words.linked.isRight(testCase.answer)}</p>`);
  return card("wrong", renderFailure(found, { clue: clueFor(found) }, nothing, context));
}
