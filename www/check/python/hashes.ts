// A set's order follows the low bits of its members' hashes, and that order breaks ties in programs such
// as `min({below, above}, key=distance)`. Pyodide has 32 bits, so its hashes of large integers and of
// tuples are not a judge's. These are the low halves of 64-bit CPython's. Only a long run of
// collisions, which is likeliest among negative numbers, reaches the other half.

import type { Runtime } from "./pyodide.js";

/** Places in CPython's structs, in 32-bit words. */
const AT = { type: 1, size: 2, digits: 3, items: 4, hashFunction: 15 };
const DIGIT_BITS = 30n;
const MODULUS = (1n << 61n) - 1n;
const XXHASH = [11400714785074694791n, 14029467366897019727n, 2870177450012600261n] as const;
/** What a hash function returns when it has raised an exception, and so never otherwise. */
const FAILED = -1;

const lowHalf = (hash: bigint) => {
  const low = Number(BigInt.asIntN(32, hash));
  return low === FAILED ? -2 : low;
};

const ofInteger = (value: bigint) => {
  const hash = value % MODULUS;
  return hash === -1n ? -2n : hash;
};

/** It must come before Python starts, while nothing is hashed and no type has inherited a function. */
export function hashAsOn64Bits(runtime: Runtime) {
  const word = (address: number, index: number) => runtime.HEAPU32[(address >>> 2) + index] as number;
  const ownFloatHash = runtime.getWasmTableEntry(word(runtime._PyFloat_Type, AT.hashFunction));

  /** The size of an `int` is its number of digits times 8, plus 1 for zero or 2 if it is negative. */
  function integerAt(object: number) {
    const size = word(object, AT.size);
    let value = 0n;
    for (let digit = (size >>> 3) - 1; digit >= 0; digit--)
      value = (value << DIGIT_BITS) | BigInt(word(object, AT.digits + digit));
    return size & 2 ? -value : value;
  }

  /** A whole float must hash as the integer that it equals. */
  function ofFloat(object: number) {
    const value = runtime._PyFloat_AsDouble(object);
    return Number.isInteger(value) ? ofInteger(BigInt(value)) : BigInt(ownFloatHash(object));
  }

  function ofTuple(object: number) {
    const length = word(object, AT.size);
    let hash: bigint = XXHASH[2];
    for (let index = 0; index < length; index++) {
      const item = ofAny(word(object, AT.items + index));
      if (item === undefined) return undefined;
      hash = BigInt.asUintN(64, hash + item * XXHASH[1]);
      hash = BigInt.asUintN(64, ((hash << 31n) | (hash >> 33n)) * XXHASH[0]);
    }
    return hash + (BigInt(length) ^ XXHASH[2] ^ 3527539n);
  }

  function ofAny(object: number): bigint | undefined {
    const hashFunction = word(word(object, AT.type), AT.hashFunction);
    if (hashFunction === forIntegers)
      return isSmall(object) ? BigInt(word(object, AT.digits)) : ofInteger(integerAt(object));
    if (hashFunction === forFloats) return ofFloat(object);
    if (hashFunction === forTuples) return ofTuple(object);
    const hash = runtime._PyObject_Hash(object);
    return hash === FAILED ? undefined : BigInt(hash);
  }

  /** Positive and of one digit, which is its hash. */
  const isSmall = (object: number) => (word(object, AT.size) & ~4) === 8;

  function install(type: number, hash: (object: number) => number) {
    const pointer = runtime.addFunction(hash, "ii");
    runtime.HEAPU32[(type >>> 2) + AT.hashFunction] = pointer;
    return pointer;
  }

  const forIntegers = install(runtime._PyLong_Type, (object) =>
    isSmall(object) ? word(object, AT.digits) : lowHalf(ofInteger(integerAt(object))),
  );
  const forFloats = install(runtime._PyFloat_Type, (object) => lowHalf(ofFloat(object)));
  const forTuples = install(runtime._PyTuple_Type, (object) => {
    const hash = ofTuple(object);
    return hash === undefined ? FAILED : lowHalf(hash);
  });
}
