"""Tells whether an instructor's call or adapter fits a submission, as far as no move is needed."""

from __future__ import annotations

import ast
import builtins
import inspect
import marshal

from . import bots, faults, functions, outline, sources
from .loading import Loader
from .shapes import Any, Message, Scope
from .submission import Submission

_LIBRARIES = ("math", "random")
_UNKNOWN = object()


class Misfit(Exception):
    """Says why it does not fit. `quoting` is the part of the glue whose words that gives away."""

    def __init__(self, *errors: str, quoting: ast.expr | None = None) -> None:
        super().__init__(*errors)
        self.lines = [quoting.lineno] if quoting else []


def parse_call(call: str) -> ast.Expression | None:
    """Returns its tree, or None if it is no Python expression."""
    try:
        compile(call.strip(), sources.CALL, "eval")
        return ast.parse(call.strip(), mode="eval")
    except (SyntaxError, ValueError):
        return None


def wanted_names(glue: ast.AST) -> list[str]:
    return sorted(outline.free(glue) - {"stones", "maxTake", "__name__"})


def _imported(glue: ast.AST) -> list[str]:
    return sorted({part for each in outline.imports(glue) for part in each.split(".")})


def fitted(
    loader: Loader, submission: Submission, glue: ast.AST, homes: dict[str, str]
) -> bots.Names:
    """Returns what the glue's names stand for. `homes` has the file of each that one defines."""
    names = {}
    for name in wanted_names(glue):
        module = submission.module_called(name)
        # In Sticks.move(), Sticks may be a class, or a file with a function.
        if name in homes and hasattr(loader.enter(homes[name]), name):
            names[name] = (homes[name], name)
        elif module or name in _LIBRARIES:
            names[name] = (module, "")
        elif not hasattr(builtins, name):
            use = next(n for n in ast.walk(glue) if isinstance(n, ast.Name) and n.id == name)
            raise Misfit(f"it has nothing called {name}", quoting=use)
    scope = bots.scope(loader, names)
    for node in ast.walk(glue):
        if isinstance(node, ast.Call):
            _require_arguments(node, scope)
    files = {path for path, _ in names.values()}
    if not any(
        path in files or outline.of(path).stem in _imported(glue) for path in submission.own
    ):
        raise Misfit("none of its code would be used")
    return names


def adapted(
    loader: Loader, submission: Submission, glue: sources.Piece, homes: dict[str, str], method: str
) -> Message:
    """Returns an adapter's part of the plan."""
    for path in filter(None, map(submission.module_called, _imported(glue.tree))):
        loader.enter(path)
    names = fitted(loader, submission, glue.tree, homes)
    scope, code = bots.scope(loader, names), glue.compiled(glue.tree.body)
    error = loader.run(sources.ADAPTER, code, scope)
    if error:
        raise Misfit(faults.described(error) + faults.place(error))
    if sources.ADAPTER in loader.skipped:
        raise Misfit("it does not finish loading")
    own = {node.name for node in glue.tree.body if hasattr(node, "name")} | {"take"}
    for name in ("take", method):
        for bot in functions.in_scope("", scope, own, name):
            if bot.plain_count():
                # The plan carries it compiled, so that no file in the bot's reach has its text.
                return {"names": names, "adapter": marshal.dumps(code).hex(), **bot.plan()}
    raise Misfit("the adapter has no take(stones, max_take)")


def _require_arguments(call: ast.Call, scope: Scope) -> None:
    function, bound = _callee(call.func, scope)
    keywords = [each.arg for each in call.keywords]
    spread = None in keywords or any(isinstance(each, ast.Starred) for each in call.args)
    if function is _UNKNOWN or spread:
        return
    if not functions.accepts(function, len(call.args) + bound, keywords):
        raise Misfit(f"its {ast.unparse(call.func)} does not take those arguments", quoting=call)


def _callee(node: ast.expr, scope: Scope) -> tuple[Any, bool]:
    """Returns what an expression names, and whether it will be passed an instance."""
    if isinstance(node, ast.Name):
        return scope.get(node.id, _UNKNOWN), False
    if not isinstance(node, ast.Attribute):
        return _UNKNOWN, False
    made = isinstance(node.value, ast.Call)
    named = node.value.func if isinstance(node.value, ast.Call) else node.value
    owner, _ = _callee(named, scope)
    if not (inspect.isclass(owner) or (inspect.ismodule(owner) and not made)):
        return _UNKNOWN, False
    if not hasattr(owner, node.attr):
        raise Misfit(f"its {ast.unparse(named)} has no {node.attr}", quoting=node)
    return getattr(owner, node.attr), made and functions.needs_instance(owner, node.attr)
