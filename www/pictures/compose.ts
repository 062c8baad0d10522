// One view as a picture: the drawing alone, or with the puzzle's numbers above it and words below.

import { html, nothing, svg } from "lit/html.js";
import type { Drawing, View } from "../frame/backend.js";
import { drawFigure } from "../frame/figure.js";
import { widthInEm } from "../frame/notes.js";
import { ABOUT } from "../puzzles/about.js";
import { BACKENDS, sentenceOf } from "../puzzles/backends.js";
import { altOf } from "./alt-text.js";
import { flatten } from "./flatten.js";

const WIDTH = 640;
const MARGIN = 28;
const FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans CJK KR", sans-serif';
/** A post shows the picture at about half this width on a phone, so it is drawn large. */
const ENLARGEMENT = 1.3;

export interface Picture {
  svg: string;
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

const backendOf = (view: View) => BACKENDS[view.state.setup.puzzle];

/** Without a `theme`, the picture is for our own pages: it takes their colours, and its taps can be recorded. */
function toText(view: View, { width, height, widest, body }: Drawing, theme: Layout["theme"] | undefined) {
  const [shownWidth, shownHeight] = [Math.round(widest), Math.round((widest * height) / width)];
  const template = html`<svg xmlns="http://www.w3.org/2000/svg" class=${theme ?? nothing} viewBox="0 0 ${width} ${height}"
    width=${shownWidth} height=${shownHeight} font-family=${FONT} font-size="15" lang=${view.language} aria-label=${altOf(view)}>
    ${theme ? svg`<rect width=${width} height=${height} fill="var(--paper)" />` : nothing}${body}
  </svg>`;
  return flatten(template, backendOf(view), !theme);
}

function drawingsOf(view: View): [Drawing, ...Drawing[]] {
  const figure = drawFigure(backendOf(view), view);
  return ABOUT[view.state.setup.puzzle].picture.drawings?.(view, figure) ?? [figure];
}

/** The drawing alone, in the same box as the element's. */
export const drawBare = (view: View, theme: Layout["theme"] | undefined) =>
  toText(view, drawingsOf(view)[0], theme);

function wrap(text: string, size: number): string[] {
  const fits = (line: string) => widthInEm(line.replaceAll(" ", "")) * size <= WIDTH - 2 * MARGIN;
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
  const { picture } = ABOUT[view.state.setup.puzzle];
  const parts: unknown[] = [];
  let y = MARGIN / 2;
  const write = (text: string, size: number, colour: "ink" | "muted") => {
    for (const line of wrap(writable(text), size)) {
      parts.push(
        svg`<text x=${WIDTH / 2} y=${y + 0.75 * size} fill="var(--${colour})" font-size=${size}>${line}</text>`,
      );
      y += 1.5 * size;
    }
  };
  const place = (drawing: Drawing) => {
    const width = Math.min(WIDTH - 2 * MARGIN, ENLARGEMENT * drawing.widest);
    const scale = width / drawing.width;
    parts.push(
      svg`<g transform="translate(${(WIDTH - width) / 2} ${y + 10}) scale(${scale})">${drawing.body}</g>`,
    );
    y += scale * drawing.height + 20;
  };

  write(picture.heading?.(view) ?? "", 19, "muted");
  drawingsOf(view).forEach(place);
  write(picture.legend?.(view) ?? "", 16, "muted");
  if (withSentence && view.explanation) {
    const { index, names } = view.explanation;
    write(sentenceOf(view), 19, "ink");
    y += 8;
    // The caption is set apart, or it would read as the sentence's end.
    write([`${index + 1}/${names.length}`, !followsStep && caption].filter(Boolean).join(" · "), 16, "muted");
  } else write(followsStep ? sentenceOf(view) : caption, 19, "ink");
  const size = { width: WIDTH, height: Math.ceil(y + MARGIN / 2) };
  return {
    ...size,
    alt: altOf(view),
    svg: toText(view, { ...size, widest: WIDTH, body: svg`${parts}` }, theme),
  };
}
