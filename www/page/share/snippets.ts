// The text that goes into a post.

import { writeLink } from "../../frame/link.js";
import { type Entry, entriesOf, type State } from "../../frame/state.js";
import { COLUMN_PX, type Heights } from "./heights.js";

/** Jekyll reads `{{` and `{%` as its own, so braces are escaped along with HTML's marks. */
const escapeText = (text: string) =>
  text.replaceAll("&", "&amp;").replace(/[<>"'{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
/** An id may hold anything but white space. */
const idOf = (name: string) => name.trim().replace(/\s+/g, "-");

export const pageAddress = (site: string, state: State, embed = false) =>
  `${site}index.html${embed ? writeLink(state, ["embed", true]) : writeLink(state)}`;

/** A browser's own margins would take 80 px of a phone's width, and it would not centre the caption. */
const captioned = (content: string, caption: string) =>
  caption
    ? `<figure style="margin:1em 0">${content}<figcaption style="text-align:center">${escapeText(caption)}</figcaption></figure>`
    : content;

interface Wording {
  /** What shows where the puzzle cannot. */
  title: string;
  caption: string;
}

/** A media query without a stylesheet: `wide` on a wide screen, and the taller height on a phone. */
const leastHeight = (wide: number, phone: number) =>
  `min-height:${phone > wide ? `clamp(${wide}px,(600px - 100vw)*999,${phone}px)` : `${wide}px`}`;

export function elementSnippet(
  site: string,
  state: State,
  { title, caption }: Wording,
  name: string,
  { column, phone }: Heights,
) {
  const id: Entry[] = idOf(name) ? [["id", idOf(name)]] : [];
  const attributes = [...id, ...entriesOf(state)].map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeText(value)}"`,
  );
  const tag = `puzzle-${state.setup.puzzle}`;
  const fallback = `<a href="${escapeText(pageAddress(site, state))}">${escapeText(title)}</a>`;
  // With its room kept from the start, the post's text stays where it is when the script arrives.
  const room = `display:block;max-width:${COLUMN_PX}px;margin:auto;${leastHeight(column, phone)}`;
  const element = `<${tag}${attributes.join("")} style="${room}">${fallback}</${tag}>`;
  return `<script src="${escapeText(site)}pkg/widget.js" defer></script>\n${captioned(element, caption)}`;
}

export const proseLink = (site: string, state: State, name: string, text: string) =>
  `<a data-puzzle="${escapeText(idOf(name))}" href="${escapeText(pageAddress(site, state))}">${escapeText(text)}</a>`;

export function iframeSnippet(site: string, state: State, { title, caption }: Wording, heights: Heights) {
  const source = escapeText(pageAddress(site, state, true));
  const onPhones = heights.phone > heights.column ? `;${leastHeight(0, heights.phone)}` : "";
  const style = `max-width:${COLUMN_PX}px${onPhones};border:0;border-radius:14px`;
  return captioned(
    `<iframe src="${source}" title="${escapeText(title)}" width="100%" height="${heights.column}" style="${style}" loading="lazy"></iframe>`,
    caption,
  );
}

/** A picture that opens its state when clicked. */
export function markdown(alt: string, file: string, link: string) {
  const text = alt.replace(/\s+/g, " ").replace(/[\\[\]<>*_`~&{}$|]/g, "\\$&");
  return `[![${text}](${file})](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}
