"""Makes Pyodide behave as 64-bit CPython on Linux does, where programs are known to notice."""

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
    """`report` prints an exception's traceback."""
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
