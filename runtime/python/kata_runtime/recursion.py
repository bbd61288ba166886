"""Deep recursion on Python 3.12 and 3.13, which cap the calls that pass through C at a few thousand.

There, the C functions that a recursion usually passes through give way to Python ones.
"""

from __future__ import annotations

import builtins
import functools
from types import GeneratorType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any


def lru_cache_wrapper(function: Any, maxsize: int | None, typed: bool, info: Any) -> Any:
    results: dict[object, object] = {}
    missing = object()

    def wrapper(*args: object, **keywords: object) -> object:
        key = (args, *keywords.items()) if keywords else args
        if typed:
            key = (key, *map(type, args))
        result = results.get(key, missing)
        if result is missing:
            result = function(*args, **keywords) if keywords else function(*args)
        elif maxsize is None:
            return result
        results.pop(key, None)
        results[key] = result
        if maxsize is not None and len(results) > maxsize:
            del results[next(iter(results))]
        return result

    vars(wrapper).update(cache_clear=results.clear, cache_info=lambda: info(0, 0, maxsize, len(results)))
    return wrapper


def any_in_python(items: Iterable[object]) -> bool:
    for item in items:
        if item:
            return True
    return False


def all_in_python(items: Iterable[object]) -> bool:
    for item in items:
        if not item:
            return False
    return True


def listing_first(builtin: Callable[..., object]) -> Callable[..., object]:
    def wrapper(first: Any, *rest: object, **keywords: object) -> object:
        if type(first) is GeneratorType:
            first = [item for item in first]
        return builtin(first, *rest, **keywords)

    return wrapper


def deepen_caches() -> None:
    vars(functools)["_lru_cache_wrapper"] = lru_cache_wrapper


def deepen_generators(module: ModuleType) -> None:
    """Slower for everything else, so it waits for a RecursionError."""
    slow = {name: listing_first(getattr(builtins, name)) for name in ("max", "min", "sum")}
    for name, function in {**slow, "any": any_in_python, "all": all_in_python}.items():
        vars(module).setdefault(name, function)
