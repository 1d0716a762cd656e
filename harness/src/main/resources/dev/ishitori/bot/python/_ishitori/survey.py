"""Answers the questions of Survey.java, which describes the protocol. It chooses nothing."""

from __future__ import annotations

import ast
import functools
import json
import marshal
import os
from binascii import a2b_base64
from collections.abc import Iterable

from . import fitting, functions, notebooks, outline, parameters, programs, reasons, sources, unrun
from .fitting import Misfit
from .reasons import Refusal
from .shapes import Message
from .submission import Submission
from .watching import WatchedLoader

_MAX_ADAPTER_BYTES = 50_000
"""Compiled, it has to fit a command line."""


class Survey:
    """Each public method is a question. Bytes arrive in Base64."""

    def __init__(self, request: Message, loader: WatchedLoader) -> None:
        self.request = request
        self.loader = loader

    @functools.cached_property
    def submission(self) -> Submission:
        return Submission(self.request)

    def neighbours(self, path: str, data: str) -> list[str]:
        """Returns the paths at which the files that a file imports or runs may lie."""
        pieces = sources.parse(path, a2b_base64(data))
        if sources.is_notebook(path):
            written = notebooks.written(path, a2b_base64(data))
            pieces += [sources.Piece(*each) for each in written.items()]
        return outline.Outline(path, pieces).neighbours()

    def written(self, path: str) -> list[Message]:
        files = notebooks.written(path, sources.read(path))
        return [{"path": name, "text": text} for name, text in files.items()]

    def mistakes_in_call(self, call: str) -> list[str]:
        if fitting.parse_call(call):
            return []
        piece = sources.Piece(sources.CALL, call.strip())
        return reasons.shown(piece) or [f"{sources.CALL}:1: it must be one expression"]

    def mistakes_in_course(self, adapter_source: str) -> list[str]:
        adapter = sources.Piece(sources.ADAPTER, a2b_base64(adapter_source))
        pieces = [sources.pieces(path)[0] for path in self.request["course"]]
        errors = [line for piece in [*pieces, adapter] for line in reasons.shown(piece)]
        if len(marshal.dumps(adapter.compiled(adapter.tree.body))) > _MAX_ADAPTER_BYTES:
            errors.append(f"{sources.ADAPTER} is too long; move most of it to a module for --with")
        return errors

    def callables(self, name: str | None) -> list[Message]:
        found = functions.listed(self.loader, self.submission, name)
        return [each.described(found, self.loader.modules) for each in found]

    def mains(self) -> list[Message]:
        return [programs.described(path) for path in programs.listed(self.submission)]

    def broken(self, method: str) -> list[Message]:
        needed = self.submission.broken_with(method)
        return [
            {"place": each.name, "rejection": reasons.rejection(each), "needed": each in needed}
            for each in self.submission.broken()
        ]

    def reached(self, name: str) -> list[str]:
        own = self.submission.own
        names = {name, *_started(own)} if name == "main" else {name}
        return sorted(outline.reached(names, own)[1] - {name})

    def entered(self) -> int:
        return len(self.loader.entries)

    def why_none(self, method: str) -> str:
        reason = (
            f"its {method} was not defined once the file had loaded; define it at the top level"
            if self.submission.declaring(method)
            else f"it has no function called {method} (name yours with --method)"
        )
        errors = [reasons.of_error(where, error) for where, _, error in self.loader.errors()]
        return f"{reason}, and {errors[0].reason}" if errors else reason

    def homes(self, glue: str) -> list[Message]:
        """Returns the files that define each name that a call or an adapter takes from them."""
        tree = sources.Piece(sources.ADAPTER, a2b_base64(glue)).tree
        homes = {name: self.submission.homes_of(name) for name in fitting.wanted_names(tree)}
        return [
            {"name": name, "copies": [outline.of(path).copy() for path in paths]}
            for name, paths in homes.items()
            if paths
        ]

    def plain(self, path: str, owner: str, name: str) -> Message:
        bot = functions.Function(path, vars(self.loader.enter(path)), owner, name)
        return self._plan({name, owner}, bot.plan())

    def call(self, call: str, homes: dict[str, str]) -> Message:
        tree = fitting.parse_call(call)
        if not tree:
            raise Misfit
        names = fitting.fitted(self.loader, self.submission, tree, homes)
        plan = {"names": names, "call": call.strip()}
        return self._plan(outline.mentioned(tree), plan, unrun.set_by(tree))

    def adapter(self, source: str, homes: dict[str, str], method: str) -> Message:
        adapter = sources.Piece(sources.ADAPTER, a2b_base64(source))
        plan = fitting.adapted(self.loader, self.submission, adapter, homes, method)
        imported = {node.name for node in ast.walk(adapter.tree) if isinstance(node, ast.alias)}
        return self._plan(outline.mentioned(adapter.tree) | imported, plan)

    def probe(self, readings: list[list[str]]) -> Message:
        """Each reading is a file, and a call of what it defines."""
        return self._plan(set(), {"readings": readings})

    def whole(self, path: str) -> Message:
        plan, choices = programs.planned(self.submission, path)
        return self._outcome(plan, choices, [path])

    def _outcome(self, plan: Message, choices: list[str], entries: list[str]) -> Message:
        files = [path for entry in entries for path in programs.needed(entry, self.submission)]
        return {"plan": ascii(plan), "choices": choices, "parameters": parameters.found_in(files)}

    def _plan(self, uses: set[str], bot: Message, given: Iterable[str] = ()) -> Message:
        """Returns the plan for bots.py. `uses` are the names that lead to the bot's code."""
        loader = self.loader
        for path in self.submission.own:
            for piece in outline.of(path).broken:
                if any(error is piece.error for _, _, error in loader.abandoned):
                    raise reasons.of_syntax(piece)
        choices = self.submission.near_copies(list(loader.modules))
        choices += unrun.doubts(loader, uses, given)
        reached = outline.reached(uses, list(loader.modules))[0]
        plan = {
            "entries": loader.entries,
            "skipped": loader.skipped,
            "course": self.submission.course,
            "libraries": self.submission.libraries(node for _, _, node in reached),
            **bot,
        }
        return self._outcome(plan, choices, list(loader.modules))


def _started(paths: list[str]) -> set[str]:
    """Returns the names that the top levels of the files use, which stand in for a main."""
    names: set[str] = set()
    for tree in (outline.of(path).tree for path in paths):
        aliases = [node for node in ast.walk(tree) if isinstance(node, ast.alias)]
        names |= {alias.name for alias in aliases if alias.asname}
        for statement in tree.body:
            if not isinstance(statement, outline.DEFINITIONS):
                names |= outline.mentioned(statement)
    return names


def serve(plan: Message, questions: int, answers: int) -> None:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    lines, out = open(questions, "rb"), open(answers, "w")
    # A process that the bot forks while it loads must not answer too.
    os.register_at_fork(after_in_child=out.close)
    request, skipped = json.loads(lines.readline())
    loader = WatchedLoader(skipped, request["course"], out)
    survey = Survey(request, loader)
    try:
        for line in lines:
            question, arguments = json.loads(line)
            loader.watch()
            try:
                loader.answer("A", getattr(survey, question)(*arguments))
            except Misfit as misfit:
                loader.answer("A", {"errors": misfit.args, "lines": misfit.lines})
            except Refusal as refusal:
                loader.answer("N", vars(refusal))
    finally:
        # Python would wait for the bot's threads.
        os._exit(0)
