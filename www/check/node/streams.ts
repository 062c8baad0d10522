// Standard input, which is a file as for the command, and standard output.

import { Buffer } from "buffer";
import { EventEmitter } from "events";
import libraryProcess from "process/browser.js";
import { Readable } from "readable-stream";
import { wrongType } from "./errors.js";
import type { Execution } from "./execution.js";
import { refuseMissing, refuseReading } from "./unsupported.js";

/** One opening of the input, with its own place in it. */
export class InputCursor {
  private position = 0;

  constructor(readonly bytes: Buffer) {}

  take(most = Infinity) {
    const part = this.bytes.subarray(this.position, this.position + most);
    this.position += part.length;
    return Buffer.from(part);
  }
}

export const decodeIfAsked = (bytes: Buffer, encoding?: BufferEncoding | null) =>
  encoding ? bytes.toString(encoding) : bytes;

export function chunkToText(chunk: unknown) {
  if (typeof chunk === "string") return chunk;
  if (chunk instanceof Uint8Array) return Buffer.from(chunk).toString();
  throw wrongType("chunk", "of type string or an instance of Buffer or Uint8Array", chunk);
}

/** What a file's or a pipe's stream has in Node, beyond a `Readable`. */
const UNSUPPORTED = "_handle bytesRead close end path pending ref setRawMode unref".split(" ");

/** Puts the library's callbacks on the event loop of the case that is running. */
export function scheduleStreamsOn(execution: Execution) {
  libraryProcess.nextTick = execution.nextTick;
}

/** `open` may throw, which is the stream's "error". Node's own stdin never emits "close" for a file. */
export function createReadStream(
  execution: Execution,
  name: string,
  open: () => InputCursor,
  autoDestroy: boolean,
) {
  let input: InputCursor | undefined;
  function deliver() {
    if (stream.destroyed) return;
    try {
      input ??= open();
    } catch (error) {
      execution.throwIfEnded(error);
      stream.destroy(error as Error);
      return;
    }
    const bytes = input.take();
    stream.push(bytes.length > 0 ? bytes : null);
  }
  const stream = new Readable({ autoDestroy, read: () => void execution.reads.push(deliver) });
  for (const key of UNSUPPORTED) refuseReading(stream, key, () => execution.refuse(`${name}.${key}`));
  return stream;
}

export function createWriteStream(
  execution: Execution,
  name: string,
  fd: number,
  send: (text: string) => void,
) {
  const write = (chunk: unknown, ...rest: unknown[]) => {
    const [encoding] = rest;
    const text = chunkToText(chunk);
    send(typeof encoding === "string" ? Buffer.from(text, encoding as BufferEncoding).toString() : text);
    const done = rest.at(-1);
    if (typeof done === "function") execution.nextTick(done);
    return true;
  };
  const members = { fd, isTTY: undefined, columns: undefined, write };
  return refuseMissing(execution, name, Object.assign(new EventEmitter(), members));
}
