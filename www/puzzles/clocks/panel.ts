// The controls around the board: its size, the turn counts and the search's progress.

import { html, nothing } from "lit/html.js";
import type { Actions, Panel, View } from "../../frame/backend.js";
import { button, checkbox, editToggle, field, replayButton, variantFields } from "../../frame/controls.js";
import { withCore } from "../../wasm/instance.js";
import { provenAnswer } from "../../wasm/plan.js";
import type { Plan } from "../../wasm/types.js";
import { WORDS as FRAME_WORDS } from "../../words/index.js";
import { isShownWhole, needsMinimap, zoomOf } from "./board.js";
import { minimap, wholeBoard } from "./map.js";
import { type Clocks, WORDS } from "./types.js";

const FIELDS = ["rows", "columns", "positions"] as const;

const totalText = (plan: Plan | undefined, { known }: View<Clocks>) =>
  plan ? (provenAnswer(plan) ?? `≤ ${plan.total}`) : known.search?.isStopped ? "–" : "…";

export function panel(view: View<Clocks>, actions: Actions<Clocks>): Panel {
  const { drawn, known, moves } = view;
  const words = WORDS[view.language];
  const things = words.things(drawn.positions);
  const { asSet } = known;
  const [zoom, isWhole] = [zoomOf(view), isShownWhole(view)];
  const excess = drawn.solved && asSet ? withCore((core) => core.planOverPar(asSet, moves.length)) : null;
  const unsolvedStatus = view.revealed && asSet?.status === "unsolvable" ? words.impossible : "";
  const fields = FIELDS.map((name) => field(view, actions, name, words[name], drawn[name]));
  return {
    prompt: isWhole ? "" : view.editing ? things.editPrompt : things.prompt,
    large: isWhole || Math.max(drawn.rows, drawn.columns) > 12,
    stage: isWhole ? wholeBoard(view, actions) : undefined,
    aids: needsMinimap(view) ? minimap(view, actions) : nothing,
    settings: html`<div class="row fields">
        ${variantFields(view, words.changeSize, fields)}${editToggle(view, actions)}
      </div>
      ${zoom.may && !zoom.must && !isWhole ? checkbox(words.zoom, zoom.isOn, (zoomed) => actions.updatePuzzleUi({ zoomed })) : nothing}`,
    settingsBeside: true,
    answer:
      asSet?.status === "best-found"
        ? { label: words.bestFound, text: totalText(asSet, view), note: words.notProven(asSet.lowerBound) }
        : { text: totalText(asSet, view), note: asSet && words.solutions(asSet.solutions) },
    status: drawn.solved
      ? moves.length
        ? words.solved(moves.length, excess ?? null)
        : things.already
      : unsolvedStatus,
    progress: progress(view, actions),
    details: details(view, actions),
  };
}

function progress({ known: { search, asSet }, language }: View<Clocks>, { solver }: Actions<Clocks>) {
  const words = WORDS[language];
  if (!search) return nothing;
  const { isStopped, fraction } = search;
  return html`<div class="row searching">
    <label class="gap label" aria-live="polite">
      ${isStopped ? (asSet ? words.stopped : words.stoppedEarly) : html`${words.searching}<progress .value=${fraction}></progress>`}
    </label>
    ${button(isStopped ? words.resume : FRAME_WORDS[language].stop, () => (isStopped ? solver?.resume() : solver?.pause()))}
  </div>`;
}

function details(view: View<Clocks>, actions: Actions<Clocks>) {
  const { known, moves, drawn, own } = view;
  const words = WORDS[view.language];
  const hasTurns = view.revealed && known.asSet?.status !== "unsolvable";
  const plan = drawn.solved ? known.asSet : known.asPlayed;
  const canReplay =
    plan && plan.total > 0 && plan.total + moves.length <= withCore((core) => core.mostMoves());
  const replay = () =>
    plan &&
    actions.replay(
      withCore((core) => core.planMoves(plan, drawn.columns)),
      drawn.solved ? "start" : "here",
    );
  return html`<div class="tally" aria-live="polite" aria-atomic="true">
      <p><span class="label">${words.turned}</span> <b>${moves.length}</b></p>
      ${hasTurns ? html`<p><span class="label">${words.left}</span> <b class="left">${totalText(known.asPlayed, view)}</b></p>` : nothing}
    </div>
    ${
      hasTurns
        ? html`<div class="row">
            ${view.isPreview ? nothing : checkbox(words.showSolution, !own.hidesSolution, (shows) => actions.updatePuzzleUi({ hidesSolution: !shows }))}
            ${canReplay ? replayButton(view, actions, words.playBest, replay) : nothing}
          </div>`
        : nothing
    }`;
}
