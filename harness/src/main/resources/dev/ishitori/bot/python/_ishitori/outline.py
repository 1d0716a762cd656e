"""What a file defines and uses, found without running it."""

from __future__ import annotations

import ast
import functools
import os
import re
from collections.abc import Iterable, Iterator

from . import sources
from .shapes import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITION = re.compile(r"\b(?:def|class)\s+(\w+)")


def _outside_definitions(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (*FUNCTIONS, ast.ClassDef, ast.Lambda)):
            yield from _outside_definitions(child)


def bound(nodes: Iterable[ast.AST]) -> set[str]:
    """Returns the names that the nodes give a value."""
    names: set[Any] = set()
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, (*FUNCTIONS, ast.ClassDef, ast.ExceptHandler)):
            names.add(node.name)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
    return names


def free(tree: ast.AST) -> set[str]:
    """Returns the names that a tree reads and nowhere binds."""
    nodes = list(ast.walk(tree))
    return {node.id for node in nodes if isinstance(node, ast.Name)} - bound(nodes)


def mentioned(tree: ast.AST) -> set[str]:
    """Returns the names and attributes that a tree takes from elsewhere."""
    return free(tree) | {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}


def imports(tree: ast.AST) -> set[str]:
    """Returns the modules that a tree imports by their full names."""
    found: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found.add(node.module)
    return found


def defined_in_text(piece: sources.Piece) -> set[str]:
    """Returns the functions and classes that a piece which does not parse seems to define."""
    return set(_DEFINITION.findall(piece.text))


class Outline:
    """`names` are the file's own globals, `members` what each of its classes declares, and
    `lambdas` the globals that are given a lambda or another name."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.stem = os.path.splitext(os.path.basename(path))[0]
        self.pieces = sources.pieces(path)
        self.broken = [piece for piece in self.pieces if piece.error]
        self.tree = ast.Module([each for piece in self.pieces for each in piece.tree.body], [])
        top = list(_outside_definitions(self.tree))
        self.definitions = [node for node in top if isinstance(node, (*FUNCTIONS, ast.ClassDef))]
        self.lambdas = [
            (name, node.value)
            for node in top
            if isinstance(node, ast.Assign) and isinstance(node.value, (ast.Lambda, ast.Name))
            for name in bound(node.targets)
        ]
        self.all_names = bound(top)
        self.names = bound(node for node in top if not isinstance(node, ast.alias))
        self.members = {
            node.name: bound(_outside_definitions(node))
            for node in self.definitions
            if isinstance(node, ast.ClassDef)
        }

    def declares(self, name: str) -> bool:
        return name in self.names or any(name in each for each in self.members.values())

    def broken_with(self, names: Iterable[str]) -> list[sources.Piece]:
        """Returns the pieces with a syntax error that seem to define one of the names."""
        return [piece for piece in self.broken if defined_in_text(piece) & set(names)]

    def fingerprint(self) -> list[str]:
        """Is equal for two files that differ only in comments and in calls at the top level."""
        return [ast.dump(each) for each in self.tree.body if not isinstance(each, ast.Expr)]


of = functools.lru_cache(maxsize=None)(Outline)


def reached(names: set[str], paths: list[str]) -> tuple[list[tuple[str, str, ast.AST]], set[str]]:
    """Returns the file, name and tree of each function that the names lead to, and all names."""
    functions: list[tuple[str, str, ast.AST]] = [
        (path, node.name, node)
        for path in paths
        for node in ast.walk(of(path).tree)
        if isinstance(node, FUNCTIONS)
    ] + [(path, *each) for path in paths for each in of(path).lambdas]
    names = set(names)
    found: list[tuple[str, str, ast.AST]] = []
    while True:
        if any(names & set(of(path).members) for path in paths):
            names.add("__init__")
        new = [each for each in functions if each[1] in names and each not in found]
        if not new:
            return found, names
        found += new
        for _, _, node in new:
            names |= mentioned(node)
