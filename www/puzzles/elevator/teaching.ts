import type { Teaching } from "../teaching.js";
import { elevator } from "./backend.js";
import type { Elevator } from "./types.js";

export const teaching: Teaching<Elevator> = {
  styles: "",
  object: (_, view) => elevator.draw(view),
  aside: () => undefined,
  question: () => null,
  wordsOf: () => ({ prompt: "" }),
};
