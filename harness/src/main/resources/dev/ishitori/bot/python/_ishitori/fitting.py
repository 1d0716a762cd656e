"""Decides whether an instructor's call or adapter fits a submission."""

from __future__ import annotations

import ast
import builtins
import inspect

from . import bots, functions, outline, sources
from .loading import Loader
from .shapes import Any, Message, Scope
from .submission import Submission

_LIBRARIES = ("math", "random")
_UNKNOWN = object()


class Misfit(Exception):
    """Says why it does not fit. `discreet` says so with no word of an adapter's."""

    def __init__(self, reason: str, discreet: str = "") -> None:
        super().__init__(reason)
        self.discreet = discreet or reason


def _lacks(reason: str, node: ast.expr, what: str) -> Misfit:
    return Misfit(reason, f"it lacks {what} at {sources.place(sources.ADAPTER, node.lineno)}")


def adapter(request: Message) -> sources.Piece | None:
    source = request.get("adapter")
    return None if source is None else sources.Piece(sources.ADAPTER, bytes.fromhex(source))


def parse_call(call: str) -> ast.Expression | None:
    """Returns its tree, or None if it is no Python expression."""
    try:
        compile(call.strip(), sources.CALL, "eval")
        return ast.parse(call.strip(), mode="eval")
    except (SyntaxError, ValueError):
        return None


def resolve(loader: Loader, tree: ast.AST, submission: Submission) -> dict[str, tuple[str, str]]:
    """Returns the file and the attribute that each of a tree's free names stands for."""
    names = {}
    for name in sorted(outline.free(tree) - {"stones", "maxTake", "__name__"}):
        home = submission.home_of(name)
        module = submission.module_called(name)
        # In Sticks.move(), Sticks may be a class, or a file with a function.
        if home and hasattr(loader.enter(home), name):
            names[name] = (home, name)
        elif module:
            names[name] = (module, "")
        elif name in _LIBRARIES:
            names[name] = ("", "")
        elif not hasattr(builtins, name):
            use = next(
                node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == name
            )
            raise _lacks(f"it has nothing called {name}", use, "a name that is used")
    return names


def require_fit(
    loader: Loader, tree: ast.AST, names: dict[str, tuple[str, str]], submission: Submission
) -> None:
    """Checks what can be checked without a move: attributes, and the number of arguments."""
    scope = bots.scope(loader, names)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            function, bound = _callee(node.func, scope)
            keywords = [each.arg for each in node.keywords]
            spread = None in keywords or any(isinstance(each, ast.Starred) for each in node.args)
            if (
                function is not _UNKNOWN
                and not spread
                and not functions.accepts(function, len(node.args) + bound, keywords)
            ):
                raise _lacks(
                    f"its {ast.unparse(node.func)} does not take those arguments",
                    node,
                    "a function that takes the arguments",
                )
    imported = {part for each in outline.imports(tree) for part in each.split(".")}
    if not any(path in submission.own for path, _ in names.values()) and not any(
        outline.of(path).stem in imported for path in submission.own
    ):
        raise Misfit("none of its code would be used")


def _callee(node: ast.expr, scope: Scope) -> tuple[Any, bool]:
    """Returns what an expression names, and whether it will be passed an instance."""
    if isinstance(node, ast.Name):
        return scope.get(node.id, _UNKNOWN), False
    if not isinstance(node, ast.Attribute):
        return _UNKNOWN, False
    made = isinstance(node.value, ast.Call)
    owner, _ = _callee(node.value.func if isinstance(node.value, ast.Call) else node.value, scope)
    if not (inspect.isclass(owner) or (inspect.ismodule(owner) and not made)):
        return _UNKNOWN, False
    if not hasattr(owner, node.attr):
        raise _lacks(
            f"its {ast.unparse(node.value).partition('(')[0]} has no {node.attr}",
            node,
            "a function that is called",
        )
    return getattr(owner, node.attr), made and functions.needs_instance(owner, node.attr)
