// One call to the core's reader, as the page and the worker both make it.

import type { Core, Pasted, Rows, Setup } from "../../wasm/types.js";

export const MAX_ROWS = 10_000;

export interface Request {
  variant: Setup;
  text: string;
  rowsAs: Rows;
}

export const read = (readPaste: Core["readPaste"], { variant, text, rowsAs }: Request): Pasted =>
  readPaste(variant, text, rowsAs, MAX_ROWS);
