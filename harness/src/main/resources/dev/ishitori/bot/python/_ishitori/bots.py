"""Turns a plan, which the survey wrote, into something to ask for moves."""

from __future__ import annotations

import marshal
from collections.abc import Callable

from . import sources
from .loading import Loader, preload
from .shapes import Message, Scope, Take

Names = dict[str, tuple[str, str]]
"""The file and the attribute that each name stands for. A library has no file."""


def scope(loader: Loader, names: Names) -> Scope:
    """Returns the globals of a call or an adapter."""
    # What an adapter prints would land in the student's log.
    found: Scope = {"__name__": "adapter", "print": lambda *values, **options: None}
    for name, (path, attribute) in names.items():
        module = loader.enter(path) if path else __import__(name)
        found[name] = getattr(module, attribute) if attribute else module
    return found


def _function(call: str, names: Scope) -> Take:
    source = f"lambda stones, maxTake: ({call}\n)"
    take: Take = eval(compile(source, sources.CALL, "eval", dont_inherit=True), names)
    return take


def starter(loader: Loader, plan: Message) -> Callable[[int], Take]:
    """Returns a function from a game's first pile to a function of the pile and the limit."""
    for path in plan["entries"]:
        loader.enter(path)
    preload(plan["libraries"])
    if "readings" in plan:
        # An argument's class may be in a file that the function's own does not import.
        others = {
            name: value
            for module in loader.modules.values()
            for name, value in vars(module).items()
            if isinstance(value, type)
        }
        readings = [(call, others | vars(loader.enter(path))) for path, call in plan["readings"]]
        return lambda stones: _function(*readings[stones - 1])
    names = scope(loader, plan.get("names", {}))
    if "call" in plan:
        call = _function(plan["call"], names)
        return lambda stones: call
    if plan["file"]:
        names = vars(loader.enter(plan["file"]))
    else:
        exec(marshal.loads(bytes.fromhex(plan["adapter"])), names)
    owner, method, pile_alone = plan["class"], plan["method"], plan["pile alone"]

    def start(stones: int) -> Take:
        take = (
            getattr(names[owner](), method)
            if plan["instance"]
            else (getattr(names[owner], method) if owner else names[method])
        )
        return (lambda stones, max_take: take(stones)) if pile_alone else take

    return start
