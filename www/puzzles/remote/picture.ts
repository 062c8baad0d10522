import type { View } from "../../frame/backend.js";
import { short } from "../../words/format.js";
import type { PictureText } from "../about.js";
import { brokenKeys } from "./drawing.js";
import { type Remote, WORDS } from "./types.js";

const numbers = (view: View<Remote>) =>
  `N = ${short(view.drawn.tv.settings.target)} · ${WORDS[view.language].brokenKeys(brokenKeys(view).join(" "))}`;

export const picture: PictureText<Remote> = {
  heading: (view) => (view.explanation ? numbers(view) : ""),
  describe(view) {
    const words = WORDS[view.language];
    const { channel, presses } = view.drawn.tv;
    return `${words.name} (${numbers(view)}).${view.explanation ? "" : ` ${words.progress(channel, presses)}`}`;
  },
};
