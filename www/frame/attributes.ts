// An element's attributes and properties, to and from its state.

import { PARAMETERS, type ParameterName, parametersOf } from "../kinds.js";
import type { Kind } from "../wasm/types.js";
import type { PuzzleChange } from "./public.js";
import { type Entry, entriesOf, readState, type State } from "./state.js";

/** For compatibility, every element has every puzzle's parameters as properties. */
const TEXTS = ["input", ...Object.keys(PARAMETERS), "moves", "step", "mark", "note", "theme"];
const FLAGS = {
  hideAnswer: "hide-answer",
  explain: "explain",
  labels: "labels",
  before: "before",
  figure: "figure",
};

/** A server renderer writes the property `hideAnswer` as the attribute `hideanswer`. */
const spellingsOf = (flag: string) => [...new Set([flag, flag.replace("-", "")])];

export const ATTRIBUTES = [...TEXTS, ...Object.values(FLAGS).flatMap(spellingsOf), "lang"];
export const PROPERTIES = [...TEXTS, ...Object.keys(FLAGS)];

export const readAttributes = (puzzle: Kind, element: Element) =>
  readState(puzzle, {
    text: (name) => element.getAttribute(name) ?? undefined,
    flag: (name) => spellingsOf(name).some((spelling) => element.hasAttribute(spelling)),
  });

function write(element: Element, name: string, value: Entry[1] | undefined) {
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** With `before`, it writes only what differs, so that the host's own spelling of the rest stays. */
export function writeAttributes(element: Element, state: State, before?: State) {
  const entries = (state?: State) => new Map(state && entriesOf(state));
  const [now, old] = [entries(state), entries(before)];
  // The flag stays on beside a step, for programs that look at it to tell whether the steps are open.
  if (before && state.step !== undefined) now.set("explain", true);
  if (before?.step !== undefined) old.set("explain", true);
  // `explain` goes first, because taking it away also takes `step`.
  for (const name of new Set(["explain", ...ATTRIBUTES]))
    if (!before || now.get(name) !== old.get(name)) write(element, name, now.get(name));
}

export function defineProperties(prototype: HTMLElement) {
  const define = (name: string, descriptor: PropertyDescriptor & ThisType<HTMLElement>) =>
    Object.defineProperty(prototype, name, { configurable: true, ...descriptor });
  for (const name of TEXTS) {
    define(name, {
      get() {
        const text = this.getAttribute(name);
        return text === null ? null : (PARAMETERS[name as ParameterName]?.property?.(text) ?? text);
      },
      set(value) {
        write(this, name, value?.toString());
      },
    });
  }
  for (const [property, name] of Object.entries(FLAGS)) {
    // A step opens the explanation too, so `explain` reflects both.
    const names = name === "explain" ? [name, "step"] : spellingsOf(name);
    const assigned = new WeakSet<object>();
    define(property, {
      get() {
        const isOn = names.some((name) => this.hasAttribute(name));
        // `before` is also a method of every element, which hosts and their frameworks call.
        return isOn || (assigned.has(this) ? false : (Reflect.get(Element.prototype, property) ?? false));
      },
      set(value) {
        assigned.add(this);
        // Frameworks pass a bare HTML flag as an empty string.
        if (value || value === "") write(this, name, true);
        else for (const name of names) this.removeAttribute(name);
      },
    });
  }
}

export function describeChange(element: HTMLElement, { setup }: State, answer: string | null) {
  const properties = Object.keys(PARAMETERS).map((name) => [name, Reflect.get(element, name)]);
  const variant = parametersOf(setup.puzzle).flatMap((name) => {
    const text = setup[name];
    return text === undefined ? [] : [[name, PARAMETERS[name].variant(text)]];
  });
  const detail = {
    input: setup.input,
    ...Object.fromEntries(properties),
    variant: Object.fromEntries(variant),
    answer,
  };
  return detail as PuzzleChange;
}
