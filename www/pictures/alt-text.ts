import type { View } from "../frame/backend.js";
import { describeAdditions } from "../frame/figure.js";
import { ABOUT } from "../puzzles/about.js";
import { sentenceOf } from "../puzzles/backends.js";
import { WORDS } from "../words/index.js";

/** A figure in words, for readers who cannot see it. */
export function altOf(view: View) {
  const added = describeAdditions(view);
  const [{ picture }, words] = [ABOUT[view.state.setup.puzzle], WORDS[view.language]];
  const subject = view.before
    ? `${words.before}: ${picture.describe(view.before)} ${words.after}: ${picture.describe(view)}`
    : picture.describe(view);
  return [subject, sentenceOf(view), added && `${added}.`].filter(Boolean).join(" ");
}
