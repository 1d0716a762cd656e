"""Speaks the protocol of DriverSession: loads the bot once, and forks a child for each match."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Callable

from . import bots, chance, faults, keyboard, relay, sources
from .loading import Loader
from .shapes import Any, Message, Take

_SIGKILL = 9
_MIN_RELAYED = 100
_MAX_KNOWN = 4096


def _say(answers: int, line: str) -> None:
    os.write(answers, line.encode("utf-8", "backslashreplace") + b"\n")


def serve(plan: Message, questions: int, answers: int) -> None:
    log = sys.stdout
    driver = os.getpid()
    relay.install()
    loader = Loader(plan["skipped"], plan["course"])
    try:
        start = bots.starter(loader, plan)
    except BaseException as error:
        _say(answers, "F " + faults.of_error(error))
        return
    loader.finish()
    try:
        log.flush()
    except (ValueError, OSError):
        pass  # The bot has closed or replaced its output.
    # The collector would otherwise touch, and so copy, every page in each child.
    gc.freeze()
    while True:
        bulk = relay.Relay(answers)
        child = os.fork()
        if child == 0:
            try:
                bulk.join()
                if not _play(start, open(questions, "rb"), answers, bulk, log.flush):
                    os.kill(driver, _SIGKILL)
            finally:
                os._exit(0)
        bulk.serve()
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        _say(answers, f"E {status}" if status >= 0 else f"K {-status}")


def _play(
    start: Callable[[int], Take],
    questions: io.BufferedReader,
    answers: int,
    bulk: relay.Relay,
    flush: Callable[[], object],
) -> bool:
    """Plays a match, and returns whether the harness wants another."""
    directly: Callable[[bytes], int] = open(answers, "wb", 0, closefd=False).write
    write = directly
    start_game = chance.start_game
    lines = [b"%d\n" % number for number in range(256)]
    known: dict[bytes, tuple[int, int, int]] = {}
    take = None
    first_pile = 1
    steering: int | None = None
    outcomes: Any = None
    bounds: list[int] | None = []
    drew = False

    def tell() -> None:
        nonlocal drew
        drew = True
        write(b"D\n")

    chance.on_draw = tell
    write(b"R\n")
    for script in questions:
        if script == b"M\n":
            return True
        drew = False
        if chance.unseen_draws:
            chance.notice()
        orders = script.split(b"\t")[:-1]
        if len(orders) >= _MIN_RELAYED:
            write = bulk.begin()
        fault = None
        for order in orders:
            # Reading three numbers costs more than most moves, and the same ones keep coming.
            numbers = known.get(order)
            if numbers is None:
                first, second, third = order.split()
                numbers = int(first), int(second), int(third)
                if (numbers[0] or numbers[1] < 0) and len(known) < _MAX_KNOWN:
                    known[order] = numbers
            stones, limit, expected = numbers
            if not stones:
                if limit > 0:
                    first_pile, take = limit, None
                    start_game(expected)
                elif limit == 0:
                    if chance.unseen_draws:
                        chance.notice()
                    steering, outcomes, chance.on_draw = expected, None, None
                elif limit == -1:
                    outcomes = []
                elif limit == -2:
                    outcomes.append(expected)
                elif bounds != ([expected] if expected else []):
                    break
                continue
            try:
                if take is None:
                    take = start(first_pile)
                if steering is not None:
                    chance.steer(steering, outcomes)
                    chance.on_draw = tell
                answer = take(stones, limit)
                if type(answer) is int and 0 <= answer < 256:
                    line = lines[answer]
                else:
                    given = sources.awaited(answer) if hasattr(answer, "cr_code") else answer
                    answer = faults.whole_number(given)
                    if answer is None:
                        fault = faults.of_answer(given)
                    else:
                        line = b"%d\n" % answer
            except BaseException as error:
                sys.settrace(None)
                fault = faults.of_error(error)
            keyboard.reads = 0
            try:
                flush()
            except (ValueError, OSError):
                pass  # The bot has closed or replaced its output.
            if steering is not None:
                bounds = chance.stop_steering()
                if bounds:
                    write(f"B {' '.join(map(str, bounds))}\n".encode())
                if drew:
                    drew, bounds = False, None
                steering = None
            if fault:
                break
            write(line)
            if expected > 0:
                if answer != expected:
                    break
            elif expected and not 0 < answer <= limit:
                break
        write = directly
        bulk.end()
        if fault:
            _say(answers, "F " + fault)
    return False
