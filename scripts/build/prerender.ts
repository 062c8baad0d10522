// What the build needs of the product's own code to write its pages. site.js bundles this and runs it in Node.

import { render } from "@lit-labs/ssr";
import { collectResultSync } from "@lit-labs/ssr/lib/render-result.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { writeQuery } from "../../www/frame/link.js";
import { stateOf } from "../../www/frame/state.js";
import { KINDS } from "../../www/kinds.js";
import { door } from "../../www/page/door.js";
import { footer } from "../../www/page/further-links.js";
import type { Navigation } from "../../www/page/navigation.js";
import { doorRoute } from "../../www/page/route.js";
import { shell } from "../../www/page/shell.js";
import { drawQuery } from "../../www/pictures/figure.js";
import { ABOUT, describeMistake } from "../../www/puzzles/about.js";
import { HEADINGS } from "../../www/puzzles/headings.js";
import { PLAY, setupOfLevel } from "../../www/puzzles/play.js";
import { start, withCore } from "../../www/wasm/instance.js";
import type { Kind } from "../../www/wasm/types.js";
import type { Language } from "../../www/words/index.js";

export { drawQuery, HEADINGS };

await start();

export async function frontDoor(lang: Language) {
  const route = doorRoute({ lang });
  const navigation: Navigation = {
    routeToPuzzle: () => route,
    routeToMode: () => route,
    go() {},
    choosePreferences() {},
  };
  const pictures = new Map<Kind, string>();
  for (const kind of KINDS) {
    const state = { ...stateOf(setupOfLevel(kind, PLAY[kind].levels[0])), lang };
    pictures.set(kind, await drawQuery(writeQuery(state), 320));
  }
  const cards = door(route.state, navigation, (kind) => ({ object: unsafeHTML(pictures.get(kind)) }));
  // The comments are for hydration, but the page renders afresh.
  return collectResultSync(render(shell(route, navigation, cards, footer(lang)))).replace(
    /<!--.*?-->|<\?>/g,
    "",
  );
}

/** The core's traps, each with its input as the judge gives it. */
export const counterExamples = (kind: Kind, lang: Language) =>
  withCore((core) => core.traps(kind)).flatMap(({ input, answer, trap, setup }) => {
    if (!trap) return [];
    const [name, why] = describeMistake(kind, trap, lang);
    const query = writeQuery({ ...stateOf(setup), step: "", lang });
    return { input: ABOUT[kind].call?.literalOf(input) ?? input, answer, name, why, query };
  });
