"""Answers one request from the harness, in JSON: Request.java asks, and Survey.java reads."""

from __future__ import annotations

import json
import marshal
import os

from . import finding, fitting, programs, reasons, sources, watching
from .reasons import Refusal
from .shapes import Message
from .submission import Submission

_MAX_ADAPTER_BYTES = 50_000
"""Compiled, it has to fit a command line."""

_EMPTY = {
    "reason": "",
    "rejected": False,
    "errors": [],
    "remedy": [],
    "choices": [],
    "plan": "",
    "botClass": "",
    "call": "",
    "readings": [],
    "uses": {},
}


def serve(plan: Message, questions: int, answers: int) -> None:
    with open(questions, "rb") as file:
        request = json.loads(file.readline())
    result = _find(request) if request["own"] else {"errors": _mistakes(request)}
    with open(answers, "w") as out:
        print(json.dumps({**_EMPTY, **result, "skipped": request["skipped"]}), file=out)
    os._exit(0)


def _mistakes(request: Message) -> list[str]:
    """Returns the errors in the instructor's own code."""
    pieces = [sources.pieces(path)[0] for path in request["course"]]
    errors = [line for piece in pieces if piece.error for line in reasons.shown(piece)]
    for call in request["calls"]:
        if not fitting.parse_call(call):
            piece = sources.Piece(sources.CALL, call.strip())
            errors += (
                reasons.shown(piece)
                if piece.error
                else [f"{sources.CALL}:1: it must be one expression"]
            )
    adapter = fitting.adapter(request)
    if adapter and adapter.error:
        errors += reasons.shown(adapter)
    elif adapter and len(marshal.dumps(adapter.compiled(adapter.tree.body))) > _MAX_ADAPTER_BYTES:
        errors.append(f"{sources.ADAPTER} is too long; move most of it to a module for --with")
    return errors


def _find(request: Message) -> Message:
    def job(loader: watching.WatchedLoader) -> Message:
        try:
            found = finding.Finder(request, submission, loader).find()
            return {**found, "choices": submission.choices}
        except Refusal as refusal:
            return vars(refusal)

    try:
        submission = Submission(request)
        if request["console"]:
            return programs.find(submission)
    except Refusal as refusal:
        return vars(refusal)
    return watching.attempt(job, request["skipped"], submission.course_folders()) or {
        "rejected": True,
        "reason": 'it does not load; move its top-level code under if __name__ == "__main__":',
    }
