"""Runs a submission's modules one top-level statement at a time, going on past any that fails."""

from __future__ import annotations

import _ast
import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType, ModuleType

from . import chance, clock, imports, jupyter, keyboard, sources
from .shapes import Scope

_MAX_DEPTH = 10_000
"""A Java bot's calls may nest as deep."""

_OWN_FRAMES = 20


def preload(libraries: list[str]) -> None:
    """Imports them before any fork, so that no move or game pays for it."""
    for library in libraries:
        try:
            __import__(library)
        except Exception:
            pass  # The bot meets the same error at its own line.


class Loader:
    """Loads files in the same way at each start.

    `skipped` names, as `file#piece#statement`, the statements that are not to be run at all.
    `abandoned` has the place of each that did not reach its end, and what it threw.
    """

    def __init__(self, skipped: list[str], course: list[str]) -> None:
        self.skipped = skipped
        packages = {os.path.dirname(path) for path in course if path.endswith("/__init__.py")}
        self.course_folders = sorted(set(map(os.path.dirname, course)) - packages)
        self.modules: dict[str, ModuleType] = {}
        self.entries: list[str] = []
        self.abandoned: list[tuple[str, _ast.stmt, BaseException | None]] = []
        self.included: set[str] = set()
        loader = self

        class OwnModule(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                loader.fill(module, os.path.relpath(self.path, sources.ROOT))

        def own_folder(path: str) -> FileFinder:
            if not sources.is_inside(path):
                raise ImportError
            return FileFinder(os.path.abspath(path), (OwnModule, [".py"]))

        for part in (chance, clock, keyboard):
            part.install()
        jupyter.install(self.include)
        keyboard.on_read = self.read_keyboard
        sys.path_hooks.insert(0, own_folder)
        sys.meta_path.append(imports.AnyCase(OwnModule))
        sys.setrecursionlimit(_MAX_DEPTH + _OWN_FRAMES)

    def enter(self, path: str) -> ModuleType:
        """Returns a file's module, loaded as if it were started from its own folder."""
        if path in self.modules:
            return self.modules[path]
        self.entries.append(path)
        parts = os.path.splitext(path)[0].split("/")
        above = ["/".join(parts[:end]) for end in range(len(parts) - 1, -1, -1)]
        folders = [
            os.path.normpath(os.path.join(sources.ROOT, each))
            for each in above + self.course_folders
        ]
        sys.path[:0] = folders
        os.chdir(folders[0])
        # Relative imports need a package, with or without an __init__.py.
        name = "main" if parts[-1] == "__main__" else parts[-1]
        module = type(sys)(name)
        module.__file__ = os.path.join(sources.ROOT, path)
        module.__package__ = ".".join(parts[:-1])
        if not module.__package__ or "." in "".join(parts[:-1]):
            module.__package__ = "_submission"
            package = sys.modules.setdefault("_submission", type(sys)("_submission"))
            package.__path__ = folders[:1]
        sys.modules.setdefault(name, module)
        self.fill(module, path)
        return module

    def include(self, file: str, scope: Scope) -> None:
        """Runs a file in a loaded module's globals, as %run does."""
        # A folder of the author's own machine, such as Colab's /content, is not here.
        tries = [each + end for each in (file, os.path.basename(file)) for end in ("", ".py")]
        path = os.path.relpath(next(filter(sources.is_inside, tries), file), sources.ROOT)
        if path not in self.included:
            self.included.add(path)
            self.fill(next(each for each in self.modules.values() if vars(each) is scope), path)
            self.included.remove(path)

    def fill(self, module: ModuleType, path: str) -> None:
        pieces = sources.pieces(path)
        if not sources.is_notebook(path) and pieces[0].error:
            raise pieces[0].error
        self.modules.setdefault(path, module)
        for number, piece in enumerate(pieces):
            for index, statement in enumerate(piece.tree.body):
                name = f"{path!a}#{number}#{index}"
                error = self.run(name, piece.compiled([statement]), vars(module))
                if error is not None or name in self.skipped:
                    where = sources.place(piece.name, statement.lineno)
                    self.abandoned.append((where, statement, error))

    def run(self, name: str, code: CodeType, scope: Scope) -> BaseException | None:
        """Returns what ended the statement early, if anything did."""
        if name not in self.skipped:
            try:
                sources.execute(code, scope)
            except BaseException as error:
                return error
        return None

    def read_keyboard(self) -> None:
        raise keyboard.Unanswered

    def finish(self) -> None:
        keyboard.on_read = None
        keyboard.reads = 0
        chance.end_loading()
