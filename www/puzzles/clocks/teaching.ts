import type { Teaching } from "../teaching.js";
import { clocks } from "./backend.js";
import type { Clocks } from "./types.js";

export const teaching: Teaching<Clocks> = {
  styles: "",
  object: (_, view) => clocks.draw(view),
  aside: () => undefined,
  question: () => null,
  wordsOf: () => ({ prompt: "" }),
};
