"""Loading the solution and answering each input."""

from __future__ import annotations
import __future__

import _thread
import json
import os
import sys
from types import ModuleType

from . import ambient, calls, convert, errors, recursion
from .channel import INPUTS, from_json, send, to_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

# Windows refuses 256 MB.
STACK_BYTES = 255 << 20
# One level of a memoised recursion through a generator takes up to five frames.
RECURSION_LIMIT = 550_000


def traced(kind: str, frames: list[errors.Frame], error: BaseException) -> str:
    return f"{kind} {to_json(frames)} {to_json(errors.describe(error))}"


def fault(error: BaseException) -> str:
    if isinstance(error, convert.BadAnswer):
        return f"bad {to_json(str(error))}"
    return traced("memory" if isinstance(error, MemoryError) else "error", errors.frames(error), error)


def load(plan: dict[str, Any], source: str) -> ModuleType:
    try:
        # Annotations are not evaluated, so they may name types that come later.
        code = compile(source, errors.FILE, "exec", __future__.annotations.compiler_flag)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        stop(traced("compile", errors.syntax_frames(error, source), error))
    module = sys.modules["solution"] = ModuleType("solution")
    if sys.version_info < (3, 10):
        from . import backports

        backports.install(module, source)
    recursion.deepen_searches(module)
    ambient.provide(code, module)
    returns = plan["signature"]["entry"]["returns"]
    for kind in ("linked-list", "tree", *([returns] if returns in convert.NODES else [])):
        setattr(module, *convert.NODES[kind])
    if plan["outside"]:
        ambient.import_from_outside(plan["outside"], module)
    exec(code, vars(module))
    return module


def answer(call: calls.Caller, line: str) -> str:
    result, time = call(from_json(line)[0])
    try:
        return f"ok {time} {to_json(result)}"
    except (TypeError, ValueError, RecursionError) as error:
        raise convert.BadAnswer(f"the result cannot be written down: {error}") from None


def stop(record: str) -> NoReturn:
    send(record)
    os._exit(0)


def serve() -> None:
    with open("plan.json", encoding="utf-8") as plan_file, open(errors.FILE, encoding="utf-8") as source_file:
        plan, source = json.load(plan_file), source_file.read()
    send("started")
    try:
        module = load(plan, source)
        call = calls.caller(plan["signature"], module)
    except BaseException as error:
        stop(fault(error))
    send("ready")
    own_id = os.getpid()
    for line in INPUTS:
        try:
            record = answer(call, line)
        except BaseException as error:
            record = fault(error)
        if os.getpid() != own_id:
            os._exit(0)  # A forked copy must not answer too.
        send(record)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        getattr(stream, "reconfigure")(errors="backslashreplace")
    getattr(sys, "meta_path").append(ambient.SitePackages())
    sys.setrecursionlimit(RECURSION_LIMIT)
    # Solutions set a limit in order to raise it, but theirs is usually below ours.
    vars(sys)["setrecursionlimit"] = lambda _limit: None
    done = _thread.allocate_lock()
    done.acquire()

    def work() -> None:
        try:
            recursion.raise_c_limit()
            serve()
        finally:
            done.release()

    _thread.stack_size(STACK_BYTES)
    _thread.start_new_thread(work, ())
    done.acquire()
    os._exit(0)
