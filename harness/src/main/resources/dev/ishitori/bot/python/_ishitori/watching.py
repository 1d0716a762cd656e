"""Loads under watch, to learn which statements must be skipped.

Nothing that is raised can be sure to end a loop with a bare `except:`. So the whole process ends
at a statement that will not, and the harness starts another that leaves it out.
"""

from __future__ import annotations

import ast
import io
import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType

from . import keyboard, sources
from .loading import Loader
from .shapes import Any, Scope

_MAX_LINES = 5_000_000
_MAX_CPU_SECONDS = 5
_MAX_SECONDS = 10


def _tracer() -> Callable[[FrameType, str, object], Any]:
    lines = 0

    def count(frame: FrameType, event: str, arg: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > _MAX_LINES:
            os._exit(0)
        return count

    return lambda frame, event, arg: count if frame.f_code.co_filename in sources.own else None


def _end_after(cpu_seconds: int, seconds: int) -> None:
    """Zeros stop the clocks."""
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
    signal.setitimer(signal.ITIMER_REAL, seconds)


class WatchedLoader(Loader):
    """Tells the harness which statement it is in, and ends at one that has to be skipped."""

    def __init__(self, skipped: list[str], course: list[str], out: io.TextIOWrapper) -> None:
        super().__init__(skipped, course)
        self.out = out
        self.running = [""]

    def errors(self) -> Iterator[tuple[str, ast.stmt, Exception]]:
        """Yields the statements that threw, but for a name that an earlier one left unset."""
        for index, (where, statement, error) in enumerate(self.abandoned):
            if isinstance(error, Exception) and not (index and isinstance(error, NameError)):
                yield where, statement, error

    def _tell(self, line: str) -> None:
        self.out.write(line + "\n")
        self.out.flush()

    def watch(self) -> None:
        """Starts the clocks for the innermost statement, as an import runs one inside another."""
        self._tell("S" + self.running[-1])
        _end_after(_MAX_CPU_SECONDS, _MAX_SECONDS)

    def answer(self, kind: str, value: object) -> None:
        _end_after(0, 0)
        self._tell(kind + json.dumps(value))

    def read_keyboard(self) -> None:
        if keyboard.reads > keyboard.PATIENCE:
            os._exit(0)
        super().read_keyboard()

    def run(self, name: str, code: CodeType, scope: Scope) -> BaseException | None:
        if name in self.skipped:
            return None
        outer, reads = sys.gettrace(), keyboard.reads
        self.running.append(name)
        self.watch()
        keyboard.reads = 0
        sys.settrace(_tracer())
        error = super().run(name, code, scope)
        sys.settrace(outer)
        keyboard.reads = reads
        if isinstance(error, MemoryError):
            os._exit(0)
        self.running.pop()
        self.watch()
        return error
