"""The 5e sums that programs leave to be worked out, and the results as a stat block prints them."""

import math
from collections.abc import Iterable, Mapping

from warboard.importers.creatures.creature import Creature

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
MODES = ("walk", "fly", "climb", "swim", "burrow")
HIT_DIE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
_MOST_DEXTERITY = {"medium": 2, "heavy": 0}


def modifier(score: int) -> int:
    """A score that is not given counts as 10."""
    return (score or 10) // 2 - 5


def proficiency(level_or_cr: float) -> int:
    return 1 + max(1, math.ceil(level_or_cr / 4))


def worn_ac(base: int, weight: str, dexterity: int) -> int:
    """In light, medium or heavy armour. `dexterity` is the modifier."""
    return base if weight == "heavy" else base + min(dexterity, _MOST_DEXTERITY.get(weight, dexterity))


def roll_text(dice: str, bonus: int) -> str:
    return f"{dice}{bonus:+}" if dice and bonus else dice or str(bonus)


def speed_text(speeds: Mapping[str, int], unit: str = "ft") -> str:
    return ", ".join(f"{mode} {speed} {unit}" for mode, speed in speeds.items() if speed)


def attack_text(
    to_hit: int, damage: Iterable[str], *, reach: int = 0, ranges: tuple[int, int] = (0, 0)
) -> str:
    """`reach` is 0 for an attack that is only ranged. Each of `damage` is like “2d6+4 fire”."""
    short, long = ranges
    ways = " or ".join(["Melee"] * bool(reach) + ["Ranged"] * (bool(short) or not reach))
    spans = [f"reach {reach} ft."] * bool(reach)
    spans += [f"range {short}/{long} ft." if long > short else f"range {short} ft."] * bool(short)
    hit = " plus ".join(f"{part} damage" for part in damage)
    return f"{ways} Attack: {to_hit:+} to hit, {' or '.join(spans)} Hit: {hit}."


def make_character(creature: Creature, classes: Iterable[tuple[str, int]], spells: Iterable[str]) -> None:
    """Mark a creature as a player character. The spells that it knows, if any, replace its class's."""
    creature.player = True
    creature.calling = " / ".join(f"{name} {level}" for name, level in classes if level > 0)
    if known := tuple(dict.fromkeys(filter(None, spells))):
        creature.given["spells"] = known
