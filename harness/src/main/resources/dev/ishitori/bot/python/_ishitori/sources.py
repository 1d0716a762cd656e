"""Reads a module or a notebook as pieces of Python, each parsed or with its syntax error."""

from __future__ import annotations

import _ast
import os
from types import CodeType

from .shapes import Any, Scope

ROOT = os.getcwd()
CALL = "--call"
ADAPTER = "--adapter"
PARAMETERS = ".parameters"
"""The values of --param as JSON, in the bot's folder, if there are any."""

own = {CALL, ADAPTER}
"""The file names of the code objects that do not come from a library."""

_COROUTINE = 0x80
_read: dict[str, list[Piece]] = {}


class Unreadable(Exception):
    """A file is not in the format that its name says."""


class Piece:
    """A whole module, or one cell of a notebook. A module is bytes, so its coding line counts."""

    def __init__(self, name: str, source: str | bytes, may_await: bool = False) -> None:
        own.add(name)
        self.name = name
        self.source = source
        self.error: Exception | None = None
        self.tree: _ast.Module = _ast.Module([], [])
        self.flags = _ast.PyCF_ALLOW_TOP_LEVEL_AWAIT * may_await
        try:
            tree: Any = compile(source, name, "exec", self.flags | _ast.PyCF_ONLY_AST, True)
            self.flags |= self.compiled(tree.body).co_flags & annotations.compiler_flag
            self.tree = tree
        except SyntaxError as error:
            self.error = error
        except (ValueError, RecursionError, MemoryError):
            self.error = Unreadable(f"{name} cannot be read as Python; save it as plain text")

    def compiled(self, statements: list[_ast.stmt]) -> CodeType:
        code: CodeType = compile(_ast.Module(statements, []), self.name, "exec", self.flags, True)
        return code

    @property
    def text(self) -> str:
        from importlib.util import decode_source

        if isinstance(self.source, str):
            return self.source
        try:
            return decode_source(self.source)
        except (SyntaxError, ValueError, LookupError):
            return self.source.decode("utf-8", "replace")


def execute(code: CodeType, scope: Scope) -> None:
    result = eval(code, scope)
    if code.co_flags & _COROUTINE:
        awaited(result)


def awaited(coroutine: Any) -> object:
    import asyncio

    return asyncio.run(coroutine)


def place(name: str, line: int) -> str:
    return f"{name}, line {line}" if ".ipynb, cell " in name.lower() else f"{name}:{line}"


def is_notebook(path: str) -> bool:
    return path.lower().endswith(".ipynb")


def is_inside(path: str) -> bool:
    """Returns whether a file or folder is there, and in the bot's folder."""
    return (os.path.abspath(path) + os.sep).startswith(ROOT + os.sep) and os.path.exists(path)


def read(path: str) -> bytes:
    """The path starts at the bot's folder."""
    with open(os.path.join(ROOT, path), "rb") as file:
        return file.read()


def parse(path: str, data: bytes) -> list[Piece]:
    if not is_notebook(path):
        return [Piece(path, data.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))]
    from . import notebooks

    return notebooks.cells(path, data)


def pieces(path: str) -> list[Piece]:
    if path not in _read:
        _read[path] = parse(path, read(path))
        if os.path.exists(os.path.join(ROOT, PARAMETERS)):
            from . import parameters

            for piece in _read[path]:
                parameters.set_in(path, piece.tree)
    return _read[path]


def named(name: str) -> Piece | None:
    """Returns the piece that has been read under a code object's file name."""
    return next((piece for each in _read.values() for piece in each if piece.name == name), None)
