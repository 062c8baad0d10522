// The page's files only work together, so each release has a cache of its own, which is used only once it is complete.

import { CACHE, fetchFresh, scope, self } from "./scope.js";

/** It holds the release's build hash (`stamp`), and is saved last. */
const ENTRY = "pkg/page.js";
/** How many older releases are kept, for tabs that are still open. */
const OLDER_KEPT = 2;

/** Newest first. The posts' cache is none: early workers saved the page there too, mixing the files of releases. */
const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(`${CACHE} `)).reverse();

export async function releaseWith(stamp: string) {
  for (const name of await cacheNames()) {
    const cache = await caches.open(name);
    if ((await (await cache.match(scope + ENTRY))?.text())?.includes(stamp)) return cache;
  }
  return undefined;
}

export const newestRelease = () => releaseWith("");

async function readText(file: string, response: Response) {
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return { file, response, text: await response.clone().text() };
}

const fetchText = async (file: string) => readText(file, await fetchFresh(file));

/** A browser keeps a worker whose site is gone, and it would show its copy for ever. */
async function uninstall() {
  await self.registration.unregister();
  await Promise.all([CACHE, ...(await cacheNames())].map((name) => caches.delete(name)));
  return "gone" as const;
}

async function saveIfNew(): Promise<"unchanged" | "saved" | "no room" | "gone"> {
  const [page, entry] = await Promise.all([fetchFresh("index.html"), fetchFresh(ENTRY)]);
  if (entry.status === 404) return uninstall();
  const entryFiles = await Promise.all([readText("index.html", page), readText(ENTRY, entry)]);
  const newest = await newestRelease();
  const isSaved = async ({ file, text }: (typeof entryFiles)[number]) =>
    (await (await newest?.match(scope + file))?.text()) === text;
  if ((await Promise.all(entryFiles.map(isSaved))).every(Boolean)) return "unchanged";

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
  await Promise.all((await cacheNames()).slice(1 + OLDER_KEPT).map((each) => caches.delete(each)));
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
