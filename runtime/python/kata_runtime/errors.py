"""Exceptions in words, with the solution's own frames only."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType

FILE = "kata_solution.py"
ONLY_PARSE_FLAG = 0x400

Frame = dict[str, object]

PYTHON_2 = {
    "xrange": "range",
    "unicode": "str",
    "basestring": "str",
    "unichr": "chr",
    "long": "int",
    "raw_input": "input",
    "cmp": "(a > b) - (a < b)",
    "maxint": "sys.maxsize",
    "iteritems": "items",
    "iterkeys": "keys",
    "itervalues": "values",
    "has_key": "the `in` operator",
    "izip": "zip",
    "imap": "map",
    "izip_longest": "zip_longest",
}


def missing_name(error: BaseException) -> str:
    """Python 3.9 has it only in the message, which ends with it in quotes."""
    quoted = str(error).split("'")[-2:-1] if isinstance(error, (NameError, AttributeError)) else []
    return getattr(error, "name", None) or "".join(quoted)


def advice(error: BaseException) -> str:
    name = missing_name(error)
    if isinstance(error, (NameError, AttributeError)) and name in PYTHON_2:
        return f"`{name}` is Python 2; in Python 3 use {PYTHON_2[name]}."
    if isinstance(error, SyntaxError) and "Missing parentheses" in str(error):
        return "That is Python 2; solutions run on Python 3."
    if isinstance(error, SyntaxError) and sys.version_info < (3, 10) and (error.text or "").split()[:1] == ["match"]:
        return "`match` needs Python 3.10 or later, and this is 3.9."
    if isinstance(error, NameError) and (name.startswith("Sorted") or name == "sortedcontainers"):
        return "Install it with: python3 -m pip install sortedcontainers"
    if isinstance(error, ModuleNotFoundError):
        install = f"If it is a package, install it with: python3 -m pip install {name.split('.')[0]}"
        return f"{install}\nIf it is your own, copy in what the solution needs."
    if type(error).__name__ == "BdbQuit":
        return "pdb stops only under `kata debug`; take it out to be judged."
    if isinstance(error, EOFError):
        return "There is nothing to read: the input comes as the function's arguments."
    if isinstance(error, SystemExit):
        return "The solution exited instead of returning an answer."
    if isinstance(error, RecursionError):
        return "The recursion never ends, or goes far deeper than 100,000."
    return ""


def column(trace: TracebackType) -> dict[str, int] | None:
    """Python knows it from 3.11 on."""
    positions = list(getattr(trace.tb_frame.f_code, "co_positions", list)())
    line, _, start, _ = positions[trace.tb_lasti // 2] if positions else [None] * 4
    return {"bytes": start} if start is not None and line == trace.tb_lineno else None


def frames(error: BaseException) -> list[Frame]:
    """Each line once, the innermost first, with how often it is on the stack."""
    found: dict[tuple[int, str], tuple[TracebackType, int]] = {}
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename == FILE and trace.tb_lineno:
            key = (trace.tb_lineno, code.co_name)
            found[key] = (trace, found.pop(key, (trace, 0))[1] + 1)
        trace = trace.tb_next
    return [
        {"line": line, "column": column(trace), "function": function, "times": times}
        for (line, function), (trace, times) in reversed(found.items())
    ]


def syntax_frames(error: BaseException, source: str) -> list[Frame]:
    if not isinstance(error, SyntaxError) or not error.lineno:
        return []
    # The parser counts characters, unless it can read the line from a file. Later stages count bytes.
    unit, line, offset = "bytes", error.lineno, error.offset
    try:
        compile(source, "", "exec", ONLY_PARSE_FLAG)
    except SyntaxError as again:
        unit, line, offset = "chars", again.lineno or line, again.offset
    return [{"line": line, "column": {unit: max((offset or 0) - 1, 0)}}]


def describe(error: BaseException) -> str:
    words = error.msg if isinstance(error, SyntaxError) and error.filename == FILE else str(error)[:2000]
    return "\n".join(filter(None, [f"{type(error).__name__}: {words}".rstrip(": "), advice(error)]))
