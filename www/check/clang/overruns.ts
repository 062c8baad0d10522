// Writes past the end of a buffer or of an allocated block. The compiler knows a buffer's size, and a block is
// followed by guard bytes. overruns.h has the checked calls.

import { dividers, isCall, type Token, textFrom } from "./tokens.js";

export const GUARD_BYTES = 16;
const GUARD = 0xa5;
/** A program with more is making nodes one by one, and tracking them all would slow it. */
const MOST_BLOCKS = 100_000;
const ALLOCATES = /^(m|c|re)alloc$/;
const FILLS = /^(sn?printf|scanf|f?gets|strn?(cpy|cat)|mem(cpy|move|set))$/;
const SIZE_OF_NUMBER = /sizeof \( ((unsigned|char|short|int|long|float|double|_?[bB]ool) )+\)/g;

/** C's expression for whether a block is measured in numbers and holds pointers, which are larger at a judge. */
function holdsPointers(tokens: Token[], at: number) {
  const size = textFrom(tokens, at, (dividers(tokens, at + 1).at(-1) ?? at) - at);
  if (!size.includes("sizeof") || size.replace(SIZE_OF_NUMBER, "").includes("sizeof")) return "0";
  const before = textFrom(tokens, Math.max(0, at - 6), Math.min(at, 6));
  if (/\* \* \)$|\w (\* ){2,}\w+ =$/.test(before)) return "1";
  const name = before.match(/[;{}] (\w+) =$/)?.[1];
  return name ? `__is_pointer_block(${name})` : "0";
}

export function checkWrites(tokens: Token[]) {
  const uses = [...tokens.entries()].filter(([, { out }]) => ALLOCATES.test(out) || FILLS.test(out));
  // The reader's own function or macro of such a name may do anything.
  const own = new Set(uses.flatMap(([at, { text }]) => (isCall(tokens, at) ? [] : text)));
  for (const [at, token] of uses) {
    const [name, open] = [token.text, tokens[at + 1]];
    if (own.has(name) || !open) continue;
    if (name === "scanf" && !/^" ?%s(\\n)?" ,$/.test(textFrom(tokens, at + 2, 2))) continue;
    if (tokens[at - 1]?.text === "::")
      for (const each of tokens.slice(at - (tokens[at - 2]?.text === "std" ? 2 : 1), at)) each.out = "";
    token.out = `__checked_${name}`;
    if (ALLOCATES.test(name)) open.out += `__LINE__,${holdsPointers(tokens, at)},`;
  }
}

/** `report` gets the line that allocated a block whose guard bytes have changed. */
export function guardedBlocks(memory: () => ArrayBuffer, report: (line: number, text: string) => never) {
  const blocks = new Map<number, { size: number; line: number; holdsPointers: number }>();
  // With pointers half as large as at a judge, as many fit in half of the block.
  const guardOf = (block: number, size: number, holdsPointers: number) =>
    new Uint8Array(memory(), block + (holdsPointers ? (size >> 3) * 4 : size), GUARD_BYTES);

  function __guard_block(block: number, size: number, line: number, holdsPointers: number) {
    if (blocks.size >= MOST_BLOCKS) return block;
    blocks.set(block, { size, line, holdsPointers });
    // The second half of a block of pointers is never used, unless it is cleared with the first.
    guardOf(block, size, holdsPointers).fill(holdsPointers ? 0 : GUARD);
    return block;
  }
  function __release_block(block: number) {
    const found = blocks.get(block);
    if (!found) return;
    blocks.delete(block);
    const { size, line, holdsPointers } = found;
    if (guardOf(block, size, holdsPointers).every((byte) => byte === (holdsPointers ? 0 : GUARD))) return;
    const text = `a write past the end of the ${size}-byte block allocated ${line ? "here" : "by new[]"}`;
    report(line, holdsPointers ? `${text}; at a judge, each pointer takes 8 bytes` : text);
  }
  return { __guard_block, __release_block, releaseAll: () => [...blocks.keys()].forEach(__release_block) };
}
