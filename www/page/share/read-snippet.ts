// From anything that Share writes back to the figure: an element, an iframe, a link or Markdown.

import { readAttributes } from "../../frame/attributes.js";
import { readLink } from "../../frame/link.js";
import { KINDS } from "../../kinds.js";
import { type Figure, newFigure, UNWRITTEN } from "./kept-figures.js";

export function readSnippet(text: string): Figure | undefined {
  // Nothing in a parsed document runs or loads.
  const page = new DOMParser().parseFromString(text, "text/html");
  const written = { ...UNWRITTEN, caption: page.querySelector("figcaption")?.textContent?.trim() ?? "" };
  for (const kind of KINDS) {
    const element = page.querySelector(`puzzle-${kind}`);
    if (element) return newFigure(readAttributes(kind, element), { ...written, name: element.id });
  }
  const tag = page.querySelector('iframe[src*="puzzle="], a[href*="puzzle="]');
  // In Markdown the link comes last, after alt text that can hold anything.
  const link = /\]\(([^()\s]*puzzle=[^()\s]*)\)/.exec(text)?.[1] ?? /[?#]\S*puzzle=\S+/.exec(text)?.[0];
  const address = tag?.getAttribute("src") ?? tag?.getAttribute("href") ?? link;
  if (!address) return undefined;
  const { state, unknownPuzzle } = readLink(new URL(address.replace(/^[^?#]*/, ""), "https://example.org/"));
  return unknownPuzzle === undefined ? newFigure(state, written) : undefined;
}
