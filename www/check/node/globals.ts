// Makes the worker's globals Node's. A browser's `name`, `close` or `self` would catch a program's
// implicit globals, and hide its misspelt variables.

import { Buffer } from "buffer";
import { define, refuseReading } from "./unsupported.js";

const names = (list: string) => list.split(/\s+/);

const KEPT = names(`globalThis Infinity NaN undefined eval isFinite isNaN parseFloat parseInt decodeURI
  decodeURIComponent encodeURI encodeURIComponent escape unescape Object Function Array Number Boolean String
  Symbol BigInt Date RegExp Promise Proxy Reflect JSON Math Intl Map Set WeakMap WeakSet WeakRef Error
  AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError ArrayBuffer DataView
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array
  Float64Array BigInt64Array BigUint64Array URL URLSearchParams TextEncoder TextDecoder DOMException performance`);
const KEPT_METHODS = names("atob btoa structuredClone");

/** Node has these, but ours would differ, or would go on working after the case. */
const UNSUPPORTED = names(`AbortController AbortSignal Atomics Blob BroadcastChannel CompressionStream crypto
  CustomEvent DecompressionStream Event EventTarget fetch File FinalizationRegistry FormData Headers
  MessageChannel MessageEvent MessagePort PerformanceObserver ReadableStream Request Response SharedArrayBuffer
  TextDecoderStream TextEncoderStream TransformStream WebAssembly WritableStream`);

const iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));

/** Later than Node 20, so the verdict depends on the judge's version. */
const NEWER_THAN_NODE_20: [owner: object, methods: string][] = [
  [globalThis, "Iterator Float16Array"],
  [Object, "groupBy"],
  [Map, "groupBy"],
  [Map.prototype, "getOrInsert getOrInsertComputed"],
  [Array, "fromAsync"],
  [Math, "sumPrecise f16round"],
  [Promise, "withResolvers try"],
  [RegExp, "escape"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
  [iteratorPrototype, "map filter take drop flatMap reduce toArray forEach some every find"],
];

/** Returns the built-in objects that a program can reach. */
export function installNodeGlobals(refuse: (what: string) => void) {
  const scope = globalThis as unknown as Record<string, object>;
  const kept = new Map<string, unknown>([
    ...KEPT.map((name) => [name, scope[name]] as const),
    ...KEPT_METHODS.map((name) => [name, (scope[name] as () => unknown).bind(scope)] as const),
    ["global", scope],
    ["Buffer", Buffer],
  ]);
  for (let owner = scope; owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
    for (const key of Object.getOwnPropertyNames(owner))
      if (!KEPT.includes(key)) Reflect.deleteProperty(owner, key);
  for (const [name, value] of kept) if (!Object.hasOwn(scope, name)) define(scope, name, value);

  for (const name of UNSUPPORTED) refuseReading(scope, name, () => refuse(name));
  // Node ignores an assignment to this one.
  Object.defineProperty(scope, "crypto", { set() {} });
  for (const [owner, methods] of NEWER_THAN_NODE_20)
    for (const name of names(methods))
      refuseReading(owner, name, () => refuse(`${name}, which Node 20 lacks too`));
  return [
    ...kept.values(),
    iteratorPrototype,
    Object.getPrototypeOf(Int8Array),
    Object.getPrototypeOf([].keys()),
  ];
}
