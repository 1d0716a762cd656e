"""Puts the values of --param in place of those that a file gives its globals."""

from __future__ import annotations

import ast
import functools
import json

from . import sources

places: dict[str, set[str]] = {}
"""The keys that were set in each file."""

misfits: dict[str, str] = {}
"""Why a key's value does not fit."""


@functools.cache
def _offered() -> dict[str, str]:
    values: dict[str, str] = json.loads(sources.read(sources.PARAMETERS))
    return values


def _literal(source: str | ast.expr, otherwise: object) -> object:
    try:
        return ast.literal_eval(source)
    except (ValueError, SyntaxError, TypeError):
        return otherwise


def _value(key: str, old: object) -> object:
    """Reads the text as the kind of value that the global has, if its source shows that."""
    text = _offered()[key]
    new = _literal(text.title() if text.lower() in ("true", "false") else text, text)
    if isinstance(old, str):
        return text
    if isinstance(old, bool) and not isinstance(new, bool):
        misfits[key] = f"{key} is True or False"
    elif type(old) in (int, float) and type(new) not in (int, float):
        misfits[key] = f"{key} is a number"
    return new if isinstance(new, (int, float, str, type(None))) else text


def set_in(path: str, tree: ast.Module) -> None:
    for statement in tree.body:
        if isinstance(statement, (ast.Assign, ast.AnnAssign)) and statement.value:
            targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
            for key in (each.id for each in targets if isinstance(each, ast.Name)):
                if key in _offered():
                    value = _value(key, _literal(statement.value, None))
                    constant = ast.parse(repr(value), mode="eval").body
                    for node in ast.walk(constant):
                        ast.copy_location(node, statement.value)
                    statement.value = constant
                    places.setdefault(path, set()).add(key)


def found_in(paths: list[str]) -> dict[str, str]:
    """Returns the keys that some files have, each with why its value does not fit, or nothing."""
    return {key: misfits.get(key, "") for path in paths for key in places.get(path, ())}
