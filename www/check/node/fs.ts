// A judge's file system: the input, the output, and only those other files that the run itself writes.

import { Buffer } from "buffer";
import path from "path-browserify";
import { errorWithCode, expectFunction, wrongType } from "./errors.js";
import type { Execution } from "./execution.js";
import { chunkToText, createReadStream, decodeIfAsked, InputCursor } from "./streams.js";
import { refuseMissing } from "./unsupported.js";

export const FOLDER = "/judge";
/** Many solutions open "./dev/stdin", which a judge that starts them in the root folder has. */
const INPUTS = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0", `${FOLDER}/dev/stdin`];
/** What a judge's machine may well have. */
const SYSTEM = /^\/(bin|dev|etc|lib|proc|sys|usr|var)\b|^\/(\w*|judge\/(dev|main\.[cm]js))$/;

type Options = BufferEncoding | { encoding?: BufferEncoding | null; fd?: number } | null;
type Span = { offset?: number; length?: number; position?: number | null };

const encodingOf = (options?: Options) => (typeof options === "string" ? options : options?.encoding);

export function createFs(execution: Execution, bytes: Buffer, standardInput: InputCursor) {
  const descriptors = new Map([[0, standardInput]]);
  const files = new Map(INPUTS.map((name) => [name, bytes]));
  let lastDescriptor = 16;

  function exists(file: unknown) {
    if (file instanceof URL || file instanceof Uint8Array) execution.refuse("paths that are not strings");
    if (typeof file !== "string") return false;
    const full = path.resolve(FOLDER, file);
    if (!INPUTS.includes(full) && SYSTEM.test(full)) execution.refuse(`the file ${file}`);
    return files.has(full);
  }

  function open(file: unknown) {
    if (typeof file === "number") return descriptors.get(file) ?? execution.refuse(`file descriptor ${file}`);
    if (exists(file)) return new InputCursor(files.get(path.resolve(FOLDER, String(file))) as Buffer);
    if (typeof file !== "string")
      throw wrongType("path", "of type string or an instance of Buffer or URL", file);
    const error = errorWithCode("ENOENT", `ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { errno: -2, syscall: "open", path: file });
  }

  const readFileSync = (file: unknown, options?: Options) =>
    decodeIfAsked(open(file).take(), encodingOf(options));

  function readFile(file: unknown, ...rest: unknown[]) {
    const done = expectFunction(rest.pop());
    let result: unknown[];
    // Read now, so that an error has the reader's line.
    try {
      result = [null, readFileSync(file, rest[0] as Options)];
    } catch (error) {
      execution.throwIfEnded(error);
      result = [error];
    }
    execution.reads.push(() => done(...result));
  }

  function readSync(fd: unknown, buffer: unknown, ...rest: [(Span | number)?, number?, number?]) {
    if (typeof fd !== "number") throw wrongType("fd", "of type number", fd);
    if (!ArrayBuffer.isView(buffer)) throw wrongType("buffer", "an instance of Buffer", buffer);
    if (typeof rest[0] === "number" && rest.length < 2) execution.refuse("fs.readSync without a length");
    const span =
      typeof rest[0] === "object" ? rest[0] : { offset: rest[0], length: rest[1], position: rest[2] };
    const { offset = 0, length = buffer.byteLength - offset, position } = span ?? {};
    if (offset < 0 || length < 0 || offset + length > buffer.byteLength)
      throw errorWithCode("ERR_OUT_OF_RANGE", 'The value of "length" is out of range.', RangeError);
    const input = open(fd);
    const from = Number(position ?? -1);
    const part = from < 0 ? input.take(length) : input.bytes.subarray(from, from + length);
    new Uint8Array(buffer.buffer, buffer.byteOffset).set(part, offset);
    return part.length;
  }

  function write(file: unknown, data: unknown) {
    const text = chunkToText(data);
    if (file === 1 || file === "/dev/stdout") execution.print(text);
    else if (file === 2 || file === "/dev/stderr") execution.printError(text);
    else execution.refuse("this way to write to a file");
    return Buffer.byteLength(text);
  }

  /** A file in the program's own folder, such as a log, lasts until the case ends. */
  const fileWriter = (appends: boolean) => (file: unknown, data: unknown, options?: Options) => {
    const full = typeof file === "string" && (options ?? "utf8") === "utf8" ? path.resolve(FOLDER, file) : "";
    if (path.dirname(full) !== FOLDER || typeof data !== "string") return void write(file, data);
    files.set(full, Buffer.concat([(appends && files.get(full)) || Buffer.alloc(0), Buffer.from(data)]));
  };

  const promises = refuseMissing(execution, "fs.promises", {
    readFile: (file: unknown, options?: Options) =>
      new Promise((resolve, reject) => {
        // Unlike the others, it takes no descriptor.
        if (typeof file === "number") throw wrongType("path", "of type string", file);
        readFile(file, options, (error: unknown, data: unknown) => (error ? reject(error) : resolve(data)));
      }),
  });

  return refuseMissing(execution, "fs", {
    promises,
    existsSync: exists,
    readFile,
    readFileSync,
    readSync,
    openSync(file: unknown, flags: unknown = "r") {
      if (flags !== "r" && flags !== "rs") execution.refuse("this way to write to a file");
      descriptors.set(++lastDescriptor, open(file));
      return lastDescriptor;
    },
    closeSync: (fd: number) => void descriptors.delete(fd),
    writeSync(fd: unknown, data: unknown, offset?: number | null, length?: number) {
      if (typeof fd !== "number") throw wrongType("fd", "of type number", fd);
      if (typeof (offset ?? 0) !== "number" || (typeof data === "string" && typeof offset === "number"))
        execution.refuse("these arguments of fs.writeSync");
      return write(fd, data instanceof Uint8Array ? data.subarray(offset ?? 0).subarray(0, length) : data);
    },
    writeFileSync: fileWriter(false),
    appendFileSync: fileWriter(true),
    createReadStream(file: unknown, options: Options = {}) {
      const { encoding, fd, ...others } =
        typeof options === "string" ? { encoding: options } : { ...options };
      for (const option of Object.keys(others))
        execution.refuse(`the option ${option} of fs.createReadStream`);
      if (fd === undefined && typeof file !== "string") throw wrongType("path", "of type string", file);
      const stream = createReadStream(execution, "ReadStream", () => open(fd ?? file), true);
      if (encoding) stream.setEncoding(encoding);
      // Node opens the file at once, so a missing one is an error even if nothing reads.
      execution.nextTick(() => stream.read(0));
      return stream;
    },
  });
}
