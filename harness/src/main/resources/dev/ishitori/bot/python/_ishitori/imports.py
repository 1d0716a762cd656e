"""Steps into `import`: to change a library as it arrives, and to find a module in another case."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec

from . import sources
from .shapes import Any


class _Patcher:
    """Finds one library as Python would, and then stands in for its loader."""

    def __init__(self, name: str, patch: Callable[[Any], None]) -> None:
        self.name, self.patch = name, patch
        self.loader: Any = None

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        if name != self.name:
            return None
        found = (
            each.find_spec(name, path) for each in sys.meta_path if not isinstance(each, _Patcher)
        )
        spec = next(filter(None, found), None)
        if spec and spec.origin and not sources.is_inside(spec.origin):
            self.loader, vars(spec)["loader"] = spec.loader, self
        return spec

    def create_module(self, spec: ModuleSpec) -> Any:
        return self.loader.create_module(spec)

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self.loader
        self.loader.exec_module(module)
        self.patch(module)


def patch(name: str, change: Callable[[Any], None]) -> None:
    """Changes a library as soon as it is imported, which most bots never pay for."""
    if name in sys.modules:
        change(sys.modules[name])
    sys.meta_path.insert(0, _Patcher(name, change))


class AnyCase:
    """As a last resort, finds the submission's Pile.py for `import pile`."""

    def __init__(self, loader: Callable[[str, str], Any]) -> None:
        self.loader = loader

    def find_spec(self, name: str, path: Any = None, target: object = None) -> ModuleSpec | None:
        wanted = name.rpartition(".")[2].lower() + ".py"
        for folder in filter(os.path.isdir, filter(sources.is_inside, path or sys.path)):
            for file in sorted(os.listdir(folder)):
                if file.lower() == wanted:
                    origin = os.path.abspath(os.path.join(folder, file))
                    spec = ModuleSpec(name, self.loader(name, origin), origin=origin)
                    spec.has_location = True
                    return spec
        return None
