// The little of the browser's event loop that Node's is built on. It is taken before the worker's own
// globals are removed.

const { setTimeout } = globalThis;
const { port1, port2 } = new MessageChannel();
const MARKER = Symbol("marker");
const unhandled = new Map<Promise<unknown>, unknown>();
let onMarker = () => {};

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (event.reason === MARKER) onMarker();
  else unhandled.set(event.promise, event.reason);
});
addEventListener("rejectionhandled", ({ promise }) => unhandled.delete(promise));

export const now = performance.now.bind(performance);
export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, Math.ceil(ms)));

/** A task starts only when no promise has anything left to do. */
export const microtasksDone = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

/** The browser reports rejections late but in order, so when ours arrives, all earlier ones have. */
export async function takeRejections() {
  await new Promise<void>((resolve) => {
    onMarker = resolve;
    void Promise.reject(MARKER);
  });
  const all = [...unhandled];
  unhandled.clear();
  return all;
}
