// Turns a drawing into plain SVG text, without a DOM. Our style sheets become attributes, because a `<style>`
// inside a post would leak into it, and many editors know neither classes nor CSS variables.

import { parse } from "@adobe/css-tools";
import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { compile } from "css-select";
import serialise from "dom-serializer";
import { type ChildNode, Element, isTag, isText, Text } from "domhandler";
import { parseDocument } from "htmlparser2";
import drawingStyles from "../frame/drawing.css";
import { cached } from "../frame/memo.js";

type Styles = Record<string, string>;

/** The CSS properties that are also SVG attributes. */
const PRESENTATION = /^(fill|stroke|font-(size|weight)|opacity|paint-order|text-anchor|dominant-baseline)/;
const INTERACTIVE = /^(class|style|part|role|tabindex|pointer-events|aria-|data-)/;

const specificityOf = (selector: string) =>
  100 * (selector.match(/[.[]|:(?!not)/g)?.length ?? 0) + (selector.match(/(^|[ >(])[a-z]/g)?.length ?? 0);

/** In the order in which they apply. A picture has no pointer, focus or media query. */
const rulesOf = cached(({ styles }: { styles: string }) =>
  parse(drawingStyles + styles)
    .stylesheet.rules.flatMap((rule) => (rule.type === "rule" ? [rule] : []))
    .flatMap(({ selectors, declarations }) => {
      const entries = declarations.flatMap((it) => ("property" in it ? [[it.property, it.value]] : []));
      const own: Styles = Object.fromEntries(entries);
      return selectors
        .filter((selector) => !/:(hover|active|focus)/.test(selector))
        .map((selector) => ({ matches: compile(selector, { xmlMode: true }), own, selector }));
    })
    .sort((a, b) => specificityOf(a.selector) - specificityOf(b.selector)),
);

/** A variable that nothing defines is left for the page around the picture. */
const resolve = (value: string, scope: Styles): string =>
  value.replace(/var\((--[\w-]+)(?:,(.+))?\)/, (whole, name, fallback) => {
    const defined = scope[name] ?? fallback;
    return defined === undefined ? whole : resolve(defined.trim(), scope);
  });

/** `template` is an `<svg>`, whose `aria-label` becomes its `<title>`. With `keepsCells`, the shapes that can be pressed keep their `data-cell`. */
export function flatten(template: unknown, backend: { styles: string }, keepsCells = false) {
  const copy = (node: ChildNode, inherited: Styles): ChildNode[] => {
    if (isText(node)) return node.data.trim() ? [new Text(node.data)] : [];
    if (!isTag(node)) return [];
    const matching = rulesOf(backend).filter(({ matches }) => matches(node));
    const inline = node.attribs.style?.split(";").map((entry) => entry.split(":").map((it) => it.trim()));
    const styles: Styles = Object.assign(
      {},
      ...matching.map(({ own }) => own),
      Object.fromEntries(inline ?? []),
    );
    const scope = { ...inherited, ...styles };
    const attributes = [
      ...Object.entries(node.attribs).filter(
        ([name]) => !INTERACTIVE.test(name) || (keepsCells && name === "data-cell"),
      ),
      ...Object.entries(styles).filter(([name]) => PRESENTATION.test(name)),
    ].map(([name, value]) => [name, resolve(value, scope)]);
    const children = node.children.flatMap((child) => copy(child, scope));
    const isInvisible = styles.fill === "none" && styles.stroke === "none";
    return isInvisible ? [] : [new Element(node.name, Object.fromEntries(attributes), children)];
  };
  // Lit ends some templates with `<?>`, which is a comment in HTML but not in XML.
  const markup = collectResultSync(render(template)).replaceAll("<?>", "");
  // Lit has escaped all text, and it stays that way.
  const { children } = parseDocument(markup, { xmlMode: true, decodeEntities: false });
  const title = children.find(isTag)?.attribs["aria-label"] ?? "";
  const [svg] = children.flatMap((node) => copy(node, {})) as [Element];
  svg.children.unshift(new Element("title", {}, [new Text(title)]));
  Object.assign(svg.attribs, { role: "img", style: "display:block;max-width:100%;height:auto;margin:auto" });
  return serialise(svg, { xmlMode: true, encodeEntities: false });
}
