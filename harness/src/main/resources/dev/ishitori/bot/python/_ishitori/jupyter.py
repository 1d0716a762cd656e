"""What Jupyter gives a notebook, and so also what a module that was exported from one expects."""

from __future__ import annotations

import builtins
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType

from .shapes import Any, Scope


def display(*values: object, **options: object) -> None:
    for value in values:
        print(value)


def file_to_run(line: str) -> str:
    """Returns the file that the words after %run name."""
    import shlex

    return next(word for word in shlex.split(line) if not word.startswith("-"))


def _nothing(*values: object, **options: object) -> None:
    pass


class _Rich:
    """Stands for HTML, Markdown, Image and the like, and shows as its text."""

    def __init__(self, data: object = "", *more: object, **options: object) -> None:
        self.data = data

    def __repr__(self) -> str:
        return str(self.data)


class _Shell:
    """Of all that get_ipython() can do, only %run bears on a bot."""

    def __init__(self, run: Callable[[str, Scope], None]) -> None:
        self._run = run

    def run_line_magic(self, name: str, line: str) -> None:
        if name == "run":
            self._run(file_to_run(line), sys._getframe(1).f_globals)

    def __getattr__(self, name: str) -> Callable[..., None]:
        return _nothing

    def __bool__(self) -> bool:
        """Keeps libraries such as Matplotlib from hooking into it."""
        return False


class _StandIn:
    """Finds and loads IPython's modules where the real ones are not installed."""

    def __init__(self, names: Scope) -> None:
        self.names = names

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        known = name in ("IPython", "IPython.display", "IPython.core", "IPython.core.display")
        return ModuleSpec(name, loader, is_package=True) if known else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(self.names)
        if not module.__name__.endswith(".display"):
            del vars(module)["display"]
            __import__(module.__name__ + ".display")


def install(run: Callable[[str, Scope], None]) -> None:
    """`run` runs a file in a notebook's globals."""
    shell = _Shell(run)
    given = {"display": display, "get_ipython": lambda: shell}
    vars(builtins).update(given)
    rich = "Audio Code HTML Image JSON Javascript Latex Markdown Math Pretty SVG Video".split()
    sys.meta_path.append(
        _StandIn(
            {
                **given,
                **dict.fromkeys(rich, _Rich),
                "clear_output": _nothing,
                "update_display": display,
                "version_info": (9, 0, 0),
            }
        )
    )
