"""For Python 3.9: the parts of 3.10's library that solutions written on LeetCode use."""

from __future__ import annotations

import bisect
import gc
import itertools
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any


def pairwise(items: Iterable[object]) -> Iterator[tuple[object, object]]:
    earlier, later = itertools.tee(items)
    next(later, None)
    return zip(earlier, later)


def bit_count(number: int) -> int:
    return bin(number).count("1")


def zip_evenly(iterables: tuple[Iterable[object], ...]) -> Iterator[tuple[object, ...]]:
    missing = object()
    for row in itertools.zip_longest(*iterables, fillvalue=missing):
        if any(item is missing for item in row):
            raise ValueError("zip() arguments have different lengths")
        yield row


def zip_with_strict(*iterables: Iterable[object], strict: bool = False) -> Iterator[tuple[object, ...]]:
    return zip_evenly(iterables) if strict else zip(*iterables)


class Keys:
    """A sequence seen through a key function."""

    def __init__(self, items: Any, key: Any) -> None:
        self.items, self.key = items, key

    def __getitem__(self, index: int) -> object:
        return self.key(self.items[index])


def with_key(plain: Callable[..., int]) -> tuple[Callable[..., int], Callable[..., None]]:
    def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
        return plain(a if key is None else Keys(a, key), x, lo, len(a) if hi is None else hi)

    def insert(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> None:
        a.insert(search(a, x if key is None else key(x), lo, hi, key=key), x)

    return search, insert


def install(module: ModuleType, source: str) -> None:
    """A stand-in is slower than the function that it wraps, so the source must mention what it adds."""
    vars(itertools)["pairwise"] = pairwise
    # `int` refuses new attributes, but the dictionary behind it does not.
    gc.get_referents(vars(int))[0]["bit_count"] = bit_count
    if "strict" in source:
        vars(module)["zip"] = zip_with_strict
    if "key" in source:
        left, insert_left = with_key(bisect.bisect_left)
        right, insert_right = with_key(bisect.bisect_right)
        vars(bisect).update(bisect_left=left, bisect_right=right, bisect=right)
        vars(bisect).update(insort_left=insert_left, insort_right=insert_right, insort=insert_right)
