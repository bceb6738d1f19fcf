"""Runs a program as `python3 entry` does. worker.js puts the memory back after every run."""

import atexit
import builtins
import contextlib
import importlib
import importlib.machinery
import io
import random
import sys
import threading
import traceback
import types
import warnings
from collections.abc import Callable
from pathlib import Path

# disk.js has the same folder.
FOLDER = Path("/program")
USUAL_RECURSION_LIMIT = 1000
# Formatting the whole of an endless recursion could take longer than the run may.
LONGEST_TRACEBACK = 1000
# The library comes as source. These are compiled once, for the snapshot, and not in every run.
USUAL_IMPORTS = (
    "__future__ _colorize argparse array ast bisect collections copy dataclasses datetime decimal "
    "difflib encodings.utf_8_sig enum fractions functools heapq itertools json linecache logging "
    "math numbers operator pprint queue re runpy string textwrap time tokenize typing "
    "unicodedata"
)


class Launch:
    """A program that is ready to run. A call runs it, and gives its exit status."""

    def __init__(self, entry: str) -> None:
        self.path = FOLDER / entry
        self.code = compile_quietly(self.path)
        self.main = types.ModuleType("__main__")
        vars(self.main).update(
            __file__=str(self.path),
            __cached__=None,
            __builtins__=builtins,
            __loader__=importlib.machinery.SourceFileLoader("__main__", str(self.path)),
        )
        sys.modules["__main__"] = self.main
        sys.argv = [entry]
        sys.path[:] = [str(self.path.parent), *filter(None, sys.path)]
        sys.excepthook = sys.__excepthook__
        sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
        open_streams()
        forget_shadowed_modules(self.path.parent)

    def __call__(self) -> int:
        random.seed()
        status = 0
        try:
            code = self.code or compile(self.path.read_bytes(), self.path, "exec")
            exec(code, vars(self.main))
        except SystemExit as leaving:
            status = status_of(leaving)
        except BaseException as error:
            status = 1
            show(error)
        atexit._run_exitfuncs()
        # A process flushes its open files as it ends.
        for stream in [*vars(self.main).values(), sys.stdout, sys.stderr]:
            with contextlib.suppress(Exception):
                if isinstance(stream, io.IOBase) or stream is sys.stdout:
                    stream.flush()
        return status


launches: list[Launch] = []


def load(entry: str) -> Callable[[], int]:
    """The list keeps the result alive, since worker.js has only its address."""
    launches.append(Launch(entry))
    return launches[-1]


def compile_quietly(path: Path) -> types.CodeType | None:
    """Gives nothing if the compiler has something to say, which it must then say in every run."""
    with warnings.catch_warnings(action="error"), contextlib.suppress(Exception):
        return compile(path.read_bytes(), path, "exec")
    return None


def open_streams() -> None:
    """Nothing is buffered on the way out, so that a run that is cut short loses no prints."""

    def writer(number: int) -> io.TextIOWrapper:
        raw = io.FileIO(number, "w", closefd=False)
        return io.TextIOWrapper(raw, "utf-8", "backslashreplace", write_through=True)

    reader = io.BufferedReader(io.FileIO(0, closefd=False))
    streams = {
        "stdin": io.TextIOWrapper(reader, "utf-8", "backslashreplace", newline="\n"),
        "stdout": writer(1),
        "stderr": writer(2),
    }
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def origins(module: types.ModuleType) -> set[str]:
    """The modules that this one has imported, or has imported something from."""
    kinds = (types.ModuleType, types.FunctionType, type)
    return {
        value.__name__ if isinstance(value, types.ModuleType) else value.__module__
        for value in vars(module).values()
        if isinstance(value, kinds)
    }


def forget_shadowed_modules(folder: Path) -> None:
    """A new process would find a program's own queue.py first, for the library's imports too."""
    library = {
        name: module
        for name, module in sys.modules.items()
        if ".zip/" in str(getattr(getattr(module, "__spec__", None), "origin", ""))
        and not name.startswith("encodings")
    }
    own = {path.stem for path in folder.glob("*.py")}
    own |= {path.parent.name for path in folder.glob("*/__init__.py")}
    forgotten = own & library.keys()
    while forgotten:
        for name in forgotten:
            del sys.modules[name], library[name]
        forgotten = {
            name
            for name, module in library.items()
            if name.rpartition(".")[0] in forgotten or origins(module) & forgotten
        }


def status_of(leaving: SystemExit) -> int:
    if leaving.code is None or isinstance(leaving.code, int):
        return (leaving.code or 0) & 0xFF
    print(leaving.code, file=sys.stderr)
    return 1


def show(error: BaseException) -> None:
    """Prints the traceback without this file's frame, and with relative paths."""
    trace = error.__traceback__
    length = sum(1 for _ in traceback.walk_tb(trace))
    for _ in range(max(1, length - LONGEST_TRACEBACK)):
        trace = trace.tb_next if trace else None
    error.__traceback__ = trace
    sys.setrecursionlimit(max(sys.getrecursionlimit(), USUAL_RECURSION_LIMIT))
    with contextlib.redirect_stderr(io.StringIO()) as text:
        sys.excepthook(type(error), error, trace)
    sys.stderr.write(text.getvalue().replace(f'File "{FOLDER}/', 'File "'))


def run_threads_in_turn() -> None:
    """There are no threads here, but programs start one to get a larger stack for recursion."""

    def start(thread: threading.Thread) -> None:
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            show(error)

    def join(_thread: threading.Thread, timeout: float | None = None) -> None:
        """It has ended already."""

    for stand_in in start, join:
        setattr(threading.Thread, stand_in.__name__, stand_in)
    vars(threading)["stack_size"] = lambda _size=0: 0


for usual in USUAL_IMPORTS.split():
    importlib.import_module(usual)
run_threads_in_turn()
