// The numbers that the page, the command and Check.java share.

export const MAX_SOURCE_BYTES = 1 << 20;
export const MAX_OUTPUT_BYTES = 1 << 20;
/** Judges let the stack grow as far as the memory limit. */
export const STACK_MB = 256;

/** Of the budget, for diagnosis and shrinking: a counter-example now beats a smaller one later. */
export const SHRINKING_SHARE = 0.4;
export const MAX_SHRINKING_MS = 30_000;
/** Left for smaller cases, when time-outs have used up the budget. */
export const AFTER_TIMEOUT_MS = 4000;
/** A program that runs out of time this often is not going to print a wrong answer. */
export const MAX_TIMEOUTS = 5;
/** Of standard error, only the end is kept, where a crash is described. */
export const MAX_ERROR_LENGTH = 100_000;

/** A program is too slow only if it takes this many times as long as the baseline solution. Ways to write
 * that same method differ by more than five times in Python. */
export const FAR_SLOWER = 10;
/** The baseline solution is not timed for longer. */
export const MAX_BASELINE_MS = 60_000;
/** Where the original memory limit is not known, more than this gets a warning. It is the lowest known limit. */
export const MUCH_MEMORY_MB = 256;
/** After a counter-example, the light opening cases show what the failures share, in a part of the shrinking's time. */
export const SURVEY = { cases: 38, share: 0.2 };
/** The most characters of an output that a link carries. */
export const MAX_LINKED_OUTPUT = 200;
