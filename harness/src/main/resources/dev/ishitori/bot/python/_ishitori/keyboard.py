"""A standard input at which nobody types."""

from __future__ import annotations

import builtins
import functools
import io
import sys
from collections.abc import Callable
from types import FrameType

from . import sources

PATIENCE = 20
"""The reads after which a statement or a move is taken to ask for ever."""

reads = 0
on_read: Callable[[], None] | None = None
"""While loading, what happens in place of the end of input."""


class Unanswered(BaseException):
    """Ends code that waits for a person. `except Exception` does not catch it."""


def _leave_handler(frame: FrameType, event: str, arg: object) -> None:
    if event == "line":
        frame.f_trace = None
        raise Unanswered


@functools.cache
def pauses(name: str) -> set[int]:
    """Returns the lines that call input() and drop what it gives, as "Press Enter" does."""
    import ast

    piece = sources.named(name)
    return {
        line
        for node in (ast.walk(piece.tree) if piece else ())
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Call)
        and ast.unparse(node.value.func) in ("input", "sys.stdin.readline")
        for line in range(node.lineno, (node.end_lineno or node.lineno) + 1)
    }


def _read(*_: object) -> str:
    global reads
    frame: FrameType | None = sys._getframe(1)
    if not on_read and frame and frame.f_lineno in pauses(frame.f_code.co_filename):
        return "\n"
    reads += 1
    if on_read:
        on_read()
    if reads <= PATIENCE:
        raise EOFError("EOF when reading a line")
    # A bare `except:` is asking again. Raising on its own first line gets past it.
    while frame:
        if "_ishitori" not in frame.f_code.co_filename:
            frame.f_trace = _leave_handler
        frame = frame.f_back
    sys.settrace(lambda *_: None)
    raise Unanswered


class _Keyboard(io.TextIOBase):
    read = readline = _read  # type: ignore[assignment]  # The stubs want bytes of readline.
    buffer = property(lambda self: self)

    def close(self) -> None:
        pass


def _exit(code: object = None) -> None:
    raise SystemExit(code)


def install() -> None:
    keyboard = _Keyboard()
    vars(sys).update(stdin=keyboard, __stdin__=keyboard)
    vars(builtins).update(exit=_exit, quit=_exit)
