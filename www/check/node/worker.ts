// Runs a Node program once for each case.

import { Refusal } from "../refusal.js";
import { type Case, type Outcome, serveWorker } from "../sandbox/serve.js";
import { expectFunction, hideOurStackFrames } from "./errors.js";
import { Execution } from "./execution.js";
import { FOLDER } from "./fs.js";
import { installNodeGlobals } from "./globals.js";
import { createModules, SHARED_LIBRARIES } from "./modules.js";
import type { Hooks, Script } from "./script.js";
import { snapshot } from "./snapshot.js";
import { refuseMissing } from "./unsupported.js";

type Handler = (value: unknown) => unknown;
type Compiled = (hooks: Hooks) => (...values: unknown[]) => Promise<void>;

/** Node's exit status for a top-level `await` that nothing will ever resolve. */
const UNSETTLED = 13;
const inMicrotask = queueMicrotask.bind(globalThis);
let running: Execution | undefined;

function compile({ text, file }: Script): Compiled {
  try {
    // biome-ignore lint/security/noGlobalEval: Running the reader's code is this worker's job.
    return globalThis.eval(text);
  } catch (error) {
    // The parser took it, so the complaint is this browser's own.
    throw new Refusal("unsupported", `${file}: ${error}`);
  }
}

/** A promise's `catch` must not notice what a `catch` block may not. */
function guardPromises() {
  const { then } = Promise.prototype;
  // biome-ignore lint/suspicious/noThenProperty: It is the real one, watched.
  Promise.prototype.then = function (this: Promise<unknown>, onValue?: Handler, onError?: Handler) {
    const guarded = (error: unknown) => {
      running?.throwIfEnded(error);
      return onError?.(error);
    };
    return then.call(this, onValue, typeof onError === "function" ? guarded : onError);
  } as typeof then;
}

function start(execution: Execution, compiled: Compiled, input: string) {
  const { require, importSync, globals } = createModules(execution, input);
  const filename = `${FOLDER}/${execution.script.file}`;
  Object.assign(globalThis, globals, {
    queueMicrotask(callback: unknown) {
      const call = expectFunction(callback);
      inMicrotask(() => execution.runTask(call));
    },
  });
  const meta = refuseMissing(execution, "import.meta", {
    url: `file://${filename}`,
    filename,
    dirname: FOLDER,
  });
  const program = compiled({
    throwIfEnded: execution.throwIfEnded,
    checkTime: execution.checkTime,
    iterations: 0,
    importSync,
    import: async (name) => importSync(name, []),
    meta,
  });

  if (execution.script.isModule) {
    let isSettled = false;
    execution.process.once("beforeExit", () => {
      if (!isSettled) execution.process.exitCode ??= UNSETTLED;
    });
    return program().finally(() => {
      isSettled = true;
    });
  }
  const members = { id: ".", filename, path: FOLDER, parent: null, exports: {}, require };
  const module = refuseMissing(execution, "module", members);
  const fullRequire = refuseMissing(execution, "require", Object.assign(require, { main: module }));
  return program.call(members.exports, members.exports, fullRequire, module, filename, FOLDER);
}

serveWorker(async (script: Script) => {
  const compiled = compile(script);
  hideOurStackFrames(script);
  guardPromises();
  const restore = snapshot([...installNodeGlobals((what) => running?.refuse(what)), ...SHARED_LIBRARIES]);

  return async ({ input, limitMs }: Case): Promise<Outcome> => {
    const execution = new Execution(script);
    running = execution;
    let outcome: Outcome | undefined;
    let failure: unknown;
    try {
      outcome = await execution.run(() => start(execution, compiled, input), limitMs);
    } catch (error) {
      failure = error;
    }
    running = undefined;
    const { isClean, wasAltered } = restore();
    // Node's own code is proof against that and ours is not, so the crash may be ours.
    if (wasAltered && !(failure instanceof Refusal) && (!outcome || outcome.ending === "crash"))
      throw new Refusal(
        "unsupported",
        `The program replaces a built-in object or method.\n${outcome?.detail ?? ""}`,
      );
    if (!outcome) throw failure;
    return { ...outcome, isSpent: !isClean };
  };
});
