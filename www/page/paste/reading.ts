// One call to the core's reader, as the page and the worker both make it.

import type { Core, Pasted, Setup } from "../../wasm/types.js";

export const MAX_ROWS = 10_000;

export interface Request {
  variant: Setup;
  text: string;
  isCsv: boolean;
}

export const read = (readPaste: Core["readPaste"], { variant, text, isCsv }: Request): Pasted =>
  readPaste(variant, text, isCsv, MAX_ROWS);
