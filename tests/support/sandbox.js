/** How each way out ends. A program is given none of them, so the frame gets a worker of the test's own. */
export function triedFromSandbox(page, origin) {
  const script = `
    const opened = (link) => new Promise((onopen, onerror) => Object.assign(link, { onopen, onload: onopen, onerror }));
    const attempts = [
      () => fetch("${origin}", { mode: "no-cors" }),
      () => import("${origin}/module.js"),
      () => opened(new WebSocket("${origin.replace("http", "ws")}")),
      () => opened(new EventSource("${origin}")),
      () => document.title,
      () => opened(Object.assign(indexedDB.open("x"), { onsuccess: () => port.postMessage("opened") })),
      () => { const request = new XMLHttpRequest(); request.open("GET", "${origin}", false); request.send(); },
    ];
    Promise.allSettled(attempts.map(async (attempt) => attempt()))
      .then((all) => port.postMessage(all.map(({ status }) => status)));`;
  return page.$eval(
    "iframe[sandbox]",
    (frame, script) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        frame.contentWindow.postMessage({ id: 1000, script }, "*", [port2]);
      }),
    script,
  );
}
