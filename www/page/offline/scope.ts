// What the service worker's modules share.

interface WorkerEvent extends Event {
  request: Request;
  data: unknown;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

export const self = globalThis as unknown as {
  registration: { scope: string; unregister(): Promise<boolean> };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

export const { scope } = self.registration;
/** Sites of one GitHub user share an origin, and so share the names of caches. */
export const CACHE = `digits-and-dials ${scope}`;

/** On a connection this slow, the saved copy is the better answer. */
const TIMEOUT_MS = 4000;

/** Resolves to `undefined` if the work fails or times out. */
export const withTimeout = <T>(work: Promise<T>) =>
  Promise.race([
    work.catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, TIMEOUT_MS)),
  ]);

/** Downloads a whole file. A redirected response cannot answer a navigation, so this is a plain copy. */
export async function fetchFresh(file: string) {
  const response = await fetch(scope + file, { cache: "no-cache" });
  const headers = { "content-type": response.headers.get("content-type") ?? "" };
  const policy = response.headers.get("content-security-policy");
  return new Response(await response.blob(), {
    status: response.status,
    headers: policy ? { ...headers, "content-security-policy": policy } : headers,
  });
}
