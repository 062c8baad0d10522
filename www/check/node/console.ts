// Node's console. Whatever it writes to standard output is part of the answer, timings too.

import { format, inspect } from "node-inspect-extracted";
import { now } from "./browser-loop.js";
import type { Execution } from "./execution.js";

type Stream = { write(text: string): unknown };

export function createConsole(execution: Execution, stdout: Stream, stderr: Stream) {
  const [counts, starts] = [new Map<string, number>(), new Map<string, number>()];
  let indent = "";
  const printer =
    (stream: Stream) =>
    (...values: unknown[]) => {
      const text = format(...values);
      stream.write(`${indent ? text.replace(/^/gm, indent) : text}\n`);
    };
  const [log, error] = [printer(stdout), printer(stderr)];
  const group = (...labels: unknown[]) => {
    if (labels.length > 0) log(...labels);
    indent += "  ";
  };
  const timeLog = (label = "default", ...values: unknown[]) => {
    const start = starts.get(label);
    if (start !== undefined) log("%s: %sms", label, Number((now() - start).toFixed(3)), ...values);
  };
  const nothing = () => {};
  return {
    log,
    info: log,
    debug: log,
    dirxml: log,
    error,
    warn: error,
    trace: error,
    dir: (value: unknown, options?: object) => log(inspect(value, { customInspect: false, ...options })),
    assert: (holds: unknown, ...values: unknown[]) =>
      holds ? undefined : error("Assertion failed", ...values),
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void starts.set(label, starts.get(label) ?? now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
    table: (rows: unknown) =>
      rows && typeof rows === "object" ? execution.refuse("console.table") : log(rows),
    Console: function Console() {
      execution.refuse("console.Console");
    },
    clear: nothing,
    profile: nothing,
    profileEnd: nothing,
    timeStamp: nothing,
  };
}
