"""A desktop board on which a game master runs D&D mass battles.

The names in `__all__` are the whole public interface; everything else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from warboard.dice import Dice, RollNeeded
    from warboard.files import BadFile, load, save
    from warboard.rules.commands.unit import Attack, Begin, Cast, EndTurn, Move
    from warboard.rules.odds import odds
    from warboard.timeline import Refused

__all__ = [
    "Attack",
    "BadFile",
    "Begin",
    "Cast",
    "Dice",
    "EndTurn",
    "Move",
    "Refused",
    "RollNeeded",
    "load",
    "odds",
    "save",
]
_HOMES = ("dice", "timeline", "rules.odds", "rules.commands.unit", "files")


def __getattr__(name: str) -> Any:
    # On first use, so that `warboard --help` need not load shapely.
    if name in __all__:
        homes = (import_module(f"warboard.{home}") for home in _HOMES)
        return next(getattr(home, name) for home in homes if hasattr(home, name))
    raise AttributeError(f"module 'warboard' has no attribute {name!r}")
