// The service worker. The network comes first, so a new deploy arrives; the cache is for offline.

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
// Sites of one GitHub user share an origin, and so share the names of caches.
const CACHE = `digits-and-dials ${scope}`;
const FILES = ["index.html", "pkg/page.js", "pkg/page.css", "favicon.svg"].map(
  (file) => new URL(file, scope).href,
);
/** On a connection this slow, the saved copy is the better answer. */
const PATIENCE_MS = 4000;

async function refresh(file: string) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // A host may redirect index.html, and a redirected response cannot answer a navigation.
  const plain = new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
  await (await caches.open(CACHE)).put(file, plain.clone());
  return plain;
}

async function freshOrSaved(file: string, fresh: Promise<Response>) {
  const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (
    (await Promise.race([fresh.catch(() => undefined), patience])) ??
    (await caches.match(file, { cacheName: CACHE })) ??
    fresh
  );
}

self.addEventListener("install", (event) =>
  event.waitUntil(Promise.all(FILES.map(refresh)).then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !FILES.includes(file)) return;
  const fresh = refresh(file);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrSaved(file, fresh));
});

export {};
