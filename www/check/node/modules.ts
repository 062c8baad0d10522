// What `require` and `import` find, made anew for each case.

import buffer from "buffer";
import { EventEmitter } from "events";
import { format, formatWithOptions, inspect } from "node-inspect-extracted";
import path from "path-browserify";
import { assertOf, deeply } from "./assert.js";
import { consoleOf } from "./console.js";
import { callable } from "./errors.js";
import { fileSystem } from "./fs.js";
import { partial } from "./lacking.js";
import type { Machine } from "./machine.js";
import { processOf } from "./process.js";
import { readline } from "./readline.js";
import { OpenInput } from "./streams.js";
import { timersOf } from "./timers.js";

/** Node's other modules. A program may import them, as long as it uses nothing of them. */
const OTHERS = `async_hooks child_process cluster constants crypto dgram diagnostics_channel dns dns/promises
  domain http http2 https inspector net path/win32 punycode querystring repl stream stream/promises
  stream/web string_decoder sys tls trace_events tty util/types v8 vm wasi worker_threads zlib`.split(/\s+/);

/** The libraries that all cases share, and that a program could change. */
export const SHARED = [buffer, buffer.Buffer, EventEmitter, path, inspect, inspect.defaultOptions];

const promisify = (original: unknown) =>
  Reflect.get(callable(original), Symbol.for("nodejs.util.promisify.custom")) ??
  function (this: unknown, ...values: unknown[]) {
    return new Promise((resolve, reject) => {
      const done = (error: unknown, value: unknown) => (error ? reject(error) : resolve(value));
      callable(original).call(this, ...values, done);
    });
  };

async function text(stream: AsyncIterable<unknown>) {
  let all = "";
  for await (const chunk of stream) all += chunk;
  return all;
}

export function modulesOf(machine: Machine, input: string) {
  const bytes = buffer.Buffer.from(input);
  const standardInput = new OpenInput(bytes);
  const process = processOf(machine, standardInput);
  const console = consoleOf(machine, process.stdout, process.stderr);
  const { timers, promises } = timersOf(machine);

  const part = (name: string, known: object) => partial(machine, name, known);
  const member = (name: string, key: string): object => Reflect.get(require(name), key);
  const makers: Record<string, (name: string) => object> = {
    assert: () => assertOf(machine),
    "assert/strict": () => member("assert", "strict"),
    buffer: (name) => part(name, buffer),
    console: () => console,
    events: (name) => part(name, EventEmitter),
    fs: () => fileSystem(machine, bytes, standardInput),
    "fs/promises": () => member("fs", "promises"),
    module: (name) => part(name, { createRequire: () => require }),
    os: (name) => part(name, { EOL: "\n", platform: () => "linux", type: () => "Linux" }),
    path: (name) => part(name, path),
    "path/posix": () => part("path", path),
    perf_hooks: (name) => part(name, { performance }),
    process: () => process,
    readline: () => readline(machine),
    "readline/promises": () => member("readline", "promises"),
    "stream/consumers": (name) => part(name, { text }),
    timers: (name) => part(name, timers),
    "timers/promises": (name) => part(name, promises),
    url: (name) =>
      part(name, { URL, URLSearchParams, fileURLToPath: (url: string) => new URL(url).pathname }),
    util(name) {
      const isDeepStrictEqual = deeply(machine, Object.is);
      const printing = { format, formatWithOptions, inspect };
      return part(name, { ...printing, promisify, isDeepStrictEqual, TextDecoder, TextEncoder });
    },
  };

  const made = new Map<string, object>();
  function require(wanted: string): object {
    const name = String(wanted).replace(/^node:/, "");
    const make = Object.hasOwn(makers, name) ? makers[name] : undefined;
    if (!make && !OTHERS.includes(name)) machine.refuse(`the module "${wanted}"`);
    const module = made.get(name) ?? make?.(name) ?? part(name, {});
    made.set(name, module);
    return module;
  }

  /** Node rejects the import of a name that it lacks, and we cannot tell those from the ones we lack. */
  function link(name: string, members: string[]) {
    const module = require(name);
    for (const key of members) if (key !== "default" && !(key in module)) machine.refuse(`${name}.${key}`);
    return part(name, { ...module, default: module });
  }

  return { require, link, globals: { process, console, ...timers } };
}
