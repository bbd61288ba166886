"""Running a solution's top level among LeetCode's ambient names."""

from __future__ import annotations
import __future__

import sys
from types import CodeType, ModuleType

from . import ambient, convert, nodes, recursion, strangers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def compiled(source: str, file: str) -> CodeType:
    # Annotations are not evaluated, so they may name types that come later.
    code: CodeType = compile(source, file, "exec", __future__.annotations.compiler_flag)
    return code


def load(plan: dict[str, Any], code: CodeType, source: str, names: dict[str, str]) -> ModuleType:
    module = sys.modules["solution"] = ModuleType("solution")
    if sys.version_info < (3, 10):
        from . import backports

        backports.install(module, source)
    if sys.version_info < (3, 14) and any(name in source for name in ambient.NEWER):
        from . import newer

        newer.install()
    recursion.deepen_searches(module)
    ambient.provide(code, module, names)
    returns = plan["signature"]["entry"]["returns"]
    for kind in ("linked-list", "tree", *([returns] if returns in convert.NODES else [])):
        setattr(module, *convert.NODES[kind])
    if plan["outside"]:
        ambient.import_from_outside(plan["outside"], module)
    strangers.run_top_level(code, module, source)
    nodes.make_printable(vars(module))
    return module
