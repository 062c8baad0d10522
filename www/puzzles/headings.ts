// What the page says of each puzzle at first sight. Unlike about.ts, this needs no drawing and no wasm.

import type { Kind } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import type { AboutWords } from "./about.js";
import * as clocks from "./clocks/about-words.js";
import * as digits from "./digits/about-words.js";
import * as elevator from "./elevator/about-words.js";
import * as remote from "./remote/about-words.js";

/** `icon` is a path in a 24×24 box. */
type Heading = Record<Language, AboutWords> & { icon: string };

export const HEADINGS: Record<Kind, Heading> = { elevator, remote, digits, clocks };
