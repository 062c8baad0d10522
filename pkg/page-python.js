"use strict";(globalThis.digitsAndDials_5fb82610||=[]).push([[814],{3162(e,t,r){r.r(t),r.d(t,{open:()=>u});var n=r(1444),s=r(6849),o=r(369);let i=`(()=>{"use strict";let e,t,r;class n extends Error{constructor(e,t){super(e),this.detail=t}}class s extends n{constructor(e,t){super(e,t),this.reason=e}}let i=0,o=()=>{};function a(e,t){return i++<200&&o({printed:[e,t]}),t}let d="/judge",l=[d,"/tmp"],c=["/","/dev","/dev/shm","/home","/lib"],u="/tmp/.stdin";class m{constructor(e,t,r){for(let t of(this.fs=e,this.writtenBytes=0,["stdin","stdout","stderr"]))e.unlink("/dev/".concat(t));e.symlink(u,"/dev/stdin"),Object.entries(t).forEach(([t,r],n)=>{let s=e.makedev(200,n);e.registerDevice(s,{write:(e,t,n,s)=>(r(new Uint8Array(t.buffer,t.byteOffset+n,s)),s)}),e.mkdev("/dev/".concat(t),s)});let{write:n}=e;for(let t of(e.write=(t,s,i,o,...a)=>(e.isChrdev(t.node.mode)||(this.writtenBytes+=o),r(this.writtenBytes),n(t,s,i,o,...a)),e.mkdir(d),l))e.mount(e.filesystems.MEMFS,{},t);for(let t of c)e.chmod(t,365)}renew(e,t=""){let{fs:r}=this;for(let e of(this.writtenBytes=0,r.streams))e&&r.close(e);for(let e of l)r.unmount(e),r.mount(r.filesystems.MEMFS,{},e);for(let[t,n]of(r.chdir(d),Object.entries(e)))r.writeFile(t,n);r.writeFile(u,t),r.open(u,"r"),r.open("/dev/stdout","w"),r.open("/dev/stderr","w")}}let f=(1n<<61n)-1n,h=e=>{let t=Number(BigInt.asIntN(32,e));return -1===t?-2:t},_=e=>{let t=e%f;return t===-1n?-2n:t},p="https://pyodide.invalid/";function y(e){let t=e.stackSave(),r=[[0,e.___stack_low],[t,e._sbrk(0)]].map(([t,r])=>({start:t,bytes:e.HEAPU8.slice(t,r)}));return()=>{for(let{start:t,bytes:n}of r)e.HEAPU8.set(n,t);e.stackRestore(t)}}let w={"_refusals.py":\`"""Notices where this Python is not a judge's, and ends the run there without a verdict."""

import ast
import builtins
import errno
import os
import re
import sys
from os import open as open_descriptor, write

# These import, but need processes, threads, signals or a network; or they are Pyodide's own.
UNFAITHFUL_MODULES = {
    "_thread", "asyncio", "concurrent", "ctypes", "http", "mmap", "multiprocessing", "select",
    "selectors", "signal", "socket", "ssl", "subprocess", "urllib",
    "js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core",
}
# Their numbers must hash as equal integers do, and hashes.ts does not see to that.
NARROW_HASH_MODULES = {"decimal", "fractions"}
TRUE_OVERFLOW = re.compile("float|math range|Result not representable")
NARROW_LIMIT = re.compile(r"sys\\\\.maxsize|<= (2147483647|4294967295)")

own_file = ""


def end_run(reason, detail=""):
    """Does not return: the worker throws through Python, so no \\\`except:\\\` can catch it."""
    write(open_descriptor("/dev/refusal", os.O_WRONLY), f"{reason}\\\\n{detail}".encode(errors="replace"))


def is_own(code):
    return code.co_filename.rpartition("/")[2] == own_file


def running_line():
    frame = sys._getframe()
    while frame and not is_own(frame.f_code):
        frame = frame.f_back
    return frame and frame.f_lineno


def refuse(why, line=None):
    line = line or running_line()
    end_run("unsupported", f"{own_file}:{line}: {why}" if line else why)


def is_our_limit(error, code):
    """Whether a judge's Python might not have raised this."""
    match error:
        case OverflowError():
            return not TRUE_OVERFLOW.search(str(error))
        case ModuleNotFoundError():
            return is_own(code)  # The library tries many modules, and does without.
        case ImportError():
            return is_own(code) and error.name in ("os", "time")
        case AttributeError():
            return is_own(code) and error.obj is os
        case OSError():
            return is_own(code) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.EACCES)
    is_about_range = type(error) is ValueError or type(error).__module__ == "struct"
    return is_about_range and NARROW_LIMIT.search(str(error))


def on_raise(code, _offset, error):
    kind = type(error)
    if kind is RecursionError:
        if "Stack overflow" in str(error):
            end_run("stack")
    elif kind not in (IndexError, KeyError, StopIteration) and is_our_limit(error, code):
        is_missing = isinstance(error, (ImportError, AttributeError, OSError))
        note = "" if is_missing else " (Python has 32 bits here)"
        refuse(f"{kind.__name__}: {error}{note}")


def watch_exceptions():
    """Sees each exception as it is raised, for the program may catch it and print something else."""
    monitoring = sys.monitoring
    monitoring.use_tool_id(monitoring.OPTIMIZER_ID, "judge")
    monitoring.register_callback(monitoring.OPTIMIZER_ID, monitoring.events.RAISE, on_raise)
    monitoring.set_events(monitoring.OPTIMIZER_ID, monitoring.events.RAISE)


def imports_in(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module, node.lineno


def names_bound_in(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                yield name
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.TypeVar(name=name):
                yield name
            case ast.alias(name=name, asname=alias):
                yield alias or name.partition(".")[0]


def names_in(trees):
    return [node for tree in trees if tree for node in ast.walk(tree) if isinstance(node, ast.Name)]


def review(source, has_wide_hashes):
    """Refuses what the text alone shows, and returns the modules that it imports."""
    try:
        tree = ast.parse(source, own_file, feature_version=(3, 13))
    except SyntaxError as error:
        refuse(error.msg, error.lineno)
    imports = dict(imports_in(tree))
    for module, line in imports.items():
        if module.partition(".")[0] in UNFAITHFUL_MODULES:
            refuse(f"the module {module} does not work here as at a judge", line)
        if has_wide_hashes and module in NARROW_HASH_MODULES:
            refuse(f"the module {module} cannot be used beside sets here", line)

    bound = set(names_bound_in(tree))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    harmless = names_in(function for function in functions if function.name == "__hash__")
    for name in names_in([tree]):
        if name.id == "hash" and "hash" not in bound and name not in harmless:
            refuse("hash() has 32 bits here", name.lineno)

    # Python 3.14 no longer evaluates annotations, so it forgives a forgotten \\\`from typing import List\\\`.
    if "*" not in bound and "__future__" not in imports:
        annotated = [node for node in ast.walk(tree) if isinstance(node, ast.arg)] + tree.body
        annotations = [getattr(node, "annotation", None) for node in annotated]
        for name in names_in(annotations + [function.returns for function in functions]):
            if name.id not in bound and not hasattr(builtins, name.id):
                refuse(f"name '{name.id}' is not defined, which is a NameError before Python 3.14", name.lineno)
    return imports
\`,"_like_native.py":\`"""Makes Pyodide behave as 64-bit CPython on Linux does, where programs are known to notice."""

import functools
import importlib.util
import platform
import sys
import threading
from sys import getrecursionlimit, setrecursionlimit

from _refusals import refuse

# Frames of ours on the stack, which do not count against the program's recursion limit.
our_frames = 0


def allow_frames(count):
    global our_frames
    setrecursionlimit(getrecursionlimit() + count)
    our_frames += count


def set_program_limit(limit):
    is_ordinary = isinstance(limit, int) and limit > 0
    if is_ordinary and limit >= 2**31:
        raise OverflowError("Python int too large to convert to C int")
    setrecursionlimit(min(limit, 2**30) + our_frames if is_ordinary else limit)


def install(report):
    """\\\`report\\\` prints an exception's traceback."""
    sys.maxsize = 2**63 - 1
    sys.platform = "linux"
    platform.system = lambda: "Linux"
    sys.setrecursionlimit = set_program_limit
    sys.getrecursionlimit = lambda: getrecursionlimit() - our_frames

    def start(thread):
        """There are no threads. One that is only there for its stack can as well run at once."""
        if thread.daemon:
            refuse("there are no daemon threads here")
        allow_frames(2)
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:
            report(error)
        allow_frames(-2)

    threading.Thread.start = start
    threading.Thread.join = lambda thread, timeout=None: None
    threading.stack_size = lambda size=0: 0
    threading.Condition.wait = lambda *_, **__: refuse("threads cannot wait for each other here")


def load_functools_without_c():
    spec = importlib.util.find_spec("functools")
    module = importlib.util.module_from_spec(spec)
    in_c, sys.modules["_functools"] = sys.modules["_functools"], None
    spec.loader.exec_module(module)
    sys.modules["_functools"] = in_c
    return module


def deepen_caches(cache_in_python):
    """A call from Python to Python takes none of the browser's small stack, and one through C does."""

    def cache(function, *settings):
        def on_miss(*args, **keywords):
            allow_frames(2)
            try:
                return function(*args, **keywords)
            finally:
                allow_frames(-2)

        return cache_in_python(on_miss, *settings)

    functools._lru_cache_wrapper = cache
\`,"_judge.py":\`"""Does what \\\`python main.py\\\` does. The worker copies the memory after \\\`prepare\\\`, and \\\`run\\\`s from there."""

import atexit
import builtins
import gc
import importlib
import io
import os
import random
import signal
import sys
import traceback
import warnings
from collections import deque
from contextlib import suppress
from os import _exit
from types import ModuleType, TracebackType

import _like_native as like_native
import _refusals as refusals

SHOWN_FRAMES = 8
BUFFERED_FILES = {io.TextIOWrapper, io.BufferedWriter}

program = None
has_finalizers = False
cache_in_python = None


def prepare(own, entry, has_wide_hashes):
    global program, has_finalizers, cache_in_python
    refusals.own_file = own
    warnings.simplefilter("ignore", SyntaxWarning)
    try:
        compile(read(own), own, "exec")
    except SyntaxError as error:
        refusals.end_run("compile", "".join(traceback.format_exception_only(error)))
    imports = refusals.review(read(own), has_wide_hashes)
    program = compile(read(entry), entry, "exec")
    has_finalizers = b"__del__" in read(own)

    # The library comes as source, which would otherwise be compiled again for each case.
    for module in imports:
        if module.partition(".")[0] in sys.stdlib_module_names - {"this", "antigravity"}:
            with suppress(ImportError):
                importlib.import_module(module)
    if "functools" in imports:
        cache_in_python = like_native.load_functools_without_c()._lru_cache_wrapper
    forget_pyodide()
    like_native.install(report)
    sys.argv = [entry]
    refusals.watch_exceptions()
    signal.signal(signal.SIGINT, on_interrupt)
    gc.freeze()


def read(name):
    with open(name, "rb") as file:
        return file.read()


def forget_pyodide():
    """Its bridge to JavaScript keeps state outside the memory, and a judge has none."""
    sys.meta_path[:] = [finder for finder in sys.meta_path if isinstance(finder, type)]
    for name in [name for name in sys.modules if "pyodide" in name]:
        sys.modules[name] = None
    sys.excepthook = sys.__excepthook__


def run(is_deep):
    sys.stdin = sys.__stdin__ = open_stream(0, "r")
    sys.stdout = sys.__stdout__ = open_stream(1, "w")
    sys.stderr = sys.__stderr__ = open_stream(2, "w", buffering=1)
    random.seed()
    if is_deep and cache_in_python:
        like_native.deepen_caches(cache_in_python)
    like_native.allow_frames(2)

    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__, main.__builtins__ = os.path.abspath(program.co_filename), builtins
    status = 0
    try:
        exec(program, main.__dict__)
    except SystemExit as leaving:
        status = status_of(leaving.code)
    except BaseException as error:
        report(error)
        flush()
        _exit(1)

    atexit._run_exitfuncs()
    # Python's own shutdown would take longer than most cases. These are the parts of it that print.
    flush(*[each for each in gc.get_objects() if type(each) in BUFFERED_FILES])
    if has_finalizers:
        main = sys.modules["__main__"] = sys.modules["solution"] = None
        gc.collect()
        flush()
    _exit(status)


def on_interrupt(*_):
    """The worker interrupts a run that has used up its time or printed too much."""
    line = refusals.running_line()
    flush()
    refusals.end_run("interrupted", f"stopped at {refusals.own_file}:{line}" if line else "")


def open_stream(descriptor, mode, buffering=-1):
    return open(descriptor, mode, buffering, "utf-8", "surrogateescape", "\\\\n", closefd=False)


def status_of(code):
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    complain(f"{code}\\\\n")
    return 1


def flush(*files):
    for stream in sys.stdout, sys.stderr, *files, sys.__stdout__:
        # A stream that was interrupted while writing raises RuntimeError.
        with suppress(AttributeError, OSError, RuntimeError, ValueError):
            stream.flush()


def complain(text):
    with suppress(OSError):
        os.write(2, text.encode(errors="replace"))


def report(error):
    """Prints the traceback, with only the innermost of the reader's own frames."""
    like_native.allow_frames(100)  # The program's limit may leave no room for this.
    own, entry = deque(maxlen=SHOWN_FRAMES), error.__traceback__
    while entry:
        if refusals.is_own(entry.tb_frame.f_code):
            own.append(entry)
        entry = entry.tb_next
    shown = None
    for entry in reversed(own):
        shown = TracebackType(shown, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    text = "".join(traceback.format_exception(type(error), error, shown, chain=False))
    text = text.replace(f'"{os.getcwd()}/', '"')
    if isinstance(error, MemoryError):
        refusals.end_run("memory", text)
    complain(text)
\`};class g{constructor(e){this.outcome=e}}class b{async start({files:e,hasWideHashes:t}){this.hasWideHashes=t;let r=e=>{if(e>0x20000000)throw new g({ending:"crash",cause:"memory"})};this.runtime=await async function(e,t){let r,n=t=>{let r;return import("data:text/javascript,".concat(encodeURIComponent((r=new TextDecoder().decode(e[t]),"".concat(r,\`
//# sourceURL=\`).concat(t)))))};self.fetch=async t=>new Response(e[String(t).slice(p.length)],{headers:{"content-type":"application/wasm"}});let[{loadPyodide:s},{default:i}]=await Promise.all([n("pyodide.mjs"),n("pyodide.asm.mjs")]);return(r=(await s({indexURL:p,env:{ONLINE_JUDGE:"1",HOME:"/tmp"},createPyodideModule:e=>i({...e,instantiateWasm:(n,s)=>((({env:e})=>{let n=e.emscripten_resize_heap;e.emscripten_resize_heap=e=>(t.onGrowth(e>>>0),n(e)),e._Py_CheckEmscriptenSignals_Helper=()=>(r.HEAPU32[r.__Py_emscripten_signal_clock>>>2]=2e3,t.onTick(),0)})(n),e.instantiateWasm(n,s)),onRuntimeInitialized(){t.beforePython(this)}})}))._module).HEAPU8[r._Py_EMSCRIPTEN_SIGNAL_HANDLING]=1,r}(e,{onTick:()=>{if(!(performance.now()<this.deadline)){if(this.cutOff)throw new g({ending:this.cutOff});this.interrupt("timeout")}},onGrowth:r,beforePython:e=>t&&function(e){let t=(t,r)=>e.HEAPU32[(t>>>2)+r],r=e.getWasmTableEntry(t(e._PyFloat_Type,15));function n(e){let r=t(e,2),n=0n;for(let s=(r>>>3)-1;s>=0;s--)n=n<<30n|BigInt(t(e,3+s));return 2&r?-n:n}function s(t){let n=e._PyFloat_AsDouble(t);return Number.isInteger(n)?_(BigInt(n)):BigInt(r(t))}let i=e=>(-5&t(e,2))==8;function o(t,r){let n=e.addFunction(r,"ii");return e.HEAPU32[(t>>>2)+15]=n,n}let a=o(e._PyLong_Type,e=>i(e)?t(e,3):h(_(n(e)))),d=o(e._PyFloat_Type,e=>h(s(e))),l=o(e._PyTuple_Type,r=>{let o=function r(o){let c=t(o,2),u=0x27d4eb2f165667c5n;for(let m=0;m<c;m++){let c=function(o){let c=t(t(o,1),15);if(c===a)return i(o)?BigInt(t(o,3)):_(n(o));if(c===d)return s(o);if(c===l)return r(o);let u=e._PyObject_Hash(o);return -1===u?void 0:BigInt(u)}(t(o,4+m));if(void 0===c)return;u=BigInt.asUintN(64,((u=BigInt.asUintN(64,u+0xc2b2ae3d27d4eb4fn*c))<<31n|u>>33n)*0x9e3779b185ebca87n)}return u+(0x27d4eb2f165667c5n^BigInt(c)^3527539n)}(r);return void 0===o?-1:h(o)})}(e)}),this.disk=new m(this.runtime.FS,{stdout:e=>{this.streams.print(e),this.streams.isFull&&!this.cutOff&&this.interrupt("flood")},stderr:e=>this.streams.printError(e),refusal:x},r),this.disk.renew(w),this.execute("import _judge"),this.restoreEmpty=y(this.runtime)}load({files:e,own:t,entry:r}){this.restoreEmpty(),[this.sources,this.streams,this.deadline,this.isDeep]=[e,new E,1/0,!1],this.disk.renew(e);try{this.execute('_judge.prepare("'.concat(t,'", "').concat(r,'", ').concat(Number(this.hasWideHashes),")"))}catch(e){throw e instanceof s?e:new s("unsupported",String(e))}this.restoreLoaded=y(this.runtime)}run(e){this.restoreLoaded(),this.disk.renew(this.sources,e.input),[this.streams,this.cutOff]=[new E,void 0],this.deadline=performance.now()+e.limitMs;try{throw this.execute("_judge.run(".concat(Number(this.isDeep),")")),Error("the run ended without an exit status")}catch(i){let{output:t,errors:r}=this.streams,n=i instanceof g?i.outcome:void 0;if(this.cutOff)return{ending:this.cutOff,detail:n?.detail,output:t,errors:r};if(n)return{...n,output:t,errors:r};if(i instanceof s)throw i;if(i instanceof this.runtime.ExitStatus){let e=255&i.status,n=this.runtime._sbrk(0);if(0===e)return{ending:"finished",output:t,errors:r,memoryBytes:n};return{ending:"crash",output:t,errors:r,detail:r.slice(-2500).trim()||"exit status ".concat(e)}}if(!(i instanceof Error&&/call stack|too much recursion|^stack$/i.test(i.message)))throw new s("unsupported",String(i));if(this.isDeep)throw new s("stack");return this.isDeep=!0,this.run(e)}}interrupt(e){[this.cutOff,this.deadline]=[e,performance.now()+200],this.runtime._PyErr_SetInterrupt()}execute(e){let{runtime:t}=this;if(t._PyRun_SimpleString(t.stringToUTF8OnStack(e)))throw Error(this.streams.errors)}constructor(){this.hasWideHashes=!1,this.sources={},this.restoreEmpty=()=>{},this.restoreLoaded=()=>{},this.deadline=1/0,this.streams=new E,this.isDeep=!1}}class E{get isFull(){return this.outputBytes>1048576}print(e){if(this.isFull)return;let t=e.subarray(0,1048576-this.outputBytes);this.output+=a("output",this.decoders.output.decode(t,{stream:!0})),this.outputBytes+=e.length}printError(e){let t=a("errors",this.decoders.errors.decode(e,{stream:!0}));this.errors=(this.errors+t).slice(-1e5)}constructor(){this.output="",this.errors="",this.outputBytes=0,this.decoders={output:new TextDecoder,errors:new TextDecoder}}}function x(e){let[t,...r]=new TextDecoder().decode(e).split(\`
\`),n=r.join(\`
\`);if("stack"===t)throw Error(t);if("interrupted"===t)throw new g({ending:"timeout",detail:n});if("memory"===t)throw new g({ending:"crash",cause:"memory",detail:n});throw new s("compile"===t?t:"unsupported",n)}r=(t=self).port,delete t.port,o=r.postMessage.bind(r),r.onmessage=async({data:t})=>{i=0;try{o({answer:"hello"===t||await (async t=>e?e(t):(e=await (async e=>{let t=new b;return await t.start(e),e=>"load"in e?t.load(e.load):t.run(e)})(t),!0))(t)})}catch(r){let{reason:e,detail:t}=r instanceof s?r:new s("fault",String(r));o({refused:e,detail:t})}}})();`,a=/\b(frozen)?set\b|\.(keys|items)\(\)\s*[-&|^]|[-&|^]\s*\w+\.(keys|items)\(|\{[^}]*\{|\b(eval|exec)\b/,d=/\{\s*[^\s}]/,l=({code:e})=>a.test(e)||d.test(n.r(e,n.I)),u=async(e,t,r)=>{let n=l(e),a=await o.Q(t,i,{files:await s.J(r),hasWideHashes:n}),d=e=>l(e)===n?{...a(e),reopen:d}:void 0;return{...a(e),reopen:d}}},6849(e,t,r){r.d(t,{},{J:async function(e){let t={};for(let[r,n]of Object.entries(e))t[r]=await n.arrayBuffer();return t}})},369(e,t,r){var n=r(2790);let s=Math.min(4,Math.max(2,(navigator.hardwareConcurrency||2)-1)),o=["finished","timeout","flood"],i=["outOfRange","memory"],a={ending:"timeout",output:"",ms:0};async function d(e,t,r){let d,l=[],u=new Set,c=()=>{for(let e of[...u])e()},m=e=>{l.push(e),c()};async function f(){try{let s=performance.now(),o=await e.start(t);if(!await o.ask(r,12e4))throw new n.P("sandbox");m({thread:o,preparingMs:performance.now()-s})}catch(e){d??=e,c()}}function h(e){e.thread.end(),f()}if(await Promise.race(Array.from({length:s},f)),d)throw d;return e=>({workers:s,run:(t,r,s)=>{let c;return c={input:t,limitMs:r},new Promise((t,r)=>{let f=()=>{let _=d?void 0:l.pop();(_||d)&&(u.delete(f),_?(async function(e,t,r,s){let d,l,{thread:u,preparingMs:c}=e;if(e.loaded!==t&&await async function(e,t){if(e.loaded=void 0,!await e.thread.ask({load:t},12e4).catch(t=>{throw m(e),t}))throw h(e),new n.P("sandbox");e.loaded=t}(e,t),s.aborted)return m(e),a;let f=()=>{d=setTimeout(()=>u.end(),c)};s.addEventListener("abort",f);let _=performance.now();try{return l=await u.ask(r,r.limitMs+500),(({ending:e,output:t,errors:r,detail:n,cause:s,memoryBytes:a},d)=>({ending:o.includes(e)?e:"crash",output:String(t??""),errors:r&&String(r),detail:n&&String(n),cause:i.includes(s)?s:void 0,ms:d,memoryBytes:Number.isFinite(a)?a:void 0}))(l??{ending:"timeout",...u.printed},performance.now()-_)}catch(e){throw e instanceof n.P&&"stack"===e.reason&&(e.input=r.input),e}finally{s.removeEventListener("abort",f),clearTimeout(d),l&&!l.isSpent?m(e):h(e)}})(_,e,c,s).then(t,r):r(d))};s.addEventListener("abort",()=>{u.delete(f),t(a)}),u.add(f),f()})}})}r.d(t,{},{Q:d,x:async(e,t,r)=>(await d(e,t,r))()})}}]);