"""Speaks the protocol of DriverConsole for a command, which it starts anew for each game.

`terminal.py PATH WORD...` plays. Without arguments it says whether waiting can be seen here.
"""

from __future__ import annotations

import contextlib
import errno
import fcntl
import os
import re
import select
import signal
import struct
import sys
import termios
import time
from typing import Any

sys.path.append(os.path.dirname(__file__))
import waiting

_MAX_OUTPUT = 1 << 16
_LINE_BYTES = 900
_OUTPUT_MODES, _LOCAL_MODES = 1, 3
_FIRST_PAUSE, _LAST_PAUSE = 0.0001, 0.02
"""The seconds between two looks. They never decide that a turn is over."""

_WHERE_IS_THE_CURSOR = b"\x1b[6n"
_ESCAPE = re.compile(rb"\r|\x1b\[[0-?]*[@-~]")
_NEW_LINE = re.compile(rb"(?:%s)*\n" % _ESCAPE.pattern)


class Game:
    """`keys` and `screen` are our ends of the program's input and output."""

    def __init__(self, path: str, words: list[str], environment: dict[bytes, bytes]) -> None:
        self.names: tuple[str, ...]
        try:
            actions = self._open_terminal()
        except OSError:
            actions = self._open_pipes()
        os.set_blocking(self.screen, False)
        self.unanswered = b""
        options: dict[str, Any] = {
            "file_actions": [*actions, (os.POSIX_SPAWN_DUP2, 1, 2)],
            "setsid": True,
            "setsigdef": (signal.SIGPIPE, signal.SIGXFSZ),
        }
        try:
            self.child = os.posix_spawn(path, words, environment, **options)
        except OSError as error:
            if error.errno != errno.ENOEXEC:
                raise
            self.child = os.posix_spawn("/bin/sh", ["sh", path, *words[1:]], environment, **options)
        self.ended = False

    def _open_terminal(self) -> list[tuple[object, ...]]:
        self.screen, self.input = os.openpty()
        self.keys, self.output = self.screen, self.input
        modes = termios.tcgetattr(self.input)
        modes[_OUTPUT_MODES] &= ~termios.OPOST
        modes[_LOCAL_MODES] &= ~termios.ECHO
        termios.tcsetattr(self.input, termios.TCSANOW, modes)
        fcntl.ioctl(self.input, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        name = os.ttyname(self.input)
        self.names = (name, "/dev/tty")
        # Opening it by name makes it the controlling terminal of the new session.
        return [(os.POSIX_SPAWN_OPEN, 0, name, os.O_RDWR, 0), (os.POSIX_SPAWN_DUP2, 0, 1)]

    def _open_pipes(self) -> list[tuple[object, ...]]:
        self.input, self.keys = os.pipe()
        self.screen, self.output = os.pipe()
        self.names = (os.readlink(f"/proc/self/fd/{self.input}"),)
        return [(os.POSIX_SPAWN_DUP2, self.input, 0), (os.POSIX_SPAWN_DUP2, self.output, 1)]

    def type(self, keys: bytes) -> tuple[bytes, bytes]:
        """Types a line as a person would, and returns the turn without the echo."""
        modes = os.isatty(self.input) and termios.tcgetattr(self.input)[_LOCAL_MODES]
        by_key = modes and not modes & termios.ICANON
        if by_key and keys:
            # A line editor only shows the keys until Enter. A program that acts on a key gets none.
            os.write(self.keys, keys)
            printed, state = self.turn()
            shown = _ESCAPE.sub(b"", printed)
            if state != b"W" or b"\n" in shown or (shown and not shown.endswith(keys)):
                return printed.removeprefix(keys), state
            keys = b""
        os.write(self.keys, keys + (b"\r" if by_key else b"\n"))
        printed, state = self.turn()
        if by_key or modes & termios.ECHO:
            echo = _NEW_LINE.match(printed, len(keys)) if printed.startswith(keys) else None
            printed = printed[echo.end() :] if echo else printed
        return printed, state

    def _printed(self) -> bytes:
        try:
            printed = os.read(self.screen, _MAX_OUTPUT)
        except BlockingIOError:
            return b""
        # A runtime that asks, as Mono does before each line, waits a second for the answer.
        *asked, rest = (self.unanswered + printed).split(_WHERE_IS_THE_CURSOR)
        self.unanswered = rest[-len(_WHERE_IS_THE_CURSOR) :]
        if asked and self.keys == self.screen:
            with contextlib.suppress(BlockingIOError):
                os.write(self.keys, b"\x1b[1;1R" * len(asked))
        return printed

    def _state(self) -> bytes | None:
        """Returns the turn's last line, or None while the program is at work."""
        ended, status = os.waitpid(self.child, os.WNOHANG)
        if ended:
            self.ended = True
            code = os.waitstatus_to_exitcode(status)
            return b"E %d" % code if code >= 0 else b"K %d" % -code
        # Polling or reading a terminal first delivers what is on its way through the kernel.
        unread = select.select([self.input], [], [], 0)[0]
        return b"W" if not unread and waiting.waits(self.child, self.names) else None

    def turn(self) -> tuple[bytes, bytes]:
        """Returns what it prints until it waits or stops, and the protocol's line for that."""
        held, pause = b"", _FIRST_PAUSE
        while True:
            select.select([self.screen], [], [], pause)
            pause = min(pause * 1.3, _LAST_PAUSE)
            # While it prints, a look would be wasted.
            state = None if select.select([self.screen], [], [], 0)[0] else self._state()
            for printed in iter(self._printed, b""):
                held += printed
                if len(held) > _MAX_OUTPUT:
                    return held[:_MAX_OUTPUT], b"L"
                # It may have been blocked on a full terminal, so it gets another look.
                state = None if state == b"W" else state
                pause = _FIRST_PAUSE
            if state:
                return held, state

    def close(self) -> None:
        try:
            os.killpg(self.child, signal.SIGKILL)
        except ProcessLookupError:
            pass
        if not self.ended:
            os.waitpid(self.child, 0)
        for each in {self.keys, self.screen, self.input, self.output}:
            os.close(each)


def can_see_waiting() -> bool:
    """Tries it on a shell that does nothing but wait."""
    game = Game("/bin/sh", ["sh", "-c", "read line"], {})
    try:
        for _ in range(2000):
            if waiting.waits(game.child, game.names):
                return True
            time.sleep(0.005)
        return False
    finally:
        game.close()


def serve(path: str, words: list[str]) -> None:
    # Python adds to its own environment, in the C locale.
    with open("/proc/self/environ", "rb") as file:
        environment = dict(each.split(b"=", 1) for each in file.read().split(b"\0") if b"=" in each)
    os.write(1, b"R\n")
    game = None
    for line in sys.stdin.buffer:
        if game and line.startswith(b"T"):
            printed, state = game.type(line[2:-1])
        else:
            if game:
                game.close()
            # 31 bits suit every language's seed.
            environment.update({b"ISHITORI_SEED": b"%d" % (int(line[2:]) >> 32), b"TERM": b"xterm"})
            game = Game(path, words, environment)
            printed, state = game.turn()
        for at in range(0, len(printed), _LINE_BYTES):
            os.write(1, b"O " + printed[at : at + _LINE_BYTES].hex().encode() + b"\n")
        os.write(1, state + b"\n")
    if game:
        game.close()


if sys.argv[1:]:
    serve(sys.argv[1], sys.argv[2:])
else:
    print("yes" if os.path.exists("/proc/thread-self/children") and can_see_waiting() else "no")
