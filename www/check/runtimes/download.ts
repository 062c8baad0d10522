// Gets a runtime's files: those kept from last time, or the site's own, or a CDN's. Each must be the
// very file that was pinned.

import { type Reason, Refusal } from "../refusal.js";
import { fetchFile } from "./fetch-file.js";
import type { Files } from "./files.js";
import { PINNED, type PinnedFile, type RuntimeName } from "./pinned.js";
import { findStored, loadStored, saveStored } from "./store.js";

export interface Size {
  /** What travels from the site's own copy. */
  gzipBytes: number;
  /** Unpacked: the most that travels from a CDN, which compresses as it likes. */
  bytes: number;
}

export interface Downloading {
  host: string;
  /** From 0 to 1. */
  share: number;
  /** All that travels. Absent for a CDN, where it is not known. */
  totalBytes?: number;
}

/** The second is for the files that the first finds too large. */
const CDNS = ["https://cdn.jsdelivr.net/npm/", "https://unpkg.com/"];
const OWN_COPY = "runtimes/";
/** Painting for every piece would slow a quick download. */
const LEAST_STEP = 0.01;

const sizeOf = (files: PinnedFile[]): Size => ({
  gzipBytes: files.reduce((sum, file) => sum + file.gzipBytes, 0),
  bytes: files.reduce((sum, file) => sum + file.bytes, 0),
});

/** Absent if every file is kept. */
export async function sizeToDownload(name: RuntimeName) {
  const missing: PinnedFile[] = [];
  for (const file of PINNED[name].files) if (!(await findStored(file))) missing.push(file);
  return missing.length > 0 ? sizeOf(missing) : undefined;
}

/** Whether every file is kept and undamaged. If so, `download` makes no request. */
export async function isStored(name: RuntimeName) {
  if (await sizeToDownload(name)) return false;
  for (const file of PINNED[name].files) if (!(await loadStored(file))) return false;
  return true;
}

/** The first host's, but a site need not have its own copy: then what stopped a CDN's may say more. */
function mainReason([first = "download", ...others]: Reason[]) {
  const telling = others.find((reason) => ["blocked", "webPage", "altered"].includes(reason));
  return first === "missing" ? (telling ?? first) : first;
}

export async function download(
  name: RuntimeName,
  signal: AbortSignal,
  show: (progress: Downloading) => void,
) {
  const runtime = PINNED[name];
  const sources = [...(location.protocol === "file:" ? [] : [OWN_COPY]), ...CDNS];
  const files: Files = {};
  for (const file of runtime.files) {
    const blob = await loadStored(file);
    if (blob) files[file.name] = blob;
  }
  const missing = runtime.files.filter((file) => !files[file.name]);
  const total = sizeOf(missing).gzipBytes;

  const fromAnyHost = async (file: PinnedFile, before: number) => {
    const [reasons, lines] = [[] as Reason[], [file.name]];
    for (const source of sources) {
      signal.throwIfAborted();
      const isOwn = source === OWN_COPY;
      const path = `${runtime.package}@${runtime.version}/${file.name}${isOwn ? ".gz" : ""}`;
      const url = new URL(source + path, location.href);
      let shown = -Infinity;
      const onShare = (ofFile: number) => {
        const share = (before + ofFile * file.gzipBytes) / total;
        if (share - shown < LEAST_STEP) return;
        shown = share;
        show({ host: url.host, share, totalBytes: isOwn ? total : undefined });
      };
      onShare(0);
      try {
        return await fetchFile(url, file, signal, onShare);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        reasons.push(error.reason);
        lines.push(`${url.host}: ${error.detail}${isOwn ? ` (${source}${path})` : ""}`);
      }
    }
    throw new Refusal(mainReason(reasons), lines.join("\n"));
  };

  for (const [index, file] of missing.entries()) {
    const blob = await fromAnyHost(file, sizeOf(missing.slice(0, index)).gzipBytes);
    await saveStored(file, blob);
    files[file.name] = blob;
  }
  return files;
}
