// What Learn needs of each puzzle beyond its back end. The widget has none of this, so figures never ask.

import type { Drawing, Types, View } from "../frame/backend.js";
import type { Kind, Question } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { teaching as clocks } from "./clocks/teaching.js";
import { teaching as digits } from "./digits/teaching.js";
import { teaching as elevator } from "./elevator/teaching.js";
import { teaching as remote } from "./remote/teaching.js";

export interface Teaching<T extends Types = Types, Fact = unknown> {
  /** Added to the back end's. */
  styles: string;
  /** The step whose lines of code are marked, where the reader's choice has made it another than the open one. */
  codeStep?(step: T["step"]): string | undefined;
  /** What the fast program does, for the last step. It names what an easy input never needed. */
  recap: Record<Language, string[]>;
  /** The object as this step leaves it. It has the same size at every step, and changes are animated.
   * The author's marks and notes are drawn on the places that its `locate` finds. */
  object(step: T["step"], view: View<T>, question?: Question<Fact>): Drawing;
  /** The table, tree or line that grows beside the object. */
  aside(step: T["step"], view: View<T>, question?: Question<Fact>): Drawing | undefined;
  /** From the core; `picks` are the places pressed so far, separated by spaces. */
  question(name: string, view: View<T>, picks: string): Question<Fact> | null;
  /** What is asked, and what the reader's answer leads to. */
  wordsOf(question: Question<Fact>, view: View<T>): { prompt: string; reply?: string };
}

export const TEACHING: Record<Kind, Teaching> = { elevator, remote, digits, clocks };
