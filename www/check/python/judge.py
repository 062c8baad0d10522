"""Does what `python main.py` does. The worker copies the memory after `prepare`, and `run`s from there."""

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
    return open(descriptor, mode, buffering, "utf-8", "surrogateescape", "\n", closefd=False)


def status_of(code):
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    complain(f"{code}\n")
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
