// Why the page gives no verdict. Its words are chosen when it is shown, for the language may change.

import { CannotRun } from "./program.js";

export type Reason =
  /** The reader's code has a syntax or compile error. */
  | "compile"
  /** A judge might run it, and the page cannot, or not faithfully. */
  | "unsupported"
  | "sandbox"
  | "download"
  | "altered";

export class Refusal extends CannotRun {
  constructor(
    readonly reason: Reason,
    detail?: string,
  ) {
    super(reason, detail);
  }
}
