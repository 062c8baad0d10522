// A worker's side of the sandbox.

import type { Run } from "../program.js";
import { type Reason, Refusal } from "../refusal.js";

export interface Reply {
  answer?: unknown;
  refused?: Reason;
  detail?: string;
  /** Sent while a program runs. The answer is still to come. */
  printed?: [stream: "output" | "errors", text: string];
}

export interface Case {
  input: string;
  /** A worker that can end a run by itself saves a restart. */
  limitMs: number;
}

/** Asks a worker to take another program, where its runtime outlasts one. */
export interface Load<Code = unknown> {
  load: Code;
}

export interface Outcome extends Omit<Run, "ms"> {
  /** The worker is not fit for another case, and is replaced. */
  isSpent?: boolean;
}

export { MAX_ERROR_LENGTH, MAX_OUTPUT_BYTES } from "../limits.js";

/** A message for every write would keep the page busy. */
const MAX_SENT_WRITES = 200;
let sentWrites = 0;
let reply: (reply: Reply) => void = () => {};

/** Copies a run's first writes to the page, which keeps them if it has to kill the worker. Returns `text`. */
export function sendPrinted(stream: "output" | "errors", text: string) {
  if (sentWrites++ < MAX_SENT_WRITES) reply({ printed: [stream, text] });
  return text;
}

/** Answers each question. A `Refusal` reaches the page; any other error is ours, and no verdict. */
export function serve<Question>(answer: (question: Question) => unknown) {
  const holder = self as { port?: MessagePort };
  const port = holder.port as MessagePort;
  delete holder.port;
  reply = port.postMessage.bind(port);
  port.onmessage = async ({ data }) => {
    sentWrites = 0;
    try {
      reply({ answer: data === "hello" || (await answer(data)) });
    } catch (error) {
      const { reason, detail } = error instanceof Refusal ? error : new Refusal("fault", String(error));
      reply({ refused: reason, detail });
    }
  };
}

/** Serves one worker of a pool: it is prepared once, and then runs cases. */
export function serveWorker<Setup, Next = Case>(
  prepare: (setup: Setup) => Promise<(next: Next) => Outcome | undefined | Promise<Outcome>>,
) {
  let run: Awaited<ReturnType<typeof prepare>> | undefined;
  serve(async (question) => {
    if (run) return run(question as Next);
    run = await prepare(question as Setup);
    return true;
  });
}
