/** An element cannot even say that its wasm was refused without these. */
export const canShowPuzzles = () =>
  "adoptedStyleSheets" in document && typeof CSSStyleSheet.prototype.replaceSync === "function";
