"""A package's names, loaded on first use, so that `--help` and the start screen need no engine."""

from collections.abc import Callable, Collection
from importlib import import_module
from typing import Any


def on_first_use(package: str, names: Collection[str], homes: Collection[str]) -> Callable[[str], Any]:
    """The package's `__getattr__`. Its `homes` are searched in order, so the lightest should come first."""

    def find(name: str) -> Any:
        if name not in names:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        modules = (import_module(f"{package}.{home}") for home in homes)
        return next(getattr(module, name) for module in modules if hasattr(module, name))

    return find
