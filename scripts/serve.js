// `npm start`: serves the playground.

import { fail, root } from "./project.js";
import { obtainRuntimeOf } from "./runtimes.js";
import { staticServer } from "./static-server.js";

const port = Number(process.env.PORT || 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535)
  fail(`PORT must be 0 to 65535, not "${process.env.PORT}".`);

const server = staticServer(root, "/", obtainRuntimeOf);
server.on("error", (error) =>
  fail(`Cannot serve on port ${port} (${error.message}). Choose another: PORT=8081 npm start`),
);
server.listen(port, "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Digits & Dials is at http://127.0.0.1:${address.port}/`);
});
