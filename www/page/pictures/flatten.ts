// A drawing as plain SVG. Blogs and editors know no style sheet of ours, and many no CSS variables.

import { render } from "lit/html.js";
import type { Drawing } from "../../frame/backend.js";
import drawingStyles from "../../frame/drawing.css";
import { drawSvg } from "../../frame/drawing.js";

const INHERITED = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-opacity",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
];
const OF_TEXT = ["font-size", "font-weight", "text-anchor", "dominant-baseline", "text-decoration"];
const OF_CONTROLS = /^(class|style|part|role|tabindex|pointer-events|aria-|data-)/;

export function create(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

function copyWithStyles(source: Element, around?: CSSStyleDeclaration): Element[] {
  const style = getComputedStyle(source);
  const isText = source.matches("text, tspan");
  const isUnpainted =
    source.matches("path, rect, circle") && style.fill === "none" && style.stroke === "none";
  if (style.display === "none" || isUnpainted) return [];
  const copy = create(source.localName, {});
  for (const { name, value } of source.attributes)
    if (!OF_CONTROLS.test(name)) copy.setAttribute(name, value);
  const own = INHERITED.filter(
    (name) => source.hasAttribute(name) || style.getPropertyValue(name) !== around?.getPropertyValue(name),
  );
  for (const name of [...own, ...(isText ? OF_TEXT : [])])
    copy.setAttribute(name, style.getPropertyValue(name));
  if (style.opacity !== "1") copy.setAttribute("opacity", style.opacity);
  if (!source.hasAttribute("transform") && style.transform !== "none")
    copy.setAttribute("transform", style.transform);
  for (const child of source.childNodes) {
    if (child instanceof Element) copy.append(...copyWithStyles(child, style));
    else if (child instanceof Text && isText) copy.append(child.data);
  }
  return [copy];
}

/** Lends the browser's style engine to `use`. Nothing of the page's own styles reaches in. */
export function withStyles<T>(styles: string, theme: string, use: (studio: Studio) => T): T {
  const host = document.body.appendChild(document.createElement("div"));
  const root = host.attachShadow({ mode: "open" });
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(
    `:host{all:initial;display:none}${drawingStyles}${styles}*{animation:none!important}`,
  );
  root.adoptedStyleSheets = [styleSheet];
  const frame = root.appendChild(
    Object.assign(document.createElement("div"), { className: `frame ${theme}` }),
  );
  try {
    return use({
      colour: (name) => getComputedStyle(frame).getPropertyValue(`--${name}`).trim(),
      flatten(drawing) {
        const holder = frame.appendChild(document.createElement("div"));
        render(drawSvg(drawing), holder);
        return [...holder.children].flatMap((svg) => copyWithStyles(svg));
      },
    });
  } finally {
    host.remove();
  }
}

export interface Studio {
  colour(name: "paper" | "ink" | "muted"): string;
  flatten(drawing: Drawing): Element[];
}
