import type { Teaching } from "../teaching.js";
import { remote } from "./backend.js";
import type { Remote } from "./types.js";

export const teaching: Teaching<Remote> = {
  styles: "",
  object: (_, view) => remote.draw(view),
  aside: () => undefined,
  question: () => null,
  wordsOf: () => ({ prompt: "" }),
};
