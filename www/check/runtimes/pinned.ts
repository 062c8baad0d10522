// The runtimes' files, and the test that some bytes are one of them.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import PINNED from "./pinned.json";

export { PINNED };
export type RuntimeName = keyof typeof PINNED;
export type PinnedFile = (typeof PINNED)[RuntimeName]["files"][number];

/** Hashing more at once would hold up the page. */
const SLICE_BYTES = 1 << 19;

/** Unlike a timer, this is not slowed down in a hidden tab. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** Absent if the stream is anything but that file, or cannot be read to its end. */
export async function verified(stream: ReadableStream<Uint8Array<ArrayBuffer>>, file: PinnedFile) {
  const [reader, hash, pieces] = [stream.getReader(), sha256.create(), [] as Uint8Array<ArrayBuffer>[]];
  let [bytes, pausedAt] = [0, 0];
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      pieces.push(read.value);
      for (let at = 0; at < read.value.length; at += SLICE_BYTES) {
        const slice = read.value.subarray(at, at + SLICE_BYTES);
        hash.update(slice);
        bytes += slice.length;
        if (bytes > file.bytes) return undefined;
        if (bytes - pausedAt < SLICE_BYTES) continue;
        pausedAt = bytes;
        await nextTask();
      }
    }
  } catch {
    return undefined;
  }
  return bytesToHex(hash.digest()) === file.sha256 ? new Blob(pieces) : undefined;
}
