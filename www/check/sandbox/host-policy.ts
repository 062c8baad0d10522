// The sandbox inherits the host's Content-Security-Policy, and is only silent where that stops it. So what
// it needs is tried first, with harmless code of our own, where the page can see the result.

import { directiveAgainst } from "../../policy.js";
import { Refusal } from "../refusal.js";

const [INLINE, EVAL, MODULES] = [
  "script-src 'unsafe-inline'",
  "script-src 'unsafe-eval'",
  "script-src data:",
];
const WORKERS = "worker-src data:";
const TRIAL = `<script>inline = true; try { eval("evaluated = true") } catch {}</script>
<script src="data:text/javascript,fromData = true"></script>`;
const TRIAL_WORKER = "data:text/javascript,postMessage(0)";

async function refusedScripts() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: TRIAL });
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  const { inline, evaluated, fromData } = Object(frame.contentWindow) as Record<string, true | undefined>;
  frame.remove();
  // Without inline scripts, `eval` was not tried.
  return [...(!inline ? [INLINE] : evaluated ? [] : [EVAL]), ...(fromData ? [] : [MODULES])];
}

async function refusedWorkers() {
  let worker: Worker | undefined;
  // A refused worker may throw, or may fire `error`.
  const hasStarted = await new Promise((onmessage, onerror) => {
    worker = Object.assign(new Worker(TRIAL_WORKER), { onmessage, onerror });
  }).catch(() => false);
  worker?.terminate();
  return !hasStarted && (await directiveAgainst(TRIAL_WORKER)) ? [WORKERS] : [];
}

let refused: Promise<string[][]> | undefined;

/** Throws a `Refusal` that names what the policy lacks. Only a downloaded runtime imports modules. */
export async function checkHostPolicy(importsModules: boolean) {
  refused ??= Promise.all([refusedScripts(), refusedWorkers()]);
  const lacking = (await refused).flat().filter((need) => importsModules || need !== MODULES);
  if (lacking.length > 0) throw new Refusal("policy", lacking.join("\n"));
}
