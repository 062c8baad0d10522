/** Without constructable stylesheets, an element cannot even render an error message. */
export const canShowPuzzles = () =>
  "adoptedStyleSheets" in document && typeof CSSStyleSheet.prototype.replaceSync === "function";
