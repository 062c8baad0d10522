// Our pages show a picture where a puzzle will be. Taps on it are noted on the picture, and the element makes them.

export function recordEarlyTaps() {
  addEventListener("click", ({ target }) => {
    const cell = target instanceof SVGElement ? target.closest<SVGElement>("[data-cell]") : null;
    if (!cell?.ownerSVGElement) return;
    const { dataset } = cell.ownerSVGElement;
    dataset.taps = `${dataset.taps ?? ""} ${cell.dataset.cell}`;
    cell.setAttribute("opacity", "0.6");
  });
}

/** Also removes the picture, which is never shown again. */
export function takeEarlyTaps(element: Element) {
  const picture = element.querySelector<SVGElement>("[data-cell]")?.ownerSVGElement;
  picture?.remove();
  return picture?.dataset.taps?.match(/\S+/g) ?? [];
}
