"""Speaks the protocol of DriverSession: loads the bot once, and forks a child for each match."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # signal itself is slow to import.
import functools
import gc
import os
import sys
from collections.abc import Callable
from time import perf_counter_ns  # Bound before the bot's clocks are replaced.

from . import bots, chance, clock, faults, keyboard, purity, sources, writes
from .loading import Loader
from .shapes import Any, Message, Take

_SIGKILL = 9
_OWN_KEY, _STEER, _TIME, _HURRY, _SKIP = 0, -1, -3, -4, -5
_TIMES_SLOWEST = 20
_SETTLED = -1


@functools.lru_cache(maxsize=4096)
def _numbers(order: bytes) -> tuple[int, ...]:
    """Reading three numbers costs more than most moves, and the same ones keep coming."""
    return tuple(map(int, order.split()))


class _Match:
    """Is made by the driver, and each child plays with its own copy."""

    def __init__(self, answers: int) -> None:
        self.write = open(answers, "wb", 0, closefd=False).write
        self.log = sys.stdout
        self.start: Callable[[int], Take]
        self.take: Take | None = None
        self.first_pile = 1
        self.move_key: int | None = None
        self.outcomes: Any = None
        self.timed = False
        self.pure = False
        self.allowed = 0.0

    def say(self, line: str) -> None:
        self.write(line.encode("utf-8", "backslashreplace") + b"\n")

    def flush_log(self) -> None:
        try:
            self.log.flush()
        except (ValueError, OSError):
            pass  # The bot has closed or replaced its output.

    def _tell_of_draw(self) -> None:
        self.say("D")

    def play(self, questions: int) -> bool:
        """Returns whether the harness wants another match."""
        chance.on_draw = self._tell_of_draw
        self.say("R")
        for script in open(questions, "rb"):
            if script == b"M\n":
                return True
            if chance.unseen_draws:
                chance.notice()
            self.allowed = 0.0
            for stones, limit, expected in map(_numbers, script.split(b"\t")[:-1]):
                if not stones:
                    self._prepare(limit, expected)
                    continue
                answer = self._move(stones, limit)
                if answer is None or (expected > 0 and answer != expected):
                    break
                if expected == _SETTLED and chance.drew:
                    break
        return False

    def _prepare(self, order: int, value: int) -> None:
        if order > 0:
            self.first_pile, self.take = order, None
            chance.start_game(value)
        elif order == _OWN_KEY:
            if chance.unseen_draws:
                chance.notice()
            self.move_key, self.outcomes, chance.on_draw = value, None, None
        elif order == _STEER:
            self.outcomes = []
        elif order == _TIME:
            self.timed = True
        elif order == _HURRY:
            self.allowed = value / 1000
        elif order == _SKIP:
            chance.skip(value)
        else:
            self.outcomes.append(value)

    def _stop_timer(self) -> None:
        """Comes before the answer, as a later end would be blamed on the next question."""
        used = self.allowed - _signal.setitimer(_signal.ITIMER_PROF, 0)[0]
        # The harness now allows more, and holds the clock alone until its next script.
        if used * _TIMES_SLOWEST > self.allowed:
            self.allowed = 0.0

    def _move(self, stones: int, limit: int) -> int | None:
        """Says the take and returns it, or else says the fault."""
        fault = ""
        chance.drew = False
        chance.lots = [] if self.pure and self.move_key is None else None
        if self.allowed:
            _signal.setitimer(_signal.ITIMER_PROF, self.allowed)
        try:
            if self.take is None:
                self.take = self.start(self.first_pile)
            if self.move_key is not None:
                chance.steer(self.move_key, self.outcomes)
                chance.on_draw = self._tell_of_draw
            began = perf_counter_ns() if self.timed else 0
            answer: int | None = self.take(stones, limit)
            if type(answer) is not int or not 0 <= answer < 10**9:
                given = sources.awaited(answer) if hasattr(answer, "cr_code") else answer
                answer = faults.whole_number(given)
                fault = faults.of_answer(given) if answer is None else ""
            if self.timed:
                self.timed = False
                self.say(f"T {perf_counter_ns() - began}")
        except BaseException as error:
            sys.settrace(None)
            answer, fault = None, faults.of_error(error)
        if self.allowed:
            self._stop_timer()
        keyboard.reads = 0
        if clock.looks or writes.refused:
            self.write(faults.doubts())
        self.flush_log()
        if self.move_key is not None:
            self.move_key, bounds = None, chance.stop_steering()
            if bounds:
                self.say("B " + " ".join(map(str, bounds)))
        if answer is None:
            self.say("F " + fault)
        elif chance.lots:
            self.say(f"L {' '.join(map(str, chance.lots))}\n{answer}")
        else:
            self.write((b"P\n%d\n" if self.pure and not chance.drew else b"%d\n") % answer)
        return answer


def _is_pure(plan: Message, start: Callable[[int], Take]) -> bool:
    # Only a plain function or a call is the same in each game, and is got without running the bot.
    try:
        return not plan.get("class") and "readings" not in plan and purity.is_pure(start(1))
    except Exception:
        return False


def serve(plan: Message, questions: int, answers: int) -> None:
    match = _Match(answers)
    driver = os.getpid()
    loader = Loader(plan["skipped"], plan["course"])
    writes.install()
    try:
        match.start = bots.starter(loader, plan)
    except BaseException as error:
        match.say("F " + faults.of_error(error))
        return
    loader.finish()
    match.pure = _is_pure(plan, match.start)
    match.flush_log()
    # The collector would otherwise touch, and so copy, every page in each child.
    gc.freeze()
    while True:
        child = os.fork()
        if child == 0:
            try:
                if not match.play(questions):
                    os.kill(driver, _SIGKILL)
            finally:
                os._exit(0)
        match.say(faults.of_end(child))
