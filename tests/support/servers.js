import { once } from "node:events";
import { obtainRuntimeOf } from "../../scripts/runtimes.js";
import { root } from "../../scripts/shell.js";
import { staticServer } from "../../scripts/static-server.js";

export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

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
