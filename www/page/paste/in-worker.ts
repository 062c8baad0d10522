/** The one reply of a worker made of `source`. Aborting ends the worker, and the promise never settles. */
export function inWorker<Reply>(source: string, message: unknown, signal?: AbortSignal): Promise<Reply> {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const end = () => {
    worker?.terminate();
    URL.revokeObjectURL(url);
  };
  signal?.addEventListener("abort", end);
  return new Promise<Reply>((resolve, reject) => {
    worker = new Worker(url);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(message);
  }).finally(end);
}
