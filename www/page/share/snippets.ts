// The text that goes into a post.

import type { Setup } from "../../wasm/types.js";
import { attributesOf, type Options, writeLink } from "../link.js";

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

export const pageAddress = (site: string, setup: Setup, options: Options, embed = false) =>
  `${site}index.html${writeLink(setup, { ...options, embed })}`;

export function elementSnippet(site: string, setup: Setup, options: Options, linkText: string) {
  const attributes = attributesOf(setup, options).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escapeText(value)}"`,
  );
  const fallback = `<a href="${escapeText(pageAddress(site, setup, options))}">${escapeText(linkText)}</a>`;
  return `<script src="${escapeText(site)}pkg/widget.js" defer></script>\n<puzzle-${setup.puzzle}${attributes.join("")}>${fallback}</puzzle-${setup.puzzle}>`;
}

export function iframeSnippet(site: string, setup: Setup, options: Options, title: string, height: number) {
  const source = escapeText(pageAddress(site, setup, options, true));
  return `<iframe src="${source}" title="${escapeText(title)}" width="100%" height="${height}" style="max-width:860px;border:0;border-radius:14px" loading="lazy"></iframe>`;
}
