"""Finds the bot: by the instructor's calls or adapter, by readings to try, or as it stands."""

from __future__ import annotations

import ast
import marshal

from . import bots, faults, fitting, functions, outline, reasons, sources, unrun
from .fitting import Misfit
from .functions import Function
from .reasons import Refusal
from .shapes import Any, Message
from .submission import Submission
from .watching import WatchedLoader

_MAX_READINGS = 400
_MAX_FILES_LOADED = 12


class Finder:
    def __init__(self, request: Message, submission: Submission, loader: WatchedLoader) -> None:
        self.request = request
        self.submission = submission
        self.loader = loader
        self.method = request["method"]

    def find(self) -> Message:
        misfits = []
        # A call that is not Python is meant for another language.
        calls = [call.strip() for call in self.request["calls"] if fitting.parse_call(call)]
        for call in calls:
            try:
                return self._by_call(call, fitting.parse_call(call))
            except Misfit as misfit:
                misfits.append(str(misfit))
        adapter = fitting.adapter(self.request)
        if adapter:
            try:
                return self._by_adapter(adapter)
            except Misfit as misfit:
                misfits.append(misfit.discreet)
        if self.request["infer"] != "none":
            return self._readings()
        if misfits:
            what = "no --call fits it" if calls else "the adapter does not fit it"
            raise self._with_advice(f"{what} ({misfits[0]})")
        return self._plain(self._choose(self._named()))

    def _plan(self, uses: set[str], **plan: object) -> Message:
        """`uses` are the names from which the bot's code is reached."""
        for path in self.submission.own:
            for piece in outline.of(path).broken:
                if any(error is piece.error for _, _, error in self.loader.abandoned):
                    raise reasons.of_syntax(piece)
        self.submission.choices += filter(None, [unrun.doubt(self.loader, uses)])
        libraries = self.submission.libraries(
            node for _, _, node in outline.reached(uses, list(self.loader.modules))[0]
        )
        plan = {
            "entries": self.loader.entries,
            "skipped": self.loader.skipped,
            "names": {},
            "course folders": self.loader.course_folders,
            "libraries": libraries,
            **plan,
        }
        return {"plan": ascii(plan)}

    def _by_call(self, call: str, tree: Any) -> Message:
        names = fitting.resolve(self.loader, tree, self.submission)
        fitting.require_fit(self.loader, tree, names, self.submission)
        return {**self._plan(outline.mentioned(tree), names=names, call=call), "call": call}

    def _by_adapter(self, adapter: sources.Piece) -> Message:
        tree, code = adapter.tree, adapter.compiled(adapter.tree.body)
        imported = {part for each in outline.imports(tree) for part in each.split(".")}
        for path in filter(None, map(self.submission.module_called, sorted(imported))):
            self.loader.enter(path)
        names = fitting.resolve(self.loader, tree, self.submission)
        fitting.require_fit(self.loader, tree, names, self.submission)
        scope = bots.scope(self.loader, names)
        error = self.loader.run(sources.ADAPTER, code, scope)
        if error or sources.ADAPTER in self.loader.skipped:
            raise Misfit(
                faults.described(error) + faults.place(error)
                if error
                else "it does not finish loading"
            )
        own = {node.name for node in tree.body if hasattr(node, "name")} | {"take"}
        found = [
            each
            for method in ("take", self.method)
            for each in functions.in_scope("", scope, own, method)
            if each.plain_count()
        ]
        if not found:
            raise Misfit("the adapter has no take(stones, max_take)")
        uses = outline.mentioned(tree) | {
            node.name for node in ast.walk(tree) if isinstance(node, ast.alias)
        }
        # The plan carries it compiled, so that no file in the bot's reach has its text.
        return self._plan(uses, names=names, adapter=marshal.dumps(code).hex(), **_reach(found[0]))

    def _of_wanted_class(self, found: list[Function]) -> list[Function]:
        return [each for each in found if self.submission.wanted_class in ("", each.owner)]

    def _named(self) -> list[Function]:
        paths = self.submission.declaring(self.method)
        if self.submission.wanted_class or not paths:
            # The method may be inherited or imported.
            paths = [path for path in self.submission.sound() if outline.of(path).members] or paths
        paths = paths[:_MAX_FILES_LOADED]
        # A notebook has the last word over a file that it runs or imports.
        books = [path for path in paths if sources.is_notebook(path)]
        if functions.in_files(self.loader, books, self.method):
            paths = [
                path
                for path in paths
                if path in books or path not in self.loader.modules or path in self.loader.entries
            ]
        found = functions.in_files(self.loader, paths, self.method)
        named = self.request["named"]
        if not found and named and self.method in outline.of(named).all_names:
            found = functions.in_scope(
                named, vars(self.loader.enter(named)), {self.method}, self.method
            )
        return self._of_wanted_class(found)

    def _choose(self, found: list[Function]) -> Function:
        if not found:
            for where, statement, error in self.loader.errors():
                if self.method in outline.bound(ast.walk(statement)):
                    raise reasons.of_error(where, error)
            declared = any(
                outline.of(path).declares(self.method) for path in self.submission.eligible
            )
            raise self._with_advice(
                f"its {self.method} was not defined once the file had loaded; define it at the top"
                " level"
                if declared
                else f"it has no function called {self.method} (name yours with --method)"
            )
        fit = [each for each in found if each.plain_count()]
        if not self.submission.wanted_class:
            # A person's move is never the bot, and nor is a base class when it has a subclass.
            fit = [each for each in fit if not (each.owner and each.is_human())]
            fit = [
                each
                for each in fit
                if not each.owner
                or not any(
                    other.owner
                    and other.type is not each.type
                    and issubclass(other.type, each.type)
                    for other in found
                    if not other.is_human()
                )
            ]
        if not fit and found[0].plain_count():
            raise self._with_advice(
                f"{found[0].title} looks like a person's move or a base class's; if it is the bot,"
                f" give --class {found[0].owner}"
            )
        if not fit:
            raise self._with_advice(
                f"{found[0].shown()} cannot be called with the pile and the limit alone; give a"
                " --call or an --adapter"
            )
        if len(fit) > 1:
            raise Refusal(
                "it has several bots ("
                + ", ".join(f"{f.title} in {f.path}" for f in fit[:6])
                + "); keep one, or name its class or file with --class"
            )
        if len(found) > 1:
            self.submission.choices.append(
                f"it has {len(found)} functions called {self.method}, and {fit[0].title} in"
                f" {fit[0].path} was judged"
            )
        return fit[0]

    def _plain(self, bot: Function) -> Message:
        return {
            **self._plan({bot.name, bot.owner}, **_reach(bot)),
            "botClass": bot.owner,
            "call": bot.plain_call(),
        }

    def _any(self) -> list[Function]:
        return functions.likeliest_first(
            self._of_wanted_class(
                functions.in_files(self.loader, self.submission.sound()[:_MAX_FILES_LOADED], None)
            )
        )

    def _readings(self) -> Message:
        named = self.request["infer"] == "named"
        found = functions.likeliest_first(self._named()) if named else self._any()
        try:
            plain = self._choose([each for each in found if each.name == self.method])
        except Refusal:
            plain = None
        readings: list[Message] = []
        names = {}
        for each in found:
            name = each.owner or each.name
            if each.readings():
                names[name] = (self.submission.home_of(name) or each.path, name)
            readings += [
                {
                    "method": each.title,
                    "call": call,
                    "plain": each is plain and call == each.plain_call(),
                }
                for call in each.readings()
            ]
        readings = readings[:_MAX_READINGS]
        if not readings:
            raise self._with_advice(
                f"it has no function {f'called {self.method} ' if named else ''}that takes the"
                " pile; give a --call or an --adapter"
            )
        self.submission.choices += [
            f"{piece.name} has a syntax error, so --infer did not try it"
            for piece in self.submission.broken()
        ]
        paths = list(self.loader.modules)
        reach = {each.title: outline.reached({each.name}, paths)[1] - {each.name} for each in found}
        return {
            **self._plan(set(), names=names, readings=[each["call"] for each in readings]),
            "readings": readings,
            "uses": {
                title: [each.title for each in found if each.name in used]
                for title, used in reach.items()
            },
            "errors": functions.listed(found),
        }

    def _with_advice(self, reason: str) -> Refusal:
        """Returns a refusal that lists the likely functions, and options to reach the first."""
        broken = self.submission.broken()
        likely = self._any()
        if broken and not likely:
            return reasons.of_syntax(broken[0])
        errors = [reasons.of_error(where, error) for where, _, error in self.loader.errors()]
        if errors and not likely:
            return errors[0]
        likely = [each for each in likely if each.name == self.method] or likely
        lines = reasons.shown(broken[0]) if broken else []
        lines += [each.reason for each in errors[:1]]
        remedy = next((["--method", f.name, "--infer"] for f in likely if f.readings()), [])
        return Refusal(reason, lines + functions.listed(likely), remedy)


def _reach(bot: Function) -> Message:
    return {
        "file": bot.path,
        "class": bot.owner,
        "method": bot.name,
        "instance": bot.instance,
        "pile alone": bot.plain_count() == 1,
    }
