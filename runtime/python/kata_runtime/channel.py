"""The two descriptors to kata."""

from __future__ import annotations

import json
import os

from . import convert

RESULTS, INPUTS = 3, 4

to_json = json.JSONEncoder(separators=(",", ":"), default=convert.plain).encode
from_json = json.JSONDecoder().raw_decode


def send(record: str) -> None:
    data = (record + "\n").encode()
    while data:
        data = data[os.write(RESULTS, data) :]


def ask(question: str, candidates: list[dict[str, object]]) -> list[int]:
    """The indexes that kata chooses. It sends no input before `ready`, so none is read by mistake."""
    send(f"{question} {to_json(candidates)}")
    with open(INPUTS, encoding="utf-8", closefd=False) as replies:
        chosen: list[int] = from_json(replies.readline().removeprefix("chosen "))[0]
    return chosen
