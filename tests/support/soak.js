// `npm test` runs one test of each feature. `npm test -- --soak` adds the matrices and the slow tests.

export const isSoak = Boolean(process.env.SOAK);

/** How often to repeat something: `long` times in a soak, else `short`. */
export const rounds = (short, long) => (isSoak ? long : short);

/**
 * Makes two variants of a runner's `test`, whose tests are reported as skipped outside a soak.
 * `soakUnless(condition)` is for a matrix: the one combination that meets the condition always runs.
 */
export function soakVariantsOf(test) {
  const soakUnless = (runsByDefault) => (isSoak || runsByDefault ? test : test.skip);
  return { soakTest: soakUnless(false), soakUnless };
}
