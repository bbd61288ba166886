"""Reporting each line of a C++ or Rust solution before it runs. lldb imports this, which does it all."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any

import lldb  # type: ignore[import-not-found]
import relay
from kata_runtime.snapshot import LONGEST_TEXT, Items, Record, Text
from relay import FILE, IS_RUST, Named, Relay, Visit, short_name

MAPS = ("map", "multimap", "unordered_map", "unordered_multimap", "HashMap")
# These adapt a container, which is their field `c`.
ADAPTERS = ("stack", "queue", "priority_queue")


def name_of(value: Any) -> str:
    return str(value.GetType().GetCanonicalType().GetUnqualifiedType().GetName())


def member(value: Any, name: str) -> Any:
    found = value.GetNonSyntheticValue().GetChildMemberWithName(name)
    if not found.IsValid():
        raise KeyError(name)
    return found


def children(value: Any, most: int = 1 << 16) -> Iterator[Any]:
    return (value.GetChildAtIndex(index) for index in range(value.GetNumChildren(most)))


def is_data(value: Any) -> bool:
    return not re.match(r"[^<]*(function<|\{closure)|.*\((lambda|unnamed)", name_of(value))


def scalar(value: Any, flags: int, name: str) -> object:
    if name == "bool":
        return value.GetValueAsUnsigned() != 0
    if name in ("char", "char32_t"):
        return chr(value.GetValueAsUnsigned() % (0x110000 if IS_RUST else 256))
    if flags & lldb.eTypeIsFloat:
        return float(value.GetValue())
    return value.GetValueAsSigned() if flags & lldb.eTypeIsSigned else value.GetValueAsUnsigned()


def look(value: Any) -> object:
    flags, name = value.GetType().GetCanonicalType().GetTypeFlags(), name_of(value)
    if flags & (lldb.eTypeIsPointer | lldb.eTypeIsReference):
        plain = value.GetNonSyntheticValue()
        is_null = flags & lldb.eTypeIsPointer and plain.GetValueAsUnsigned() == 0
        return None if is_null else look(plain.Dereference())
    if flags & lldb.eTypeIsScalar:
        return scalar(value, flags, name)
    if not flags & lldb.eTypeHasChildren:
        return Text(value.GetValue() or "?")
    return look_inside(value, name, bool(flags & lldb.eTypeIsArray))


def look_inside(value: Any, name: str, is_array: bool) -> object:
    short, is_library = short_name(name), name.startswith(("std::", "core::", "alloc::", "__gnu_cxx::", "&"))
    if is_library and not is_array and short in (relay.WRAPPERS if IS_RUST else ADAPTERS):
        for field in relay.WRAPPERS.get(short, ("c",)):
            value = value.GetNonSyntheticValue().Dereference() if field == "*" else member(value, field)
        return look(value)
    value.SetPreferSyntheticValue(True)
    if name.startswith("core::option::Option<"):
        return next((look(inside) for inside in children(value, 1)), None)
    if is_library and not is_array and (short in ("basic_string", "String") or name == "&str"):
        return re.sub(r"\\(.)", r"\1", value.GetSummary()[1:-1])
    if is_array or name.startswith("(") or is_library and (value.IsSynthetic() or short == "pair"):
        # lldb takes some of g++'s hash tables for empty ones.
        counted = value.GetNonSyntheticValue().GetValueForExpressionPath("._M_h._M_element_count")
        size = counted.GetValueAsUnsigned() or value.GetNumChildren(1 << 24)
        if short in MAPS and not is_array:
            return Items("map", (children(pair, 2) for pair in children(value, size)), size)
        return Items("set" if relay.is_set(name) and not is_array else "list", children(value, size), size)
    if is_library:
        return Text(short)
    # A struct and its first field share an address.
    address = value.GetLoadAddress()
    identity = None if address == lldb.LLDB_INVALID_ADDRESS else hash((address, short))
    return Record(identity, short, lambda: ((it.GetName(), it) for it in children(value) if is_data(it)))


def is_own(place: Any) -> bool:
    """`place` is a line entry or a declaration."""
    return bool(place.GetFileSpec().GetFilename() == FILE)


def variables(frame: Any, visit: Visit) -> tuple[Named, Named]:
    own = {it.GetName(): it for it in frame.GetVariables(True, False, False, True)}
    outer = {}
    for value in frame.GetVariables(False, True, not IS_RUST, True):
        declared, name = value.GetDeclaration(), value.GetName().split("::")[-1]
        if value.GetValueType() != lldb.eValueTypeVariableLocal:
            outer.update({name: value} if is_own(declared) else {})
        elif visit.is_set(name, declared.GetLine()):
            is_captured = declared.GetLine() < frame.GetFunction().GetStartAddress().GetLineEntry().GetLine()
            (outer if is_captured else own)[name] = value
    instance = own.pop("self" if IS_RUST else "this", None)
    if instance is not None and is_data(instance.Dereference()):
        outer[instance.GetName()] = instance
    elif instance is not None:
        # A lambda's instance holds what it captured.
        outer.update((it.GetName() or "this", it) for it in children(instance.Dereference()))
    return [it for it in own.items() if is_data(it[1])], [it for it in outer.items() if is_data(it[1])]


def set_breakpoints(target: Any, program: Relay) -> None:
    for unit in target.GetModuleAtIndex(0).compile_units:
        for entry in filter(is_own, unit):
            address = entry.GetStartAddress()
            function = address.GetFunction()
            if not function.IsValid() or not program.is_worth_a_stop(entry.GetLine(), function.GetName()):
                continue
            # clang leaves a loop without braces by a jump that has the line of its last statement.
            first = target.ReadInstructions(address, 1).GetInstructionAtIndex(0).GetMnemonic(target)
            if first in ("jmp", "b") and not IS_RUST and not program.leaps(entry.GetLine()):
                continue
            # In a function's prologue, its arguments are not in place.
            if address.GetFileAddress() >= function.GetStartAddress().GetFileAddress() + function.GetPrologueByteSize():
                target.BreakpointCreateBySBAddress(address)


def returned(frame: Any, kind: Any) -> Any:
    """Just after a call: its result, if that came back in one register."""
    flags = kind.GetCanonicalType().GetTypeFlags()
    if not flags & (lldb.eTypeIsScalar | lldb.eTypeIsPointer) and not relay.is_optional_pointer(kind.GetName()):
        return None
    registers = map(frame.FindRegister, ("xmm0", "v0") if flags & lldb.eTypeIsFloat else ("rax", "x0"))
    register = next((it for it in registers if it.IsValid()), None)
    return register and lldb.target.CreateValueFromData("returned", register.GetData(), kind)


def follow(process: Any, program: Relay) -> None:
    # For each call under way: where it returns to, its caller's frame, and the type of its result.
    exits: list[tuple[int, int, Any]] = []
    watched: set[int] = set()
    while process.GetState() == lldb.eStateStopped:
        for thread in (it for it in process if it.GetStopReason() == lldb.eStopReasonBreakpoint):
            frame = thread.GetFrameAtIndex(0)
            if exits and exits[-1][:2] == (frame.GetPC(), frame.GetCFA()):
                program.leave(len(exits), returned(frame, exits.pop()[2]))
            entry = frame.GetLineEntry()
            if not is_own(entry) or frame.GetPC() in watched:
                continue
            depth = sum(is_own(it.GetLineEntry()) for it in thread)
            if program.is_new_call(depth):
                caller = thread.GetFrameAtIndex(1)
                exits[depth - 1 :] = [
                    (caller.GetPC(), caller.GetCFA(), frame.GetFunction().GetType().GetFunctionReturnType())
                ]
                if not has_breakpoint(caller.GetPC()):
                    lldb.target.BreakpointCreateByAddress(caller.GetPC())
                    watched.add(caller.GetPC())
            del exits[depth:]
            if visit := program.next_visit(entry.GetLine(), frame.GetPC()):
                program.step(entry.GetLine(), frame.GetFunctionName(), *variables(frame, visit))
        process.Continue()


def has_breakpoint(address: int) -> bool:
    return any(it.FindLocationByAddress(address).IsValid() for it in lldb.target.breakpoint_iter())


def __lldb_init_module(debugger: Any, _session: object) -> None:
    program = Relay(look)
    debugger.SetAsync(False)
    lldb.target = debugger.CreateTarget(relay.PROGRAM)
    debugger.HandleCommand(f"settings set target.max-string-summary-length {LONGEST_TEXT + 1}")
    if IS_RUST:
        relay.add_formatters_to_path()
        debugger.HandleCommand("command script import lldb_lookup")
        with open(os.path.join(relay.FORMATTERS, "lldb_commands"), encoding="utf-8") as commands:
            for command in commands:
                debugger.HandleCommand(command)
    set_breakpoints(lldb.target, program)
    program.begin()
    launch, error = lldb.SBLaunchInfo([]), lldb.SBError()
    launch.SetEnvironmentEntries([f"{name}={it}" for name, it in {**os.environ, **relay.CHANNELS}.items()], False)
    launch.SetLaunchFlags(0)
    launch.AddOpenFileAction(0, os.devnull, True, False)
    launch.AddOpenFileAction(1, relay.STDOUT, False, True)
    launch.AddOpenFileAction(2, relay.STDERR, False, True)
    process = lldb.target.Launch(launch, error)
    if error.Fail():
        program.end(1, error.GetCString())
    follow(process, program)
    program.end(process.GetExitStatus())
