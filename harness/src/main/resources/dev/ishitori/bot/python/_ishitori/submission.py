"""Chooses among a submission's files."""

from __future__ import annotations

import ast
import os
from collections.abc import Iterable

from . import outline, reasons, sources
from .reasons import Refusal
from .shapes import Message


def _is_test(path: str) -> bool:
    stem = outline.of(path).stem.lower()
    return (
        stem.startswith("test_")
        or stem.endswith("_test")
        or stem in ("test", "tests")
        or bool({"test", "tests"} & set(path.split("/")[:-1]))
    )


class Submission:
    """`own` are the student's sources, and `eligible` those in which the bot is looked for."""

    def __init__(self, request: Message) -> None:
        self.own: list[str] = request["own"]
        self.course: list[str] = request["course"]
        self.choices: list[str] = []
        self.wanted_class = request["botClass"].rpartition(".")[2]
        self.eligible: list[str] = (
            [request["named"]]
            if request["named"]
            else ([path for path in self.own if not _is_test(path)] or self.own)
        )
        if not any(file.tree.body or file.broken for file in map(outline.of, self.own)):
            raise Refusal("its Python files hold no code; hand in the saved work", rejected=True)
        if self.wanted_class:
            self._narrow(request["botClass"])

    def _narrow(self, wanted: str) -> None:
        """--class names a class, a class with its module, or a module."""
        module = wanted.split(".")[-2:][0]
        in_module = [path for path in self.eligible if outline.of(path).stem == module]
        with_class = [
            path
            for path in self.eligible
            if self.wanted_class in outline.of(path).members
            or outline.of(path).broken_with([self.wanted_class])
        ]
        if not with_class and not (in_module and module == wanted):
            raise Refusal(f"it has no class or file called {wanted}; check --class")
        self.eligible = (
            [path for path in with_class if path in in_module] or with_class or in_module
        )
        self.wanted_class = self.wanted_class if with_class else ""

    def distinct(self, paths: list[str]) -> list[str]:
        """Leaves out copies, such as a notebook's export. A module goes before a notebook."""
        kept: list[str] = []
        for path in sorted(paths, key=lambda each: (sources.is_notebook(each), len(each), each)):
            code = kept and not outline.of(path).broken and outline.of(path).fingerprint()
            same = [each for each in kept if code and outline.of(each).fingerprint() == code]
            if not same:
                kept.append(path)
            elif ast.dump(outline.of(path).tree) != ast.dump(outline.of(same[0]).tree):
                self.choices.append(f"{path} has nearly the code of {same[0]}, which was judged")
        return kept

    def declaring(self, method: str) -> list[str]:
        """Returns the files that declare the method, and refuses if one that may is broken."""
        found = [path for path in self.eligible if outline.of(path).declares(method)]
        broken = [
            piece
            for path in self.eligible
            if path not in found
            for piece in outline.of(path).broken_with([method])
        ]
        if broken and found:
            raise Refusal(
                f"it has several bots (in {found[0]} and {broken[0].name}, which has a"
                " syntax error); keep one, or name its file with --class",
                reasons.shown(broken[0]),
            )
        if broken:
            raise reasons.of_syntax(broken[0])
        return self.distinct(found)

    def sound(self) -> list[str]:
        """Returns the eligible files that can be loaded."""
        return self.distinct([path for path in self.eligible if self._loads(path)])

    def _loads(self, path: str) -> bool:
        return sources.is_notebook(path) or not outline.of(path).broken

    def broken(self) -> list[sources.Piece]:
        return [piece for path in self.eligible for piece in outline.of(path).broken]

    def home_of(self, name: str) -> str | None:
        """Returns the file that defines a global name, or None."""
        others = [path for path in self.own if path not in self.eligible and not _is_test(path)]
        for paths in (self.course, self.eligible, others):
            found = self.distinct([path for path in paths if name in outline.of(path).names])
            if len(found) > 1:
                raise Refusal(
                    f"{name} is defined in both {found[0]} and {found[1]}; hand in only one, or"
                    " name its file with --class"
                )
            if found:
                return found[0]
        for path in self.eligible + others:
            for piece in outline.of(path).broken_with([name]):
                raise reasons.of_syntax(piece)
        return None

    def module_called(self, name: str) -> str | None:
        for path in self.course + self.eligible + self.own:
            if outline.of(path).stem == name:
                if not self._loads(path):
                    raise reasons.of_syntax(outline.of(path).broken[0])
                return path
        return None

    def libraries(self, trees: Iterable[ast.AST]) -> list[str]:
        """Returns the modules that the trees import, and that are not among the files."""
        own = {
            part.lower()
            for path in self.own + self.course
            for part in path.rpartition(".")[0].split("/")
        }
        return sorted(
            {
                library
                for tree in trees
                for library in outline.imports(tree)
                if library.partition(".")[0].lower() not in own
            }
        )

    def course_folders(self) -> list[str]:
        return sorted(
            {
                os.path.dirname(path)
                for path in self.course
                if os.path.join(os.path.dirname(path), "__init__.py") not in self.course
            }
        )
