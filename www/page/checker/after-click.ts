// A field loses the focus as the mouse goes down. Whatever moves then takes the click's target away.

let isPressed = false;
// A touch ends in these events too.
addEventListener("mousedown", () => (isPressed = true), true);
addEventListener("mouseup", () => (isPressed = false), true);

/** Acts at once, or else when the click that is under way has landed. */
export function afterClick(act: () => void) {
  if (isPressed) addEventListener("mouseup", () => setTimeout(act), { once: true, capture: true });
  else act();
}
