// pkg/page.js: the playground, or one embedded element.

import { defineElements } from "../frame/element.js";
import { readLink } from "../frame/link.js";
import { CopyBox } from "./copy-box.js";
import { showEmbedded } from "./embed.js";
import { Playground } from "./playground.js";
import { ShareDialog } from "./share/share-dialog.js";
import { SharePictures } from "./share/share-pictures.js";

const SECTIONS = {
  "copy-box": CopyBox,
  "share-pictures": SharePictures,
  "share-dialog": ShareDialog,
  "puzzle-playground": Playground,
};

defineElements();
const link = readLink(location);
if (link.embed) {
  showEmbedded(link);
} else {
  for (const [tag, section] of Object.entries(SECTIONS)) customElements.define(tag, section);
  document.body.replaceChildren(new Playground());
  // Offline use is a bonus: from disk or in a sandbox this fails, and the page works all the same.
  (async () => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }))().catch(() => {});
}
