// Node 20's readline where there is no terminal, quirks included: the lines of a chunk keep coming
// after `close`, and those that nobody waits for are lost.

import { EventEmitter } from "events";
import type { Readable } from "readable-stream";
import { errorWithCode } from "./errors.js";
import type { Execution } from "./execution.js";
import { refuseMissing } from "./unsupported.js";

type Output = { write(text: unknown): unknown };
type Answer = (line: string) => void;

interface Options {
  input: Readable;
  output?: Output | null;
  terminal?: unknown;
  signal?: unknown;
  prompt?: string;
}

/** The values of `event` from now until `last`, as Node's `events.on` gives them. */
function iterateEvents(emitter: EventEmitter, event: string, last: string) {
  const values: unknown[] = [];
  const waiting: ((result: IteratorResult<unknown>) => void)[] = [];
  let isDone = false;
  const onValue = (value: unknown) =>
    waiting.length > 0 ? waiting.shift()?.({ value, done: false }) : values.push(value);
  const finish = async (): Promise<IteratorResult<unknown>> => {
    isDone = true;
    emitter.off(event, onValue);
    for (const resolve of waiting.splice(0)) resolve({ value: undefined, done: true });
    return { value: undefined, done: true };
  };
  emitter.on(event, onValue).once(last, finish);
  const iterator = {
    next(): Promise<IteratorResult<unknown>> {
      if (values.length > 0) return Promise.resolve({ value: values.shift(), done: false });
      return isDone ? finish() : new Promise((resolve) => waiting.push(resolve));
    },
    return: finish,
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}

function createInterface(execution: Execution, options: Options, isPromised: boolean) {
  const { input, output } = options;
  if (options.terminal || options.signal) execution.refuse("readline with a terminal or a signal");
  let promptText = options.prompt ?? "> ";
  let asked: { query: string; answer: Answer } | undefined;
  let lines: object | undefined;
  let unfinished = "";

  function ask(query: string, answer: Answer) {
    if (members.closed) throw errorWithCode("ERR_USE_AFTER_CLOSE", "readline was closed");
    asked ??= { query, answer };
    members.prompt();
  }
  const promised = (query: string) => new Promise((resolve) => ask(query, resolve));
  const question = (query: string, ...rest: unknown[]) => {
    const answer = rest.find((each) => typeof each === "function");
    if (answer) ask(query, answer as Answer);
  };

  const members = Object.assign(new EventEmitter(), {
    input,
    output,
    terminal: false,
    line: "",
    closed: undefined as boolean | undefined,
    paused: false,
    question: isPromised
      ? promised
      : Object.assign(question, { [Symbol.for("nodejs.util.promisify.custom")]: promised }),
    getPrompt: () => promptText,
    setPrompt(text: string) {
      promptText = text;
    },
    prompt() {
      members.resume();
      const text = asked ? asked.query : promptText;
      if (typeof text !== "string")
        throw errorWithCode("ERR_INVALID_ARG_TYPE", "The prompt must be a string", TypeError);
      output?.write(text);
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    close() {
      if (members.closed) return;
      members.pause();
      members.closed = true;
      reader.emit("close");
    },
    [Symbol.asyncIterator]: () => (lines ??= iterateEvents(reader, "line", "close")),
  });
  const reader: EventEmitter = refuseMissing(execution, "readline.Interface", members);

  function setPaused(paused: boolean) {
    if (members.paused === paused) return undefined;
    const event = paused ? "pause" : "resume";
    input[event]();
    members.paused = paused;
    reader.emit(event);
    return reader;
  }

  function onData(chunk: unknown) {
    const whole = (unfinished + chunk).split(/\r?\n|\r/);
    unfinished = whole.pop() ?? "";
    for (const line of whole) {
      const answer = asked?.answer;
      asked = undefined;
      if (answer) answer(line);
      else reader.emit("line", line);
    }
  }

  function onEnd() {
    if (unfinished) reader.emit("line", unfinished);
    members.close();
  }

  input.on("error", (error) => reader.emit("error", error));
  input.on("data", onData);
  input.on("end", onEnd);
  reader.once("close", () => input.off("data", onData).off("end", onEnd));
  input.resume();
  return reader;
}

export function createReadline(execution: Execution) {
  const creator =
    (isPromised: boolean) => (first: Options & Readable, output?: Output, _?: unknown, terminal?: unknown) =>
      createInterface(execution, "input" in first ? first : { input: first, output, terminal }, isPromised);
  const promises = refuseMissing(execution, "readline.promises", { createInterface: creator(true) });
  return refuseMissing(execution, "readline", { createInterface: creator(false), promises });
}
