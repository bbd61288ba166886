"""What makes deep recursion fail or crawl in CPython, put right."""

from __future__ import annotations

import sys
from types import GeneratorType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

# One level of a memoised recursion through a generator takes up to five frames, and counts eight times in C.
LIMIT = 550_000
C_LIMIT = 810_000


def raise_limit() -> None:
    sys.setrecursionlimit(LIMIT)
    # Solutions set a limit in order to raise it, but theirs is usually below ours.
    vars(sys)["setrecursionlimit"] = lambda _limit: None


def raise_c_limit() -> None:
    """Python 3.12 and 3.13 cap a thread's calls through C, such as `map` and `cache`, at a few thousand.

    They have no setting for it. In the thread's state, the calls that are left follow the recursion limit.
    """
    if sys.implementation.name != "cpython" or sys.version_info[:2] not in ((3, 12), (3, 13)):
        return
    try:
        import ctypes
    except ImportError:
        return
    thread_state = ctypes.pythonapi.PyThreadState_Get
    thread_state.restype = ctypes.POINTER(ctypes.c_int)
    fields = thread_state()
    limit = 8 if sys.version_info[:2] == (3, 12) else 12
    if fields[limit] == sys.getrecursionlimit():
        fields[limit + 1] = C_LIMIT


DEEP = 100
depth = 0
# Generators that are closed only once the recursion has unwound.
unfinished: list[object] = []


class Search:
    """Its bound method, like a built-in, stays as it is when a class has it as an attribute."""

    def __init__(self, wanted: bool) -> None:
        self.wanted = wanted

    def run(self, items: Iterable[object]) -> bool:
        global depth
        wanted = self.wanted
        if type(items) is not GeneratorType:
            return any(items) if wanted else all(items)
        depth += 1
        try:
            for item in items:
                if wanted if item else not wanted:
                    if depth > DEEP:
                        unfinished.append(items)
                    return wanted
            return not wanted
        finally:
            depth -= 1
            if unfinished and depth < DEEP // 2:
                unfinished.clear()


def deepen_searches(module: ModuleType) -> None:
    """Closing an unfinished generator takes time in proportion to the generators that are running, so a
    recursion through the built-in `any(...)` is quadratic."""
    vars(module).update(any=Search(True).run, all=Search(False).run)
