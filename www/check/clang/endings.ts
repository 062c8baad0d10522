// What it means when a compiled program stops short: a crash that a judge would see too, or no verdict.

import { outline } from "../outline.js";
import { Refusal } from "../refusal.js";
import type { Outcome } from "../sandbox/serve.js";
import type { Project } from "../source.js";
import { describe } from "./diagnostics.js";
import { guardedBlocks } from "./overruns.js";

export type ReaderSource = Pick<Project, "own" | "code">;

/** Thrown through the program to end it. */
export class RunEnded {
  constructor(readonly outcome: Omit<Outcome, "output">) {}
}

/** Of UBSan's kinds of access: a load, a store, and a member's. Binding a reference harms nothing. */
const NULL_ACCESSES = [0, 1, 3];
/** By now a null pointer is most likely from `malloc`. */
const NEARLY_FULL_BYTES = 1 << 30;
const MOST_MESSAGE_BYTES = 1000;
/** On Linux the shell does not find them, and the program goes on. */
const WINDOWS_COMMANDS = /^\s*(pause|cls)\b/i;
const NOT_FOUND_STATUS = 127 << 8;

/** The functions that the program's checks call. */
export function guardsFor(
  reader: ReaderSource,
  memory: () => ArrayBuffer,
  logged: () => string,
  callLineAt: () => number,
) {
  const numberAt = (address: number) => new DataView(memory()).getUint32(address, true);
  const textAt = (address: number) =>
    new TextDecoder().decode(memory().slice(address, address + MOST_MESSAGE_BYTES)).split("\0")[0] ?? "";
  /** UBSan's records begin with a file's name and a line. */
  const lineOf = (record: number) =>
    textAt(numberAt(record)).endsWith(reader.own) ? numberAt(record + 4) : 0;

  function crash(line: number, text: string, cause?: Outcome["cause"]): never {
    throw new RunEnded({ ending: "crash", detail: describe(reader, line, text), cause });
  }
  function refuse(line: number, text: string): never {
    throw new Refusal("unsupported", describe(reader, line, text));
  }
  function thrown(what: string): never {
    if (/\bcatch\b/.test(outline(reader.code)))
      refuse(0, `The program throws ${what}, and this page cannot catch exceptions.`);
    crash(numberAt(callLineAt()), `terminate called after throwing ${what}`);
  }

  return {
    ...guardedBlocks(memory, (line, text) => crash(line, text, "outOfRange")),
    __overrun: (line: number, written: number, room: number) =>
      crash(line, `${written >>> 0} bytes are written where there is room for ${room}`, "outOfRange"),
    system(command: number) {
      const text = textAt(command);
      return WINDOWS_COMMANDS.test(text)
        ? NOT_FOUND_STATUS
        : refuse(0, `This page cannot run system("${text}").`);
    },
    __ubsan_handle_out_of_bounds: (record: number) =>
      crash(lineOf(record), `index out of range for ${textAt(numberAt(record + 12) + 4)}`, "outOfRange"),
    __ubsan_handle_divrem_overflow: (record: number) => crash(lineOf(record), "division by zero"),
    __ubsan_handle_type_mismatch_v1(record: number) {
      if (!NULL_ACCESSES.includes(new DataView(memory()).getUint8(record + 17))) return;
      crash(lineOf(record), "null pointer", memory().byteLength > NEARLY_FULL_BYTES ? "memory" : undefined);
    },
    __ubsan_handle_missing_return: (record: number) =>
      refuse(lineOf(record), "this function ends without returning a value, after which g++ may do anything"),
    __library_check_failed(message: number, line: number) {
      const text = textAt(message)
        .replace(/^.* failed: /s, "")
        .trim();
      if (/out of (bounds|range)/.test(text)) crash(line, text, "outOfRange");
      if (/empty/.test(text)) crash(0, text, "outOfRange");
      refuse(0, text);
    },
    __cxa_allocate_exception: () => thrown("an exception"),
    __wrap_abort() {
      const log = logged();
      const [, type, message] =
        log.match(/(\w+) was thrown in -fno-exceptions mode(?: with message (".*"))?/) ?? [];
      if (type === "bad_alloc") crash(0, "std::bad_alloc", "memory");
      if (type) thrown(`std::${type}${message ? ` (${message})` : ""}`);
      const line = log.match(/Assertion failed: .*: (\d+)\)\s*$/)?.[1];
      if (line) crash(Number(line), "assertion failed");
      crash(0, `${log}\nabort() was called`.trim());
    },
  };
}

/** For an error from the engine itself. */
export function endingOf(error: unknown): RunEnded["outcome"] {
  if (error instanceof RunEnded) return error.outcome;
  if (error instanceof Refusal) throw error;
  const text = String(error);
  if (/call stack|too much recursion/i.test(text))
    throw new Refusal(
      "unsupported",
      "The recursion is deeper than a browser allows. A judge allows far more.",
    );
  // What a stray pointer meets depends on how memory is laid out.
  if (/out of bounds/i.test(text) && !/table/.test(text))
    return { ending: "crash", cause: "outOfRange", detail: "memory access out of bounds" };
  throw new Refusal("unsupported", text);
}
