// Starts Pyodide from files in memory, and names the parts of it that we use. They lie below its public
// API, which is safe because the version is pinned.

import type { Buffers } from "../runtimes/files.js";

export interface Stream {
  node: { mode: number };
}

export interface FileSystem {
  streams: (Stream | null)[];
  filesystems: { MEMFS: unknown };
  open(path: string, flags: string): Stream;
  close(stream: Stream): void;
  write(stream: Stream, bytes: Int8Array, offset: number, length: number, ...rest: unknown[]): number;
  writeFile(path: string, text: string): void;
  isChrdev(mode: number): boolean;
  mkdir(path: string): void;
  chdir(path: string): void;
  chmod(path: string, mode: number): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  mount(type: unknown, options: object, path: string): void;
  unmount(path: string): void;
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(device: number, operations: Partial<Pick<FileSystem, "write">>): void;
}

/** Emscripten's module. A name with a leading underscore is C's, and a number is mostly an address. */
export interface Runtime {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  ExitStatus: new () => { status: number };
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToUTF8OnStack(text: string): number;
  addFunction(body: (argument: number) => number, signature: "ii"): number;
  getWasmTableEntry(pointer: number): (argument: number) => number;
  ___stack_low: number;
  ___stack_high: number;
  _sbrk(increment: 0): number;
  _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  __Py_emscripten_signal_clock: number;
  _PyRun_SimpleString(code: number): number;
  _PyErr_SetInterrupt(): void;
  _PyObject_Hash(object: number): number;
  _PyFloat_AsDouble(object: number): number;
  _PyLong_Type: number;
  _PyFloat_Type: number;
  _PyTuple_Type: number;
}

interface Imports {
  env: {
    emscripten_resize_heap(bytes: number): boolean;
    _Py_CheckEmscriptenSignals_Helper(): number;
  };
}

interface Settings {
  instantiateWasm(imports: Imports, done: unknown): unknown;
  onRuntimeInitialized?(this: Runtime): void;
}

/** The first two may throw, which no `except:` can catch. */
export interface Hooks {
  /** Called every so often while Python code runs. */
  onTick(): void;
  onGrowth(totalBytes: number): void;
  beforePython(runtime: Runtime): void;
}

/** Jumps and calls between two ticks. CPython's own 50 would spend much of the time on the clock. */
const TICK_STEPS = 2000;
/** Never asked: `fetch` is a look-up. */
const FOLDER = "https://pyodide.invalid/";

/** Without a name, each line of a stack trace would hold the script's whole address, which is its text. */
const named = (name: string, script: string) => `${script}\n//# sourceURL=${name}`;

export async function startPyodide(files: Buffers, hooks: Hooks): Promise<Runtime> {
  const load = (name: string) =>
    import(`data:text/javascript,${encodeURIComponent(named(name, new TextDecoder().decode(files[name])))}`);
  self.fetch = async (url) =>
    new Response(files[String(url).slice(FOLDER.length)], {
      headers: { "content-type": "application/wasm" },
    });
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    load("pyodide.mjs"),
    load("pyodide.asm.mjs"),
  ]);

  let runtime: Runtime;
  const hookInto = ({ env }: Imports) => {
    const resize = env.emscripten_resize_heap;
    env.emscripten_resize_heap = (bytes) => {
      hooks.onGrowth(bytes >>> 0);
      return resize(bytes);
    };
    env._Py_CheckEmscriptenSignals_Helper = () => {
      runtime.HEAPU32[runtime.__Py_emscripten_signal_clock >>> 2] = TICK_STEPS;
      hooks.onTick();
      return 0;
    };
  };
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    env: { ONLINE_JUDGE: "1", HOME: "/tmp" },
    createPyodideModule: (settings: Settings) =>
      create({
        ...settings,
        instantiateWasm(imports, done) {
          hookInto(imports);
          return settings.instantiateWasm(imports, done);
        },
        onRuntimeInitialized() {
          hooks.beforePython(this);
        },
      } satisfies Settings),
  });
  runtime = pyodide._module;
  runtime.HEAPU8[runtime._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  return runtime;
}

/** Returns a way back to this moment. All of Python's state is in its memory, so nothing that a program
 * changed survives that, and a run may be abandoned at any point. */
export function snapshot(runtime: Runtime) {
  const stackPointer = runtime.stackSave();
  const inUse = [
    [0, runtime.___stack_low],
    [stackPointer, runtime._sbrk(0)],
  ].map(([start, end]) => ({ start, bytes: runtime.HEAPU8.slice(start, end) }));
  return () => {
    for (const { start, bytes } of inUse) runtime.HEAPU8.set(bytes, start);
    runtime.stackRestore(stackPointer);
  };
}
