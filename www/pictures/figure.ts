// A link's query string as the picture of a figure.

import { readLink } from "../frame/link.js";
import { start } from "../wasm/instance.js";
import { chooseLanguage } from "../words/index.js";
import { drawBare } from "./compose.js";
import { viewsOf } from "./views.js";

/** `pageWidth` is for our own pages: the room that the element will have there. */
export async function drawQuery(query: string, pageWidth?: number) {
  const { state, parameter } = readLink({ search: String(query), hash: "" });
  if (parameter("puzzle") !== state.setup.puzzle)
    throw Object.assign(new Error("the state must name its puzzle, as in puzzle=clocks"), {
      code: "invalid",
    });
  await start();
  const ui = pageWidth ? { width: pageWidth, still: false } : {};
  const language = chooseLanguage(state.lang, "en");
  const [view] = await viewsOf({ ...state, figure: true }, { language, ui }, "still");
  return drawBare(view, pageWidth ? undefined : state.theme === "dark" ? "dark" : "light");
}
