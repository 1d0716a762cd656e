"""Takes a child's answers to the harness in bulk, as a write costs more than most moves.

The child puts them in memory that it shares with the driver, which passes them on. So those before
a crash or a hang still arrive, and the fault falls on the move that had it.
"""

from __future__ import annotations

import io
import mmap
import os
import select
import sys
from collections.abc import Callable

from .shapes import Any

# A student's own modules may have these names.
del sys.modules["mmap"], sys.modules["select"]

_SIZE = 2 << 20
"""Holds the answers to the longest script, with all their bounds."""

_LOOK_SECONDS = 0.005
_BEGUN, _ENDED = b"(", b")"

_current: Relay | None = None


class Relay:
    """Serves one child, and is made before the fork."""

    def __init__(self, answers: int) -> None:
        self.answers = answers
        self.memory = mmap.mmap(-1, _SIZE)
        self.news, self.tell = _pipe()
        self.receipts, self.confirm = _pipe()

    def join(self) -> None:
        """Is called first in the child."""
        self.news.close()
        self.confirm.close()
        # The driver learns of the child's end from this pipe, so the bot's own must not hold it.
        os.register_at_fork(after_in_child=self._leave)

    def _leave(self) -> None:
        global _current
        _current = None
        self.tell.close()

    def begin(self) -> Callable[[bytes], int]:
        """Returns what takes the child's lines until `end`."""
        global _current
        _current = self
        self.memory.seek(0)
        self.tell.write(_BEGUN)
        return self.memory.write

    def end(self) -> None:
        """Waits until the driver has passed on all the lines."""
        global _current
        if _current:
            _current = None
            self.tell.write(_ENDED)
            self.receipts.read(1)

    def serve(self) -> None:
        """Passes lines on, in the driver, until the child has ended."""
        self.tell.close()
        with self.news, self.confirm, self.receipts, self.memory:
            while self.news.read(1):
                done = 0
                while not select.select([self.news], [], [], _LOOK_SECONDS)[0]:
                    done = self._pass_on(done)
                self._pass_on(done)
                if self.news.read(1):
                    self.confirm.write(_ENDED)

    def _pass_on(self, start: int) -> int:
        """The lines end at the first zero, and what has been passed on is zero again."""
        end = self.memory.find(b"\0", start)
        lines = self.memory[start:end]
        self.memory[start:end] = bytes(end - start)
        while lines:
            lines = lines[os.write(self.answers, lines) :]
        return end


def _pipe() -> tuple[io.FileIO, io.FileIO]:
    reading, writing = os.pipe()
    return open(reading, "rb", 0), open(writing, "wb", 0)


def _after_relaying(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: object, **keywords: object) -> Any:
        relay = _current
        if relay:
            relay.end()
            relay.begin()
        return function(*args, **keywords)

    return call


def install() -> None:
    """Has the lines passed on before a call that could end the driver too."""
    for name in ("kill", "killpg", "system"):
        setattr(os, name, _after_relaying(getattr(os, name)))
