"""The functions and methods of loaded modules that could give a move, and ways to call them."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable

from . import outline
from .loading import Loader
from .shapes import Any, Scope

_HUMAN = re.compile(r"(?i)human|(?<![a-z])user|person|manual|keyboard|mensch|humain")
_MACHINE = re.compile(r"(?i:comp|cpu|bot|smart|best|optim|strateg|expert|machine)|AI|Ai|(\b|_)ai")
_MOVE = re.compile(r"(?i)move|take|remove|choose|choice|pick|turn|play|draw|think")
_TEXT = re.compile(r"(?i)name|player|who|label")
_MAX_LISTED = 6
_MAX_PARAMETERS = 8


def signature(function: Any) -> inspect.Signature | None:
    try:
        return inspect.signature(function)
    except (TypeError, ValueError):
        return None


def accepts(function: Any, count: int, keywords: Iterable[Any] = ()) -> bool:
    """Returns whether it can be called with that many arguments, as far as can be told."""
    try:
        shape = signature(function)
        if shape:
            shape.bind(*[0] * count, **dict.fromkeys(keywords))
        return callable(function)
    except TypeError:
        return False


def needs_instance(owner: object, name: str) -> bool:
    return not isinstance(inspect.getattr_static(owner, name, None), (staticmethod, classmethod))


class Function:
    """A module's function, or with `owner` a method of the class of that name."""

    def __init__(self, path: str, scope: Scope, owner: str, name: str) -> None:
        self.path, self.owner, self.name = path, owner, name
        self.type: Any = scope[owner] if owner else None
        self.code = getattr(self.type, name) if owner else scope[name]
        self.instance = bool(owner) and needs_instance(self.type, name)
        self.title = f"{owner}.{name}" if owner else name

    def is_human(self) -> bool:
        return bool(_HUMAN.search(self.title))

    def likeliness(self) -> int:
        return (
            4 * bool(_MACHINE.search(self.title))
            + 3 * bool(_MOVE.search(self.name))
            + bool(self._parameters())
        )

    def plain_count(self) -> int:
        """Returns how many of the pile and the limit it takes as it stands: 2, 1 or 0."""
        if self.instance and (inspect.isabstract(self.type) or not accepts(self.type, 0)):
            return 0
        return next((count for count in (2, 1) if accepts(self.code, count + self.instance)), 0)

    def plain_call(self) -> str:
        receiver = self.owner + ("()." if self.instance else ".") if self.owner else ""
        return f"{receiver}{self.name}({', '.join(['stones', 'maxTake'][: self.plain_count()])})"

    def _parameters(self) -> list[inspect.Parameter]:
        return _named(self.code)[self.instance :]

    def _constructor(self) -> list[inspect.Parameter]:
        return _named(self.type) if self.instance else []

    def readings(self) -> list[str]:
        """Returns the calls with the pile and the limit in each place, the simplest first."""
        made, given = self._constructor(), self._parameters()
        slots = given + made
        if len(slots) > _MAX_PARAMETERS or (self.instance and inspect.isabstract(self.type)):
            return []
        calls = [self.plain_call()] if self.plain_count() else []
        for pile in range(len(slots)):
            for limit in [each for each in range(len(slots)) if each != pile] + [None]:
                values = [{pile: "stones", limit: "maxTake"}.get(i) for i in range(len(slots))]
                receiver = self.owner + (
                    f"({_arguments(made, values[len(given) :])})" if self.instance else ""
                )
                calls.append(
                    f"{receiver}{'.' if receiver else ''}{self.name}({_arguments(given, values)})"
                )
        return list(dict.fromkeys(calls))

    def shown(self) -> str:
        def names(parameters: list[inspect.Parameter]) -> str:
            return ", ".join(each.name for each in parameters)

        made = self._constructor()
        return f"{self.title}({names(self._parameters())}) in {self.path}" + (
            f", of a {self.owner}({names(made)})" if made else ""
        )


def _named(function: object) -> list[inspect.Parameter]:
    shape = signature(function)
    return [
        each
        for each in (shape.parameters.values() if shape else ())
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def _arguments(parameters: list[inspect.Parameter], values: list[str | None]) -> str:
    words, by_name = [], False
    for parameter, value in zip(parameters, values):
        by_name |= parameter.kind == parameter.KEYWORD_ONLY
        if value is None and parameter.default is not parameter.empty:
            by_name = True
            continue
        value = value or ('"x"' if _TEXT.search(parameter.name) else "1")
        words.append(f"{parameter.name}={value}" if by_name else value)
    return ", ".join(words)


def in_scope(path: str, scope: Scope, names: set[str], method: str | None) -> list[Function]:
    """Returns those called `method` among a module's own names, or with None those of any name."""
    found = []
    for name in sorted(names & set(scope)):
        value = scope[name]
        if inspect.isclass(value):
            members = (
                [method]
                if method
                else sorted(each for each in vars(value) if not each.startswith("__"))
            )
            if value.__name__ == name:
                found += [
                    Function(path, scope, name, each)
                    for each in members
                    if callable(getattr(value, each, None))
                ]
        elif (name == method and callable(value)) or (
            not method and name != "main" and inspect.isfunction(inspect.unwrap(value))
        ):
            found.append(Function(path, scope, "", name))
    return found


def in_files(loader: Loader, paths: list[str], method: str | None) -> list[Function]:
    return [
        each
        for path in paths
        for each in in_scope(path, vars(loader.enter(path)), outline.of(path).names, method)
    ]


def likeliest_first(found: list[Function]) -> list[Function]:
    return sorted((each for each in found if not each.is_human()), key=lambda f: -f.likeliness())


def listed(found: list[Function]) -> list[str]:
    lines = ["    " + each.shown() for each in found[:_MAX_LISTED]]
    return ["Its likely functions:", *lines] if lines else []
