// The solutions, kept running. The command starts its program thousands of times in the tests, and a
// shell that asks this server starts far sooner than Node. It has its own thread, as the tests block.

import { once } from "node:events";
import { createServer } from "node:net";
import { isMainThread, parentPort, Worker } from "node:worker_threads";
import { SOLUTIONS } from "./solutions.js";

/** Returns a function that gives the command line of a solution. */
export async function startResident() {
  const worker = new Worker(new URL(import.meta.url));
  const [port] = await once(worker, "message");
  worker.unref();
  const ask = `read -rd "" input; exec 3<>/dev/tcp/127.0.0.1/${port}; printf "%s,%s,%s;" "$0" "$1" "$input" >&3; read -r answer <&3 && echo "$answer"`;
  return (puzzle, mistake = "") => ["bash", "--norc", "-c", ask, puzzle, mistake];
}

function serve(socket) {
  let question = "";
  socket.on("error", () => {});
  socket.on("data", (text) => {
    question += text;
    if (!question.endsWith(";")) return;
    const [puzzle, mistake, input] = question.slice(0, -1).split(",");
    try {
      socket.end(`${SOLUTIONS[puzzle](input, mistake)}\n`);
    } catch {
      // With no answer the shell fails, as a program that throws does.
      socket.end();
    }
  });
}

if (!isMainThread) {
  const server = createServer(serve).listen(0, "127.0.0.1", () =>
    parentPort.postMessage(server.address().port),
  );
}
