"""Lists the functions and methods that could give a move, as the records of Callable.java.

The syntax tree says which files to load and which names are their own. What those names are is
seen once they are loaded, as a function may be decorated, inherited or assigned.
"""

from __future__ import annotations

import ast
import dis
import inspect
from collections.abc import Iterable
from types import ModuleType

from . import outline, reasons, sources
from .effects import Effects
from .shapes import Any, Message, Scope
from .submission import Submission
from .watching import WatchedLoader

_MAX_FILES_LOADED = 12
_MAX_PARAMETERS = 8
_WORDS_FOR_TEXT = ("name", "player", "who", "label")


def _signature(function: Any) -> inspect.Signature:
    try:
        return inspect.signature(function)
    except (TypeError, ValueError):
        return inspect.signature(lambda *anything, **at_all: None)


def accepts(function: Any, count: int, keywords: Iterable[Any] = ()) -> bool:
    """Returns whether it can be called with that many arguments, as far as can be told."""
    try:
        _signature(function).bind(*[0] * count, **dict.fromkeys(keywords))
    except TypeError:
        return False
    return callable(function)


def needs_instance(owner: object, name: str) -> bool:
    return not isinstance(inspect.getattr_static(owner, name, None), (staticmethod, classmethod))


def _parameter(number: str, fillers: list[str], keyword: str | None, optional: bool) -> Message:
    return dict(number=number, fillers=fillers, constructors=[], keyword=keyword, optional=optional)


def _described(
    callee: str, parameters: list[inspect.Parameter], effects: Effects | None
) -> Message:
    """`effects` tells which parameters are used as objects or lists."""
    found = []
    for each in parameters:
        if each.kind == each.VAR_POSITIONAL:
            found += 2 * [_parameter("%s", ["1"], None, optional=True)]
        elif each.kind != each.VAR_KEYWORD:
            if each.kind == each.KEYWORD_ONLY:
                # Like the * in its source, a gap makes the rest go by name.
                found.append(_parameter("", [], "", optional=True))
            is_text = any(word in each.name.lower() for word in _WORDS_FOR_TEXT)
            fillers = ['"x"'] if is_text else ["1", "0"]
            found.append(_parameter("%s", fillers, each.name + "=", each.default is not each.empty))
            if effects and (kind := effects.class_of(each.name)):
                made = _described(kind.__name__, list(_signature(kind).parameters.values()), None)
                found[-1].update(fillers=[], constructors=[made])
            elif effects and (empty := effects.container_for(each.name)):
                found[-1].update(fillers=[empty])
    return {"callee": callee, "parameters": found}


class Function:
    """A module's function, or with `owner` a method of the class of that name."""

    def __init__(self, path: str, scope: Scope, owner: str, name: str) -> None:
        self.path, self.owner, self.name = path, owner, name
        self.type: Any = scope[owner] if owner else None
        self.code = getattr(self.type, name) if owner else scope[name]
        self.instance = bool(owner) and needs_instance(self.type, name)

    def plain_count(self) -> int:
        """Returns how many of the pile and the limit it takes as it stands: 2, 1 or 0."""
        if self.instance and (inspect.isabstract(self.type) or not accepts(self.type, 0)):
            return 0
        return next((count for count in (2, 1) if accepts(self.code, count + self.instance)), 0)

    def plan(self) -> Message:
        return {
            "file": self.path,
            "class": self.owner,
            "method": self.name,
            "instance": self.instance,
            "pile alone": self.plain_count() == 1,
        }

    def reads_keyboard(self) -> bool:
        """Follows its helpers as objects, since a person's move may share a name with a bot's."""
        reached = [inspect.unwrap(self.code)]
        for function in reached:
            code = getattr(function, "__code__", None)
            if not code or not sources.named(code.co_filename):
                continue
            lines = {line for _, line in dis.findlinestarts(code)}
            if lines & outline.asking_lines(code.co_filename):
                return True
            reached += [each for each in self._helpers(function) if each not in reached]
        return False

    def _helpers(self, function: Any) -> list[Any]:
        """Returns the functions that it names: globals, and those of a module or of this class."""
        steps = list(dis.get_instructions(function.__code__))
        used = [function.__globals__.get(it.argval) for it in steps if it.opname == "LOAD_GLOBAL"]
        used += [
            inspect.getattr_static(owner, step.argval, None)
            for owner in [self.type, *filter(inspect.ismodule, used)]
            for step in steps
            if step.opname in ("LOAD_ATTR", "LOAD_METHOD")
        ]
        used = [each.__func__ if isinstance(each, staticmethod) else each for each in used]
        return [inspect.unwrap(each) for each in used if inspect.isfunction(each)]

    def described(self, others: list[Function], modules: dict[str, ModuleType]) -> Message:
        given = list(_signature(self.code).parameters.values())
        if self.instance and given and given[0].kind != given[0].VAR_POSITIONAL:
            del given[0]
        made = list(_signature(self.type).parameters.values()) if self.instance else []
        title = f"{self.owner}.{self.name}" if self.owner else self.name
        shown = f"{title}({', '.join(each.name for each in given)}) in {self.path}"
        if made:
            shown += f", of a {self.owner}({', '.join(each.name for each in made)})"
        is_abstract = self.instance and inspect.isabstract(self.type)
        traits = {
            "GIVES_NUMBER": not is_abstract and len(given + made) <= _MAX_PARAMETERS,
            "READS_KEYBOARD": self.reads_keyboard(),
            "OF_BASE_CLASS": any(self._is_base_of(other) for other in others),
        }
        effects = Effects(self.name, modules)
        scope = getattr(self.code, "__globals__", None)
        variables = effects.of_arguments([each.name for each in given])
        variables += effects.of_object(self.type) if self.instance else []
        variables += effects.of_globals(f"{title}.__globals__", scope) if scope else []
        return {
            "file": outline.of(self.path).copy(),
            "owner": self.owner,
            "name": self.name,
            "shown": shown,
            "signature": _described(self.name if self.instance else title, given, effects),
            "constructors": [_described(self.owner, made, effects)] if self.instance else [],
            "setters": [],
            "variables": variables,
            "traits": [trait for trait, holds in traits.items() if holds],
        }

    def _is_base_of(self, other: Function) -> bool:
        """A class that a person's is derived from may still be the computer's."""
        is_derived = bool(other.owner) and self.type in other.type.__mro__[1:]
        return is_derived and other.name == self.name and not other.reads_keyboard()


def in_scope(path: str, scope: Scope, names: set[str], method: str | None) -> list[Function]:
    """Returns those called `method` among a module's own names, or with None those of any name."""
    found = []
    for name in sorted(names & set(scope)):
        value = scope[name]
        if inspect.isclass(value):
            own = sorted(each for each in vars(value) if not each.startswith("__"))
            found += [
                Function(path, scope, name, each)
                for each in ([method] if method else own)
                if value.__name__ == name and callable(getattr(value, each, None))
            ]
        elif method and name == method and callable(value):
            found.append(Function(path, scope, "", name))
        elif not method and name != "main" and inspect.isfunction(inspect.unwrap(value)):
            found.append(Function(path, scope, "", name))
    return found


def _in_files(loader: WatchedLoader, paths: list[str], method: str | None) -> list[Function]:
    return [
        each
        for path in paths[:_MAX_FILES_LOADED]
        for each in in_scope(path, vars(loader.enter(path)), outline.of(path).names, method)
    ]


def _named(loader: WatchedLoader, submission: Submission, method: str) -> list[Function]:
    paths = submission.declaring(method)
    broken = submission.broken_with(method)
    if broken and paths:
        raise reasons.Refusal(
            f"it has several bots (in {paths[0]} and {broken[0].name}, which has a syntax error);"
            " keep one, or name its file with --class",
            reasons.shown(broken[0]),
        )
    if submission.wanted_class or not paths:
        # The method may be inherited or imported.
        paths = [path for path in submission.sound() if outline.of(path).members] or paths
    # A notebook has the last word over a file that it runs or imports.
    if _in_files(loader, [path for path in paths if sources.is_notebook(path)], method):
        paths = [path for path in paths if path not in loader.modules or path in loader.entries]
    found = _in_files(loader, paths, method)
    named = submission.named
    if not found and named and method in outline.of(named).all_names:
        return in_scope(named, vars(loader.enter(named)), {method}, method)
    return found


def listed(loader: WatchedLoader, submission: Submission, method: str | None) -> list[Function]:
    """Refuses work in which an error at the top level is why there is none."""
    if method:
        found = _named(loader, submission, method)
    else:
        found = _in_files(loader, submission.sound(), None)
    found = [each for each in found if submission.wanted_class in ("", each.owner)]
    for where, statement, error in [] if found else loader.errors():
        if method in outline.bound(ast.walk(statement)) or not (method or submission.broken()):
            raise reasons.of_error(where, error)
    return found
