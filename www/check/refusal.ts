// Why the page gives no verdict. Its words are chosen when it is shown, for the language may change.

import { CannotRun } from "./program.js";

export type Reason =
  /** The reader's code has a syntax or compile error. */
  | "compile"
  /** A judge might run it, and the page cannot, or not faithfully. */
  | "unsupported"
  /** The calls filled the browser's stack, which is smaller than a judge's. */
  | "stack"
  | "sandbox"
  /** The host's Content-Security-Policy does not let the sandbox run. */
  | "policy"
  /** An exception of ours. */
  | "fault"
  // The rest are of a runtime's download.
  /** No answer came, or it broke off. */
  | "download"
  | "missing"
  | "hostError"
  /** By the host's Content-Security-Policy. */
  | "blocked"
  /** Some hosts answer every unknown address with their own HTML. */
  | "webPage"
  | "altered";

export class Refusal extends CannotRun {
  /** The input on which the stack filled. */
  input?: string;

  constructor(
    readonly reason: Reason,
    detail?: string,
  ) {
    super(reason, detail);
  }
}
