// The text that goes into a post. MDX refuses a `style` given as a string, so only the HTML form has one.

import { writeLink } from "../../frame/link.js";
import { type Entry, entriesOf, type State } from "../../frame/state.js";
import { COLUMN_PX, type Heights } from "./heights.js";

const toEntity = (mark: string) => `&#${mark.charCodeAt(0)};`;
/** Jekyll reads `{{` and `{%` as its own, so braces are escaped along with HTML's marks. */
const escapeValue = (text: string) => text.replaceAll("&", "&amp;").replace(/[<>"'{}]/g, toEntity);
/** Between tags, MDX also reads Markdown. */
const escapeText = (text: string) => escapeValue(text).replace(/[*_`~$[\]\\]/g, toEntity);
/** An id may hold anything but white space. */
const idOf = (name: string) => name.trim().replace(/\s+/g, "-");

export const pageAddress = (site: string, state: State, embed = false) =>
  `${site}index.html${embed ? writeLink(state, ["embed", true]) : writeLink(state)}`;

/** A browser's own margins would take 80 px of a phone's width, and it would not centre the caption. */
function captioned(content: string, caption: string, isStyled = false) {
  const [figure, text] = isStyled ? [' style="margin:1em 0"', ' style="text-align:center"'] : ["", ""];
  return caption
    ? `<figure${figure}>${content}<figcaption${text}>${escapeText(caption)}</figcaption></figure>`
    : content;
}

interface ElementParts {
  /** The address of widget.js. Without one, the snippet is the bare tag. */
  script: string;
  site: string | undefined;
  name: string;
  caption: string;
  /** These two show where scripts do not run. */
  description: string;
  linkText: string;
  /** The room to keep, so that the post's text stays where it is when the script arrives. */
  room?: Heights;
}

/** The clamp is a media query without a stylesheet: it gives the taller height on a phone. */
function styleOf({ column, phone }: Heights) {
  const height = phone > column ? `clamp(${column}px,(600px - 100vw)*999,${phone}px)` : `${column}px`;
  return `display:block;max-width:${COLUMN_PX}px;margin:auto;min-height:${height}`;
}

export function elementSnippet(
  state: State,
  { script, site, name, caption, description, linkText, room }: ElementParts,
) {
  const id: Entry[] = idOf(name) ? [["id", idOf(name)]] : [];
  const style: Entry[] = room ? [["style", styleOf(room)]] : [];
  const attributes = [...id, ...entriesOf(state), ...style].map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeValue(value)}"`,
  );
  const tag = `puzzle-${state.setup.puzzle}`;
  const link = site ? ` <a href="${escapeValue(pageAddress(site, state))}">${escapeText(linkText)}</a>` : "";
  const noRoom = room ? `<noscript><style>${tag}{min-height:0!important}</style></noscript>` : "";
  const element = captioned(
    `<${tag}${attributes.join("")}>${escapeText(description)}${link}${noRoom}</${tag}>`,
    caption,
    Boolean(room),
  );
  return script ? `<script src="${escapeValue(script)}" defer></script>\n${element}` : element;
}

/** Without a site, the link leads to the post itself, where the widget takes the click. */
export const proseLink = (site: string | undefined, state: State, name: string, text: string) =>
  `<a data-puzzle="${escapeValue(idOf(name))}" href="${escapeValue(site ? pageAddress(site, state) : writeLink(state))}">${escapeText(text)}</a>`;

/** The content fits itself to the frame, so one height does for every column. */
export function iframeSnippet(site: string, state: State, title: string, caption: string) {
  const source = escapeValue(pageAddress(site, state, true));
  const size = `width="100%" height="${state.figure ? 340 : 600}"`;
  return captioned(
    `<iframe src="${source}" title="${escapeValue(title)}" ${size} frameBorder="0" loading="lazy"></iframe>`,
    caption,
  );
}

/** A picture that opens its state when clicked. */
export function markdown(alt: string, file: string, link: string) {
  const text = alt.replace(/\s+/g, " ").replace(/[\\[\]<>*_`~&{}$|]/g, "\\$&");
  return `[![${text}](${file})](${link.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}
