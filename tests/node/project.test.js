import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync, gzipSync } from "node:zlib";
import { root } from "../../scripts/shell.js";

const built = (name) => readFileSync(join(root, "pkg", name), "utf8");
const wasmIn = (name) => gunzipSync(Buffer.from(built(name).match(/["'`](H4sI[\w+/=]+)/)[1], "base64"));

test("npm start serves the playground on loopback, and no hidden file", async (t) => {
  const server = spawn(process.execPath, [join(root, "scripts/serve.js")], { env: { PORT: "0" } });
  t.after(() => server.kill());
  const [address] = String((await once(server.stdout, "data"))[0]).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.match(await (await fetch(address)).text(), /pkg\/page\.js/);
  for (const path of [".git/HEAD", "..%2f..%2fetc/passwd", "%"])
    assert.equal((await fetch(address + path)).status, 404);
});

test("HOST chooses the address", async (t) => {
  const script = join(root, "scripts/serve.js");
  const server = spawn(process.execPath, [script], { env: { PORT: "0", HOST: "127.0.0.2" } });
  t.after(() => server.kill());
  const [address] = String((await once(server.stdout, "data"))[0]).match(/http:\/\/127\.0\.0\.2:\d+\//);
  assert.equal((await fetch(address)).status, 200);
});

test("a deploy can be started by hand, and waits for no linter", () => {
  const workflow = readFileSync(join(root, ".github/workflows/pages.yml"), "utf8");
  const deploy = workflow.slice(workflow.indexOf("\n  deploy:"));
  assert.match(workflow, /^ {2}workflow_dispatch:/m);
  assert.match(deploy, /if: github.event_name != 'pull_request'/);
  assert.doesNotMatch(deploy, /needs:|\.ci\/run|lint/);
});

test("the widget is within its budget and holds nothing of the playground", () => {
  assert(gzipSync(built("widget.js")).length <= 226_000);
  const exported = (name) =>
    WebAssembly.Module.exports(new WebAssembly.Module(wasmIn(name))).map(({ name }) => name);
  for (const name of ["testCases", "readPaste", "searchClocks"]) {
    assert(exported("page-full-wasm.js").includes(name) && !exported("widget.js").includes(name));
  }
  assert(built("page-share.js").includes("Tistory") && !built("widget.js").includes("Tistory"));
});

test("importing the widget on a server does nothing", async () => {
  const globals = Object.keys(globalThis);
  await import("digits-and-dials/widget");
  assert.deepEqual(Object.keys(globalThis), globals);
});

test("the wasm names no folder of the machine that built it", () => {
  for (const name of ["widget.js", "index.js"])
    assert.doesNotMatch(wasmIn(name).toString("latin1"), /\.cargo|\.rustup|registry\/src/);
});

test("an uncaught error prints its message, and not the whole bundle", () => {
  const script = 'import init, { judge } from "./pkg/index.js"; await init(); judge("digits", "");';
  const { stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", script], {
    cwd: root,
    encoding: "utf8",
  });
  assert.match(stderr, /code: 'syntax'/);
  assert(stderr.length < 3000, `${stderr.length} characters`);
});
