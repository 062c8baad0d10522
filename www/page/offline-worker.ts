// The service worker. The network comes first, so a new deploy arrives; the cache is for offline.

import { KINDS } from "../kinds.js";

interface WorkerEvent extends Event {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** From the build. The stamp makes each release a new worker, which saves all of its parts. */
declare const PAGE: { files: string[]; stamp: string };

const { scope } = self.registration;
// Sites of one GitHub user share an origin, and so share the names of caches.
const CACHE = `digits-and-dials ${scope}`;
const CORE = ["index.html", ...PAGE.files, "favicon.svg"];
/** Saved with the core if the site has them, for the playground links there. */
const EXAMPLES = [
  ...["en", "ko"]
    .flatMap((language) => [language, ...KINDS.map((kind) => `${kind}.${language}`)])
    .map((name) => `post/${name}.html`),
  ...["post/post.css", "post/offline.js", "pkg/widget.js", "pkg/lesson.js"],
];
/** What is saved once visited. At the root of an origin, the scope holds other sites too. */
const OURS = /^(index\.html|favicon\.svg|(pkg\/[^/]+|post\/.+)\.(html|css|js|svg|png))$/;
/** On a connection this slow, the saved copy is the better answer. */
const PATIENCE_MS = 4000;

/** The address that a file of ours is saved under. */
function fileOf(address: string) {
  const file = address.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return file.startsWith(scope) && OURS.test(file.slice(scope.length)) ? file : undefined;
}

async function refresh(file: string) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) return response;
  // A host may redirect index.html, and a redirected response cannot answer a navigation.
  const plain = new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
  await (await caches.open(CACHE)).put(file, plain.clone());
  return plain;
}

async function freshOrSaved(file: string, fresh: Promise<Response>) {
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => undefined), patience]);
  return response?.ok ? response : ((await caches.match(file, { cacheName: CACHE })) ?? fresh);
}

async function save(file: string) {
  const { ok, status } = await refresh(new URL(file, scope).href);
  if (!ok) throw new Error(`${file}: ${status}`);
}

self.addEventListener("install", (event) => {
  const saving = [...CORE.map(save), Promise.allSettled(EXAMPLES.map(save))];
  event.waitUntil(Promise.all(saving).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// See post/offline.js.
self.addEventListener("message", (event) => {
  const addresses = Array.isArray(event.data) ? event.data.map(String) : [];
  event.waitUntil(Promise.allSettled(addresses.flatMap((address) => fileOf(address) ?? []).map(save)));
});
self.addEventListener("fetch", (event) => {
  const file = fileOf(event.request.url);
  if (event.request.method !== "GET" || !file) return;
  const fresh = refresh(file);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrSaved(file, fresh));
});
