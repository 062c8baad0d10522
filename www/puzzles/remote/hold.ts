import { nothing } from "lit/html.js";
import type { Actions, View } from "../../frame/backend.js";
import { button } from "../../frame/controls.js";
import { type Remote, WORDS } from "./types.js";

/** After the reader presses + or - far from the target, this button makes the remaining presses. */
export function holdButton({ drawn, moves, running, language }: View<Remote>, actions: Actions<Remote>) {
  const { hold } = drawn.tv;
  const isWalking = hold && moves.at(-1) === hold[0] && hold[1].length > 1 && !running;
  return isWalking ? button(WORDS[language].hold(...hold), () => actions.play(drawn.holdMove)) : nothing;
}
