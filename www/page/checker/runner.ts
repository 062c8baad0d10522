// The code that runs a reader's program, inside the sandbox's worker.

import type { Run } from "../../check/program.js";

export interface Question {
  input: string;
}

const MAX_OUTPUT = 65_536;
const [EXIT, FLOOD] = [Symbol("exit"), Symbol("flood")];
type Listener = (data?: string) => void;

/** The little of Node that judge solutions use: standard input, and printing. */
function fakeNode(input: string) {
  const state = { output: "", hasRead: false };
  const listeners: Record<string, Listener[]> = {};
  const lines = input.trimEnd().split("\n");
  const write = (text: unknown) => {
    state.output += text;
    if (state.output.length > MAX_OUTPUT) throw FLOOD;
  };
  const read = () => {
    state.hasRead = true;
    return input;
  };
  const emit = (event: string, data?: string) => {
    for (const listener of listeners[event] ?? []) listener(data);
  };
  let isClosed = false;
  const stream = {
    fd: 0,
    on(event: string, listener: Listener) {
      read();
      listeners[event] = [...(listeners[event] ?? []), listener];
      return stream;
    },
    close() {
      if (isClosed) return;
      isClosed = true;
      emit("close");
    },
    resume() {},
    setEncoding() {},
    async *[Symbol.asyncIterator]() {
      read();
      yield* lines;
    },
  };
  const modules: Record<string, unknown> = {
    fs: { readFileSync: read },
    readline: { createInterface: () => stream },
  };
  const quiet = () => {};
  const globals = {
    require: (name: string) => {
      const found = modules[name.replace(/^node:/, "")];
      if (!found) throw new Error(`Cannot find module '${name}'`);
      return found;
    },
    process: {
      platform: "linux",
      env: {},
      argv: [],
      stdin: stream,
      stdout: { write },
      exit() {
        throw EXIT;
      },
    },
    console: {
      log: (...values: unknown[]) => write(`${values.join(" ")}\n`),
      error: quiet,
      warn: quiet,
      debug: quiet,
      info: quiet,
    },
    module: {},
    __dirname: "",
  };
  const feed = () => {
    emit("data", input);
    for (const line of lines) if (!isClosed) emit("line", line);
    emit("end");
    stream.close();
  };
  return { state, globals, feed };
}

let lateError: unknown;
self.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  lateError = event.reason;
});
const ticks = new MessageChannel();
/** Lets the program's promises run out, without a timer's delay. */
const tick = () =>
  new Promise((resolve) => {
    ticks.port1.onmessage = resolve;
    ticks.port2.postMessage(0);
  });

async function answer(code: string, { input }: Question): Promise<Omit<Run, "ms">> {
  const { state, globals, feed } = fakeNode(input);
  lateError = undefined;
  try {
    // The inner function lets the program declare names that the outer one also has.
    new Function(...Object.keys(globals), `(() => {${code}\n})()`)(...Object.values(globals));
    feed();
    await tick();
    if (lateError) throw lateError;
  } catch (error) {
    if (error === FLOOD) return { ending: "flood", output: state.output.slice(0, 200) };
    if (error !== EXIT) return { ending: "crash", output: state.output, detail: String(error).slice(0, 500) };
  }
  return { ending: "finished", output: state.output.slice(0, MAX_OUTPUT) };
}

self.onmessage = ({ data: code, ports: [port] }: MessageEvent<string>) => {
  if (!port) return;
  port.onmessage = async ({ data }: MessageEvent<Question>) => port.postMessage(await answer(code, data));
  port.postMessage("ready");
};
