digitsAndDialsPart("c36e8336/page-python",["exports","./page-lanes","./page-checker","./page","./page-editor","./page-app","./page-fflate"],(function(e,t,a,d,l,m,c){"use strict";var r=`"use strict";(()=>{var w=class extends Error{constructor(t,n){super(t);this.detail=n}};var p=class extends w{constructor(t,n){super(t,n);this.reason=t}};var k=1<<20;function H(r){let e=self,t=e.port;delete e.port;let n=t.postMessage.bind(t);t.onmessage=async({data:m})=>{try{n({answer:m==="hello"||await r(m)})}catch(d){let{reason:i,detail:u}=d instanceof p?d:new p("sandbox",String(d));n({refused:i,detail:u})}}}function O(r){let e;H(async t=>e?e(t):(e=await r(t),!0))}var S="/judge",A=[S,"/tmp"],C=["/","/dev","/dev/shm","/home","/lib"],v="/tmp/.stdin",z=200,b=class{constructor(e,t,n,m){this.fs=e;this.sources=t;this.writtenBytes=0;for(let i of["stdin","stdout","stderr"])e.unlink(\`/dev/\${i}\`);e.symlink(v,"/dev/stdin"),Object.entries(n).forEach(([i,u],_)=>{let o=e.makedev(z,_);e.registerDevice(o,{write(l,h,s,a){return u(new Uint8Array(h.buffer,h.byteOffset+s,a)),a}}),e.mkdev(\`/dev/\${i}\`,o)});let{write:d}=e;e.write=(i,u,_,o,...l)=>(e.isChrdev(i.node.mode)||(this.writtenBytes+=o),m(this.writtenBytes),d(i,u,_,o,...l)),e.mkdir(S);for(let i of A)e.mount(e.filesystems.MEMFS,{},i);for(let i of C)e.chmod(i,365)}renew(e){let{fs:t}=this;this.writtenBytes=0;for(let n of t.streams)n&&t.close(n);for(let n of A)t.unmount(n),t.mount(t.filesystems.MEMFS,{},n);t.chdir(S);for(let[n,m]of Object.entries(this.sources))t.writeFile(n,m);t.writeFile(v,e),t.open(v,"r"),t.open("/dev/stdout","w"),t.open("/dev/stderr","w")}};var f={type:1,size:2,digits:3,items:4,hashFunction:15},W=30n,G=(1n<<61n)-1n,x=[11400714785074694791n,14029467366897019727n,2870177450012600261n],P=-1,T=r=>{let e=Number(BigInt.asIntN(32,r));return e===P?-2:e},R=r=>{let e=r%G;return e===-1n?-2n:e};function U(r){let e=(s,a)=>r.HEAPU32[(s>>>2)+a],t=r.getWasmTableEntry(e(r._PyFloat_Type,f.hashFunction));function n(s){let a=e(s,f.size),c=0n;for(let y=(a>>>3)-1;y>=0;y--)c=c<<W|BigInt(e(s,f.digits+y));return a&2?-c:c}function m(s){let a=r._PyFloat_AsDouble(s);return Number.isInteger(a)?R(BigInt(a)):BigInt(t(s))}function d(s){let a=e(s,f.size),c=x[2];for(let y=0;y<a;y++){let F=i(e(s,f.items+y));if(F===void 0)return;c=BigInt.asUintN(64,c+F*x[1]),c=BigInt.asUintN(64,(c<<31n|c>>33n)*x[0])}return c+(BigInt(a)^x[2]^3527539n)}function i(s){let a=e(e(s,f.type),f.hashFunction);if(a===o)return u(s)?BigInt(e(s,f.digits)):R(n(s));if(a===l)return m(s);if(a===h)return d(s);let c=r._PyObject_Hash(s);return c===P?void 0:BigInt(c)}let u=s=>(e(s,f.size)&-5)===8;function _(s,a){let c=r.addFunction(a,"ii");return r.HEAPU32[(s>>>2)+f.hashFunction]=c,c}let o=_(r._PyLong_Type,s=>u(s)?e(s,f.digits):T(R(n(s)))),l=_(r._PyFloat_Type,s=>T(m(s))),h=_(r._PyTuple_Type,s=>{let a=d(s);return a===void 0?P:T(a)})}var N=\`"""Does what \\\`python main.py\\\` does. The worker copies the memory after \\\`prepare\\\`, and \\\`run\\\`s from there."""

import atexit
import builtins
import gc
import importlib
import io
import os
import random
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
        refusals.halt("compile", "".join(traceback.format_exception_only(error)))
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


def open_stream(descriptor, mode, buffering=-1):
    return open(descriptor, mode, buffering, "utf-8", "surrogateescape", "\\\\n", closefd=False)


def status_of(code):
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    complain(f"{code}\\\\n")
    return 1


def flush(*files):
    for stream in sys.stdout, sys.stderr, *files, sys.__stdout__:
        with suppress(AttributeError, OSError, ValueError):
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
        refusals.halt("memory", text)
    complain(text)
\`;var M=\`"""Makes Pyodide behave as 64-bit CPython on Linux does, where programs are known to notice."""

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
\`;var D="https://pyodide.invalid/";async function L(r,e){let t=(o,l)=>new Blob([r[o]],{type:l}),n=o=>import(URL.createObjectURL(t(o,"text/javascript")));self.fetch=async o=>new Response(t(String(o).slice(D.length),"application/wasm"));let[{loadPyodide:m},{default:d}]=await Promise.all([n("pyodide.mjs"),n("pyodide.asm.mjs")]),i,u=({env:o})=>{let l=o.emscripten_resize_heap;o.emscripten_resize_heap=h=>(e.onGrowth(h>>>0),l(h)),o._Py_CheckEmscriptenSignals_Helper=()=>(i.HEAPU32[i.__Py_emscripten_signal_clock>>>2]=2e3,e.onTick(),0)};return i=(await m({indexURL:D,env:{ONLINE_JUDGE:"1",HOME:"/tmp"},createPyodideModule:o=>d({...o,instantiateWasm(l,h){return u(l),o.instantiateWasm(l,h)},onRuntimeInitialized(){e.beforePython(this)}})}))._module,i.HEAPU8[i._Py_EMSCRIPTEN_SIGNAL_HANDLING]=1,i}function j(r){let e=r.stackSave(),t=[[0,r.___stack_low],[e,r._sbrk(0)]].map(([n,m])=>({start:n,bytes:r.HEAPU8.slice(n,m)}));return()=>{for(let{start:n,bytes:m}of t)r.HEAPU8.set(m,n);r.stackRestore(e)}}var B=\`"""Notices where this Python is not a judge's, and ends the run there without a verdict."""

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


def halt(reason, detail=""):
    """Does not return: the worker throws through Python, so no \\\`except:\\\` can catch it."""
    write(open_descriptor("/dev/refusal", os.O_WRONLY), f"{reason}\\\\n{detail}".encode(errors="replace"))


def is_own(code):
    return code.co_filename.rpartition("/")[2] == own_file


def refuse(why, line=None):
    frame = sys._getframe()
    while frame and not line:
        line = is_own(frame.f_code) and frame.f_lineno
        frame = frame.f_back
    halt("unsupported", f"{own_file}:{line}: {why}" if line else why)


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
            halt("stack")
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
\`;var X=512<<20,K=2500,q={_refusals:B,_like_native:M,_judge:N},Z=/\\b(frozen)?set\\b|\\{\\s*[^\\s}]|\\.(keys|items)\\(\\)\\s*[-&|^]|[-&|^]\\s*\\w+\\.(keys|items)\\(/,g=class{constructor(e){this.outcome=e}},J=r=>r instanceof Error&&/call stack|too much recursion|^stack$/i.test(r.message),I=class{constructor(){this.restore=()=>{};this.deadline=1/0;this.streams=new E;this.isDeep=!1}async prepare({code:e,files:t,own:n,entry:m},d){let i=Z.test(e),u=o=>{if(o>X)throw new g({ending:"crash",cause:"memory"})};this.runtime=await L(d,{onTick:()=>{if(performance.now()>this.deadline)throw new g({ending:"timeout"})},onGrowth:u,beforePython:o=>i&&U(o)});let _={stdout:o=>this.streams.print(o),stderr:o=>this.streams.complain(o),refusal:Q};this.disk=new b(this.runtime.FS,t,_,u),this.disk.renew("");for(let[o,l]of Object.entries(q))this.runtime.FS.writeFile(\`\${o}.py\`,l);try{this.execute(\`import _judge; _judge.prepare("\${n}", "\${m}", \${Number(i)})\`)}catch(o){throw o instanceof p?o:new p("unsupported",String(o))}this.restore=j(this.runtime)}run(e){this.restore(),this.disk.renew(e.input),this.streams=new E,this.deadline=performance.now()+e.limitMs;try{throw this.execute(\`_judge.run(\${Number(this.isDeep)})\`),new Error("the run ended without an exit status")}catch(t){let{output:n,errors:m}=this.streams;if(t instanceof g)return{...t.outcome,output:n};if(t instanceof p)throw t;if(t instanceof this.runtime.ExitStatus){let d=t.status&255;return d===0?{ending:"finished",output:n}:{ending:"crash",output:n,detail:m.trim()||\`exit status \${d}\`}}if(!J(t))throw new p("unsupported",String(t));if(this.isDeep)throw new p("unsupported","The calls go deeper than this browser's stack.");return this.isDeep=!0,this.run(e)}}execute(e){let{runtime:t}=this;if(t._PyRun_SimpleString(t.stringToUTF8OnStack(e)))throw new Error(this.streams.errors)}},E=class{constructor(){this.output="";this.errors="";this.outputBytes=0;this.decoders={output:new TextDecoder,errors:new TextDecoder}}print(e){let t=e.subarray(0,k-this.outputBytes);if(this.output+=this.decoders.output.decode(t,{stream:!0}),this.outputBytes+=e.length,this.outputBytes>k)throw new g({ending:"flood"})}complain(e){let t=this.decoders.errors.decode(e,{stream:!0});this.errors=(this.errors+t).slice(-K)}};function Q(r){let[e,...t]=new TextDecoder().decode(r).split(\`
\`),n=t.join(\`
\`);throw e==="stack"?new Error(e):e==="memory"?new g({ending:"crash",cause:"memory",detail:n}):new p(e==="compile"?e:"unsupported",n)}O(async({project:r,files:e})=>{let t=new I;return await t.prepare(r,e),n=>t.run(n)});})();
`,s=(n,o,i)=>t.v(o,r,{project:n,files:i});e.open=s}));
