"""Exceptions in words, with the solution's own frames only."""

from __future__ import annotations

FILE = "kata_solution.py"
MOST_FRAMES = 8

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


def advice(error: BaseException) -> str:
    name = getattr(error, "name", None) or ""
    if isinstance(error, (NameError, AttributeError)) and name in PYTHON_2:
        return f"`{name}` is Python 2; in Python 3 use {PYTHON_2[name]}."
    if isinstance(error, SyntaxError) and "Missing parentheses" in str(error):
        return "That is Python 2; solutions run on Python 3."
    if isinstance(error, NameError) and (name.startswith("Sorted") or name == "sortedcontainers"):
        return "Install it with: python3 -m pip install sortedcontainers"
    if isinstance(error, ModuleNotFoundError):
        return f"If it is a package, install it with: python3 -m pip install {name.split('.')[0]}"
    if isinstance(error, EOFError):
        return "There is nothing to read: the input comes as the function's arguments."
    if isinstance(error, SystemExit):
        return "The solution exited instead of returning an answer."
    if isinstance(error, RecursionError):
        return "The recursion never ends, or goes far deeper than 100,000."
    return ""


def place(number: int, lines: list[str], where: str = "") -> str:
    text = lines[number - 1].strip() if 0 < number <= len(lines) else ""
    return f"{FILE}:{number}{where}\n    {text}".rstrip()


def describe(error: BaseException, source: str) -> str:
    lines = source.split("\n")
    # Each line once, where it comes last, with how often it comes.
    frames: dict[tuple[int, str], int] = {}
    trace = error.__traceback__
    while trace is not None:
        code = trace.tb_frame.f_code
        if code.co_filename == FILE:
            frame = (trace.tb_lineno or 0, code.co_name)
            frames[frame] = frames.pop(frame, 0) + 1
        trace = trace.tb_next
    parts = ["…"] if len(frames) > MOST_FRAMES else []
    for (number, function), count in list(frames.items())[-MOST_FRAMES:]:
        parts.append(place(number, lines, f", in {function}" + (f" ({count:,} times)" if count > 1 else "")))
    words = str(error)[:2000]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        parts.append(place(error.lineno or 1, lines))
        words = error.msg
    parts += [f"{type(error).__name__}: {words}".rstrip(": "), advice(error)]
    return "\n".join(filter(None, parts))
