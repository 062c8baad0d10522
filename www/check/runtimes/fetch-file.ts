// Fetches one pinned file from one host, gzipped or plain.

import { directiveAgainst } from "../../policy.js";
import { Refusal } from "../refusal.js";
import { type PinnedFile, verified } from "./pinned.js";

/** This long without a byte is a failure. `npm start` needs some of it to obtain its copy. */
const SILENCE_MS = 120_000;
/** No pinned file starts with this. */
const GZIP_FIRST_BYTE = 0x1f;

type OnShare = (share: number) => void;

async function receive(url: URL, file: PinnedFile, signal: AbortSignal, onShare: OnShare) {
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  let timer = setTimeout(abort, SILENCE_MS);
  signal.addEventListener("abort", abort);
  try {
    // The browser's cache would hold a second copy, or go on giving a damaged one.
    const response = await fetch(url, { signal: giveUp.signal, cache: "no-store" });
    const { ok, status, body, headers } = response;
    if (!ok || !body) throw new Refusal(status === 404 ? "missing" : "hostError", `HTTP ${status}`);
    const [reader, pieces] = [body.getReader(), [] as Uint8Array<ArrayBuffer>[]];
    let [bytes, isGzipped] = [0, false];
    for (let read = await reader.read(); !read.done && bytes <= file.bytes; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(abort, SILENCE_MS);
      // Where a host calls a .gz file's packing its Content-Encoding, the browser has already unpacked it.
      if (bytes === 0) isGzipped = read.value[0] === GZIP_FIRST_BYTE;
      pieces.push(read.value);
      bytes += read.value.length;
      onShare(Math.min(1, bytes / (isGzipped ? file.gzipBytes : file.bytes)));
    }
    return { stream: new Blob(pieces).stream(), isGzipped, type: headers.get("content-type") ?? "" };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const directive = await directiveAgainst(url.href);
    throw directive
      ? new Refusal("blocked", `Content-Security-Policy: ${directive}`)
      : new Refusal("download", (error as Error).message);
  } finally {
    abort();
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/** It throws a `Refusal` that names the cause. `onShare` is told how much has arrived, from 0 to 1. */
export async function fetchFile(url: URL, file: PinnedFile, signal: AbortSignal, onShare: OnShare) {
  const { stream, isGzipped, type } = await receive(url, file, signal, onShare);
  const blob = await verified(isGzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream, file);
  if (blob) return blob;
  throw type.startsWith("text/html")
    ? new Refusal("webPage", type)
    : new Refusal("altered", `SHA-256 ≠ ${file.sha256.slice(0, 12)}…`);
}
