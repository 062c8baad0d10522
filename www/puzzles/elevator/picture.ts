import type { View } from "../../frame/backend.js";
import { short } from "../../words/format.js";
import type { PictureText } from "../about.js";
import type { Elevator } from "./types.js";

const WORDS = {
  en: {
    subject: "A seven-segment elevator display",
    shows: (floor: string | null, flips: number) =>
      ` It shows ${floor === null ? "no number" : short(floor)}, with ${flips} of its segments flipped.`,
  },
  ko: {
    subject: "7세그먼트 엘리베이터 디스플레이",
    shows: (floor: string | null, flips: number) =>
      ` LED ${flips}개를 반전시켰고, ${floor === null ? "숫자 모양이 아닙니다" : `보이는 수는 ${short(floor)}입니다`}.`,
  },
};

function heading({ drawn: { settings }, explanation }: View<Elevator>) {
  const { floors, width, flips, current } = settings;
  return explanation?.step.kind === "digits"
    ? ""
    : `N = ${short(floors)} · K = ${width} · P = ${short(flips)} · X = ${short(current)}`;
}

export const picture: PictureText<Elevator> = {
  heading,
  describe(view) {
    const { subject, shows } = WORDS[view.language];
    const numbers = heading(view) && ` (${heading(view)})`;
    return `${subject}${numbers}.${view.explanation ? "" : shows(view.drawn.number, view.drawn.flipped)}`;
  },
};
