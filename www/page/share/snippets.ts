// The text that goes into a post.

import { writeLink } from "../../frame/link.js";
import { entriesOf, type State } from "../../frame/state.js";

/** Jekyll reads `{{` and `{%` as its own, so braces are escaped along with HTML's marks. */
const escapeHtml = (text: string) => text.replace(/[<>"'{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const escapeText = (text: string) => escapeHtml(text.replaceAll("&", "&amp;"));

/** The site's folder, if `address` is one that other people can reach. */
export function publicSite(address: string): string | undefined {
  try {
    const url = new URL(
      /^[a-z][a-z\d+.-]*:(?!\d)/i.test(address.trim()) ? address.trim() : `https://${address.trim()}`,
    );
    const isPrivate =
      /^(127\.|10\.|0\.|192\.168\.|169\.254\.|172\.(1[6-9]|2\d|3[01])\.)[\d.]+$|\.(localhost|local)\.?$|^[^.]*$/.test(
        url.hostname,
      );
    if (!/^https?:$/.test(url.protocol) || isPrivate) return undefined;
    return url.origin + url.pathname.replace(/\/[^/]*\.html?$/, "/").replace(/\/?$/, "/");
  } catch {
    return undefined;
  }
}

export const pageAddress = (site: string, state: State, embed = false) =>
  `${site}index.html${embed ? writeLink(state, ["embed", true]) : writeLink(state)}`;

export function elementSnippet(site: string, state: State, linkText: string) {
  const attributes = entriesOf(state).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeText(value)}"`,
  );
  const fallback = `<a href="${escapeText(pageAddress(site, state))}">${escapeText(linkText)}</a>`;
  return `<script src="${escapeText(site)}pkg/widget.js" defer></script>\n<puzzle-${state.setup.puzzle}${attributes.join("")}>${fallback}</puzzle-${state.setup.puzzle}>`;
}

export function iframeSnippet(site: string, state: State, title: string, height: number) {
  const source = escapeText(pageAddress(site, state, true));
  return `<iframe src="${source}" title="${escapeText(title)}" width="100%" height="${height}" style="max-width:860px;border:0;border-radius:14px" loading="lazy"></iframe>`;
}
