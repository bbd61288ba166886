"""The two channels to kata."""

from __future__ import annotations

import json
import os

from . import convert

# Preparing the runtime imports this too, and has no channels.
RESULTS = os.open(os.environ.get("KATA_RESULTS", os.devnull), os.O_WRONLY | getattr(os, "O_BINARY", 0))
INPUTS = open(os.environ.get("KATA_INPUTS", os.devnull), encoding="utf-8", newline="\n")

to_json = json.JSONEncoder(separators=(",", ":"), default=convert.plain).encode
from_json = json.JSONDecoder().raw_decode


def send(record: str) -> None:
    data = (record + "\n").encode()
    while data:
        data = data[os.write(RESULTS, data) :]


def ask(question: str, candidates: list[dict[str, object]]) -> list[int]:
    """The indexes that kata chooses."""
    send(f"{question} {to_json(candidates)}")
    chosen: list[int] = from_json(INPUTS.readline().removeprefix("chosen "))[0]
    return chosen
