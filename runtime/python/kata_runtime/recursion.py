"""Python stand-ins for the C functions that make deep recursion fail or crawl.

Python 3.12 and 3.13 cap the calls that pass through C at a few thousand. And in every version, closing
an unfinished generator takes time in proportion to the generators that are running, so a recursion
through `any(...)` is quadratic.
"""

from __future__ import annotations

import builtins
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


DEEP = 100
depth = 0
# Generators that are closed only once the recursion has unwound.
unfinished: list[object] = []


def searching_for(wanted: bool) -> Callable[[Iterable[object]], bool]:
    builtin = any if wanted else all

    def search(items: Iterable[object]) -> bool:
        global depth
        if type(items) is not GeneratorType:
            return builtin(items)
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

    return search


def listing_first(builtin: Callable[..., object]) -> Callable[..., object]:
    def wrapper(first: Any, *rest: object, **keywords: object) -> object:
        if type(first) is GeneratorType:
            first = [item for item in first]
        return builtin(first, *rest, **keywords)

    return wrapper


def deepen_caches() -> None:
    import functools

    vars(functools)["_lru_cache_wrapper"] = lru_cache_wrapper


def deepen_searches(module: ModuleType) -> None:
    vars(module).update(any=searching_for(True), all=searching_for(False))


def deepen_folds(module: ModuleType) -> bool:
    """Slower for everything else, so it waits for a RecursionError. Returns whether it changed anything."""
    missing = {"max", "min", "sum"} - vars(module).keys()
    vars(module).update({name: listing_first(getattr(builtins, name)) for name in missing})
    return bool(missing)
