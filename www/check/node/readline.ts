// Node 20's readline where there is no terminal, quirks included: the lines of a chunk keep coming
// after `close`, and those that nobody waits for are lost.

import { EventEmitter } from "events";
import { coded } from "./errors.js";
import { partial } from "./lacking.js";
import type { Machine } from "./machine.js";
import { eventsOf, type ReadStream } from "./streams.js";

type Output = { write(text: unknown): unknown };
type Answer = (line: string) => void;

interface Options {
  input: ReadStream;
  output?: Output | null;
  terminal?: unknown;
  signal?: unknown;
  prompt?: string;
}

function interfaceOf(machine: Machine, options: Options, isPromised: boolean) {
  const { input, output } = options;
  if (options.terminal || options.signal) machine.refuse("readline with a terminal or a signal");
  let promptText = options.prompt ?? "> ";
  let asked: { query: string; answer: Answer } | undefined;
  let lines: object | undefined;
  let unfinished = "";

  function ask(query: string, answer: Answer) {
    if (known.closed) throw coded("ERR_USE_AFTER_CLOSE", "readline was closed");
    asked ??= { query, answer };
    known.prompt();
  }
  const promised = (query: string) => new Promise((resolve) => ask(query, resolve));
  const question = (query: string, ...rest: unknown[]) => {
    const answer = rest.find((each) => typeof each === "function");
    if (answer) ask(query, answer as Answer);
  };

  const known = Object.assign(new EventEmitter(), {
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
      known.resume();
      const text = asked ? asked.query : promptText;
      if (typeof text !== "string")
        throw coded("ERR_INVALID_ARG_TYPE", "The prompt must be a string", TypeError);
      output?.write(text);
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    close() {
      if (known.closed) return;
      known.pause();
      known.closed = true;
      reader.emit("close");
    },
    [Symbol.asyncIterator]: () => (lines ??= eventsOf(reader, "line", "close")),
  });
  const reader: EventEmitter = partial(machine, "readline.Interface", known);

  function setPaused(paused: boolean) {
    if (known.paused === paused) return undefined;
    const event = paused ? "pause" : "resume";
    input[event]();
    known.paused = paused;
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
    known.close();
  }

  input.on("error", (error) => reader.emit("error", error));
  input.on("data", onData);
  input.on("end", onEnd);
  reader.once("close", () => input.off("data", onData).off("end", onEnd));
  input.resume();
  return reader;
}

export function readline(machine: Machine) {
  const creator =
    (isPromised: boolean) =>
    (first: Options & ReadStream, output?: Output, _?: unknown, terminal?: unknown) =>
      interfaceOf(machine, "input" in first ? first : { input: first, output, terminal }, isPromised);
  const promises = partial(machine, "readline.promises", { createInterface: creator(true) });
  return partial(machine, "readline", { createInterface: creator(false), promises });
}
