"""Reporting each line of the solution before it runs, through Python's tracing hook."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence, Set
from types import FrameType, ModuleType
from typing import TYPE_CHECKING, Any

from . import errors, nodes
from .channel import INPUTS, send, to_json
from .snapshot import Items, Record, Snapshot, Text

if TYPE_CHECKING:
    from .calls import Caller

# Python 3.12 runs most of these within their function, so they are no calls in any version.
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


def is_data(value: object) -> bool:
    return not callable(value) and not isinstance(value, (ModuleType, type(annotations)))


def fields(value: Any) -> Iterator[tuple[str, Any]]:
    slots = [name for base in type(value).__mro__ for name in vars(base).get("__slots__", ())]
    for name in [*getattr(value, "__dict__", ()), *slots]:
        if hasattr(value, name) and is_data(getattr(value, name)):
            yield name, getattr(value, name)


def look(value: Any) -> object:
    """It never runs an iterator, which would change what the solution does."""
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, Mapping):
        return Items("map", value.items(), len(value))
    if isinstance(value, (Set, Sequence)):
        return Items("set" if isinstance(value, Set) else "list", value, len(value))
    if type(value).__module__ in ("solution", nodes.__name__):
        return Record(id(value), type(value).__name__, lambda: fields(value))
    has_own_repr = getattr(type(value), "__repr__") is not object.__repr__ and not isinstance(value, Iterator)
    return Text(repr(value) if has_own_repr and is_data(value) else type(value).__name__)


def is_shown(frame: FrameType) -> bool:
    code = frame.f_code
    if code.co_filename != errors.FILE or code.co_name in COMPREHENSIONS:
        return False
    return code.co_name != "__init__" or type(frame.f_locals.get("self")).__name__ not in nodes.NAMES


class Tracer:
    def __init__(self, most: int) -> None:
        self.most, self.depth, self.is_raising = most, 0, False

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        if not is_shown(frame):
            return None
        self.depth += 1
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        snapshot = Snapshot(look, self.most)
        if event == "line":
            self.report(snapshot, step(frame, snapshot))
        elif event == "return":
            self.report(snapshot, {} if self.is_raising else {"returned": snapshot.variable(argument)})
            self.depth -= 1
        if event != "return":
            self.is_raising = event == "exception" and not issubclass(argument[0], StopIteration)
        return self.on_event

    def report(self, snapshot: Snapshot, event: dict[str, object]) -> None:
        send("trace " + to_json({**event, "depth": self.depth, "objects": snapshot.objects}))
        INPUTS.readline()


def step(frame: FrameType, snapshot: Snapshot) -> dict[str, object]:
    code = frame.f_code
    own = {name: value for name, value in frame.f_locals.items() if is_data(value)}
    outer = {name: own.pop(name) for name in ("self", *code.co_freevars) if name in own}
    outer.update((name, frame.f_globals[name]) for name in code.co_names if is_data(frame.f_globals.get(name, look)))
    # Those that a closure captures are listed last, even if they are parameters.
    own = {**{name: own[name] for name in code.co_varnames if name in own}, **own}
    return {
        "line": frame.f_lineno,
        "function": code.co_name.strip("<>"),
        "own": snapshot.variables(own.items()),
        "outer": snapshot.variables(outer.items()),
    }


def traced(call: Caller, most: int) -> Caller:
    sys.breakpointhook = lambda *_arguments, **_options: None

    def traced_call(values: list[Any]) -> tuple[Any, int]:
        sys.settrace(Tracer(most).on_call)
        try:
            return call(values)
        finally:
            sys.settrace(None)

    return traced_call
