"""Proves that nothing but its arguments and its draws can decide what a loaded function gives.

Such a function reaches only values that cannot change, and those that it makes itself. It assigns
no global and no attribute, and cannot see an address, as it could in a set's order or in a text.
Whatever is not listed here fails the proof, so a new Python can only make it fail more often.
"""

from __future__ import annotations

import builtins
import dis
import math
import random
import sys
from types import CodeType, FunctionType, MethodType

from . import chance
from .shapes import Any

_STEPS = tuple(
    """BINARY_ BUILD_CONST_KEY_MAP BUILD_LIST BUILD_MAP BUILD_SLICE BUILD_TUPLE CALL COMPARE_OP
    CONTAINS_OP COPY DUP_TOP END_FOR EXTENDED_ARG FOR_ITER GEN_START GET_ITER INPLACE_ IS_OP JUMP_
    KW_NAMES LIST_ LOAD_CLOSURE LOAD_DEREF LOAD_FAST LOAD_SMALL_INT MAKE_CELL MAKE_FUNCTION MAP_ADD
    NOP NOT_TAKEN POP_ITER POP_JUMP_ POP_TOP PRECALL PUSH_NULL RAISE_VARARGS RERAISE RESUME RETURN_
    ROT_ SET_FUNCTION_ATTRIBUTE STORE_FAST STORE_SUBSCR SWAP TO_BOOL UNARY_ UNPACK_SEQUENCE
    YIELD_VALUE""".split()
)
"""How the names begin of the instructions that touch only what the function already holds."""

_DRAWS = "choice randint random randrange shuffle".split()
_MATH = "ceil floor gcd inf sqrt".split()
_ATTRIBUTES = {*_DRAWS, *_MATH, "append", "get", "index", "pop"}
_BUILTINS = """ValueError abs all any bool divmod enumerate float int len list max min range
    reversed round sorted sum tuple zip""".split()

_HARMLESS = [getattr(builtins, name) for name in _BUILTINS] + [vars(math)[name] for name in _MATH]
"""Taken before the bot is loaded, which could replace them."""

_GENERATOR = dict(vars(chance.Random))


def is_pure(function: object) -> bool:
    is_patched = vars(chance.Random) != _GENERATOR or set(vars(chance.shared)) & set(_DRAWS)
    if is_patched or chance.unseen_draws or sys.gettrace() or sys.getprofile():
        return False
    return _is_fixed(function, set())


def _is_fixed(value: Any, seen: set[int]) -> bool:
    """Returns whether a value can neither change nor lead to anything that can."""
    kind = type(value)
    if kind in (int, float, bool, range, type(None)) or any(value is it for it in _HARMLESS):
        return True
    if kind is str:
        return "%" not in value
    if kind is MethodType:
        draws = [getattr(chance.Random, name) for name in _DRAWS]
        return value.__self__ is chance.shared and value.__func__ in draws
    if kind is tuple:
        parts = list(value)
    elif value is random or value is math:
        parts = [vars(value)[name] for name in {*_ATTRIBUTES, "__getattr__"} & set(vars(value))]
    elif kind is FunctionType:
        if id(value) in seen:
            return True
        seen.add(id(value))
        parts = [cell.cell_contents for cell in value.__closure__ or ()]
        parts += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        names = {**getattr(value, "__builtins__", value.__globals__["__builtins__"])}
        names.update(value.__globals__)
        if value.__dict__ or not _has_plain_steps(value.__code__, names, parts):
            return False
    else:
        return False
    return all(_is_fixed(part, seen) for part in parts)


def _has_plain_steps(code: CodeType, names: dict[str, object], loaded: list[object]) -> bool:
    """Adds the constants and the globals that it loads to `loaded`."""
    for step in dis.get_instructions(code):
        if isinstance(step.argval, CodeType):
            plain = _has_plain_steps(step.argval, names, loaded)
        elif step.opname in ("LOAD_CONST", "LOAD_GLOBAL"):
            is_global = step.opname == "LOAD_GLOBAL"
            loaded.append(names.get(step.argval, NameError) if is_global else step.argval)
            plain = True
        elif step.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            plain = step.argval in _ATTRIBUTES
        elif step.opname == "STORE_DEREF":
            plain = step.argval not in code.co_freevars
        else:
            plain = step.opname.startswith(_STEPS)
        if not plain:
            return False
    return True
