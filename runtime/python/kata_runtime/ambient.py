"""The names that LeetCode provides without an import. Only those that a solution uses are loaded."""

from __future__ import annotations

import builtins
import marshal
import os
import sys
from types import CodeType, ModuleType

# Later modules win a shared name, and built-ins win over all: `pow` stays the built-in one.
STARRED = (
    "typing string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json"
).split()
BY_NAME = [*STARRED, "array", "decimal", "fractions", "queue", "sortedcontainers", "time"]
OPTIONAL = dict.fromkeys(["SortedDict", "SortedKeyList", "SortedList", "SortedSet"], "sortedcontainers")
NEWER = {
    **dict.fromkeys(["heapify_max", "heappop_max", "heappush_max", "heappushpop_max", "heapreplace_max"], "heapq"),
    "batched": "itertools",
    "sumprod": "math",
}
TABLE = os.path.join(os.path.dirname(__file__), "names.marshal")


def list_names() -> dict[str, str]:
    """The module of every ambient name, or "" for one that is a module."""
    # Python 3.9 gets `pairwise` from the backports.
    table = dict(OPTIONAL, **NEWER, pairwise="itertools")
    for name in STARRED:
        module = __import__(name)
        public = getattr(module, "__all__", None) or dir(module)
        table.update({key: name for key in public if key[0] != "_" and not hasattr(builtins, key)})
    table.update(dict.fromkeys(BY_NAME, ""))
    return table


def prepare() -> None:
    """Run once for each interpreter: stores the names, and precompiles."""
    import compileall

    with open(TABLE, "wb") as file:
        marshal.dump(list_names(), file)
    compileall.compile_dir(os.path.dirname(__file__), quiet=1)


def prepared_names() -> dict[str, str]:
    with open(TABLE, "rb") as file:
        table: dict[str, str] = marshal.loads(file.read())
    return table


def names_in(code: CodeType) -> set[str]:
    inner = (names_in(value) for value in code.co_consts if isinstance(value, CodeType))
    return set(code.co_names).union(*inner)


def provide(code: CodeType, module: ModuleType, table: dict[str, str]) -> None:
    for name in names_in(code) & table.keys():
        try:
            found = __import__(table[name] or name)
        except ImportError:
            continue
        setattr(module, name, getattr(found, name) if table[name] else found)
    vars(builtins).update(exit=sys.exit, quit=sys.exit)


def import_from_outside(text: str, module: ModuleType) -> None:
    """Runs the imports outside a file's markers; those of missing scaffolding are skipped."""
    import re

    for statement in re.findall(r"^(?:from [\w.]+ import \([^)]*\)|(?:from|import) .*)", text, re.MULTILINE):
        try:
            exec(statement, vars(module))
        except (ImportError, SyntaxError):
            continue


class SitePackages:
    """The last import finder: it adds site-packages to the path once the rest have failed."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        if path is not None or name.startswith("_") or name in getattr(sys, "stdlib_module_names", ()):
            return None
        import importlib.util
        import site

        sys.meta_path[:] = [finder for finder in sys.meta_path if not isinstance(finder, SitePackages)]
        site.main()
        return importlib.util.find_spec(name)
