import type { View } from "../../frame/backend.js";
import { short } from "../../words/format.js";
import type { PictureText } from "../about.js";
import { type Remote, WORDS } from "./types.js";

function numbers({ drawn: { tv, keys }, language }: View<Remote>) {
  const broken = [...keys].filter((_, index) => tv.settings.broken[index]).join(" ");
  return `N = ${short(tv.settings.target)} · ${WORDS[language].brokenKeys(broken)}`;
}

export const picture: PictureText<Remote> = {
  heading: (view) => (view.explanation ? numbers(view) : ""),
  describe(view) {
    const words = WORDS[view.language];
    const { channel, presses } = view.drawn.tv;
    return `${words.name} (${numbers(view)}).${view.explanation ? "" : ` ${words.progress(channel, presses)}`}`;
  },
};
