// Standard input, which is a file as for the command, and standard output.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { wrongType } from "./errors.js";
import { partial } from "./lacking.js";
import type { Machine } from "./machine.js";

export interface ReadStream extends EventEmitter {
  read(size?: number): unknown;
  pause(): unknown;
  resume(): unknown;
  setEncoding(encoding?: BufferEncoding): unknown;
}

/** One opening of the input, with its own place in it. */
export class OpenInput {
  private position = 0;

  constructor(private bytes: Buffer) {}

  take(most = Infinity) {
    const part = this.bytes.subarray(this.position, this.position + most);
    this.position += part.length;
    return Buffer.from(part);
  }
}

export const decoded = (bytes: Buffer, encoding?: BufferEncoding | null) =>
  encoding ? bytes.toString(encoding) : bytes;

export function textOf(chunk: unknown) {
  if (typeof chunk === "string") return chunk;
  if (chunk instanceof Uint8Array) return Buffer.from(chunk).toString();
  throw wrongType("chunk", "of type string or an instance of Buffer or Uint8Array", chunk);
}

/** The values of `event` from now until `last`, as Node's `events.on` gives them. */
export function eventsOf(emitter: EventEmitter, event: string, last: string) {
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

/** `open` may throw, which is the stream's "error". Node's own stdin never emits "close" for a file. */
export function readStream(machine: Machine, name: string, open: () => OpenInput, closes: boolean) {
  const events = new EventEmitter();
  let input: OpenInput | undefined;
  let encoding: BufferEncoding | undefined;
  let held = Buffer.alloc(0);
  let isFlowing: boolean | undefined;
  let [isReading, isAtEnd, isOver] = [false, false, false];
  const soon = (task: () => unknown) => machine.ticks.push(task);

  function arrive() {
    isReading = false;
    if (isOver) return;
    try {
      input ??= open();
    } catch (error) {
      isOver = true;
      return stream.emit("error", error);
    }
    const part = input.take();
    isAtEnd = part.length === 0;
    held = Buffer.concat([held, part]);
    if (events.listenerCount("readable") > 0) stream.emit("readable");
    return flow();
  }

  function fill() {
    if (isReading || isAtEnd || isOver) return;
    isReading = true;
    machine.reads.push(arrive);
  }

  function flow() {
    if (isFlowing && events.listenerCount("readable") === 0) read();
    fill();
  }

  function end() {
    if (isOver) return;
    isOver = true;
    stream.emit("end");
    if (closes) soon(() => stream.emit("close"));
  }

  function read(size = held.length) {
    const part = isOver || (size > held.length && !isAtEnd) ? Buffer.alloc(0) : held.subarray(0, size);
    held = held.subarray(part.length) as typeof held;
    if (isAtEnd && held.length === 0) soon(end);
    fill();
    if (part.length === 0) return null;
    const chunk = decoded(Buffer.from(part), encoding);
    stream.emit("data", chunk);
    return chunk;
  }

  function on(event: string, listener: () => void) {
    EventEmitter.prototype.on.call(stream, event, listener);
    if (event === "data" && isFlowing !== false) resume();
    if (event === "readable") soon(fill);
    return stream;
  }

  function resume() {
    isFlowing = true;
    soon(flow);
    return stream;
  }

  const stream: ReadStream = partial(
    machine,
    name,
    Object.assign(events, {
      isTTY: undefined,
      on,
      addListener: on,
      read,
      resume,
      pause() {
        isFlowing = false;
        return stream;
      },
      isPaused: () => isFlowing === false,
      setEncoding(wanted: BufferEncoding = "utf8") {
        Buffer.from("0").toString(wanted);
        encoding = wanted;
        return stream;
      },
      destroy() {
        if (!isOver) soon(() => stream.emit("close"));
        isOver = true;
        return stream;
      },
      async *[Symbol.asyncIterator]() {
        if (isOver) return;
        resume();
        yield* eventsOf(stream, "data", "end");
      },
    }),
  );
  return stream;
}

export function writeStream(machine: Machine, name: string, fd: number, send: (text: string) => void) {
  const write = (chunk: unknown, ...rest: unknown[]) => {
    const [encoding] = rest;
    send(
      textOf(typeof encoding === "string" ? Buffer.from(textOf(chunk), encoding as BufferEncoding) : chunk),
    );
    const done = rest.at(-1);
    if (typeof done === "function") machine.ticks.push(() => done());
    return true;
  };
  const known = { fd, isTTY: undefined, columns: undefined, write };
  return partial(machine, name, Object.assign(new EventEmitter(), known));
}
