// The files that are kept from last time, each whole and under its SHA-256.

import { createStore, del, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { PINNED, type PinnedFile, verified } from "./pinned.js";

let store: UseStore | undefined;

/** Those that this visit has verified. Where storage is refused or full, they last as long as the page. */
const inMemory = new Map<string, Blob>();

async function withStore<T>(use: (store: UseStore) => Promise<T>) {
  try {
    store ??= createStore("digits-and-dials", "runtimes");
    return await use(store);
  } catch {
    return undefined;
  }
}

/** A quick look, at the length alone. */
export async function findStored({ sha256, bytes }: PinnedFile) {
  const blob = inMemory.get(sha256) ?? (await withStore((store) => get<Blob>(sha256, store)));
  return blob?.size === bytes ? blob : undefined;
}

/** A file that is damaged is dropped. */
export async function loadStored(file: PinnedFile) {
  const found = await findStored(file);
  if (!found || inMemory.has(file.sha256)) return found;
  const blob = await verified(found.stream(), file);
  if (blob) inMemory.set(file.sha256, blob);
  else await withStore((store) => del(file.sha256, store));
  return blob;
}

export async function saveStored({ sha256 }: PinnedFile, blob: Blob) {
  inMemory.set(sha256, blob);
  const pinned: unknown[] = Object.values(PINNED).flatMap(({ files }) => files.map((file) => file.sha256));
  await withStore(async (store) => {
    const outdated = (await keys(store)).filter((key) => !pinned.includes(key));
    await delMany(outdated, store);
    await set(sha256, blob, store);
  });
}
