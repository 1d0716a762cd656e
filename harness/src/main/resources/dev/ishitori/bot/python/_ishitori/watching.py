"""Loads under watch, to learn which statements must be skipped.

Nothing that is raised can be sure to end a loop with a bare `except:`. So each try is a child
process, which ends at the first statement that will not; the next try leaves that one out.
"""

from __future__ import annotations

import _ast
import io
import json
import os
import signal
import sys
from collections.abc import Callable, Iterator
from types import CodeType, FrameType

from . import faults, keyboard, sources
from .loading import Loader
from .shapes import Any, Message, Scope

MAX_LINES = 5_000_000
MAX_CPU_SECONDS = 5
MAX_SECONDS = 10
MAX_TRIES = 12


class WatchedLoader(Loader):
    """Tells its parent which statement it is in, and ends at one that has to be skipped."""

    def __init__(
        self, skipped: list[str], course_folders: list[str], pipe: io.TextIOWrapper
    ) -> None:
        super().__init__(skipped, course_folders)
        self.pipe = pipe
        self.running: list[str] = []

    def errors(self) -> Iterator[tuple[str, _ast.stmt, Exception]]:
        """Yields the statements that threw, but for a name that an earlier one left unset."""
        for index, (where, statement, error) in enumerate(self.abandoned):
            if isinstance(error, Exception) and not (index and isinstance(error, NameError)):
                yield where, statement, error

    def tell(self, **news: object) -> None:
        self.pipe.write(json.dumps(news) + "\n")
        self.pipe.flush()

    def give_up(self) -> None:
        self.tell(stuck=True)
        os._exit(0)

    def read_keyboard(self) -> None:
        if keyboard.reads > keyboard.PATIENCE:
            self.give_up()
        super().read_keyboard()

    def _tracer(self) -> Callable[[FrameType, str, object], Any]:
        lines = 0

        def count(frame: FrameType, event: str, arg: object) -> Any:
            nonlocal lines
            lines += 1
            if lines > MAX_LINES:
                self.give_up()
            return count

        return lambda frame, event, arg: count if frame.f_code.co_filename in sources.own else None

    def _watch(self) -> None:
        """Starts the clocks for the innermost statement, as an import runs one inside another."""
        self.tell(statement=self.running[-1] if self.running else None)
        signal.setitimer(signal.ITIMER_PROF, MAX_CPU_SECONDS)
        signal.setitimer(signal.ITIMER_REAL, MAX_SECONDS)

    def run(self, name: str, code: CodeType, scope: Scope) -> BaseException | None:
        if name in self.skipped:
            return None
        outer, reads = sys.gettrace(), keyboard.reads
        self.running.append(name)
        self._watch()
        keyboard.reads = 0
        sys.settrace(self._tracer())
        error = super().run(name, code, scope)
        sys.settrace(outer)
        keyboard.reads = reads
        if isinstance(error, MemoryError):
            self.give_up()
        self.running.pop()
        self._watch()
        return error


def attempt(
    job: Callable[[WatchedLoader], Message], skipped: list[str], course_folders: list[str]
) -> Message | None:
    """Returns what `job` makes of a loader, or None if no try got to its end. Adds to `skipped`."""
    for _ in range(MAX_TRIES):
        reading, writing = os.pipe()
        child = os.fork()
        if child == 0:
            _try(job, WatchedLoader(skipped, course_folders, open(writing, "w")))
        os.close(writing)
        news: Message = {}
        with open(reading) as pipe:
            for line in pipe:
                news.update(json.loads(line))
                if "result" in news:
                    return dict(news["result"])
                if "stuck" in news:
                    break
        os.waitpid(child, 0)
        if not news.get("statement"):
            return None
        skipped.append(news["statement"])
    return None


def _try(job: Callable[[WatchedLoader], Message], loader: WatchedLoader) -> None:
    errors = open(os.dup(2), "w")
    try:
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        loader.tell(result=job(loader))
    except BaseException as error:
        print(faults.described(error), file=errors, flush=True)
    finally:
        os._exit(0)
