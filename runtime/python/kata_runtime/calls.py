"""Finding what to call in a solution, and calling it on one input."""

from __future__ import annotations

from time import perf_counter_ns
from types import FunctionType

from . import convert

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # Takes an input, and returns the result and the nanoseconds that it took.
    Caller = Callable[[list[Any]], tuple[Any, int]]
    Plan = dict[str, Any]

VARARGS_FLAG = 0x04


class NoEntry(Exception):
    """Its text says what does not fit, and is empty when nothing was found."""


def kinds_of(function: Plan) -> list[str]:
    return [param["type"] for param in function["params"]]


def named(function: Plan, names: list[str]) -> str | None:
    """The kata's own spelling if it is there, else any other case of it or of an alias."""
    if function["name"] in names:
        return str(function["name"])
    wanted = [name.replace("_", "").lower() for name in [function["name"], *function["aliases"]]]
    return next((name for name in names if name[0] != "_" and name.replace("_", "").lower() in wanted), None)


def underlying(function: Any) -> FunctionType | None:
    function = getattr(function, "__func__", function)
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function if isinstance(function, FunctionType) else None


def is_own(function: Any) -> bool:
    plain = underlying(function)
    return plain is not None and plain.__module__ == "solution"


def takes(owner: Any, name: str, wanted: Plan) -> bool:
    """Whether it can be called with the kata's arguments. `owner` is a class or the module."""
    function = underlying(getattr(owner, name))
    if function is None or function.__code__.co_flags & VARARGS_FLAG:
        return True
    raw = next((vars(base)[name] for base in getattr(owner, "__mro__", ()) if name in vars(base)), None)
    count = sum(kind != "cycle-position" for kind in kinds_of(wanted))
    count += raw is not None and not isinstance(raw, staticmethod)
    most = function.__code__.co_argcount
    return most - len(function.__defaults__ or ()) <= count <= most


def checked(owner: Any, name: str, wanted: Plan) -> str:
    if not takes(owner, name, wanted):
        raise NoEntry(f"{name} has the wrong number of parameters")
    return name


def own_classes(module: Any) -> list[Any]:
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    return [found for found in classes if found.__module__ == module.__name__]


def find_function(signature: Plan, module: Any) -> tuple[Any, str]:
    """The class or module that has the entry, and the entry's name there."""
    entry = signature["entry"]
    likely = [*([module.Solution] if hasattr(module, "Solution") else []), module]

    def functions(owner: Any) -> list[str]:
        values = {name: getattr(owner, name, None) for name in dir(owner) if name[0] != "_"}
        return [name for name, value in values.items() if is_own(value) or owner is not module and callable(value)]

    for owner in [*likely, *own_classes(module)]:
        if name := named(entry, functions(owner)):
            return owner, checked(owner, name, entry)
    for owner in [] if signature["by_name_only"] else likely:
        fitting = [name for name in functions(owner) if name != "main" and takes(owner, name, entry)]
        if len(fitting) == 1:
            return owner, fitting[0]
        if fitting:
            raise NoEntry(f"nothing is called {entry['name']}, and any of {', '.join(fitting)} could be meant")
    raise NoEntry("")


def find_class(signature: Plan, module: Any) -> tuple[Any, dict[str, str]]:
    """The class, and its own name for each of the kata's methods."""
    methods = signature["methods"]
    classes = {found.__name__: found for found in own_classes(module)}
    fitting = (name for name, found in classes.items() if named(methods[0], dir(found)))
    chosen = named(signature["entry"], list(classes)) or next(fitting, None)
    if chosen is None:
        raise NoEntry("")
    found, names = classes[chosen], {}
    for method in methods:
        name = named(method, dir(found))
        if name is None:
            raise NoEntry(f"{chosen} has no method {method['name']}")
        names[method["name"]] = checked(found, name, method)
    return found, names


def function_caller(signature: Plan, module: Any) -> Caller:
    owner, name = find_function(signature, module)
    kinds, returns = kinds_of(signature["entry"]), signature["entry"]["returns"]
    in_place = signature["in_place"]
    is_plain = not any(map(convert.is_linked, [*kinds, returns])) and in_place is None

    def call(values: list[Any]) -> tuple[Any, int]:
        arguments = values if is_plain else convert.arguments(kinds, values, vars(module))
        is_copy = returns in ("graph", "random-list")
        originals = convert.reachable(returns, arguments[0]) if is_copy else []
        start = perf_counter_ns()
        result = getattr(owner if owner is module else owner(), name)(*arguments)
        time = perf_counter_ns() - start
        if is_plain:
            return result, time
        if is_copy:
            return convert.read_copy(returns, result, originals, values[0]), time
        if in_place is None:
            return convert.read(returns, result), time
        return [None if returns == "void" else result, convert.read(kinds[in_place], arguments[in_place])], time

    return call


def class_caller(signature: Plan, module: Any) -> Caller:
    found, names = find_class(signature, module)
    namespace = vars(module)
    plans = {
        method["name"]: (names[method["name"]], kinds_of(method), method["returns"]) for method in signature["methods"]
    }
    is_plain = not any(convert.is_linked(kind) for _, kinds, returns in plans.values() for kind in [*kinds, returns])

    def call(values: list[Any]) -> tuple[Any, int]:
        calls = zip(*values)
        arguments = convert.arguments(kinds_of(signature["entry"]), next(calls)[1], namespace)
        start = perf_counter_ns()
        instance = found(*arguments)
        results: list[Any] = [None]
        for method, arguments in calls:
            name, kinds, returns = plans[method]
            if is_plain:
                result = getattr(instance, name)(*arguments)
            else:
                result = convert.read(returns, getattr(instance, name)(*convert.arguments(kinds, arguments, namespace)))
            # A later call may change a list that this one returned.
            results.append(None if returns == "void" else result[:] if type(result) is list else result)
        return results, perf_counter_ns() - start

    return call


def round_trip_caller(signature: Plan, module: Any) -> Caller:
    found, names = find_class(signature, module)
    write, read = names.values()
    kind = signature["entry"]["returns"]

    def call(values: list[Any]) -> tuple[Any, int]:
        original, decoy = (convert.build(kind, value, vars(module)) for value in values)
        start = perf_counter_ns()
        text = getattr(found(), write)(original)
        # None is a common way to write an empty tree, and can hide nothing.
        if not isinstance(text, str | None):
            raise convert.BadAnswer(f"{write} must return a str, not {type(text).__name__}")
        getattr(found(), write)(decoy)
        result = getattr(found(), read)(text)
        time = perf_counter_ns() - start
        return convert.read(kind, result), time

    return call


def caller(signature: Plan, module: Any) -> Caller:
    makers = {"function": function_caller, "class": class_caller, "round-trip": round_trip_caller}
    return makers[signature["shape"]](signature, module)
