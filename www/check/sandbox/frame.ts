// Where a reader's code runs. The frame has no origin, so it cannot reach the page or its storage; its
// policy allows no network; and its workers keep a loop from freezing us.

import { Refusal } from "../refusal.js";
import type { Reply } from "./serve.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";
/** Pyodide refuses a classic worker, and Chromium a module worker from a blob in a frame like this. */
const BOOT =
  "onmessage = ({ data, ports: [port] }) => { onmessage = null; self.port = port; (0, eval)(data); }";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
const workers = [];
onmessage = ({ source, data: { id, script }, ports }) => {
  if (source !== parent) return;
  if (!script) return workers[id]?.terminate();
  workers[id] = new Worker("data:text/javascript,${encodeURIComponent(BOOT)}", { type: "module" });
  workers[id].postMessage(script, ports);
};
</script>`;
const START_LIMIT_MS = 30_000;

/** One worker, which answers one question at a time. */
export class Thread {
  /** What the worker has sent with `sendPrinted` since the last question. */
  printed = { output: "", errors: "" };
  private settle: (reply?: Reply) => void = () => {};
  private isEnded = false;

  constructor(
    private port: MessagePort,
    private terminate: () => void,
  ) {
    port.onmessage = ({ data }: MessageEvent<Reply | null>) => {
      if (data?.printed) this.printed[data.printed[0]] += data.printed[1];
      else this.settle(data ?? {});
    };
  }

  /** Absent if there was no answer in time, which ends the thread. It throws what the worker refused. */
  async ask<Answer>(question: unknown, limitMs: number): Promise<Answer | undefined> {
    if (this.isEnded) return undefined;
    this.printed = { output: "", errors: "" };
    const timer = setTimeout(() => this.end(), limitMs);
    const reply = await new Promise<Reply | undefined>((settle) => {
      this.settle = settle;
      this.port.postMessage(question);
    });
    clearTimeout(timer);
    // The program shares the worker, so a reply is only text to us.
    if (reply?.refused)
      throw new Refusal(
        ["compile", "fault", "stack"].includes(reply.refused) ? reply.refused : "unsupported",
        String(reply.detail ?? ""),
      );
    return reply && ((reply.answer ?? {}) as Answer);
  }

  end() {
    this.isEnded = true;
    this.port.close();
    this.terminate();
    this.settle();
  }
}

export class Sandbox {
  private frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  private threads: Thread[] = [];
  private loaded: Promise<unknown>;

  /** Once `closing` aborts, the frame and its workers are gone. */
  constructor(readonly closing: AbortSignal) {
    closing.throwIfAborted();
    this.frame.sandbox.add("allow-scripts");
    this.loaded = new Promise((resolve) => this.frame.addEventListener("load", resolve));
    document.body.append(this.frame);
    closing.addEventListener("abort", () => {
      for (const thread of this.threads) thread.end();
      this.frame.remove();
    });
  }

  /** `script` is a worker's text, which calls `serve`. */
  async start(script: string) {
    this.closing.throwIfAborted();
    const [id, { port1, port2 }] = [this.threads.length, new MessageChannel()];
    const postToFrame = (message: object, ...ports: MessagePort[]) =>
      this.loaded.then(() => this.frame.contentWindow?.postMessage({ id, ...message }, "*", ports));
    const thread = new Thread(port1, () => postToFrame({}));
    this.threads.push(thread);
    void postToFrame({ script }, port2);
    if (await thread.ask("hello", START_LIMIT_MS)) return thread;
    throw new Refusal("sandbox");
  }
}
