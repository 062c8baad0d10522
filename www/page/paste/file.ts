// The text of a chosen or dropped file.

import decodeWorker from "./decode-worker.ts?worker";
import { inWorker } from "./in-worker.js";

/** The largest file that can hold 2 MiB of text: UTF-16, with its mark. */
const MAX_FILE_BYTES = 4 * 2 ** 20 + 2;

export type FileProblem = "spreadsheet" | "tooLarge" | "notText";

export async function textOf(file: File): Promise<{ text: string } | { problem: FileProblem }> {
  if (/\.(xls[xmb]?|ods|numbers|cell)$/i.test(file.name)) return { problem: "spreadsheet" };
  if (file.size > MAX_FILE_BYTES) return { problem: "tooLarge" };
  const bytes = new Uint8Array(await file.arrayBuffer());
  // A site's policy may refuse workers.
  const text = await inWorker<string>(decodeWorker, bytes).catch(async () =>
    (await import(/* webpackChunkName: "decode" */ "../../decode.js")).decode(bytes),
  );
  return text.includes("\0") ? { problem: "notText" } : { text };
}
