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

/** On a phone, the object that Hint or Explain points at may be above the screen by now. The page
 * scrolls back to it, because an element never scrolls its host. */
export function scrollStageIntoView(click: Event) {
  const [pressed] = click.composedPath();
  if (!(pressed instanceof Element && pressed.matches(".toolbar > button:not(.icon)"))) return;
  requestAnimationFrame(() => {
    const stage = pressed.closest(".frame")?.querySelector(".stage");
    if (stage && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
  });
}
