// The puzzles that the page offers at a click.

import { withCore } from "../wasm/instance.js";
import type { Kind, Setup } from "../wasm/types.js";
import type { PageWords } from "./words/index.js";

export interface Example {
  label: string;
  setup: () => Setup;
}

const clocks = (input: string, positions?: string): Setup => ({ puzzle: "clocks", input, positions });
const square = (side: number, hand: string) => Array(side).fill(hand.repeat(side)).join("/");
const scrambled = (side: number, positions?: string) =>
  withCore((core) => core.surprise(clocks(square(side, "0"), positions), 1));

const SHOWPIECES: Record<keyof PageWords["showpieces"], () => Setup> = {
  lightsOut: () => clocks(square(5, "1"), "2"),
  twelve: () => scrambled(4, "12"),
  unsolvable: () => clocks("1000/0000/0000/0000"),
  side30: () => scrambled(30),
  side39: () => scrambled(39),
  side255: () => clocks(square(255, "1"), "2"),
};

export function examples(kind: Kind, words: PageWords): Example[] {
  const samples = withCore((core) => core.samples(kind));
  const showpieces = kind === "clocks" ? (Object.keys(SHOWPIECES) as (keyof typeof SHOWPIECES)[]) : [];
  return [
    ...samples.map(({ setup }, index) => ({
      label: words.sample(samples.length > 1 ? index + 1 : undefined),
      setup: () => setup,
    })),
    ...showpieces.map((name) => ({ label: words.showpieces[name], setup: SHOWPIECES[name] })),
  ];
}

export function randomPuzzle(like: Setup): Setup {
  return withCore((core) => core.surprise(like, Math.floor(Math.random() * 2 ** 32)));
}
