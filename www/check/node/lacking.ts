// Node has far more than the page. Reaching for the rest ends the run without a verdict, for an
// `undefined` in its place would look like the reader's own crash.

import type { Machine } from "./machine.js";

/** The language and libraries look for these on any object. */
const PROBES = ["then", "toJSON", "inspect", "href", "default", "__esModule"];

/** It is refused only when used. */
function standIn(refuse: () => never): object {
  return new Proxy(class {}, { get: refuse, set: refuse, has: refuse, apply: refuse, construct: refuse });
}

/** `known`, as the part that we have of Node's `name`. */
export function partial<Known extends object>(machine: Machine, name: string, known: Known) {
  return new Proxy(known, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.includes(key))
        return Reflect.get(target, key, receiver);
      const refuse = () => machine.refuse(`${name}.${key}`);
      // Editors add imports that a program never uses.
      return machine.script.required.includes(key) ? standIn(refuse) : refuse();
    },
  });
}
