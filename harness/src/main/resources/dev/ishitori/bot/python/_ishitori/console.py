"""Speaks the protocol of DriverConsole: forks a child for each game, and relays what it prints."""

from __future__ import annotations

import gc
import io
import os
import select
import sys
from collections.abc import Iterable

from . import faults, writes
from .script import Script
from .shapes import Message

_MAX_OUTPUT = 1 << 16
_LINE_BYTES = 900
_SIGKILL = 9
_RELAY_SECONDS = 0.01
"""How often the output of a long turn is passed on. It never decides that a turn is over."""


def _child(script: Script, key: int, typed: int, screen: int, news: int) -> None:
    lines = open(typed, "rb")

    def next_line() -> bytes:
        os.write(news, faults.doubts() + b"W")
        return lines.readline() or os._exit(0)

    os.setsid()
    os.dup2(screen, 1)
    os.dup2(screen, 2)
    os.write(news, script.play(key, next_line).encode("utf-8", "backslashreplace"))


class _Game:
    def __init__(self, script: Script, key: int, private: Iterable[int]) -> None:
        typed, self.keys = os.pipe()
        self.screen, screen = os.pipe()
        self.news, news = os.pipe()
        self.child = os.fork()
        if self.child == 0:
            try:
                for each in (self.keys, self.screen, self.news, *private):
                    os.close(each)
                _child(script, key, typed, screen, news)
            finally:
                os._exit(0)
        for each in (typed, screen, news):
            os.close(each)
        os.set_blocking(self.screen, False)

    def type(self, line: bytes) -> None:
        try:
            os.write(self.keys, line)
        except BrokenPipeError:
            pass  # The turn tells how it ended.

    def _printed(self) -> bytes:
        try:
            return os.read(self.screen, _MAX_OUTPUT)
        except BlockingIOError:
            return b""

    def turn(self, out: io.BufferedWriter) -> bytes:
        """Relays the output, and returns the turn's last line."""
        room = _MAX_OUTPUT
        while True:
            over = select.select([self.news], [], [], _RELAY_SECONDS)[0]
            for printed in iter(self._printed, b""):
                shown = printed[:room]
                for at in range(0, len(shown), _LINE_BYTES):
                    out.write(b"O %s\n" % shown[at : at + _LINE_BYTES].hex().encode())
                room -= len(printed)
                if room < 0:
                    return b"L"
            if over:
                return os.read(self.news, 4096) or self._reap()
            out.flush()

    def _reap(self) -> bytes:
        child, self.child = self.child, 0
        return faults.of_end(child).encode()

    def close(self) -> None:
        if self.child:
            try:
                os.killpg(self.child, _SIGKILL)
            except (ProcessLookupError, PermissionError):
                pass  # It has ended, which macOS reports as a refusal.
            self._reap()
        for each in (self.keys, self.screen, self.news):
            os.close(each)


def serve(plan: Message, questions: int, answers: int) -> None:
    script = Script(plan)
    writes.install()
    sys.stdout.flush()
    out = open(answers, "wb", closefd=False)
    # The collector would otherwise touch, and so copy, every page in each child.
    gc.freeze()
    os.write(answers, b"R\n")
    game = None
    for line in open(questions, "rb", closefd=False):
        if game and line.startswith(b"T"):
            game.type(line[2:])
        else:
            if game:
                game.close()
            game = _Game(script, int(line[2:]), (questions, answers))
        out.write(game.turn(out) + b"\n")
        out.flush()
    if game:
        game.close()
