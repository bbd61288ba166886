"""Listing what a solution defines, for kata to choose from."""

from __future__ import annotations

from types import FunctionType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # Takes a question and the candidates, and gives the indexes of those to call.
    Ask = Callable[[str, list[dict[str, object]]], list[int]]

VARARGS_FLAG = 0x04
ANY_NUMBER = [0, 255]


def underlying(function: Any) -> FunctionType | None:
    function = getattr(function, "__func__", function)
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function if isinstance(function, FunctionType) else None


def arity(owner: Any, name: str) -> list[int]:
    """The least and the most arguments that it takes. `owner` is a class or the module."""
    function = underlying(getattr(owner, name))
    if function is None or function.__code__.co_flags & VARARGS_FLAG:
        return ANY_NUMBER
    raw = next((vars(base)[name] for base in getattr(owner, "__mro__", ()) if name in vars(base)), None)
    most = function.__code__.co_argcount - (raw is not None and not isinstance(raw, staticmethod))
    # A method without `self` takes no number at all.
    return [max(most - len(function.__defaults__ or ()), 0), most] if most >= 0 else [1, 0]


def candidate(owner: Any, owner_name: str | None, name: str) -> dict[str, object]:
    value = getattr(owner, name, None)
    if not callable(value) or isinstance(value, type) or name == "__init__":
        return {"name": name, "owner": owner_name, "access": "by_name", "takes": {"unchecked": None}}
    access = "private" if name[0] == "_" else "public"
    return {"name": name, "owner": owner_name, "access": access, "takes": {"between": arity(owner, name)}}


def choose(module: Any, ask: Ask, is_class: bool) -> list[tuple[Any, str]]:
    """For the entry or for each method: the class or module that has it, and its name there."""
    places: list[tuple[Any, str | None, str]] = []
    for key, value in list(vars(module).items()):
        if key == "Solution" or isinstance(value, type) and value.__module__ == module.__name__:
            names = [name for name in dir(value) if not name.startswith("__") or name == "__init__"]
            # A constructor may put a function where the class has a slot or a placeholder.
            places += [(value, key, name) for name in names if is_class or callable(getattr(value, name, None))]
        elif callable(value) and (plain := underlying(value)) and plain.__module__ == module.__name__:
            places.append((module, None, key))
    chosen = ask("functions", [candidate(*place) for place in places])
    return [(places[index][0], places[index][2]) for index in chosen]
