import type { Setup } from "../wasm/types.js";

/** Asks the playground, from anywhere inside it, to show a puzzle. */
export class OpenEvent extends Event {
  constructor(
    readonly setup: Setup,
    readonly how: { explain?: boolean; step?: string; scroll?: boolean; historyGroup?: object } = {
      scroll: true,
    },
  ) {
    super("open-puzzle", { bubbles: true });
  }
}
