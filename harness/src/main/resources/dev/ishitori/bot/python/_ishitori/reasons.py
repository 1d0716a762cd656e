"""Why a submission gives no bot."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from . import faults, sources

_MAX_WIDTH = 160


class Refusal(Exception):
    """`rejected` says that the work does not load here. Otherwise it shows no one bot.

    The reason of a rejection is for the student, and its `advice` for the instructor.
    """

    def __init__(
        self, reason: str, errors: Iterable[str] = (), rejected: bool = False, advice: str = ""
    ) -> None:
        super().__init__(reason)
        self.reason = reason
        self.errors = list(errors)
        self.rejected = rejected
        self.advice = advice


def shown(piece: sources.Piece) -> list[str]:
    """Returns a piece's error, its line, and a caret under the place; or nothing."""
    error = piece.error
    if not isinstance(error, SyntaxError):
        return [str(error)] if error else []
    lines = piece.text.split("\n")
    line = lines[min(error.lineno or 1, len(lines)) - 1].replace("\t", " ")
    at = min(max((error.offset or 1) - 1, 0), len(line))
    before = line[max(0, at - _MAX_WIDTH // 2) : at].lstrip()
    after = line[at : at + _MAX_WIDTH // 2]
    return [
        f"{sources.place(piece.name, error.lineno or 1)}: {faults.tidy(error.msg)}",
        "    " + before + (after if before else after.lstrip()),
        "    " + " " * len(before) + "^",
    ]


def of_syntax(piece: sources.Piece) -> Refusal:
    lines = shown(piece)
    if not isinstance(piece.error, SyntaxError):
        return Refusal(lines[0], rejected=True)
    version = f"{sys.version_info.major}.{sys.version_info.minor}"
    return Refusal(f"it has a syntax error ({lines[0]}) in Python {version}", lines, rejected=True)


def rejection(piece: sources.Piece) -> dict[str, object]:
    refusal = of_syntax(piece)
    return {"reason": refusal.reason, "errors": refusal.errors}


def of_error(where: str, error: BaseException) -> Refusal:
    return Refusal(
        f"it does not load ({where}: {faults.described(error)}){faults.advice(error)}",
        rejected=True,
        advice=faults.NO_MODULE if isinstance(error, ModuleNotFoundError) else "",
    )
