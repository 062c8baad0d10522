// The frame around a drawing, which all puzzles share.

import { html, nothing } from "lit/html.js";
import { asFailure } from "../wasm/instance.js";
import type { Failure } from "../wasm/types.js";
import { short } from "../words/format.js";
import { describeFailure, type Language, WORDS } from "../words/index.js";
import type { Backend, Panel, View } from "./backend.js";
import { button, iconButton } from "./controls.js";
import type { Session } from "./session.js";
import { renderStage } from "./stage.js";
import type { Options } from "./state.js";
import { renderStepper, renderStepText } from "./stepper.js";

interface FrameContext {
  backend: Backend;
  options: Options;
  language: Language;
  theme: "light" | "dark";
  /** Whether the browser would not run the wasm. */
  isUnsupported: boolean;
  /** Whether the tag holds a picture or a link. */
  hasFallback: boolean;
}

/** `session` is `undefined` until the element has started. */
export function renderFrame(
  { backend, options, language, theme, isUnsupported, hasFallback }: FrameContext,
  session: Session | undefined,
) {
  const words = WORDS[language];
  // What the tag holds stays exactly where it is until the puzzle is ready.
  if (!session && !isUnsupported && hasFallback) return html`<slot></slot>`;
  const unstarted = () =>
    isUnsupported
      ? html`<p part="error" role="alert">${words.unsupported}</p><slot></slot>`
      : html`<p class="waiting">${words.loading}</p>`;
  return html`<span class="sensor"></span>
    <div class="frame ${theme} ${options.figure ? "figure" : ""} ${session?.ui.layout ? `in-page ${session.ui.layout}-layout` : ""}" role="group" lang=${language} data-theme=${theme}
      aria-label=${backend.words[language].name} @keydown=${(event: KeyboardEvent) => session && onKeyDown(event, session)}>
      ${session ? renderSession(session) : unstarted()}
    </div>`;
}

function renderSession(session: Session) {
  try {
    const { view } = session;
    if (!view) return renderError(session);
    const panel = session.backend.panel(view, session);
    const ownLayout = view.pageLayout?.render(view, panel);
    if (ownLayout) return ownLayout;
    if (view.layout === "object" || view.layout === "challenge") return renderObject(view, panel, session);
    return view.state.figure ? renderFigure(view, panel, session) : renderTool(view, panel, session);
  } catch (error) {
    return renderError(session, asFailure(error));
  }
}

export function renderError(session: Session, other?: Failure) {
  const failure = other ?? session.failure;
  if (!failure) return nothing;
  const text = !other && session.hasInvalidSetup ? (session.state.setup.input ?? "") : "";
  return html`<p part="error" role="alert">${describeFailure(WORDS[session.language], failure, text.includes("\n"))}
    ${text ? html`<code>${short(text, 200)}</code>` : nothing}</p>`;
}

function renderObject(view: View, panel: Panel, session: Session) {
  return html`${renderStage(view, session, panel)}<p class="key-help note">${WORDS[view.language].keyHelp}</p>
    ${renderError(session, view.invalidAttribute)}${panel.progress}
    ${view.layout === "challenge" ? renderAnswer(view, panel, session) : nothing}`;
}

function renderFigure(view: View, panel: Panel, session: Session) {
  const { explanation } = view;
  return html`${renderStage(view, session, panel)}
    ${session.canReset ? iconButton("reset", WORDS[view.language].reset, true, () => session.reset()) : nothing}
    ${renderError(session, view.invalidAttribute)}
    <p class="spoken" aria-live="polite">${explanation ? session.backend.sentence(explanation.step, view) : view.moves.length > 0 ? panel.status : ""}</p>`;
}

export function renderSettings(view: View, panel: Panel, error: unknown) {
  return html`<div class="settings">
    ${panel.settings}${error}
    ${view.puzzle.withinJudgeLimits ? nothing : html`<p class="note">${WORDS[view.language].beyondJudge}</p>`}
  </div>`;
}

function renderTool(view: View, panel: Panel, session: Session) {
  const { explanation } = view;
  const isBeside = panel.settingsBeside || view.layout;
  const settings = renderSettings(view, panel, renderError(session, view.refusal ?? view.invalidAttribute));
  return html`<div class="body ${panel.large || explanation ? "large" : ""} ${explanation ? "explaining" : ""}">
      <div class="column">
        ${renderStage(view, session, panel)}
        ${isBeside ? nothing : settings}
      </div>
      <div class="column">
        ${explanation ? renderStepper(explanation, view, session) : html`<p class="prompt">${panel.prompt}</p>`}
        ${explanation ? renderStepText(explanation, view, session) : nothing}
        ${renderAnswer(view, panel, session)}${panel.progress}
        ${explanation ? nothing : html`${renderStatus(view, panel, session)}<slot name="result"></slot><div class="details">${panel.details}</div>`}
        ${isBeside ? settings : nothing}
      </div>
    </div>
    ${renderToolbar(view, session)}`;
}

export function renderAnswer(
  { language, revealed, refusal, puzzle }: View,
  { answer }: Panel,
  session: Session,
) {
  const words = WORDS[language];
  const text = session.hasInvalidSetup ? "–" : revealed ? (answer?.text ?? session.answer ?? "…") : "?";
  const note = refusal
    ? words.stillFor(short(puzzle.canonical.input ?? "", 26))
    : text === "-1"
      ? words.noSolution
      : answer?.note;
  return html`<div class="answer ${refusal ? "stale" : ""}" role="status" tabindex="-1">
    <span class="label">${(revealed && answer?.label) || session.backend.words[language].answer}</span>
    <span part="answer" class=${text.length > 40 ? "huge" : text.length > 9 ? "long" : ""}>${text}</span>
    ${revealed ? html`<span class="note">${note}</span>` : button(words.reveal, () => session.reveal())}
  </div>`;
}

/** The hint, a remark on the last click, or else the game's status. */
export function statusOf(view: View, panel: Panel, backend: Backend) {
  const { advice, language, hinting } = view;
  const hints = { ...WORDS[language].hints, impossible: backend.words[language].impossible };
  const hint = () => (advice.kind === "play" ? backend.hint(advice.place, view) : hints[advice.kind]);
  return hinting ? hint() : (view.remark?.(language) ?? panel.status);
}

function renderStatus(view: View, panel: Panel, { backend }: Session) {
  const status = statusOf(view, panel, backend);
  return html`<p class="status ${view.finished && !view.editing ? "finished" : ""}" aria-live="polite">${status}</p>`;
}

/** The page has Play for hints, and Learn for the explanation. */
function renderToolbar({ language, state, layout }: View, session: Session) {
  const [words, isOpen] = [WORDS[language], state.step !== undefined];
  return html`<div class="toolbar row">
    ${iconButton("undo", words.undo, session.canUndo, () => session.undo())}
    ${iconButton("redo", words.redo, Boolean(session.history?.future.length), () => session.redo())}
    ${iconButton("reset", words.reset, session.canReset, () => session.reset())}
    <span class="gap"></span>
    ${layout ? nothing : button(words.hint, () => session.hint())}
    ${layout && !isOpen ? nothing : html`<button class="primary" aria-expanded=${isOpen} @click=${() => session.toggleSteps()}>${words.explain}</button>`}
  </div>`;
}

/** Only keys pressed inside the element arrive here, and a field keeps its own undo. */
function onKeyDown(event: KeyboardEvent, session: Session) {
  const key = event.key?.toLowerCase();
  const [isCommand, isInField] = [event.ctrlKey || event.metaKey, event.target instanceof HTMLInputElement];
  if (isCommand && !isInField && (key === "z" || key === "y")) {
    event.preventDefault();
    if (key === "y" || event.shiftKey) session.redo();
    else session.undo();
  }
  // A key that was used here is no shortcut of the host page, which cannot tell that a field has the focus.
  const isTyping = isInField && !isCommand && key !== "escape" && key !== "tab";
  if (event.defaultPrevented || isTyping) event.stopPropagation();
}
