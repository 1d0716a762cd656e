"""Reads a Jupyter notebook's code cells, and makes Python of the lines that only IPython knows."""

from __future__ import annotations

import json
import os
import re
import textwrap

from .sources import Piece, Unreadable

# Jupyter does not run these cells in the notebook. The harness has written the files already.
_OTHER_CELL = re.compile(
    r"(?:\s*#.*\n)*\s*%%(?:writefile|file|script|bash|sh|shell|cmd|sx|system|!|perl|ruby|pypy"
    r"|python[23]?|html|HTML|javascript|js|latex|markdown|svg|SVG)(?!\w)"
)
_WRITES = re.compile(
    r"(?:\s*#.*\n)*\s*%%(?:write)?file[ \t]+(?P<append>(?:-a|--append)[ \t]+)?"
    r"""["']?(?:\./)?(?P<name>[^"'\n]+).*\n"""
)
_TIMED = re.compile(r"(\s*(?:[\w, ]+=\s*)?)%time\s+(.*)")
_RUN = re.compile(r"(\s*)%?run\s+(.*)")
_MAGIC = re.compile(
    r"(\s*)([%!?]|[\w, ]+=\s*[%!]|[\w.]+\?+\s*$|(pip3?|conda|cd|ls|cat|mkdir|run) +[\w./~\"'-])"
)


def _code(data: bytes) -> dict[int, str] | None:
    """Cells are numbered from 1, as they stand, with those of text among them."""
    try:
        return {
            number: "".join(cell["source"]).replace("\r\n", "\n")
            for number, cell in enumerate(json.loads(data)["cells"], 1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def cells(path: str, data: bytes) -> list[Piece]:
    code = _code(data)
    if code is None:
        broken = Piece(path, "")
        broken.error = Unreadable(f"{path} cannot be read as a notebook; save it again in Jupyter")
        return [broken]
    return [_cell(f"{path}, cell {number}", source) for number, source in code.items()]


def written(path: str, data: bytes) -> dict[str, str]:
    """Returns the paths and texts of the files that %%writefile cells would leave beside it."""
    files: dict[str, str] = {}
    for source in (_code(data) or {}).values():
        magic = _WRITES.match(source + "\n")
        if magic:
            name = magic["name"].strip()
            # A folder of the author's own machine, such as Colab's /content, is not here.
            here = os.path.basename(name) if name.startswith("/") or ".." in name else name
            file = os.path.join(os.path.dirname(path), here)
            before = files.get(file, "") if magic["append"] else ""
            files[file] = before + source[magic.end() :] + "\n"
    return files


def _cell(name: str, source: str) -> Piece:
    if _OTHER_CELL.match(source):
        return Piece(name, "")
    lines = textwrap.dedent(source).split("\n")
    # A line may also begin with % or != inside brackets, so only those that Python refuses go.
    while True:
        piece = Piece(name, "\n".join(lines), may_await=True)
        at = (getattr(piece.error, "lineno", None) or 0) - 1
        while 0 < at < len(lines) and lines[at - 1].endswith("\\"):
            at -= 1
        magic = _MAGIC.match(lines[at]) if 0 <= at < len(lines) else None
        if not magic:
            return piece
        for below in range(at + 1, len(lines)):
            if not lines[at].endswith("\\"):
                break
            lines[at], lines[below] = lines[at][:-1] + lines[below], ""
        timed, run = _TIMED.match(lines[at]), _RUN.match(lines[at])
        lines[at] = (
            timed[1] + timed[2]
            if timed
            else magic[1] + (f"get_ipython().run_line_magic('run', {run[2]!r})" if run else "pass")
        )
