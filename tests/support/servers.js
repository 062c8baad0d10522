import { obtainRuntimeOf } from "../../scripts/runtimes.js";
import { root } from "../../scripts/shell.js";
import { listen, staticServer } from "../../scripts/static-server.js";

export { listen };

/** The site under a folder, as GitHub Pages serves it. */
export async function serveSite(folder = root) {
  const { origin, close } = await listen(staticServer(folder, "/repo/", obtainRuntimeOf));
  return { site: `${origin}/repo/`, close };
}

/** Chromium would otherwise try to reach the internet by itself. */
export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
