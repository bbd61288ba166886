"""Stands in, under Wine, for a compiler that has no Windows build at hand.

It has the host's cross compiler do the work, so what kata then runs is a real Windows program.
Wine can start a host program but not wait for it, so the two talk through files.
"""

import ctypes
import json
import os
import re
import shlex
import sys
import tempfile
import time
from pathlib import Path


def on_host(text: str) -> str:
    """A path, or an argument that ends in one."""
    match = re.search(r"[A-Z]:[\\/].*", text)
    if not match:
        return text
    drive = os.environ["BRIDGE_DRIVE_C"] if match[0][0] == "C" else ""
    return text[: match.start()] + drive + match[0][2:].replace("\\", "/")


def run_on_host(script: Path) -> None:
    windows = getattr(ctypes, "windll").kernel32
    # STARTUPINFOW begins with its own size.
    start_info, process_info = (ctypes.c_uint32 * 26)(104), (ctypes.c_uint32 * 6)()
    line = ctypes.create_unicode_buffer(f'sh "{on_host(str(script))}"')
    if not windows.CreateProcessW("Z:\\bin\\sh", line, None, None, False, 0, None, None, start_info, process_info):
        sys.exit("cannot start the host's shell")


def main(tool: str, *arguments: str) -> int:
    module = Path("go.mod")
    if tool == "go" and module.exists():
        text = module.read_text("utf-8")
        text = re.sub(r'".*"', lambda path: json.dumps(on_host(json.loads(path[0])), ensure_ascii=False), text)
        module.write_text(text, "utf-8", newline="\n")
    settings = [
        f"{name}={on_host(value)}" for name, value in os.environ.items() if name.startswith(("GO", "CGO", "LC_"))
    ]
    command = shlex.join(["env", *settings, f"{os.environ['BRIDGE_TOOLS']}/{tool}.sh", *map(on_host, arguments)])
    with tempfile.TemporaryDirectory(dir="C:\\") as name:
        folder, there = Path(name), shlex.quote(on_host(name))
        lines = [
            f"cd {shlex.quote(on_host(os.getcwd()))} && {command} </dev/null >{there}/out 2>{there}/err",
            f"echo $? >{there}/draft && mv {there}/draft {there}/status",
        ]
        (folder / "run").write_text("\n".join(lines), "utf-8", newline="\n")
        run_on_host(folder / "run")
        while not (folder / "status").exists():
            time.sleep(0.02)
        sys.stdout.buffer.write((folder / "out").read_bytes())
        sys.stderr.buffer.write((folder / "err").read_bytes())
        return int((folder / "status").read_text())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
