"""A `time.time` that follows the game's key, and pauses that only move the clocks on."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable

from . import chance, imports
from .shapes import Any

_START = 1_700_000_000
_TICK = 0.001
_MAX_REAL_SLEEP = 0.01

_real_sleep = time.sleep
_key: int | None = None
_elapsed = 0.0
_paused = 0.0

looks = 0
"""How often a clock has been read in this move."""


def _advance(seconds: float) -> None:
    global _key, _elapsed
    if _key != chance.key:
        _key, _elapsed = chance.key, 0.0
    _elapsed += seconds


def _look(reading: float) -> float:
    global looks
    looks += 1
    return reading


def _now() -> float:
    chance.notice()
    _advance(_TICK)
    return _look(_START + chance.key % 10**11 / 1000 + _elapsed)


def _sleep(seconds: float) -> None:
    global _paused
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _advance(seconds)
    # A loop that polls another thread must give it the time that it thinks it has given.
    real = 0 if _is_alone() else min(seconds, _MAX_REAL_SLEEP)
    if real:
        _real_sleep(real)
    _paused += seconds - real


def _is_alone() -> bool:
    """A wait with a time limit is only a pause if no other thread could end it sooner."""
    return len(sys._current_frames()) == 1


def _skip_waits(threading: Any) -> None:
    """Events, queues, semaphores and futures all wait on a Condition."""
    real = threading.Condition.wait

    def wait(self: object, timeout: float | None = None) -> Any:
        if timeout and timeout > 0 and _is_alone():
            _sleep(timeout)
            timeout = 0
        return real(self, timeout)

    threading.Condition.wait = wait


def _skip_empty_selects(module: Any) -> None:
    real = module.select

    def select(reading: Any, writing: Any, failing: Any, timeout: float | None = None) -> Any:
        if timeout and not (reading or writing or failing):
            _sleep(timeout)
            timeout = 0
        return real(reading, writing, failing, timeout)

    module.select = _Builtin(select)


def _skip_idle_loops(events: Any) -> None:
    """An event loop jumps to its next timer, so that its tasks still wake in their order."""
    real = events.BaseSelectorEventLoop.__init__

    import selectors

    class Selector(selectors.DefaultSelector):
        def select(self, timeout: float | None = None) -> Any:
            # A loop always listens to one pipe of its own.
            if timeout and len(self.get_map()) == 1 and _is_alone():
                _sleep(timeout)
                timeout = 0
            return super().select(timeout)

    events.BaseSelectorEventLoop.__init__ = lambda self, selector=None: real(
        self, selector or Selector()
    )


def _skip_sleep_commands(os: Any) -> None:
    real = os.system

    def system(command: Any) -> Any:
        name, _, seconds = str(command).strip().partition(" ")
        if name == "sleep" and seconds.replace(".", "", 1).isdecimal():
            _sleep(float(seconds))
            return 0
        return real(command)

    os.system = _Builtin(system)


class _Builtin:
    """Like the function that it replaces, it does not become a method when a class holds it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, *args: object, **keywords: object) -> Any:
        return self.function(*args, **keywords)


def _replace(name: str, read: Callable[[], float]) -> None:
    setattr(time, name, _Builtin(read))
    setattr(time, name + "_ns", _Builtin(lambda: int(read() * 10**9)))


def install() -> None:
    monotonic = time.monotonic
    _replace("time", _now)
    for name in ("monotonic", "perf_counter"):
        _replace(name, lambda: _look(monotonic() + _paused))
    time.sleep = _Builtin(_sleep)
    imports.patch("os", _skip_sleep_commands)
    # It polls a child process, which lives in real time.
    imports.patch("subprocess", lambda module: setattr(module, "_time", monotonic))
    imports.patch("threading", _skip_waits)
    imports.patch("select", _skip_empty_selects)
    imports.patch("asyncio.selector_events", _skip_idle_loops)
