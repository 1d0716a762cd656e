"""Tells from Linux's /proc whether a tree of processes waits for its input. See proc(5)."""
import os
import re
import select
import struct

_GENERIC = {63: "read", 65: "read", 73: "ppoll", 72: "pselect", 22: "epoll",
            101: "sleep", 115: "sleep"}
_CALLS = {
    "x86_64": {0: "read", 19: "read", 7: "poll", 271: "ppoll", 23: "select", 270: "pselect",
               232: "epoll", 281: "epoll", 35: "sleep", 230: "sleep"},
    "aarch64": _GENERIC,
    "riscv64": _GENERIC,
}.get(os.uname().machine, {})

_PATIENT_SECONDS = 5
"""A poll that gives up sooner is an event loop's pause, after which it may print more."""

_MAX_DESCRIPTORS = 1024
_STATE = re.compile(rb"\nState:\t(.)")


def _read(path):
    file = os.open(path, os.O_RDONLY)
    try:
        return os.read(file, 1 << 16)
    finally:
        os.close(file)


def _memory(thread, address, count):
    file = os.open(thread + "/mem", os.O_RDONLY)
    try:
        return os.pread(file, count, address)
    finally:
        os.close(file)


def _blocked(root):
    """Returns how often each thread has run, or None unless all are blocked."""
    found = {}
    processes = [root]
    for process in processes:
        for number in os.listdir(f"/proc/{process}/task"):
            thread = f"/proc/{process}/task/{number}"
            status = _read(thread + "/status")
            state = _STATE.search(status)[1]
            if state not in b"SZ":
                return None
            if state == b"S":
                found[thread] = status.partition(b"\nvoluntary_ctxt_switches")[2]
                processes += map(int, _read(thread + "/children").split())
    return found


def _is_patient(thread, call, arguments):
    if call in ("poll", "epoll"):
        millis = arguments[2 if call == "poll" else 3] & 0xFFFFFFFF
        return millis >= 1000 * _PATIENT_SECONDS
    address = arguments[2 if call == "ppoll" else 4]
    return not address or struct.unpack("q", _memory(thread, address, 8))[0] >= _PATIENT_SECONDS


def _awaited(thread, call, arguments):
    """Returns the descriptors that a blocked call wants to read."""
    if call == "read":
        return arguments[:1]
    if not call or not _is_patient(thread, call, arguments):
        return []
    if call == "epoll":
        watched = re.findall(rb"tfd: *(\d+) +events: *(\w+)",
                             _read(f"{thread}/fdinfo/{arguments[0]}"))
        return [int(each) for each, events in watched if int(events, 16) & select.EPOLLIN]
    if call in ("poll", "ppoll"):
        entries = _memory(thread, arguments[0], 8 * min(arguments[1], _MAX_DESCRIPTORS))
        return [each for each, events, _ in struct.iter_unpack("ihh", entries)
                if each >= 0 and events & select.POLLIN]
    count = min(arguments[0], _MAX_DESCRIPTORS) if arguments[1] else 0
    bits = int.from_bytes(_memory(thread, arguments[1], (count + 7) // 8), "little")
    return [each for each in range(count) if bits >> each & 1]


def waits(root, names):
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
                for each in _awaited(thread, call, [int(each, 16) for each in arguments]))
        # If none has run between two looks, there was a moment at which all were blocked.
        return reading and _blocked(root) == before
    except (OSError, OverflowError, ValueError, struct.error):
        return False  # A thread has ended or moved on during the look.
