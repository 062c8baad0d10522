// Runs a Node program once for each case.

import { Refusal } from "../refusal.js";
import { type Case, type Outcome, serveLane } from "../sandbox/serve.js";
import { callable, keepOwnFrames } from "./errors.js";
import { FOLDER } from "./fs.js";
import { becomeNode } from "./globals.js";
import { partial } from "./lacking.js";
import { Machine } from "./machine.js";
import { modulesOf, SHARED } from "./modules.js";
import type { Hooks, Script } from "./script.js";
import { snapshot } from "./snapshot.js";

type Handler = (value: unknown) => unknown;
type Compiled = (hooks: Hooks) => (...values: unknown[]) => Promise<void>;

/** Node's exit status for a top-level `await` that nothing will ever resolve. */
const UNSETTLED = 13;
const inMicrotask = queueMicrotask.bind(globalThis);
let running: Machine | undefined;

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
      running?.guard(error);
      return onError?.(error);
    };
    return then.call(this, onValue, typeof onError === "function" ? guarded : onError);
  } as typeof then;
}

function start(machine: Machine, compiled: Compiled, input: string) {
  const { require, link, globals } = modulesOf(machine, input);
  const filename = `${FOLDER}/${machine.script.file}`;
  Object.assign(globalThis, globals, {
    queueMicrotask(callback: unknown) {
      const call = callable(callback);
      inMicrotask(() => machine.enter(call));
    },
  });
  const meta = partial(machine, "import.meta", {
    url: `file://${filename}`,
    filename,
    dirname: FOLDER,
  });
  const program = compiled({ guard: machine.guard, link, import: async (name) => link(name, []), meta });

  if (machine.script.isModule) {
    let isSettled = false;
    machine.process.once("beforeExit", () => {
      if (!isSettled) machine.process.exitCode ??= UNSETTLED;
    });
    return program().finally(() => {
      isSettled = true;
    });
  }
  const known = { id: ".", filename, path: FOLDER, parent: null, exports: {}, require };
  const module = partial(machine, "module", known);
  const fullRequire = partial(machine, "require", Object.assign(require, { main: module }));
  return program.call(known.exports, known.exports, fullRequire, module, filename, FOLDER);
}

serveLane(async (script: Script) => {
  const compiled = compile(script);
  keepOwnFrames(script);
  guardPromises();
  const restore = snapshot([...becomeNode((what) => running?.refuse(what)), ...SHARED]);

  return async ({ input, limitMs }: Case): Promise<Outcome> => {
    const machine = new Machine(script);
    running = machine;
    let outcome: Outcome | undefined;
    let failure: unknown;
    try {
      outcome = await machine.run(() => start(machine, compiled, input), limitMs);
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
