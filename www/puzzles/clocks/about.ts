import type { View } from "../../frame/backend.js";
import type { About } from "../about.js";
import { en, ko } from "./about-words.js";
import { baseline } from "./baseline.js";
import { needsMinimap, viewportOf } from "./board.js";
import cMain from "./mains/clocks_main.c" with { type: "text" };
import cppMain from "./mains/clocks_main.cpp" with { type: "text" };
import pythonMain from "./mains/clocks_main.py" with { type: "text" };
import javaMain from "./mains/Main.java" with { type: "text" };
import { picture } from "./picture.js";
import { starters } from "./starters.js";
import type { Clocks } from "./types.js";

/** The longest text of a board that is proven on the spot. */
const QUICK_INPUT_LENGTH = 300;

export const clocks: About = {
  words: { en, ko },
  picture,
  marking: {
    groups: [
      { label: { en: "Whole rows", ko: "행 전체" }, of: (place) => place.replace(/c\d+$/, "") },
      { label: { en: "Whole columns", ko: "열 전체" }, of: (place) => place.replace(/^r\d+/, "") },
    ],
  },
  number: "131702",
  starters,
  baseline,
  call: {
    mains: { python: pythonMain, cpp: cppMain, c: cMain, java: javaMain },
    argument: 'text.trim().split("\\n").slice(1).map((row) => row.split(" ").map(Number))',
    literalOf: (text) => `[[${text.trim().split("\n").slice(1).join("], [").replace(/(\d) /g, "$1, ")}]]`,
  },
  isViewUnlinked: (view: View<Clocks>) =>
    needsMinimap(view) &&
    JSON.stringify(viewportOf(view)) !== JSON.stringify(viewportOf({ ...view, own: {} })),
  looksLike: /^[^\d]*[[{]\s*[[{]/,
  isQuick: ({ input = "", positions }) => input.length <= QUICK_INPUT_LENGTH && !positions,
};
