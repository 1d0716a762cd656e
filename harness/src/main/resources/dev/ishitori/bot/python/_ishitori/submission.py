"""What can be said of a submission's files without running any."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from . import outline, reasons, sources
from .reasons import Refusal
from .shapes import Message


def _is_test(path: str) -> bool:
    stem = outline.of(path).stem.lower()
    named = {stem, *path.split("/")[:-1]} & {"test", "tests"}
    return bool(named) or stem.startswith("test_") or stem.endswith("_test")


def _loads(path: str) -> bool:
    return sources.is_notebook(path) or not outline.of(path).broken


class Submission:
    """`own` are the student's sources, and `eligible` those in which the bot is looked for.

    Modules come before notebooks, as the first of equal copies is the one that is used.
    """

    def __init__(self, request: Message) -> None:
        self.own: list[str] = sorted(
            request["own"], key=lambda path: (sources.is_notebook(path), len(path), path)
        )
        self.course: list[str] = request["course"]
        self.named: str = request["named"]
        self.wanted_class = ""
        untested = [path for path in self.own if not _is_test(path)]
        self.eligible: list[str] = [self.named] if self.named else untested or self.own
        if not any(file.tree.body or file.broken for file in map(outline.of, self.own)):
            raise Refusal("its Python files hold no code; give the saved files", rejected=True)
        if request["botClass"]:
            self._narrow(request["botClass"])

    def _narrow(self, wanted: str) -> None:
        """--class names a class, a class with its module, or a module."""
        module, name = wanted.split(".")[-2:][0], wanted.rpartition(".")[2]
        files = [outline.of(path) for path in self.eligible]
        in_module = [file.path for file in files if file.stem == module]
        with_class = [file.path for file in files if name in file.members or file.broken_with(name)]
        if not with_class and not (in_module and module == wanted):
            raise Refusal(f"it has no class or file called {wanted}; check --class")
        both = [path for path in with_class if path in in_module]
        self.eligible = both or with_class or in_module
        self.wanted_class = name if with_class else ""

    def declaring(self, method: str) -> list[str]:
        return [path for path in self.eligible if outline.of(path).declares(method)]

    def sound(self) -> list[str]:
        """Returns the eligible files that can be loaded."""
        return list(filter(_loads, self.eligible))

    def broken(self) -> list[sources.Piece]:
        return [piece for path in self.eligible for piece in outline.of(path).broken]

    def broken_with(self, method: str) -> list[sources.Piece]:
        """Returns the pieces with a syntax error that hold their file's only such method."""
        files = [file for file in map(outline.of, self.eligible) if not file.declares(method)]
        return [piece for file in files for piece in file.broken_with(method)]

    def homes_of(self, name: str) -> list[str]:
        """Returns the files that define a global name. The course's hide the student's."""
        others = [path for path in self.own if path not in self.eligible and not _is_test(path)]
        for paths in (self.course, self.eligible, others):
            found = [path for path in paths if name in outline.of(path).names]
            if found:
                return found
        for path in self.eligible + others:
            for piece in outline.of(path).broken_with(name):
                raise reasons.of_syntax(piece)
        return []

    def module_called(self, name: str) -> str:
        """Returns its path, or nothing."""
        for path in self.course + self.eligible + self.own:
            if outline.of(path).stem == name:
                if not _loads(path):
                    raise reasons.of_syntax(outline.of(path).broken[0])
                return path
        return ""

    def near_copies(self, judged: list[str]) -> list[str]:
        """Returns a sentence for each file that passed for a copy of a judged one, but differs."""
        return [
            f"{other.path} has nearly the code of {file.path}, which was judged"
            for file in map(outline.of, judged)
            for other in map(outline.of, self.eligible)
            if other.path not in judged and file.is_nearly(other)
        ]

    def libraries(self, trees: Iterable[ast.AST]) -> list[str]:
        """Returns the modules that the trees import, and that are not among the files."""
        paths = [path.rpartition(".")[0].lower() for path in self.own + self.course]
        own = {part for path in paths for part in path.split("/")}
        imported = {library for tree in trees for library in outline.imports(tree)}
        return sorted(each for each in imported if each.partition(".")[0].lower() not in own)
