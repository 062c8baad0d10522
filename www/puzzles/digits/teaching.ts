import type { Teaching } from "../teaching.js";
import { digits } from "./backend.js";
import type { Digits } from "./types.js";

export const teaching: Teaching<Digits> = {
  styles: "",
  object: (_, view) => digits.draw(view),
  aside: () => undefined,
  question: () => null,
  wordsOf: () => ({ prompt: "" }),
};
