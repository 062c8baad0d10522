// A file server for trying the site. It has no dependencies, so that `npm start` needs no install.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
export const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** @param {string} folder
 * @param {string} [base] the path that the folder is served under
 * @param {(file: string) => Promise<void>} [prepare] runs before a file is read */
export function staticServer(folder, base = "/", prepare = undefined) {
  return createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname).replace(
        /\/$/,
        "/index.html",
      );
      // Refusing every name that starts with a dot keeps out `..` and `.git` alike.
      if (!path.startsWith(base) || /[/\\]\./.test(path)) throw new Error("outside the site");
      await prepare?.(path.slice(base.length));
      const body = await readFile(join(folder, path.slice(base.length)));
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "cache-control": "no-cache",
      });
      response.end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  });
}

/** Starts a server on any free port of loopback.
 * @param {import("node:http").Server} server */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
