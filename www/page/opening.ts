// The page until the playground has arrived. What the reader chooses meanwhile goes into the address,
// which the playground starts from. Both draw the same template, so Lit keeps its nodes and the focus.

import { render } from "lit";
import { readLink, writeLink } from "../frame/link.js";
import { FIRST_STEP, type State, stateOf } from "../frame/state.js";
import type { Kind } from "../wasm/types.js";
import { here, writePageLink } from "./here.js";
import { renderWait } from "./part.js";
import { applyDocumentOptions, languageOf, modeOf, type ShellActions, shell } from "./shell.js";
import { remember } from "./storage.js";

export function showOpening(holder: HTMLElement, stage: "loading" | "failed") {
  const { state, check } = readLink(location);
  const { lang, theme, hideAnswer } = state;
  const tabOf = (puzzle: Kind) => ({ ...stateOf({ puzzle }), lang, theme, hideAnswer });
  const go = (next: State, isChecking = check) => {
    const kept = next.setup === state.setup ? history.state : null;
    try {
      history.replaceState(kept, "", here() + writePageLink(next, isChecking));
    } catch {
      // A sandbox refuses this, and the reader chooses again in a moment.
    }
    showOpening(holder, stage);
  };
  const actions: ShellActions = {
    linkOf: (puzzle) => writeLink(tabOf(puzzle)),
    choosePuzzle: (puzzle) => puzzle !== state.setup.puzzle && go(tabOf(puzzle)),
    chooseOptions(options) {
      for (const [name, value] of Object.entries(options)) remember(name, value);
      go({ ...state, ...options });
    },
    chooseMode(mode) {
      const steps = { step: mode === "play" ? undefined : (state.step ?? FIRST_STEP) };
      go(mode === "check" ? state : { ...state, ...steps }, mode === "check");
    },
  };
  applyDocumentOptions(state);
  render(shell(state, modeOf(state, check), actions, renderWait(stage, languageOf(state))), holder);
}
