// The puzzles that the page offers at a click.

import { ABOUT } from "../puzzles/about.js";
import { withCore } from "../wasm/instance.js";
import type { Kind, Setup } from "../wasm/types.js";
import type { Language } from "../words/index.js";
import { PAGE_WORDS } from "./words/index.js";

export interface Example {
  label: string;
  setup: () => Setup;
}

export function examples(kind: Kind, language: Language): Example[] {
  const samples = withCore((core) => core.samples(kind));
  return [
    ...samples.map(({ setup }, index) => ({
      label: PAGE_WORDS[language].sample(samples.length > 1 ? index + 1 : undefined),
      setup: () => setup,
    })),
    ...(ABOUT[kind].showpieces ?? []).map(({ label, setup }) => ({ label: label[language], setup })),
  ];
}

export function randomPuzzle(like: Setup): Setup {
  return withCore((core) => core.surprise(like, Math.floor(Math.random() * 2 ** 32)));
}
