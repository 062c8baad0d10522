// The page's files only work together, so each release has a cache of its own, which is used only once it is complete.

import { CACHE, fetchFresh, scope } from "./scope.js";

/** It holds the release's build hash (`stamp`), and is saved last. */
const ENTRY = "pkg/page.js";
/** How many older releases are kept, for tabs that are still open. */
const OLDER_KEPT = 2;

/** Newest first. The posts' cache is among them, because earlier versions of this worker saved the page there. */
const cacheNames = async () =>
  (await caches.keys()).filter((name) => name === CACHE || name.startsWith(`${CACHE} `)).reverse();

export async function releaseWith(stamp: string) {
  for (const name of await cacheNames()) {
    const cache = await caches.open(name);
    if ((await (await cache.match(scope + ENTRY))?.text())?.includes(stamp)) return cache;
  }
  return undefined;
}

export const newestRelease = () => releaseWith("");

async function fetchText(file: string) {
  const response = await fetchFresh(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return { file, response, text: await response.clone().text() };
}

async function saveIfNew(): Promise<"saved" | "no room"> {
  const entryFiles = await Promise.all(["index.html", ENTRY].map(fetchText));
  const newest = await newestRelease();
  const isSaved = async ({ file, text }: (typeof entryFiles)[number]) =>
    (await (await newest?.match(scope + file))?.text()) === text;
  if ((await Promise.all(entryFiles.map(isSaved))).every(Boolean)) return "saved";

  const { stamp, parts }: { stamp: string; parts: string[] } = JSON.parse(
    (await fetchText("pkg/parts.json")).text,
  );
  const all = [...(await Promise.all(["favicon.svg", ...parts].map(fetchText))), ...entryFiles];
  const mismatch = all.find(({ file, text }) => /\.(js|html)$/.test(file) && !text.includes(stamp));
  if (mismatch) throw new Error(`${mismatch.file} is from another release: the deploy is still under way`);

  const name = `${CACHE} ${Date.now()}`;
  try {
    const cache = await caches.open(name);
    for (const { file, response } of all) await cache.put(scope + file, response);
  } catch {
    await caches.delete(name);
    return "no room";
  }
  const releases = (await cacheNames()).filter((each) => each !== CACHE);
  await Promise.all(releases.slice(1 + OLDER_KEPT).map((each) => caches.delete(each)));
  return "saved";
}

let updating: ReturnType<typeof saveIfNew> | undefined;

/** Caches the site's current release if it is new. If any file fails to download, it rejects and changes nothing. */
export function update() {
  updating ??= saveIfNew().finally(() => {
    updating = undefined;
  });
  return updating;
}
