// Node has far more than the page. Reaching for the rest ends the run without a verdict, for an
// `undefined` in its place would look like the reader's own crash.

import type { Execution } from "./execution.js";

/** The language and libraries look for these on any object. */
const OPTIONAL_KEYS = ["then", "toJSON", "inspect", "href", "default", "__esModule"];

/** It is refused only when used. */
function refuseOnUse(refuse: () => never): object {
  return new Proxy(class {}, { get: refuse, set: refuse, has: refuse, apply: refuse, construct: refuse });
}

/** `members`, as the part that we have of Node's `name`. */
export function refuseMissing<Members extends object>(execution: Execution, name: string, members: Members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || OPTIONAL_KEYS.includes(key))
        return Reflect.get(target, key, receiver);
      const refuse = () => execution.refuse(`${name}.${key}`);
      // Editors add imports that a program never uses.
      return execution.script.required.includes(key) ? refuseOnUse(refuse) : refuse();
    },
  });
}

export const define = (owner: object, key: string, value: unknown) =>
  Object.defineProperty(owner, key, { value, writable: true, configurable: true });

/** A program may still give the name a value of its own. */
export function refuseReading(owner: object, key: string, refuse: () => void) {
  Object.defineProperty(owner, key, {
    configurable: true,
    enumerable: false,
    get: refuse,
    set(value) {
      define(this, key, value);
    },
  });
}
