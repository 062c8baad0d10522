// Pictures of a state, as files: SVG, PNG, GIF and a zip of steps.

import { strToU8, zipSync } from "fflate";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { State } from "../../frame/state.js";
import { compose, type Layout, type Picture } from "../../pictures/compose.js";
import { type Looking, viewsOf } from "../../pictures/views.js";
import { sentenceOf } from "../../puzzles/backends.js";
import { readingMs } from "../../words/reading-time.js";

export type Styling = Layout & Looking;

const MOVE_MS = 700;
const LAST_FRAME_MS = 2500;
const GIF_COLOURS = 64;

export const fileNameOf = (step: string) => step.replace(/[^\w-]+/g, "-").slice(0, 40);

export async function drawPicture(state: State, styling: Styling, signal?: AbortSignal) {
  const [view] = await viewsOf(state, styling, "still", signal);
  return compose(view, styling);
}

export const toSvgFile = ({ svg }: Picture) => new Blob([svg], { type: "image/svg+xml" });

/** A taller canvas is filled with the picture's own paper. */
async function paint(picture: Picture, scale: number, fullHeight = picture.height) {
  const { width, height } = picture;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(toSvgFile(picture)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: scale * width,
    height: scale * fullHeight,
  });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error();
  context.drawImage(image, 0, 0, 2, 2, 0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, scale * height);
  return context;
}

/** At twice the size, to stay sharp on phones. */
export async function toPng(picture: Picture): Promise<Blob> {
  const { canvas } = await paint(picture, 2);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error()))));
}

/** Large areas keep their exact colour, or the background would change tint from frame to frame. */
function indexColours(data: Uint8ClampedArray) {
  const palette = quantize(data, GIF_COLOURS, { useSqrt: false });
  // gifenc gives similar colours the index of the first one that it meets, so the palette's own go first.
  const first = palette.flatMap((colour) => [...colour, 255]);
  const led = new Uint8ClampedArray(first.length + data.length);
  led.set(first);
  led.set(data, first.length);
  return { palette, pixels: applyPalette(led, palette).subarray(palette.length) };
}

export async function drawGif(state: State, styling: Styling, of: "moves" | "steps", signal?: AbortSignal) {
  const views = await viewsOf(state, styling, of, signal);
  const frames = views.map((view) => ({
    picture: compose(view, { ...styling, withSentence: of === "steps" }),
    delay: of === "steps" ? readingMs(sentenceOf(view), view.language) : MOVE_MS,
  }));
  const height = Math.max(...frames.map(({ picture }) => picture.height));
  const gif = GIFEncoder();
  for (const [index, { picture, delay }] of frames.entries()) {
    const { data, width } = (await paint(picture, 1, height)).getImageData(0, 0, picture.width, height);
    signal?.throwIfAborted();
    const { pixels, palette } = indexColours(data);
    const shown = index === frames.length - 1 ? Math.max(delay, LAST_FRAME_MS) : delay;
    gif.writeFrame(pixels, width, height, { palette, delay: shown });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}

/** A PNG of each step, and one text file with what to write under them. */
export async function zipSteps(state: State, styling: Styling, signal?: AbortSignal) {
  const files: Record<string, Uint8Array> = {};
  const texts: string[] = [];
  for (const [index, view] of (await viewsOf(state, styling, "steps", signal)).entries()) {
    const picture = compose(view, { ...styling, caption: "" });
    const name = `${String(index + 1).padStart(2, "0")}-${fileNameOf(view.state.step ?? "")}.png`;
    files[name] = new Uint8Array(await (await toPng(picture)).arrayBuffer());
    signal?.throwIfAborted();
    texts.push(`${name}\nstep=${view.state.step}\n${picture.alt}\n`);
  }
  const zip = zipSync({ ...files, "steps.txt": strToU8(texts.join("\n")) }, { level: 0 });
  return new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}
