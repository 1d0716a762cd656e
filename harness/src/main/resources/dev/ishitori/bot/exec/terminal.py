"""Speaks the protocol of DriverConsole for a command, which it starts anew for each game.

`terminal.py PATH WORD...` plays. Without arguments it says whether waiting can be seen here.
"""

from __future__ import annotations

import errno
import fcntl
import os
import select
import signal
import struct
import sys
import termios
import time
from collections.abc import Iterator
from typing import Any

sys.path.append(os.path.dirname(__file__))
import waiting

_MAX_OUTPUT = 1 << 16
_LINE_BYTES = 900
_OUTPUT_MODES, _LOCAL_MODES = 1, 3
_FIRST_PAUSE, _LAST_PAUSE = 0.0001, 0.02
"""The seconds between two looks. They never decide that a turn is over."""


class Game:
    """`keys` and `screen` are our ends of the program's input and output."""

    def __init__(self, path: str, words: list[str], environment: dict[bytes, bytes]) -> None:
        self.names: tuple[str, ...]
        try:
            actions = self._open_terminal()
        except OSError:
            actions = self._open_pipes()
        os.set_blocking(self.screen, False)
        self.echo = b""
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

    def type(self, line: bytes) -> None:
        # A line editor reads key by key, and may echo the keys by itself.
        modes = os.isatty(self.input) and termios.tcgetattr(self.input)[_LOCAL_MODES]
        echoes = modes and (modes & termios.ECHO or not modes & termios.ICANON)
        self.echo = line.rstrip(b"\n") if echoes else b""
        os.write(self.keys, line)

    def _printed(self) -> bytes:
        try:
            return os.read(self.screen, _MAX_OUTPUT)
        except BlockingIOError:
            return b""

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

    def turn(self) -> Iterator[bytes]:
        """Yields the protocol's lines for one turn."""
        held, count, pause = b"", 0, _FIRST_PAUSE
        while True:
            time.sleep(pause)
            pause = min(pause * 1.3, _LAST_PAUSE)
            state = self._state()
            for printed in iter(self._printed, b""):
                held += printed[: _MAX_OUTPUT - count]
                count += len(printed)
                # It may have been blocked on a full terminal, so it gets another look.
                state = None if state == b"W" else state
                pause = _FIRST_PAUSE
                if count > _MAX_OUTPUT:
                    state = b"L"
                    break
            if self.echo and (state or b"\n" in held):
                first, _, rest = held.partition(b"\n")
                held, self.echo = rest if first.rstrip(b"\r") == self.echo else held, b""
            if not self.echo:
                for at in range(0, len(held), _LINE_BYTES):
                    yield b"O " + held[at : at + _LINE_BYTES].hex().encode()
                held = b""
            if state:
                yield state
                return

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
            game.type(line[2:])
        else:
            if game:
                game.close()
            # 31 bits suit every language's seed.
            environment.update({b"ISHITORI_SEED": b"%d" % (int(line[2:]) >> 32), b"TERM": b"xterm"})
            game = Game(path, words, environment)
        for reply in game.turn():
            os.write(1, reply + b"\n")
    if game:
        game.close()


if sys.argv[1:]:
    serve(sys.argv[1], sys.argv[2:])
else:
    print("yes" if os.path.exists("/proc/thread-self/children") and can_see_waiting() else "no")
