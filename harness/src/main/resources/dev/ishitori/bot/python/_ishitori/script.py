"""Runs a whole program as `__main__`, with a keyboard that tells when it waits."""

from __future__ import annotations

import atexit
import functools
import io
import os
import sys
from collections.abc import Callable
from types import CodeType, ModuleType

from . import chance, faults, sources
from .loading import Loader, preload
from .shapes import Any, Message


@functools.cache
def _compiled(path: str) -> list[CodeType]:
    return [piece.compiled(piece.tree.body) for piece in sources.pieces(path)]


class _Keyboard(io.RawIOBase):
    """Python's own buffers lie above it, so it is read only when nothing typed is left."""

    name = "<stdin>"

    def __init__(self, wait: Callable[[], bytes]) -> None:
        self.wait = wait
        self.left = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.left = self.left or self.wait()
        count = min(len(buffer), len(self.left))
        buffer[:count], self.left = self.left[:count], self.left[count:]
        return count


class Script(Loader):
    """Does once what every game needs. The first of the plan's files is the program."""

    def __init__(self, plan: Message) -> None:
        super().__init__([], plan["course"])
        self.main = plan["files"][0]
        self.has_read = False
        self.driver = sys.modules["__main__"]
        for path in plan["files"]:
            _compiled(path)
        preload(plan["libraries"])
        self.screen = open(
            1, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False
        )

    def fill(self, module: ModuleType, path: str) -> None:
        if sys.modules["__main__"] is self.driver:
            if sys.modules.get(module.__name__) is module:
                del sys.modules[module.__name__]
            module.__name__ = "__main__"
            sys.modules["__main__"] = module
        self.modules.setdefault(path, module)
        broken = sources.pieces(path)[0].error if not sources.is_notebook(path) else None
        if broken:
            raise broken
        failures = []
        for code in _compiled(path):
            try:
                sources.execute(code, vars(module))
            except Exception as error:
                # In Jupyter one goes on past a cell that fails, to the one with the game.
                if self.has_read or not sources.is_notebook(path):
                    raise
                failures.append(error)
        if failures and not self.has_read:
            raise failures[0]

    def flush(self) -> None:
        for stream in (self.screen, sys.stdout, sys.stderr):
            try:
                stream.flush()
            except (AttributeError, ValueError, OSError):
                pass  # The program has closed or replaced its output.

    def play(self, key: int, next_line: Callable[[], bytes]) -> str:
        """Runs the program, and returns the protocol's line for how it ended."""

        def wait() -> bytes:
            self.has_read = True
            self.flush()
            return next_line()

        chance.start_game(key)
        sys.argv = [os.path.basename(self.main)]
        keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard(wait)), "utf-8")
        for name, stream in ("stdin", keyboard), ("stdout", self.screen), ("stderr", self.screen):
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
        try:
            self.enter(self.main)
            if "threading" in sys.modules:
                sys.modules["threading"]._shutdown()
            end = "E 0"
        except SystemExit as stop:
            status = 0 if stop.code is None else stop.code
            if not isinstance(status, int):
                print(status, file=sys.stderr)
                status = 1
            end = f"E {status & 255}"
        except BaseException as error:
            end = "F " + faults.of_error(error)
        atexit._run_exitfuncs()
        self.flush()
        return end
