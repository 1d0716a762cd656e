"""Lists the numbers that a function reads and changes, as the variables of Callable.java.

Python declares no types, so what a name stands for is told from how the function uses it.
"""

from __future__ import annotations

import ast
import builtins
from types import ModuleType

from . import outline
from .shapes import Message, Scope

_MAX_DEPTH = 2
_OF_LISTS = {"pop", "remove"}


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")


class Effects:
    """Looks at the functions of one name, and at all that they call."""

    def __init__(self, name: str, modules: dict[str, ModuleType]) -> None:
        reached = outline.reached({name}, list(modules))[0]
        self.trees = [tree for _, title, tree in reached if title != "__init__"]
        self.nodes = [node for tree in self.trees for node in ast.walk(tree)]
        self.updated = {node.target for node in self.nodes if isinstance(node, ast.AugAssign)}
        self.classes: dict[type, ast.ClassDef] = {
            kind: node
            for path, module in modules.items()
            for node in outline.of(path).tree.body
            if isinstance(node, ast.ClassDef)
            and isinstance(kind := vars(module).get(node.name), type)
        }

    def _fields(self, kind: type) -> dict[str, str]:
        """Returns each field's name in the source, and outside its class."""
        found = {}
        for owner in filter(self.classes.__contains__, kind.__mro__):
            tree = self.classes[owner]
            names = outline.bound(
                node
                for each in tree.body
                if not isinstance(each, outline.DEFINITIONS)
                for node in ast.walk(each)
            )
            names |= {
                node.attr
                for node in ast.walk(tree)
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
            }
            for name in sorted(names):
                is_private = name.startswith("__") and not name.endswith("__")
                found[name] = f"_{tree.name.lstrip('_')}{name}" if is_private else name
        return found

    def _members(self, name: str) -> set[str]:
        return {
            node.attr
            for node in self.nodes
            if isinstance(node, ast.Attribute) and _name(node.value) == name
        }

    def _items(self, name: str) -> dict[object, list[ast.AST]]:
        """Returns its uses with each fixed index or key."""
        found: dict[object, list[ast.AST]] = {}
        for node in self.nodes:
            if isinstance(node, ast.Subscript) and _name(node.value) == name:
                if isinstance(node.slice, ast.Constant):
                    found.setdefault(node.slice.value, []).append(node)
        return found

    def _is_counted(self, name: str) -> bool:
        return bool(self._members(name) & _OF_LISTS) or any(
            _name(node.func) == "len" and list(map(_name, node.args)) == [name]
            for node in self.nodes
            if isinstance(node, ast.Call)
        )

    def class_of(self, name: str) -> type | None:
        """Returns the first of the student's classes that has all that is asked of a name."""
        wanted = self._members(name)
        for kind in self.classes if wanted else ():
            if wanted <= {*dir(kind), *self._fields(kind)}:
                return kind
        return None

    def container_for(self, name: str) -> str:
        """Returns the source of a list or a dictionary if the name is used as one, or nothing."""
        if any(isinstance(key, str) for key in self._items(name)):
            return "{}"
        return "[0]" if self._items(name) or self._is_counted(name) else ""

    def of_arguments(self, names: list[str]) -> list[Message]:
        return [
            variable
            for number, name in enumerate(names, 1)
            for variable in self._within(f"arg{number}", f"arg{number}", name, 0)
        ]

    def of_object(self, kind: type) -> list[Message]:
        return self._of_fields("bot", "bot", kind, 0)

    def of_globals(self, source: str, scope: Scope) -> list[Message]:
        """`source` gives the scope. A global may have no value until the game starts."""
        declared = [node.names for node in self.nodes if isinstance(node, ast.Global)]
        found = []
        for name in sorted(set().union(*map(outline.free, self.trees), *declared)):
            value = f'{source}["{name}"]'
            uses: list[ast.AST] = [
                node for node in self.nodes if isinstance(node, ast.Name) and node.id == name
            ]
            if within := self._within("", value, name, 0):
                found += within
            elif type(scope.get(name, vars(builtins).get(name))) in (int, type(None)):
                found.append(self._number("", f"{source}.update({name}=%s)", value, uses))
        return found

    def _within(self, holder: str, source: str, name: str, depth: int) -> list[Message]:
        """Returns the numbers in what a name stands for, if that is an object or a container."""
        if kind := self.class_of(name):
            return self._of_fields(holder, source, kind, depth) if depth < _MAX_DEPTH else []
        if self._is_counted(name):
            setting = f"{source}.clear(), {source}.extend([1] * %s)"
            value = f"len({source})"
            return [dict(holder=holder, setting=setting, value=value, read=True, changed=True)]
        return [
            self._number(holder, f"{source}.__setitem__({key!r}, %s)", f"{source}[{key!r}]", uses)
            for key, uses in self._items(name).items()
        ]

    def _of_fields(self, holder: str, source: str, kind: type, depth: int) -> list[Message]:
        found = []
        for name, field in self._fields(kind).items():
            value = f"{source}.{field}"
            uses: list[ast.AST] = [
                node for node in self.nodes if isinstance(node, ast.Attribute) and node.attr == name
            ]
            if within := self._within(holder, value, name, depth + 1):
                found += within
            elif uses and not self._members(name):
                found.append(self._number(holder, f'setattr({source}, "{field}", %s)', value, uses))
        return found

    def _number(self, holder: str, setting: str, value: str, uses: list[ast.AST]) -> Message:
        stores = [each for each in uses if isinstance(vars(each)["ctx"], ast.Store)]
        read = any(each not in stores or each in self.updated for each in uses)
        return dict(holder=holder, setting=setting, value=value, read=read, changed=bool(stores))
