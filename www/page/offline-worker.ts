// The service worker. The page comes from the newest release that is fully cached; posts come from the network first.

import { savedPost, saveExamplePosts, savePost } from "./offline/posts.js";
import { newestRelease, releaseWith, update } from "./offline/releases.js";
import { scope, self, withTimeout } from "./offline/scope.js";

const OF_PAGE = /^(favicon\.svg|pkg\/page[^/]*\.(js|css))$/;
/** At the root of an origin, the scope holds other sites too. */
const OF_POSTS = /^(pkg\/[^/]+|post\/.+)\.(html|css|js|svg|png)$/;

const fileOf = (address: string) =>
  address.startsWith(scope)
    ? address
        .replace(/[?#].*/, "")
        .replace(/\/$/, "/index.html")
        .slice(scope.length)
    : "";

async function openPage(request: Request, updating: ReturnType<typeof update>) {
  // With no room to save the new release, the network's copy is better than the old one.
  const isUnsaved = (await withTimeout(updating)) === "no room";
  const saved = isUnsaved ? undefined : await (await newestRelease())?.match(`${scope}index.html`);
  return saved ?? fetch(request);
}

/** A tab that is still open asks for its own release's chunks, by their build hash. */
async function loadChunk(request: Request, file: string) {
  const release = await releaseWith(new URL(request.url).search.slice(1));
  return (await release?.match(scope + file)) ?? fetch(request);
}

async function openPost(file: string, fresh: Promise<Response>) {
  const response = await withTimeout(fresh);
  return response?.ok || response?.status === 404 ? response : ((await savedPost(file)) ?? fresh);
}

/** The example posts are saved with each release, and so also after the caches were cleared. */
const andPosts = (updating: ReturnType<typeof update>) =>
  updating.then((outcome) => (outcome === "saved" ? saveExamplePosts() : [])).catch(() => {});

self.addEventListener("install", (event) =>
  event.waitUntil(andPosts(update()).then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// See post/offline.js.
self.addEventListener("message", (event) => {
  const files = Array.isArray(event.data) ? event.data.map((address) => fileOf(String(address))) : [];
  event.waitUntil(Promise.allSettled(files.filter((file) => OF_POSTS.test(file)).map(savePost)));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.method === "GET" ? fileOf(request.url) : "";
  if (file === "index.html") {
    const updating = update();
    event.waitUntil(andPosts(updating));
    event.respondWith(openPage(request, updating));
  } else if (OF_PAGE.test(file)) {
    event.respondWith(loadChunk(request, file));
  } else if (OF_POSTS.test(file)) {
    const fresh = savePost(file);
    // A missing post may mean that the whole site is gone.
    event.waitUntil(fresh.then(({ status }) => (status === 404 ? update() : undefined)).catch(() => {}));
    event.respondWith(openPost(file, fresh));
  }
});
