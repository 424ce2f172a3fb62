"""A desktop board on which a game master runs D&D mass battles.

The names in `__all__` are the whole public interface; everything else is internal.
"""

from typing import TYPE_CHECKING

from warboard.lazy import on_first_use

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
if not TYPE_CHECKING:
    __getattr__ = on_first_use(
        __name__, __all__, ("dice", "timeline", "rules.odds", "rules.commands.unit", "files")
    )
