"""Reporting each line of a C++ or Rust solution before it runs. gdb imports this, which does it all."""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterator
from typing import Any

import gdb
import relay
from kata_runtime.snapshot import LONGEST_TEXT, Items, Record, Text
from relay import FILE, IS_RUST, Named, Relay, Visit, short_name

POINTERS = (gdb.TYPE_CODE_PTR, gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
NUMBERS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_FLT)


def run(command: str) -> str:
    return gdb.execute(command, to_string=True) or ""


def members(value: Any) -> Iterator[tuple[str, Any]]:
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            yield from members(value[field])
        elif field.name and not field.artificial and hasattr(field, "bitpos"):
            yield field.name, value[field]


def is_data(value: Any) -> bool:
    return not re.match(r"[^<]*(function<|\{closure)|.*[<{]lambda", str(value.type.strip_typedefs()))


def with_printer(printer: Any, name: str, most: int) -> object:
    hint = printer.display_hint() if hasattr(printer, "display_hint") else None
    if not hasattr(printer, "children"):
        text = printer.to_string()
        if hasattr(text, "address") and hasattr(text, "length"):
            length = min(text.length, LONGEST_TEXT + 1)
            return bytes(gdb.selected_inferior().read_memory(text.address, length)).decode(errors="replace")
        return look(text) if isinstance(text, gdb.Value) else text if hint == "string" else Text(str(text))
    stride = 2 if hint == "map" else 1
    children = [child for _, (_, child) in zip(range(stride * (most + 1)), printer.children())]
    counted = re.search(r"(?:length |with |size=)(\d+)", str(printer.to_string()))
    size = int(counted[1]) if counted else len(children) // stride
    if hint == "map":
        return Items("map", zip(children[::2], children[1::2]), size)
    return Items("set" if relay.is_set(name) else "list", children, size)


def look(value: Any) -> object:
    if not isinstance(value, gdb.Value):
        return value
    kind = value.type.strip_typedefs().unqualified()
    name = kind.name or str(kind)
    if kind.code in POINTERS:
        is_null = kind.code == gdb.TYPE_CODE_PTR and int(value) == 0
        return None if is_null else look(value.referenced_value())
    if kind.code in NUMBERS:
        read = {gdb.TYPE_CODE_BOOL: bool, gdb.TYPE_CODE_FLT: float}.get(kind.code, int)
        return chr(int(value) % (0x110000 if IS_RUST else 256)) if name == "char" else read(value)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        size = kind.range()[1] + 1
        return Items("list", (value[index] for index in range(size)), size)
    if kind.code not in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION):
        return Text(str(value))
    return look_at_struct(value, name)


def look_at_struct(value: Any, name: str) -> object:
    short = short_name(name)
    if IS_RUST and name.startswith(("core::", "alloc::")) and short in relay.WRAPPERS:
        for field in relay.WRAPPERS[short]:
            value = value.dereference() if field == "*" else value[field]
        return look(value)
    if name.startswith("core::option::Option<"):
        [(variant, inside)] = members(value)
        return look(inside["__0"]) if variant == "Some" else None
    if name.startswith(("(", "std::pair<")):
        items = [item for _, item in members(value)]
        return Items("list", items, len(items))
    if printer := gdb.default_visualizer(value):
        return with_printer(printer, name, RELAY.most)
    if name.startswith(("std::", "core::", "alloc::", "__gnu_cxx::")):
        return Text(short)
    # A struct and its first field share an address.
    identity = None if value.address is None else hash((int(value.address), short))
    return Record(identity, short, lambda: (it for it in members(value) if is_data(it[1])))


def is_own(symtab: Any) -> bool:
    return symtab is not None and bool(symtab.filename.endswith(FILE))


def depth_of(frame: Any) -> int:
    depth = 0
    while frame is not None:
        depth += is_own(frame.find_sal().symtab)
        frame = frame.older()
    return depth


def variables(frame: Any, visit: Visit) -> tuple[Named, Named]:
    blocks = [frame.block()]
    while blocks[0].function is None:
        blocks.insert(0, blocks[0].superblock)
    own: dict[str, Any] = {}
    outer = {symbol.name: symbol.value() for symbol in GLOBALS}
    start = blocks[0].function.line or visit.line
    for symbol in sorted((it for block in blocks for it in block), key=lambda it: (not it.is_argument, it.line)):
        if symbol.is_argument or symbol.is_variable and visit.is_set(symbol.name, symbol.line):
            # What a closure captures is declared before it, or nowhere.
            is_outer = symbol.name in ("this", "self") or symbol.line < start and not symbol.is_argument
            value = symbol.value(frame)
            if is_data(value):
                (outer if is_outer else own)[symbol.name] = value
    return own.items(), outer.items()


class Line(gdb.Breakpoint):
    def stop(self) -> bool:
        """gdb stops only for a new call, since a breakpoint cannot be added from here."""
        frame = gdb.selected_frame()
        call = (int(frame.read_register("sp")), frame.name())
        depth = DEPTHS[call] = DEPTHS.get(call) or depth_of(frame)
        is_new_call, line = RELAY.is_new_call(depth), frame.find_sal().line
        if visit := RELAY.next_visit(line, frame.pc()):
            RELAY.step(line, frame.name() or "", *variables(frame, visit))
        return is_new_call


class Return(gdb.FinishBreakpoint):
    def __init__(self) -> None:
        super().__init__(internal=True)
        self.depth = len(RELAY.visits)
        function: Any = gdb.selected_frame().function()
        self.declared = function.type.target()

    def stop(self) -> bool:
        RELAY.leave(self.depth, self.result())
        return False

    def result(self) -> Any:
        if self.return_value is None or not IS_RUST:
            return self.return_value
        kind = self.return_value.type.strip_typedefs()
        if relay.is_optional_pointer(str(kind)):
            # gdb reads an enum only from memory, and the call's return address is of no more use.
            spare = int(gdb.selected_frame().read_register("sp")) - 8
            register = "rax" if "x86-64" in gdb.selected_frame().architecture().name() else "x0"
            pointer = int(gdb.selected_frame().read_register(register))
            gdb.selected_inferior().write_memory(spare, pointer.to_bytes(8, "little"))
            return gdb.Value(spare).cast(self.declared.pointer()).dereference()
        # Rust returns small aggregates in registers of its own choice, where gdb reads rubbish.
        return self.return_value if kind.code in (*NUMBERS, *POINTERS) or kind.sizeof > 16 else None


def own_symtabs() -> list[Any]:
    places = gdb.decode_line(f"{FILE}:1")[1] or ()
    return list({place.symtab.static_block().start: place.symtab for place in places}.values())


def set_breakpoints(symtabs: list[Any]) -> None:
    for address, line in {entry.pc: entry.line for symtab in symtabs for entry in symtab.linetable()}.items():
        block: Any = gdb.block_for_pc(address)
        while block is not None and block.function is None:
            block = block.superblock
        # At a function's first address, its arguments are not in place.
        if block is not None and block.start != address and RELAY.is_worth_a_stop(line, block.function.print_name):
            Line(f"*{address:#x}", internal=True)


def trace() -> None:
    for setting in ("confirm off", "breakpoint always-inserted on", "print frame-arguments none"):
        run(f"set {setting}")
    for variable, file in relay.CHANNELS.items():
        run(f"set environment {variable}={file}")
    run("file " + re.sub(r"""([\s"'\\])""", r"\\\1", relay.PROGRAM))
    if IS_RUST:
        relay.add_formatters_to_path()
        importlib.import_module("gdb_lookup").register_printers(gdb.current_progspace())
    # The runtime reports a crash itself.
    run("handle all nostop noprint pass")
    RELAY.begin()
    run(f"start > {relay.STDOUT} 2> {relay.STDERR}")
    symtabs = own_symtabs()
    blocks = [] if IS_RUST else [block for it in symtabs for block in (it.global_block(), it.static_block())]
    GLOBALS.extend(it for block in blocks for it in block if it.is_variable and is_own(it.symtab))
    set_breakpoints(symtabs)
    run("continue")
    while gdb.selected_inferior().pid:
        Return()
        run("continue")


RELAY = Relay(look)
GLOBALS: list[Any] = []
# Of a call, by its stack pointer and its function.
DEPTHS: dict[tuple[int, str | None], int] = {}

try:
    trace()
except gdb.error as error:
    RELAY.end(1, str(error))
status = gdb.convenience_variable("_exitcode")
RELAY.end(1 if status is None else int(status))
