// What `require` and `import` find, made anew for each case.

import buffer from "buffer";
import { EventEmitter } from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { Readable, Stream } from "readable-stream";
import { createAssert, deepComparison } from "./assert.js";
import { createConsole } from "./console.js";
import { expectFunction } from "./errors.js";
import type { Execution } from "./execution.js";
import { createFs } from "./fs.js";
import { createProcess } from "./process.js";
import { createReadline } from "./readline.js";
import { InputCursor, scheduleStreamsOn } from "./streams.js";
import { createTimers } from "./timers.js";
import { refuseMissing } from "./unsupported.js";

/** Node's other modules. A program may import them, as long as it uses nothing of them. */
const UNSUPPORTED_MODULES =
  `async_hooks child_process cluster constants crypto dgram diagnostics_channel dns dns/promises
  domain http http2 https inspector net path/win32 punycode querystring repl stream stream/promises
  stream/web string_decoder sys tls trace_events tty util/types v8 vm wasi worker_threads zlib`.split(/\s+/);

/** The libraries that all cases share, and that a program could change. */
export const SHARED_LIBRARIES = [
  buffer,
  buffer.Buffer,
  EventEmitter,
  Readable,
  Stream,
  path,
  inspect,
  inspect.defaultOptions,
];

const promisify = (original: unknown) =>
  Reflect.get(expectFunction(original), Symbol.for("nodejs.util.promisify.custom")) ??
  function (this: unknown, ...values: unknown[]) {
    return new Promise((resolve, reject) => {
      const done = (error: unknown, value: unknown) => (error ? reject(error) : resolve(value));
      expectFunction(original).call(this, ...values, done);
    });
  };

async function text(stream: AsyncIterable<unknown>) {
  let all = "";
  for await (const chunk of stream) all += chunk;
  return all;
}

export function createModules(execution: Execution, input: string) {
  scheduleStreamsOn(execution);
  const bytes = buffer.Buffer.from(input);
  const standardInput = new InputCursor(bytes);
  const process = createProcess(execution, standardInput);
  const console = createConsole(execution, process.stdout, process.stderr);
  const { timers, promises } = createTimers(execution);

  const part = (name: string, members: object) => refuseMissing(execution, name, members);
  const member = (name: string, key: string): object => Reflect.get(require(name), key);
  const factories: Record<string, (name: string) => object> = {
    assert: () => createAssert(execution),
    "assert/strict": () => member("assert", "strict"),
    buffer: (name) => part(name, buffer),
    console: () => console,
    events: (name) => part(name, EventEmitter),
    fs: () => createFs(execution, bytes, standardInput),
    "fs/promises": () => member("fs", "promises"),
    module: (name) => part(name, { createRequire: () => require }),
    os: (name) => part(name, { EOL: "\n", platform: () => "linux", type: () => "Linux" }),
    path: (name) => part(name, path),
    "path/posix": () => part("path", path),
    perf_hooks: (name) => part(name, { performance }),
    process: () => process,
    readline: () => createReadline(execution),
    "readline/promises": () => member("readline", "promises"),
    "stream/consumers": (name) => part(name, { text }),
    timers: (name) => part(name, timers),
    "timers/promises": (name) => part(name, promises),
    url: (name) =>
      part(name, { URL, URLSearchParams, fileURLToPath: (url: string) => new URL(url).pathname }),
    util(name) {
      const isDeepStrictEqual = deepComparison(execution, Object.is);
      const printing = { format, formatWithOptions, inspect };
      return part(name, { ...printing, promisify, isDeepStrictEqual, TextDecoder, TextEncoder });
    },
  };

  const made = new Map<string, object>();
  function require(wanted: string): object {
    const name = String(wanted).replace(/^node:/, "");
    const make = Object.hasOwn(factories, name) ? factories[name] : undefined;
    if (!make && !UNSUPPORTED_MODULES.includes(name)) execution.refuse(`the module "${wanted}"`);
    const module = made.get(name) ?? make?.(name) ?? part(name, {});
    made.set(name, module);
    return module;
  }

  /** Node rejects the import of a name that it lacks, and we cannot tell those from the ones we lack. */
  function importSync(name: string, members: string[]) {
    const module = require(name);
    for (const key of members) if (key !== "default" && !(key in module)) execution.refuse(`${name}.${key}`);
    return part(name, { ...module, default: module });
  }

  return { require, importSync, globals: { process, console, ...timers } };
}
