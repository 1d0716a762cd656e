"""Finds what a bot needs from code that was not run to its end, such as a menu's."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable

from . import outline, reasons, sources
from .watching import WatchedLoader

_UNCHANGING = (int, float, str, bytes, tuple, frozenset, range, type(None), type(ast))


def _globals(tree: ast.AST) -> set[str]:
    return {name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names}


def _attributes(tree: ast.AST, use: type) -> set[str]:
    return {
        "." + node.attr
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, use)
    }


def _touched(tree: ast.AST, paths: list[str], bot: list[ast.AST]) -> tuple[set[str], set[str]]:
    """Returns the globals and attributes that code would set, and the globals that it would use."""
    called = [
        node for _, _, node in outline.reached(outline.mentioned(tree), paths)[0] if node not in bot
    ]
    assigned = outline.bound(ast.walk(tree)).union(
        *map(_globals, called), *(_attributes(each, ast.Store) for each in [tree, *called])
    )
    return assigned, outline.free(tree).union(*map(outline.free, called))


def set_by(call: ast.AST) -> set[str]:
    """Returns the globals and attributes that a call sets, in the ways that effects.py writes."""
    found: set[str] = set()
    for node in ast.walk(call):
        if isinstance(node, ast.Call):
            callee = ast.unparse(node.func)
            if callee.endswith(".__globals__.update"):
                found |= {each.arg for each in node.keywords if each.arg}
            elif callee == "setattr":
                found |= {
                    f".{each.value!s}" for each in node.args if isinstance(each, ast.Constant)
                }
    return found


def doubts(loader: WatchedLoader, uses: set[str], given: Iterable[str]) -> list[str]:
    """Returns why a wrong answer of the bot may come from how it was loaded, or nothing.

    `uses` are the names from which its code is reached, and `given` those that we set. Work is
    refused if the bot needs a name that an error at the top level left without a value.
    """
    paths = list(loader.modules)
    functions = outline.reached(uses, paths)[0]
    bot = [node for _, _, node in functions]
    read = {
        name: vars(loader.modules[path])
        for path, _, node in functions
        for name in outline.free(node) | _globals(node)
    }
    unset = {name for name in read if name not in read[name] and not hasattr(builtins, name)}
    changing = {
        name
        for name in read
        if name in read[name]
        and not callable(read[name][name])
        and not isinstance(read[name][name], _UNCHANGING)
    }
    needed = set(read).union(uses, *(_attributes(node, ast.Load) for node in bot))
    needed, unset = needed.difference(given), unset.difference(given)
    for where, statement, error in loader.errors():
        assigned = outline.bound(ast.walk(statement))
        if unset & assigned or (unset and "*" in assigned):
            raise reasons.of_error(where, error)
    pieces = [piece for path in paths for piece in outline.of(path).pieces]
    guarded = [
        (sources.place(piece.name, node.lineno), node)
        for piece in pieces
        for node in piece.tree.body
        if isinstance(node, ast.If) and "__name__" in outline.free(node.test)
    ]
    for where, statement in [each[:2] for each in loader.abandoned] + guarded:
        assigned, used = _touched(statement, paths, bot)
        lost = assigned & needed | used & changing
        if lost:
            return [f"it uses {min(lost)}, which may be set by code at {where} that was not run"]
    for piece in pieces:
        named = {name for line in outline.words(piece) for name in line} if piece.error else set()
        if named & (set(read) | uses) - set(vars(builtins)):
            return [f"{piece.name} has a syntax error and was left out"]
    return []
