// Node has far more than the page. Reaching for the rest ends the run without a verdict, for an
// `undefined` in its place would look like the reader's own crash.

import type { Machine } from "./machine.js";

/** The language and libraries look for these on any object. */
const PROBES = ["then", "toJSON", "inspect", "href", "default", "__esModule"];

function watched<Known extends object>(known: Known, onLacking: (key: string) => unknown) {
  return new Proxy(known, {
    get: (target, key, receiver) =>
      typeof key === "symbol" || key in target || PROBES.includes(key)
        ? Reflect.get(target, key, receiver)
        : onLacking(key),
  });
}

/** For an object whose properties are data: reading one that we lack is refused. */
export const partialObject = <Known extends object>(machine: Machine, name: string, known: Known) =>
  watched(known, (key) => machine.refuse(`${name}.${key}`));

/** It is refused only when used, because editors add imports that a program never needs. */
export function standIn(machine: Machine, name: string): object {
  const refuse = () => machine.refuse(name);
  return new Proxy(class {}, { get: refuse, set: refuse, has: refuse, apply: refuse, construct: refuse });
}

export const partialModule = <Known extends object>(machine: Machine, name: string, known: Known) =>
  watched(known, (key) => standIn(machine, `${name}.${key}`));
