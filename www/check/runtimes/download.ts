// Gets a runtime's files: those kept from last time, or the site's own, or a CDN's. Each must be the
// very file that was pinned.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { Refusal } from "../refusal.js";
import PINNED from "./pinned.json";

export type RuntimeName = keyof typeof PINNED;
/** By their paths in the npm package. */
export type Files = Record<string, Blob>;
type PinnedFile = (typeof PINNED)[RuntimeName]["files"][number];

export interface Downloading {
  host: string;
  bytes: number;
  of: number;
}

/** The second is for the files that the first finds too large. */
export const CDNS = ["https://cdn.jsdelivr.net/npm/", "https://unpkg.com/"];
/** This long without a byte is a failure. `npm start` needs some of it to obtain its copy. */
const SILENCE_MS = 120_000;
/** Hashing more at once would hold up the page. */
const SLICE_BYTES = 1 << 19;

let store: UseStore | undefined;

/** Where storage is refused or full, the files last as long as the page. */
const inMemory = new Map<string, Blob>();
async function withStore<T>(use: (store: UseStore) => Promise<T>) {
  try {
    store ??= createStore("digits-and-dials", "runtimes");
    return await use(store);
  } catch {
    return undefined;
  }
}

const loadStored = async ({ sha256 }: PinnedFile) =>
  inMemory.get(sha256) ?? (await withStore((store) => get<Blob>(sha256, store)));

async function saveStored({ sha256 }: PinnedFile, blob: Blob) {
  inMemory.set(sha256, blob);
  const pinned: unknown[] = Object.values(PINNED).flatMap(({ files }) => files.map((file) => file.sha256));
  await withStore(async (store) => {
    const outdated = (await keys(store)).filter((key) => !pinned.includes(key));
    await delMany(outdated, store);
    await set(sha256, blob, store);
  });
}

export async function bytesToDownload(name: RuntimeName) {
  let bytes = 0;
  for (const file of PINNED[name].files) if (!(await loadStored(file))) bytes += file.bytes;
  return bytes;
}

/** Absent if the host sent something else. */
async function fetchFile(url: URL, file: PinnedFile, signal: AbortSignal, onBytes: (bytes: number) => void) {
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  let timer = setTimeout(abort, SILENCE_MS);
  signal.addEventListener("abort", abort);
  try {
    // The browser's cache would hold a second copy, or go on giving a damaged one.
    const response = await fetch(url, { signal: giveUp.signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const [reader, hash, pieces] = [response.body.getReader(), sha256.create(), [] as Blob[]];
    let bytes = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(abort, SILENCE_MS);
      const { value } = read;
      for (let at = 0; at < value.length; at += SLICE_BYTES) {
        const slice = value.subarray(at, at + SLICE_BYTES);
        hash.update(slice);
        pieces.push(new Blob([slice]));
        const isDue = Math.floor((bytes + slice.length) / SLICE_BYTES) > Math.floor(bytes / SLICE_BYTES);
        bytes += slice.length;
        if (bytes > file.bytes) return undefined;
        if (!isDue) continue;
        onBytes(bytes);
        await nextTask();
      }
    }
    return bytesToHex(hash.digest()) === file.sha256 ? new Blob(pieces) : undefined;
  } finally {
    abort();
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/** Unlike a timer, this is not slowed down in a hidden tab. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export async function download(
  name: RuntimeName,
  signal: AbortSignal,
  show: (progress: Downloading) => void,
) {
  const runtime = PINNED[name];
  const sources = [...(location.protocol === "file:" ? [] : ["runtimes/"]), ...CDNS];
  const of = await bytesToDownload(name);
  let before = 0;

  const fromAnyHost = async (file: PinnedFile) => {
    const failures: string[] = [];
    let isAltered = false;
    for (const source of sources) {
      const url = new URL(`${source}${runtime.package}@${runtime.version}/${file.name}`, location.href);
      const onBytes = (bytes: number) => show({ host: url.host, bytes: before + bytes, of });
      try {
        signal.throwIfAborted();
        onBytes(0);
        const blob = await fetchFile(url, file, signal, onBytes);
        if (blob) return blob;
        isAltered = true;
        failures.push(`${url.host}: SHA-256 ≠ ${file.sha256.slice(0, 12)}…`);
      } catch (error) {
        failures.push(`${url.host}: ${(error as Error).message}`);
      }
    }
    throw new Refusal(isAltered ? "altered" : "download", [file.name, ...failures].join("\n"));
  };

  const files: Files = {};
  for (const file of runtime.files) {
    let blob = await loadStored(file);
    if (!blob) {
      blob = await fromAnyHost(file);
      before += file.bytes;
      await saveStored(file, blob);
    }
    files[file.name] = blob;
  }
  return files;
}
