// What the page says of each puzzle at first sight. Unlike about.ts, this needs no drawing and no wasm.

import type { Kind, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { heading as clocks } from "./clocks/heading.js";
import { heading as digits } from "./digits/heading.js";
import { heading as elevator } from "./elevator/heading.js";
import { heading as remote } from "./remote/heading.js";

export interface HeadingWords {
  tab: string;
  title: string;
  /** The question, true of this very setup. */
  rule(setup: Setup): string;
  original: string;
  /** The title of its lesson. */
  lesson: string;
  /** The goal of its first level, which stands at the front door. */
  firstGoal: string;
}

/** `icon` is a path in a 24×24 box. */
export type Heading = Record<Language, HeadingWords> & { icon: string; originalUrl: string };

export const HEADINGS: Record<Kind, Heading> = { elevator, remote, digits, clocks };
