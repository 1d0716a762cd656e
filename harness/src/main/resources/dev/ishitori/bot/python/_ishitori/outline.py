"""What a file defines and uses, found without running it."""

from __future__ import annotations

import ast
import contextlib
import functools
import io
import os
import tokenize
from collections.abc import Iterable, Iterator

from . import jupyter, keyboard, sources
from .shapes import Any, Message

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
_KEYBOARD = {"input", "raw_input", "stdin", "fileinput"}


def _outside_definitions(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, (*DEFINITIONS, ast.Lambda)):
            yield from _outside_definitions(child)


def bound(nodes: Iterable[ast.AST]) -> set[str]:
    """Returns the names that the nodes give a value."""
    names: set[Any] = set()
    for node in nodes:
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, (*DEFINITIONS, ast.ExceptHandler)):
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


@functools.cache
def words(piece: sources.Piece) -> list[list[str]]:
    """Returns the names on each line of a piece that does not parse, as far as it has tokens."""
    lines: list[list[str]] = []
    for line in piece.text.replace("\0", "").split("\n"):
        lines.append([])
        with contextlib.suppress(tokenize.TokenError, SyntaxError, ValueError):
            for token in tokenize.generate_tokens(io.StringIO(line.strip()).readline):
                lines[-1] += [token.string] if token.type == tokenize.NAME else []
    return lines


def _asking(tree: ast.AST) -> set[int]:
    """Returns the lines that name the keyboard."""
    return {
        getattr(node, "lineno", 0)
        for node in ast.walk(tree)
        if any(getattr(node, field, None) in _KEYBOARD for field in ("id", "attr", "name"))
    }


@functools.cache
def asking_lines(name: str) -> set[int]:
    """Returns the lines of a piece that read the keyboard, and not just to pause."""
    piece = sources.named(name)
    return _asking(piece.tree) - keyboard.pauses(name) if piece else set()


def _paths(module: list[str]) -> list[str]:
    """Returns where a module and the packages above it may lie."""
    above = ["/".join(module[: end + 1]) for end in range(len(module))]
    return [each + end for each in above for end in (".py", "/__init__.py")]


def _run_by(call: ast.Call) -> list[str]:
    """Returns where the file may lie, if this is what a %run line has become."""
    values = [each.value for each in call.args if isinstance(each, ast.Constant)]
    if getattr(call.func, "attr", "") != "run_line_magic" or values[:1] != ["run"]:
        return []
    try:
        file = os.path.basename(jupyter.file_to_run(str(values[-1])))
    except (ValueError, StopIteration):
        return []
    return [file, file + ".py"]


class Outline:
    """`names` are the file's own globals, `members` what each of its classes declares, and
    `lambdas` the globals that are given a lambda or another name."""

    def __init__(self, path: str, pieces: list[sources.Piece]) -> None:
        self.path = path
        self.stem = os.path.splitext(os.path.basename(path))[0]
        self.pieces = pieces
        self.broken = [piece for piece in self.pieces if piece.error]
        self.tree = ast.Module([each for piece in self.pieces for each in piece.tree.body], [])
        top = list(_outside_definitions(self.tree))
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
            for node in top
            if isinstance(node, ast.ClassDef)
        }

    def declares(self, name: str) -> bool:
        return name in self.names or any(name in each for each in self.members.values())

    def broken_with(self, name: str) -> list[sources.Piece]:
        """Returns the pieces with a syntax error that seem to define a function or a class."""
        heads = {("def", name), ("class", name)}
        return [
            piece
            for piece in self.broken
            if any(heads & set(zip(line, line[1:])) for line in words(piece))
        ]

    def reads(self) -> bool:
        """Returns whether it names the keyboard anywhere."""
        lines = [line for piece in self.broken for line in words(piece)]
        return bool(_asking(self.tree)) or any(_KEYBOARD.intersection(line) for line in lines)

    def neighbours(self) -> list[str]:
        """Returns the paths at which the files that it imports or runs may lie."""
        here = self.path.split("/")
        paths: list[str] = []
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import):
                paths += [path for each in node.names for path in _paths(each.name.split("."))]
            elif isinstance(node, ast.ImportFrom):
                package = here[: -node.level] + (node.module.split(".") if node.module else [])
                paths += [path for each in node.names for path in _paths([*package, each.name])]
            elif isinstance(node, ast.Call):
                paths += _run_by(node)
        lines = [line for piece in self.broken for line in words(piece) if "import" in line]
        return paths + [name + ".py" for line in lines for name in line]

    def fingerprint(self, statements: list[ast.stmt]) -> str:
        texts = [*map(ast.dump, statements), *(piece.text for piece in self.broken)]
        return str(hash(tuple(texts)))

    def copy(self) -> Message:
        """Copies may differ in comments and in calls at the top level, as an export does."""
        statements = [each for each in self.tree.body if not isinstance(each, ast.Expr)]
        return {"place": self.path, "fingerprint": self.fingerprint(statements)}

    def is_nearly(self, other: Outline) -> bool:
        is_copy = self.copy()["fingerprint"] == other.copy()["fingerprint"]
        return is_copy and ast.dump(self.tree) != ast.dump(other.tree)


@functools.cache
def of(path: str) -> Outline:
    return Outline(path, sources.pieces(path))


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
