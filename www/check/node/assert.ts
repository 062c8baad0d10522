// The assertions that solutions use. npm's `assert` is Node 12's, which fails `equal(NaN, NaN)`.

import { inspect } from "node-inspect-extracted";
import { errorWithCode } from "./errors.js";
import type { Execution } from "./execution.js";
import { refuseMissing } from "./unsupported.js";

type Comparison = (actual: unknown, expected: unknown) => boolean;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isPlain = (value: object) => Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
// biome-ignore lint/suspicious/noDoubleEquals: This is what `assert.equal` means.
const looselyEqual: Comparison = (a, b) => a == b || Object.is(a, b);

/** Arrays and plain objects, whose other values are compared by `same`. */
export function deepComparison(execution: Execution, same: Comparison) {
  const equal: Comparison = (a, b) => {
    if (!isObject(a) || !isObject(b)) return !isObject(a) && !isObject(b) && same(a, b);
    if (!isPlain(a) || !isPlain(b)) execution.refuse("deep equality beyond arrays and plain objects");
    const keys = Object.keys(a);
    return (
      (Array.isArray(a) ? Array.isArray(b) && a.length === b.length : !Array.isArray(b)) &&
      keys.length === Object.keys(b).length &&
      keys.every((key) => Object.hasOwn(b, key) && equal(a[key], b[key]))
    );
  };
  return equal;
}

function fail(message: unknown = "Failed"): never {
  if (message instanceof Error) throw message;
  throw Object.assign(errorWithCode("ERR_ASSERTION", String(message)), { name: "AssertionError" });
}

const assertion =
  (compare: Comparison, wanted: boolean) => (actual: unknown, expected: unknown, message?: unknown) => {
    if (compare(actual, expected) !== wanted)
      fail(message ?? `${inspect(actual)} should ${wanted ? "" : "not "}equal ${inspect(expected)}`);
  };

export function createAssert(execution: Execution) {
  const variant = (same: Comparison) => {
    const ok = (value: unknown, message: unknown = "The expression evaluated to a falsy value") => {
      if (!value) fail(message);
    };
    return Object.assign(ok, {
      ok,
      fail,
      equal: assertion(same, true),
      notEqual: assertion(same, false),
      deepEqual: assertion(deepComparison(execution, same), true),
      notDeepEqual: assertion(deepComparison(execution, same), false),
      strictEqual: assertion(Object.is, true),
      notStrictEqual: assertion(Object.is, false),
      deepStrictEqual: assertion(deepComparison(execution, Object.is), true),
      notDeepStrictEqual: assertion(deepComparison(execution, Object.is), false),
    });
  };
  const strict = refuseMissing(execution, "assert", variant(Object.is));
  return refuseMissing(execution, "assert", Object.assign(variant(looselyEqual), { strict }));
}
