"""Notices a write that cannot succeed, since a bot may catch the error and play worse for it."""

from __future__ import annotations

import os
import sys

from .shapes import Any

refused = False


def _hear(event: str, arguments: tuple[Any, ...]) -> None:
    global refused
    writes = arguments[2] & (os.O_WRONLY | os.O_RDWR) if event == "open" else event == "os.mkdir"
    if (writes or event == "sqlite3.connect") and not isinstance(arguments[0], int):
        path = os.path.abspath(arguments[0])
        in_memory = arguments[0] == ":memory:"
        if not os.path.exists(path):
            path = os.path.dirname(path)
        refused |= not in_memory and not os.access(path, os.W_OK)


def install() -> None:
    sys.addaudithook(_hear)
