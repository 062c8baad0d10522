// Runs a reader's JavaScript where it can do no harm. The frame has no origin, so it cannot reach
// the page or its storage; its policy allows no network; and the worker keeps a loop from freezing us.

import runner from "worker:./runner.js";
import type { Run } from "../../check/program.js";
import type { Question } from "./runner.js";

const START_LIMIT_MS = 10_000;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  new Worker(URL.createObjectURL(new Blob([data.runner], { type: "text/javascript" }))).postMessage(data.code, ports);
};
</script>`;

export class Sandbox {
  private open: { frame: HTMLIFrameElement; port: MessagePort } | undefined;
  private interrupt = () => {};

  constructor(private code: string) {}

  async run(question: Question, limitMs: number): Promise<Run> {
    const port = this.open?.port ?? (await this.start());
    const startedAt = performance.now();
    port.postMessage(question);
    const reply = await this.nextMessage(port, limitMs);
    const ms = performance.now() - startedAt;
    if (!reply) {
      this.close();
      return { ending: "timeout", output: "", ms };
    }
    // The program shares the worker with the runner, so its reply is only text to us.
    const { ending, output, detail }: Partial<Run> = reply.data ?? {};
    return {
      ending: ending === "finished" || ending === "flood" ? ending : "crash",
      output: String(output),
      ms,
      detail: detail && String(detail),
    };
  }

  /** Removing the frame ends its worker. */
  close() {
    this.open?.frame.remove();
    this.open?.port.close();
    this.open = undefined;
    this.interrupt();
  }

  private async start() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.sandbox.add("allow-scripts");
    const { port1: port, port2 } = new MessageChannel();
    frame.onload = () => frame.contentWindow?.postMessage({ runner, code: this.code }, "*", [port2]);
    this.open = { frame, port };
    document.body.append(frame);
    if (await this.nextMessage(port, START_LIMIT_MS)) return port;
    throw new Error("the sandbox did not start");
  }

  private nextMessage(port: MessagePort, limitMs: number) {
    return new Promise<MessageEvent | undefined>((resolve) => {
      const finish = (message?: MessageEvent) => {
        clearTimeout(timer);
        resolve(message);
      };
      const timer = setTimeout(finish, limitMs);
      port.onmessage = finish;
      this.interrupt = finish;
    });
  }
}
