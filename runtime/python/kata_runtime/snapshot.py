"""Values as a trace's events carry them, within a budget. gdb and lldb run this too."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, NamedTuple

LONGEST_TEXT = 200
DEEPEST = 5
# A variable may have this many containers' worth of items.
BUDGET_FACTOR = 25


class Items(NamedTuple):
    kind: str  # "list", "set", or "map", whose items are pairs
    items: Iterable[Any]
    size: int


class Record(NamedTuple):
    identity: int | None  # None for a value that nothing can point to
    name: str
    fields: Callable[[], Iterable[tuple[str, Any]]]


class Text(NamedTuple):
    """Shown as it is."""

    text: str


class Snapshot:
    """`look` turns a value into one of the three classes above, or into a JSON scalar."""

    def __init__(self, look: Callable[[Any], object], most: int) -> None:
        self.look, self.most, self.budget = look, most, 0
        self.objects: dict[str, object] = {}
        self.waiting: deque[Record] = deque()

    def variables(self, named: Iterable[tuple[str, Any]]) -> dict[str, object]:
        return {name: self.variable(value) for name, value in named}

    def variable(self, value: Any) -> object:
        self.budget, self.waiting = BUDGET_FACTOR * self.most, deque()
        written, last = self.written(value, 0), len(self.objects) + self.most
        while self.waiting and len(self.objects) < last:
            record = self.waiting.popleft()
            if str(record.identity) not in self.objects:
                self.objects[str(record.identity)] = self.whole(record, 0)
        return written

    def whole(self, record: Record, depth: int) -> object:
        try:
            return {"class": record.name, "fields": {name: self.written(it, depth) for name, it in record.fields()}}
        except Exception:
            return {"text": "?"}

    def written(self, value: Any, depth: int) -> object:
        try:
            return self.shaped(self.look(value), depth)
        except Exception:
            # A dangling pointer, or a container whose own code fails.
            return {"text": "?"}

    def shaped(self, seen: object, depth: int) -> object:
        if isinstance(seen, Items):
            items = list(islice(seen.items, max(min(self.most, self.budget), 0) if depth < DEEPEST else 0))
            self.budget -= len(items)
            if seen.kind == "map":
                return {"map": [[self.written(it, depth + 1) for it in pair] for pair in items], "size": seen.size}
            return {seen.kind: [self.written(item, depth + 1) for item in items], "size": seen.size}
        if isinstance(seen, Record):
            if seen.identity is None:
                return self.whole(seen, depth + 1)
            self.waiting.append(seen)
            return {"ref": str(seen.identity)}
        if isinstance(seen, Text):
            return {"text": cut(seen.text)}
        if isinstance(seen, float) and seen - seen != 0:
            return {"text": str(seen)}
        if isinstance(seen, int) and seen.bit_length() > 63:
            return {"text": str(seen) if seen.bit_length() < 600 else f"a number of {seen.bit_length()} bits"}
        return cut(seen) if isinstance(seen, str) else seen


def cut(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + "…"
