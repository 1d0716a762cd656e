"""Finds the file that is the whole console program, without running any."""

from __future__ import annotations

import ast
import importlib.util
import re

from . import outline, reasons, sources
from .reasons import Refusal
from .shapes import Message
from .submission import Submission

_READS = re.compile(r"\b(input|raw_input|stdin|fileinput)\b")
_IMPORT = re.compile(
    r"(?:^|[:;])[ \t]*(?:from|import|get_ipython\(\)\.run_line_magic(?=\(.run))\b"
    r"(?:[^\n(#]*\([^)]*|[^\n#]*)",
    re.M,
)


def _text(path: str) -> str:
    return "\n".join(piece.text for piece in sources.pieces(path))


def _needed(path: str, paths: list[str]) -> list[str]:
    """Returns a file and those that it imports. It goes by the text, which may not parse."""
    found = [path]
    for each in found:
        words = set(re.findall(r"\w+", " ".join(_IMPORT.findall(_text(each))).lower()))
        found += [
            other
            for other in paths
            if other not in found
            and not sources.is_notebook(other)
            and other[: -len(".py")].removesuffix("/__init__").split("/")[-1].lower() in words
        ]
    return found


def _acts(path: str) -> bool:
    """Returns whether starting the file may do more than define things."""
    file = outline.of(path)
    return bool(file.broken) or any(
        isinstance(node, ast.Call)
        for statement in file.tree.body
        if not isinstance(statement, (*outline.FUNCTIONS, ast.ClassDef))
        for node in ast.walk(statement)
    )


def _programs(among: list[str], paths: list[str]) -> list[str]:
    needs = {path: _needed(path, paths) for path in among if _acts(path)}
    talking = [path for path in needs if any(_READS.search(_text(each)) for each in needs[path])]
    outermost = [
        path
        for path in talking
        if not any(path in needs[other] and other not in needs[path] for other in talking)
    ]
    by_code: dict[str, str] = {}
    for path in sorted(outermost, key=lambda each: (sources.is_notebook(each), len(each), each)):
        file = outline.of(path)
        by_code.setdefault(path if file.broken else ast.dump(file.tree), path)
    return sorted(by_code.values())


def _choose(submission: Submission, paths: list[str]) -> str:
    found = _programs(submission.eligible, paths) or [
        path
        for path in _programs(submission.course, paths)
        if set(_needed(path, paths)) & set(submission.eligible)
    ]
    mains = [path for path in found if outline.of(path).stem in ("main", "__main__")]
    if len(found) > 1 and len(mains) == 1:
        submission.choices.append(f"of the programs {', '.join(found)}, {mains[0]} was judged")
        return mains[0]
    if len(found) > 1:
        raise Refusal(
            f"it has several programs ({', '.join(found[:5])}); hand in only one, or"
            " name its file with --class"
        )
    if found:
        return found[0]
    for piece in submission.broken():
        raise reasons.of_syntax(piece)
    raise Refusal(
        "it has no program that reads input when it is started; call the game at the top"
        " level of a file, or leave out --console to judge a function"
    )


def _require_libraries(file: outline.Outline, submission: Submission) -> None:
    """Refuses a module that cannot start. A notebook goes on past a cell that fails."""
    for statement in [] if sources.is_notebook(file.path) else file.tree.body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            for top in (each.partition(".")[0] for each in submission.libraries([statement])):
                if top not in ("IPython", "__main__") and not importlib.util.find_spec(top):
                    raise reasons.of_error(
                        sources.place(file.path, statement.lineno),
                        ModuleNotFoundError(f"No module named {top!r}"),
                    )


def find(submission: Submission) -> Message:
    """Returns the plan for console.py, and the choices that were made."""
    paths = submission.own + submission.course
    main = _choose(submission, paths)
    files = [outline.of(path) for path in _needed(main, paths)]
    for file in files:
        if file.broken and not (sources.is_notebook(file.path) and file.tree.body):
            raise reasons.of_syntax(file.broken[0])
    _require_libraries(files[0], submission)
    submission.choices += [
        f"{piece.name} has a syntax error and was left out" for piece in files[0].broken
    ]
    plan = {
        "files": [file.path for file in files],
        "libraries": submission.libraries(file.tree for file in files),
        "course folders": submission.course_folders(),
    }
    return {"plan": ascii(plan), "choices": submission.choices}
