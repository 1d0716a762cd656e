"""Lists the files that are whole console programs, without running any."""

from __future__ import annotations

import ast
import importlib.util

from . import outline, reasons, sources
from .shapes import Message
from .submission import Submission


def needed(path: str, submission: Submission) -> list[str]:
    """Returns a file and those that it imports, directly or through one another."""
    modules = {
        other: other.lower().removesuffix(".py").removesuffix("/__init__").rpartition("/")[2]
        for other in submission.own + submission.course
    }
    found = [path]
    for each in found:
        paths = outline.of(each).neighbours()
        names = {part for path in paths for part in path.lower().removesuffix(".py").split("/")}
        found += [other for other, name in modules.items() if name in names and other not in found]
    return found


def _acts(file: outline.Outline) -> bool:
    """Returns whether starting the file may do more than define things."""
    statements = [each for each in file.tree.body if not isinstance(each, outline.DEFINITIONS)]
    nodes = (node for statement in statements for node in ast.walk(statement))
    return bool(file.broken) or any(isinstance(node, ast.Call) for node in nodes)


def _programs(among: list[str], submission: Submission) -> list[str]:
    """A program reads input when it is started, and no other such file imports it."""
    needs = {path: needed(path, submission) for path in among if _acts(outline.of(path))}
    talking = [path for path in needs if any(outline.of(each).reads() for each in needs[path])]
    return [
        path
        for path in talking
        if not any(path in needs[other] and other not in needs[path] for other in talking)
    ]


def listed(submission: Submission) -> list[str]:
    found = _programs(submission.eligible, submission) or [
        path
        for path in _programs(submission.course, submission)
        if set(needed(path, submission)) & set(submission.eligible)
    ]
    if not found and not submission.broken():
        raise reasons.Refusal(
            "it has no program that reads input when it is started; call the game at the top"
            " level of a file, or leave out --console to judge a function"
        )
    return found


def described(path: str) -> Message:
    """Returns the record of Callable.java. Every program is a `main`, whatever its file."""
    file = outline.of(path)
    return {
        "file": {"place": path, "fingerprint": file.fingerprint(file.tree.body)},
        "owner": "",
        "name": "main",
        "shown": path,
        "signature": {"callee": "", "parameters": []},
        "constructors": [],
        "setters": [],
        "variables": [],
        "traits": ["READS_KEYBOARD", "LISTED"] if file.stem == "__main__" else ["READS_KEYBOARD"],
    }


def _require_libraries(file: outline.Outline, submission: Submission) -> None:
    """Refuses a module that cannot start. A notebook goes on past a cell that fails."""
    for statement in [] if sources.is_notebook(file.path) else file.tree.body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for top in (each.partition(".")[0] for each in submission.libraries([statement])):
                if top != "__main__" and not importlib.util.find_spec(top):
                    missing = ModuleNotFoundError(f"No module named {top!r}")
                    raise reasons.of_error(sources.place(file.path, statement.lineno), missing)


def planned(submission: Submission, main: str) -> tuple[Message, list[str]]:
    """Returns the plan for script.py, and a sentence for each cell that it leaves out."""
    files = [outline.of(path) for path in needed(main, submission)]
    for file in files:
        if file.broken and not (sources.is_notebook(file.path) and file.tree.body):
            raise reasons.of_syntax(file.broken[0])
    _require_libraries(files[0], submission)
    plan = {
        "files": [file.path for file in files],
        "libraries": submission.libraries(file.tree for file in files),
        "course": submission.course,
    }
    return plan, [f"{piece.name} has a syntax error and was left out" for piece in files[0].broken]
