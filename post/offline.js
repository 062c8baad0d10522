// Keeps this page for offline reading. On a first visit the worker comes too late to see its files, so it is told.

addEventListener("load", async () => {
  try {
    await navigator.serviceWorker.register("../sw.js", { updateViaCache: "none" });
    if (navigator.serviceWorker.controller) return;
    const files = performance.getEntriesByType("resource").map(({ name }) => name);
    (await navigator.serviceWorker.ready).active.postMessage([location.href, ...files]);
  } catch {
    // From disk or in a sandbox there is no worker, and the page works all the same.
  }
});
