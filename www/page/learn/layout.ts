// The layout of Learn: the puzzle's object, which stays through all the steps, a sentence, and sometimes a question.

import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Drawing, PageLayout, View } from "../../frame/backend.js";
import { withMarksAndNotes } from "../../frame/figure.js";
import { renderAnswer, renderSettings } from "../../frame/render.js";
import type { Session } from "../../frame/session.js";
import { renderDrawing } from "../../frame/stage.js";
import { renderStepper, renderStepText } from "../../frame/stepper.js";
import { TEACHING } from "../../puzzles/teaching.js";
import type { Question } from "../../wasm/types.js";
import { DONE, Quiz } from "./quiz.js";
import styles from "./styles.css";
import { LEARN_WORDS } from "./words.js";

export function learnLayout(session: Session): PageLayout {
  const teaching = TEACHING[session.state.setup.puzzle];
  const quiz = new Quiz();
  const changeAnswer = (change: () => void) => {
    change();
    session.updateUi({});
  };

  // On a phone the page's heading leaves too little room, and the sentence would cover the drawing that it names.
  let shownFor: string | undefined;
  const scrollIntoViewAt = (moment: string) => (learning?: Element) => {
    if (!learning || moment === shownFor) return;
    shownFor = moment;
    requestAnimationFrame(() => {
      const isStacked = learning.clientWidth < 700;
      if (isStacked) learning.scrollIntoView({ block: "nearest" });
    });
  };

  function renderQuestion(question: Question<unknown>, view: View) {
    const words = LEARN_WORDS[view.language];
    const { prompt, reply } = teaching.wordsOf(question, view);
    const { standing, needsDone } = question;
    const hasPicks = quiz.picks(view).length > 0;
    const verdict = {
      open: nothing,
      right: html`<b>✓ ${words.right}</b>`,
      wrong: html`<b>✕ ${words.wrong}</b>`,
    };
    return html`<div class="question ${standing}" data-testid="question" role="group" aria-label=${words.question}>
      <p aria-live="polite">${standing === "open" ? html`<b>${words.question}</b> ${prompt}` : verdict[standing]} ${reply}</p>
      <div class="row">
        ${standing === "open" && needsDone ? html`<button class="primary" @click=${() => changeAnswer(() => quiz.pick(view, DONE))}>${words.done}</button>` : nothing}
        ${standing !== "right" && hasPicks ? html`<button @click=${() => changeAnswer(() => quiz.clear())}>${words.retry}</button>` : nothing}
        <button class=${standing === "right" ? "primary" : ""} @click=${() => session.stepBy(1)}>${standing === "right" ? words.onward : words.skip}</button>
      </div>
    </div>`;
  }

  const recap = ({ language }: View) =>
    html`<div class="recap"><b>${LEARN_WORDS[language].recap}</b><ol>${teaching.recap[language].map((line) => html`<li>${line}</li>`)}</ol></div>`;

  return {
    styles: styles + teaching.styles,
    isWaiting: (view) => (quiz.question(view)?.standing ?? "right") !== "right",

    render(view, panel) {
      const { explanation } = view;
      if (!explanation) return undefined;
      const question = quiz.question(view);
      const press = (place: string) =>
        question?.places.includes(place)
          ? changeAnswer(() => quiz.pick(view, place))
          : session.chooseInStep(place);
      const draw = (drawing: Drawing) => renderDrawing(drawing, view, session, press);
      const aside = teaching.aside(explanation.step, view, question);
      const isLast = explanation.index === explanation.names.length - 1;
      return html`<div class="learning" ${ref(scrollIntoViewAt(`${explanation.index} ${question?.standing}`))}>
          <div class="stage">${draw(withMarksAndNotes(teaching.object(explanation.step, view, question), view))}${panel.aids}</div>
          <div class="narration">
            ${renderStepper(explanation, view, session)}
            ${renderStepText(explanation, view, session, !question)}
            ${question ? renderQuestion(question, view) : nothing}
            ${explanation.index === 0 ? html`<p class="keys">${LEARN_WORDS[view.language].keys}</p>` : nothing}
            ${isLast ? html`<slot name="onward"></slot>` : nothing}
          </div>
          <div class="aside">${aside ? draw(aside) : nothing}</div>
          ${isLast ? recap(view) : nothing}
        </div>
        ${panel.progress}
        <details class="own-input" ?open=${Boolean(view.invalidAttribute)}>
          <summary>${LEARN_WORDS[view.language].ownInput}</summary>
          <div>${renderSettings(view, panel, session)}${renderAnswer(view, panel, session)}</div>
        </details>`;
    },
  };
}
