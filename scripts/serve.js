// `npm start`: serves the playground.

import { networkInterfaces } from "node:os";
import { fail, root } from "./project.js";
import { obtainRuntimeOf } from "./runtimes.js";
import { staticServer } from "./static-server.js";

const port = Number(process.env.PORT || 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535)
  fail(`PORT must be 0 to 65535, not "${process.env.PORT}".`);

const host = process.env.HOST || "127.0.0.1";

/** For "every address", those that a phone can use.
 * @param {import("node:net").AddressInfo} bound */
function hostsOf({ address, family }) {
  if (address !== "0.0.0.0" && address !== "::") return [family === "IPv6" ? `[${address}]` : address];
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return own.filter((each) => each.family === "IPv4").map((each) => each.address);
}

const server = staticServer(root, "/", obtainRuntimeOf);
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) =>
  fail(
    error.code === "EADDRINUSE" || error.code === "EACCES"
      ? `Cannot serve on port ${port} (${error.message}). Choose another: PORT=8081 npm start`
      : `Cannot serve on "${host}" (${error.message}). HOST must be an address of this computer, or 0.0.0.0 for all.`,
  ),
);
server.listen(port, host, () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(
    `Digits & Dials is at ${hostsOf(bound)
      .map((each) => `http://${each}:${bound.port}/`)
      .join(" and ")}`,
  );
  if (!/^(127\.|::1$)/.test(bound.address))
    console.log("Anyone on this network can now read this folder, but for its hidden files.");
});
