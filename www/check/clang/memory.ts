// How much memory a run used. As at a judge, an array counts only where it was written to.

import { STACK_MB } from "../limits.js";

export const STACK_BYTES = STACK_MB << 20;
const PAGE_BYTES = 4096;
/** Reading every page would take longer than many a run. */
const MOST_SAMPLES = 512;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** An estimate for the globals and the heap. The stack is left out, because our own filling writes to it.
 * A page of zeros may have been written or not, so where most are such, there is no figure. */
export function usedBytesOf(memory: ArrayBuffer) {
  const pages = (memory.byteLength - STACK_BYTES) / PAGE_BYTES;
  const samples = Math.min(pages, MOST_SAMPLES);
  let written = 0;
  for (let sample = 0; sample < samples; sample++) {
    // An even stride could keep step with the rows of an array.
    const page = Math.floor(((sample + ((sample * GOLDEN_RATIO) % 1)) * pages) / samples);
    const words = new Int32Array(memory, STACK_BYTES + page * PAGE_BYTES, PAGE_BYTES / 4);
    if (words.some((word) => word !== 0)) written++;
  }
  return written * 2 < samples ? undefined : Math.round((pages * written) / samples) * PAGE_BYTES;
}
