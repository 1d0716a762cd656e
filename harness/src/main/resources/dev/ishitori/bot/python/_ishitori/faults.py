"""Words for what a bot threw or returned, the same on every run."""

from __future__ import annotations

import os
import sys

from . import clock, keyboard, sources, writes
from .shapes import Any

_KEYBOARD = "it read the keyboard, but nobody types: a move must follow from its arguments"
_MAX_TEXT = 300
NO_MODULE = "--python can name an interpreter that has the module, and --with can supply it"


def tidy(text: str) -> str:
    """Returns one short line, without this machine's folders or addresses."""
    text = " ".join(text[: 10 * _MAX_TEXT].split()).replace(sources.ROOT + os.sep, "")
    if "0x" in text or os.sep in text:
        import re

        text = re.sub(r" at 0x[0-9a-fA-F]+", "", text).replace(sources.ROOT, ".")
        for folder in sorted(filter(os.path.isabs, sys.path), key=len, reverse=True):
            text = text.replace(folder + os.sep, "")
    return text if len(text) <= _MAX_TEXT else text[:_MAX_TEXT] + "..."


def _innermost(error: BaseException) -> tuple[str, int]:
    """Returns the file and the line of the innermost call that is not a library's."""
    found = "", 0
    trace = error.__traceback__
    while trace:
        name = trace.tb_frame.f_code.co_filename
        if name in sources.own:
            found = name, trace.tb_lineno
        trace = trace.tb_next
    return found


def place(error: BaseException) -> str:
    """Returns " at " and where it was thrown, or nothing."""
    name, line = _innermost(error)
    return " at " + sources.place(name, line) if name else ""


def described(error: BaseException) -> str:
    """Returns its type and message. Those of an adapter's error may quote the adapter."""
    if _innermost(error)[0] == sources.ADAPTER:
        return next(each for each in type(error).__mro__ if each.__module__ == "builtins").__name__
    try:
        message = tidy(str(error))
    except BaseException:
        message = ""
    return type(error).__name__ + (": " + message if message else "")


def advice(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return "; that module is neither installed for this Python nor among the files"
    return "; " + _KEYBOARD if keyboard.reads else ""


def of_error(error: BaseException) -> str:
    """Returns the fault's kind and words."""
    at = place(error)
    if isinstance(error, MemoryError):
        return "memory ran out of memory (--memory)"
    if keyboard.reads and isinstance(error, (EOFError, keyboard.Unanswered)):
        return f"exception waited for input{at}; {_KEYBOARD}"
    if isinstance(error, SystemExit):
        return f"exit called exit(){at}{advice(error)}"
    if isinstance(error, RecursionError):
        return f"exception threw RecursionError{at}; its calls go too deep, or never end"
    # No student is shown what follows "; remedy: " (FaultCount.BEFORE_REMEDY).
    remedy = "; remedy: " + NO_MODULE if isinstance(error, ModuleNotFoundError) else ""
    return f"exception threw {described(error)}{at}{advice(error)}{remedy}"


def of_end(child: int) -> str:
    """Waits for a child to end, and returns the protocol's line for how it did."""
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return f"E {status}" if status >= 0 else f"K {-status}"


def whole_number(answer: Any) -> int | None:
    """Returns the int that an answer stands for, or None."""
    if not hasattr(type(answer), "__float__"):
        return None
    try:
        if getattr(answer, "ndim", 0):
            return None
        number = int(answer)
        return number if number == answer and abs(number) < 10**18 else None
    except (TypeError, ValueError, ArithmeticError):
        return None


def of_answer(answer: Any) -> str:
    """Returns the fault's kind and words for an answer that is no whole number.

    Text or a tuple may hold the right take, so it counts as no answer and not as a wrong one.
    """
    kind = type(answer).__name__
    fault = "illegal"
    if answer is None:
        why = "None, which is no take; end every path with a return, as printing is not enough"
    elif isinstance(answer, int) or (isinstance(answer, float) and abs(answer) >= 10**18):
        why = "a number far outside any legal take"
    elif isinstance(answer, float) or kind.startswith("float"):
        why = f"{float(answer)}, but a take is a whole number; // divides without a fraction"
    else:
        fault = "exception"
        if isinstance(answer, str):
            why = f'the text "{tidy(answer[:40])}", but a take is a number; int() makes one of text'
        elif isinstance(answer, (tuple, list)):
            why = f"the {kind} {tidy(repr(answer[:8]))}, but a take is one whole number"
        else:
            why = f"a value of type {kind}, but a take is a whole number"
    return f"{fault} returned {why}" + ("; " + _KEYBOARD if keyboard.reads else "")


def doubts() -> bytes:
    """Returns the lines for what has hindered the bot in this turn, and forgets it."""
    lines = (b"C\n" if clock.looks > 1 else b"") + (b"N\n" if writes.refused else b"")
    clock.looks, writes.refused = 0, False
    return lines
