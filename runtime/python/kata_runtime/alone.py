"""Making the call in call.json with no kata around, and printing its result."""

from __future__ import annotations

import json
import pdb
import sys
import traceback
from bdb import BdbQuit
from pathlib import Path
from types import FrameType
from typing import Any

from . import ambient, calls, loading, nodes, recursion
from .channel import to_json

FOLDER = Path(__file__).resolve().parent.parent


class Debugger(pdb.Pdb):
    """Silent until the first line of one of the `entries`."""

    def __init__(self, entries: set[str]) -> None:
        super().__init__(skip=["kata_runtime.*"])
        self.entries, self.has_arrived = entries, False

    def stop_here(self, frame: FrameType) -> bool:
        is_entry = frame.f_globals.get("__name__") == "solution" and frame.f_code.co_name in self.entries
        if not self.has_arrived and is_entry:
            self.has_arrived = type(frame.f_locals.get("self")).__name__ not in nodes.NAMES
            # pdb would stop at the call, and its first line is wanted.
            self.entering = frame
        return self.has_arrived and super().stop_here(frame)

    def user_call(self, frame: FrameType, argument_list: Any) -> None:
        if frame is not self.entering:
            super().user_call(frame, argument_list)


def main() -> None:
    plan = json.loads((FOLDER / "call.json").read_text("utf-8"))
    source = (FOLDER / "solution.py").read_text("utf-8")
    code = loading.compiled(source, plan["shown_as"] or str(FOLDER / "solution.py"))
    recursion.raise_limit()
    module = loading.load(plan, code, source, ambient.list_names())

    def by_name(_question: str, candidates: list[dict[str, object]]) -> list[int]:
        named = [{"name": it["name"], "owner": it["owner"]} for it in candidates]
        return [named.index(chosen) for chosen in plan["chosen"]]

    call, values = calls.caller(plan["signature"], module, by_name), json.loads(plan["input"])
    if "--pdb" not in sys.argv:
        print(to_json(call(values)[0]))
        return
    entries = {chosen["name"] for chosen in plan["chosen"]}
    debugger = Debugger(entries | ({"__init__"} if plan["signature"]["shape"] == "class" else set()))
    try:
        answer = debugger.runcall(call, values)
    except Exception as error:
        print("".join(traceback.format_exception_only(type(error), error)), end="")
        if not isinstance(error, BdbQuit):
            pdb.post_mortem(error.__traceback__)
    else:
        if answer is not None:
            print(to_json(answer[0]))
