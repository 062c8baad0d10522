"""Notices where this Python is not a judge's, and ends the run there without a verdict."""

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
NARROW_LIMIT = re.compile(r"sys\.maxsize|<= (2147483647|4294967295)")

own_file = ""


def end_run(reason, detail=""):
    """Does not return: the worker throws through Python, so no `except:` can catch it."""
    write(open_descriptor("/dev/refusal", os.O_WRONLY), f"{reason}\n{detail}".encode(errors="replace"))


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

    # Python 3.14 no longer evaluates annotations, so it forgives a forgotten `from typing import List`.
    if "*" not in bound and "__future__" not in imports:
        annotated = [node for node in ast.walk(tree) if isinstance(node, ast.arg)] + tree.body
        annotations = [getattr(node, "annotation", None) for node in annotated]
        for name in names_in(annotations + [function.returns for function in functions]):
            if name.id not in bound and not hasattr(builtins, name.id):
                refuse(f"name '{name.id}' is not defined, which is a NameError before Python 3.14", name.lineno)
    return imports
