// A variable that was never set holds whatever the machine left there, so no output that depends on it is a
// verdict. clang can fill such variables with zero, and marks where it does. Here those places read
// `__garbage` instead, so that one build can be run with two fillings.

import { withoutComments } from "../outline.js";
import type { Program } from "../program.js";
import { Refusal } from "../refusal.js";

/** 0x55 makes a large number, and a true `bool`. */
const [ZEROS, GARBAGE] = ["\0", "\x55"];
/** Of the time limit. A longer run is not repeated, so that a second one that times out is a difference. */
const REPEATED_SHARE = 0.2;
const FILLING =
  /^ {2}(?:store (i8|i16|i32|i64) 0,|(call void @llvm\.memset\S+\(.*?,) i8 0,)(.*!annotation .*)$/gm;

/** `ir` is LLVM's text, not yet optimised. */
export function withVariableGarbage(ir: string) {
  let count = 0;
  const changed = ir.replace(FILLING, (_, type = "i8", memset, rest) => {
    const value = `%garbage.${count++}`;
    // Being invariant, the load goes wherever the variable is surely set.
    return `  ${value} = load ${type}, ptr @__garbage, !invariant.load !{}\n  ${memset ?? "store"} ${type} ${value},${rest}`;
  });
  return `${changed}\n@__garbage = externally_initialized global i64 0, align 8\n`;
}

/** Runs each case with both fillings, which go before the input, and refuses if they differ. */
export function withBothFillings({ workers, run }: Program, code: string): Program {
  // With no input.txt every variable stays unset, and that is a failure at any judge.
  const readsFile = /\.txt"/.test(withoutComments(code)) && !/\b(ONLINE_JUDGE|BOJ)\b/.test(code);
  let running = 0;
  return {
    workers,
    async run(input, limitMs, signal) {
      if (readsFile) return run(ZEROS + input, limitMs, signal);
      const repeating = new AbortController();
      const giveUp = () => repeating.abort();
      const repeat = () => run(GARBAGE + input, limitMs, repeating.signal);
      const timer = setTimeout(giveUp, limitMs * REPEATED_SHARE);
      signal.addEventListener("abort", giveUp);
      // A case that has the workers to itself runs both ways at once.
      const isAlone = ++running === 1 && workers > 1;
      try {
        const [first, early] = await Promise.all([
          run(ZEROS + input, limitMs, signal).finally(() => clearTimeout(timer)),
          isAlone && repeat(),
        ]);
        if (repeating.signal.aborted) return first;
        const second = early || (await repeat());
        if (signal.aborted || (second.ending === first.ending && second.output === first.output))
          return first;
        throw new Refusal(
          "unsupported",
          `The result depends on a variable that was never given a value, or on the clock. The input was:\n${input}`,
        );
      } finally {
        running--;
        signal.removeEventListener("abort", giveUp);
      }
    },
  };
}
