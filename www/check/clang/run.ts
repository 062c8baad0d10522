// Runs a compiled program, with a fresh instance for each case.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { Refusal } from "../refusal.js";
import {
  type Case,
  MAX_ERROR_LENGTH,
  MAX_OUTPUT_BYTES,
  type Outcome,
  sendPrinted,
} from "../sandbox/serve.js";
import { endingOf, guardsFor, type ReaderSource, RunEnded } from "./endings.js";
import { usedBytesOf } from "./memory.js";

export interface Compiled extends ReaderSource {
  bytes: Uint8Array<ArrayBuffer>;
}

interface Exports {
  memory: WebAssembly.Memory;
  _start(): void;
  __set_first_values(): void;
  __garbage: WebAssembly.Global;
  /** C++ only. */
  __call_line: WebAssembly.Global;
}

const MOST_LOG = 2000;

/** A case's first character is the byte that fills unset variables; see garbage.ts. */
export async function prepare({ bytes, ...reader }: Compiled) {
  const module = await WebAssembly.compile(bytes);

  async function runWith(input: string, garbage: number): Promise<Outcome> {
    let [output, errors, written] = ["", "", 0];
    const [decoder, errorDecoder] = [new TextDecoder(), new TextDecoder()];
    const log = () => errors.slice(-MOST_LOG);
    const stdin = new File(new TextEncoder().encode(input), { readonly: true });
    const stdout = new ConsoleStdout((part) => {
      written += part.length;
      if (written > MAX_OUTPUT_BYTES) throw new RunEnded({ ending: "flood" });
      output += sendPrinted("output", decoder.decode(part, { stream: true }));
    });
    const stderr = new ConsoleStdout((part) => {
      errors = (errors + sendPrinted("errors", errorDecoder.decode(part, { stream: true }))).slice(
        -MAX_ERROR_LENGTH,
      );
    });
    const devices = new Directory([
      ["stdin", stdin],
      ["stdout", Object.assign(new File([]), { path_open: () => ({ ret: 0, fd_obj: stdout }) })],
    ]);
    const root = new PreopenDirectory("/", new Map([["dev", devices]]));
    const wasi = new WASI(["program"], [], [new OpenFile(stdin), stdout, stderr, root], { debug: false });

    const guards = guardsFor(
      reader,
      () => exports.memory.buffer,
      log,
      () => exports.__call_line.value,
    );
    const env = Object.fromEntries(
      WebAssembly.Module.imports(module).map(({ name }) => [
        name,
        guards[name as keyof typeof guards] ?? missing(name),
      ]),
    );
    const instance = await WebAssembly.instantiate(module, { env, wasi_snapshot_preview1: wasi.wasiImport });
    const exports = instance.exports as unknown as Exports;
    new Uint8Array(exports.memory.buffer, exports.__garbage.value, 8).fill(garbage);
    exports.__set_first_values();
    let end: RunEnded["outcome"] = { ending: "finished" };
    try {
      let status: number;
      try {
        status = wasi.start({ exports }) & 0xff;
      } finally {
        // An overrun is the likelier cause of whatever else went wrong.
        guards.releaseAll();
      }
      if (status) end = { ending: "crash", detail: `${log()}\nexit status ${status}`.trim() };
    } catch (error) {
      end = endingOf(error);
    }
    return { ...end, output, errors, memoryBytes: usedBytesOf(exports.memory.buffer) };
  }

  // What the linker did not find is an import. Only a `throw`, which ends the run, may need such things.
  const known = guardsFor(reader, () => new ArrayBuffer(0), String, Number);
  const lacking = WebAssembly.Module.imports(module).find(
    ({ module, name }) => module === "env" && !(name in known) && !name.startsWith("__cxa_"),
  );
  if (lacking) missing(lacking.name)();

  return ({ input }: Case) => runWith(input.slice(1), input.charCodeAt(0));
}

const missing = (name: string) => () => {
  throw new Refusal("unsupported", `undefined reference to '${name}'`);
};
