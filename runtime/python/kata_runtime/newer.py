"""What LeetCode's Python 3.14 has in `heapq`, `itertools` and `math`, for an older one."""

from __future__ import annotations

import heapq
import itertools
import math

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any


def heappush_max(heap: list[Any], item: Any) -> None:
    heap.append(item)
    getattr(heapq, "_siftdown_max")(heap, 0, len(heap) - 1)


def heappushpop_max(heap: list[Any], item: Any) -> Any:
    return getattr(heapq, "_heapreplace_max")(heap, item) if heap and item < heap[0] else item


def batched(items: Iterable[Any], n: int) -> Iterator[tuple[Any, ...]]:
    if n < 1:
        raise ValueError("n must be at least one")
    rest = iter(items)
    return iter(lambda: tuple(itertools.islice(rest, n)), ())


def sumprod(left: Iterable[Any], right: Iterable[Any]) -> Any:
    return sum(a * b for a, b in zip(left, right))


def install() -> None:
    for name in ("heapify_max", "heappop_max", "heapreplace_max"):
        setattr(heapq, name, getattr(heapq, f"_{name}"))
    for module, function in (
        (heapq, heappush_max),
        (heapq, heappushpop_max),
        (itertools, batched),
        (math, sumprod),
    ):
        vars(module).setdefault(function.__name__, function)
    getattr(heapq, "__all__").extend(name for name in dir(heapq) if name.endswith("_max") and name[0] != "_")
