"""Tells from Linux's /proc whether a tree of processes waits for its input. See proc(5)."""

from __future__ import annotations

import os
import re
import select
import struct

_GENERIC = {"read": [63, 65], "ppoll": [73], "pselect": [72], "epoll": [22], "sleep": [101, 115]}
_X86 = {
    "read": [0, 19],
    "poll": [7],
    "ppoll": [271],
    "select": [23],
    "pselect": [270],
    "epoll": [232, 281],
    "sleep": [35, 230],
}
_NUMBERS = {"x86_64": _X86, "aarch64": _GENERIC, "riscv64": _GENERIC}.get(os.uname().machine, {})
_CALLS = {number: call for call, numbers in _NUMBERS.items() for number in numbers}

_PATIENT_SECONDS = 5
"""A poll that gives up sooner is an event loop's pause, after which it may print more."""

_MAX_DESCRIPTORS = 1024


def _read(path: str, start: int = 0, count: int = 1 << 16) -> bytes:
    file = os.open(path, os.O_RDONLY)
    try:
        return os.pread(file, count, start)
    finally:
        os.close(file)


def _blocked(root: int) -> dict[str, bytes] | None:
    """Returns how often each thread has run, or None unless all are blocked."""
    found = {}
    processes = [root]
    for process in processes:
        for number in os.listdir(f"/proc/{process}/task"):
            thread = f"/proc/{process}/task/{number}"
            status = _read(thread + "/status")
            state = status.partition(b"\nState:\t")[2][:1]
            if state not in (b"S", b"Z"):
                return None
            if state == b"S":
                found[thread] = status.partition(b"\nvoluntary_ctxt_switches")[2]
                processes += map(int, _read(thread + "/children").split())
    return found


def _is_patient(thread: str, call: str, arguments: list[int]) -> bool:
    if call in ("poll", "epoll"):
        millis = arguments[2 if call == "poll" else 3] & 0xFFFFFFFF
        return millis >= 1000 * _PATIENT_SECONDS
    address = arguments[2 if call == "ppoll" else 4]
    return (
        not address or struct.unpack("q", _read(thread + "/mem", address, 8))[0] >= _PATIENT_SECONDS
    )


def _awaited(thread: str, call: str | None, arguments: list[int]) -> list[int]:
    """Returns the descriptors that a blocked call wants to read."""
    if call == "read":
        return arguments[:1]
    if not call or not _is_patient(thread, call, arguments):
        return []
    if call == "epoll":
        watched = re.findall(
            rb"tfd: *(\d+) +events: *(\w+)", _read(f"{thread}/fdinfo/{arguments[0]}")
        )
        return [int(each) for each, events in watched if int(events, 16) & select.EPOLLIN]
    if call in ("poll", "ppoll"):
        entries = _read(thread + "/mem", arguments[0], 8 * min(arguments[1], _MAX_DESCRIPTORS))
        return [
            each
            for each, events, _ in struct.iter_unpack("ihh", entries)
            if each >= 0 and events & select.POLLIN
        ]
    count = min(arguments[0], _MAX_DESCRIPTORS) if arguments[1] else 0
    bits = int.from_bytes(_read(thread + "/mem", arguments[1], (count + 7) // 8), "little")
    return [each for each in range(count) if bits >> each & 1]


def waits(root: int, names: tuple[str, ...]) -> bool:
    """Returns whether all are blocked, none in a sleep, and one on a file with one of the names."""
    try:
        before = _blocked(root)
        reading = False
        for thread in before or ():
            number, *arguments = _read(thread + "/syscall").split()
            call = _CALLS.get(int(number)) if number.isdigit() else None
            if call == "sleep" or number == b"running":
                return False
            reading = reading or any(
                os.readlink(f"{thread}/fd/{each}") in names
                for each in _awaited(thread, call, [int(each, 16) for each in arguments])
            )
        # If none has run between two looks, there was a moment at which all were blocked.
        return reading and _blocked(root) == before
    except (OSError, OverflowError, ValueError, struct.error):
        return False  # A thread has ended or moved on during the look.
