// One view as a picture: the puzzle's numbers, the drawing, and words under it.

import type { Drawing, View } from "../../frame/backend.js";
import { describeAdditions, drawFigure } from "../../frame/figure.js";
import { ABOUT } from "../../puzzles/about.js";
import { BACKENDS } from "../../puzzles/backends.js";
import { WORDS } from "../../words/index.js";
import { create, withStyles } from "./flatten.js";

const WIDTH = 640;
const MARGIN = 28;
const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';
/** A post shows the picture at about half this width on a phone, so it is drawn large. */
const ENLARGEMENT = 1.3;

export interface Picture {
  svg: Blob;
  width: number;
  height: number;
  alt: string;
}

export interface Layout {
  theme: "light" | "dark";
  caption: string;
  /** Whether the caption is the sentence of one step, and so of no other picture. */
  followsStep?: boolean;
  /** Whether a step's sentence goes under it. */
  withSentence?: boolean;
}

export const sentenceOf = (view: View) =>
  view.explanation ? BACKENDS[view.state.setup.puzzle].sentence(view.explanation.step, view) : "";

function altOf(view: View) {
  const added = describeAdditions(view);
  const [{ picture }, words] = [ABOUT[view.state.setup.puzzle], WORDS[view.language]];
  const subject = view.before
    ? `${words.before}: ${picture.describe(view.before)} ${words.after}: ${picture.describe(view)}`
    : picture.describe(view);
  return [subject, sentenceOf(view), added && `${added}.`].filter(Boolean).join(" ");
}

function wrap(text: string, size: number): string[] {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `${size}px ${FONT}`;
  const fits = (line: string) => (context?.measureText(line).width ?? 0) <= WIDTH - 2 * MARGIN;
  const lines: string[] = [];
  const add = (piece: string, gap: string) => {
    const longer = `${lines.at(-1)}${gap}${piece}`;
    if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  };
  // Only a word that is wider than a whole line is broken.
  for (const word of text.match(/\S+/g) ?? [])
    for (const [index, piece] of (fits(word) ? [word] : [...word]).entries()) add(piece, index ? "" : " ");
  return lines;
}

/** XML has no way to write these. */
const writable = (text: string) => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

export function compose(view: View, { theme, caption, followsStep, withSentence }: Layout): Picture {
  const backend = BACKENDS[view.state.setup.puzzle];
  const { picture } = ABOUT[view.state.setup.puzzle];
  const alt = altOf(view);
  return withStyles(backend.styles, theme, ({ colour, flatten }) => {
    const parts: Element[] = [];
    let y = MARGIN / 2;
    const write = (text: string, size: number, fill: string) => {
      for (const line of wrap(writable(text), size)) {
        y += 1.5 * size;
        const where = { x: WIDTH / 2, y: y - 0.4 * size, "text-anchor": "middle" };
        parts.push(create("text", { ...where, fill, "font-size": size }, line));
      }
    };
    const place = (drawing: Drawing | undefined) => {
      if (!drawing) return;
      const width = Math.min(WIDTH - 2 * MARGIN, ENLARGEMENT * drawing.widest);
      const box = {
        x: (WIDTH - width) / 2,
        y: y + 10,
        width,
        height: (width * drawing.height) / drawing.width,
      };
      for (const svg of flatten(drawing)) {
        for (const [name, value] of Object.entries(box)) svg.setAttribute(name, value.toFixed(1));
        parts.push(svg);
      }
      y += box.height + 20;
    };

    write(picture.heading?.(view) ?? "", 19, colour("muted"));
    place(drawFigure(backend, view));
    place(picture.overview?.(view));
    if (withSentence && view.explanation) {
      const { index, names } = view.explanation;
      write(sentenceOf(view), 19, colour("ink"));
      y += 8;
      // The caption is set apart, or it would read as the sentence's end.
      write(
        [`${index + 1}/${names.length}`, !followsStep && caption].filter(Boolean).join(" · "),
        16,
        colour("muted"),
      );
    } else write(followsStep ? sentenceOf(view) : caption, 19, colour("ink"));
    const size = { width: WIDTH, height: Math.ceil(y + MARGIN / 2) };
    const svg = create(
      "svg",
      { ...size, viewBox: `0 0 ${size.width} ${size.height}`, "font-family": FONT, lang: view.language },
      create("title", {}, alt),
      create("rect", { ...size, fill: colour("paper") }),
      ...parts,
    );
    return {
      ...size,
      alt,
      svg: new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }),
    };
  });
}
