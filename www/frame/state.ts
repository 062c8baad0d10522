// The state of an element: one plain value, which attributes, links, Share and pictures all read.

import { parametersOf } from "../kinds.js";
import type { Kind, Setup } from "../wasm/types.js";

/** The beginning of any explanation, whatever its name. Attributes and links spell it `explain`. */
export const FIRST_STEP = "";

export const THEMES = ["auto", "light", "dark"] as const;

/** How a puzzle is shown: the state without the game. */
export interface Options {
  /** The step that the explanation is open at, or `undefined` while it is closed. */
  step?: string;
  mark: string;
  note: string;
  lang?: string;
  theme?: (typeof THEMES)[number];
  hideAnswer: boolean;
  labels: boolean;
  before: boolean;
  figure: boolean;
}

export interface State extends Options {
  setup: Setup;
  moves: string;
}

/** An attribute or a link's parameter. A flag that is on is `true`. */
export type Entry = [name: string, value: string | true];

export interface Source {
  text(name: string): string | undefined;
  flag(name: string): boolean;
}

export function readState(puzzle: Kind, { text, flag }: Source): State {
  const parameters = Object.fromEntries(parametersOf(puzzle).map((name) => [name, text(name)]));
  return {
    setup: { puzzle, input: text("input"), ...parameters },
    moves: text("moves") ?? "",
    step: text("step")?.trim() || (flag("explain") ? FIRST_STEP : undefined),
    mark: text("mark") ?? "",
    note: text("note") ?? "",
    lang: text("lang"),
    theme: THEMES.find((theme) => theme === text("theme")),
    hideAnswer: flag("hide-answer"),
    labels: flag("labels"),
    before: flag("before"),
    figure: flag("figure"),
  };
}

/** A puzzle with nothing done to it. */
export const stateOf = (setup: Setup): State => ({
  ...readState(setup.puzzle, { text: () => undefined, flag: () => false }),
  setup,
});

export const optionsOf = ({ setup: _setup, moves: _moves, ...options }: State): Options => options;

function setupEntries(setup: Setup): Entry[] {
  const names = ["input", ...parametersOf(setup.puzzle)] as const;
  return present(names.map((name) => [name, setup[name]]));
}

/** In the order in which links and snippets have them. Defaults are left out. */
export function entriesOf(state: State): Entry[] {
  const others = {
    moves: state.moves || undefined,
    step: state.step || undefined,
    mark: state.mark || undefined,
    note: state.note || undefined,
    lang: state.lang,
    theme: state.theme === "auto" ? undefined : state.theme,
    "hide-answer": state.hideAnswer,
    explain: state.step === FIRST_STEP,
    labels: state.labels,
    before: state.before,
    figure: state.figure,
  };
  return [...setupEntries(state.setup), ...present(Object.entries(others))];
}

const present = (entries: [string, string | boolean | undefined][]) =>
  entries.filter((entry): entry is Entry => entry[1] !== undefined && entry[1] !== false);

export const isSameSetup = (a: Setup, b: Setup) =>
  a.puzzle === b.puzzle && a.input === b.input && parametersOf(a.puzzle).every((name) => a[name] === b[name]);
