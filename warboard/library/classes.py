"""Player characters, from class and level."""

from typing import Any, NamedTuple

from warboard.library.ratings import Basis, derived_type, move_of
from warboard.model import UnitType


class HeroClass(NamedTuple):
    hit_die: int
    glyph: str
    traits: tuple[str, ...] = ()
    range: float = 0
    smite: str = "force"
    # Each by the level at which it comes.
    tags: tuple[tuple[int, str], ...] = ()
    spells: tuple[tuple[int, str], ...] = ()


_ARCANE = (
    *((1, "fog-cloud"), (3, "shatter"), (5, "fireball"), (5, "lightning-bolt"), (5, "haste"), (5, "slow")),
    *((7, "wall-of-fire"), (9, "cone-of-cold")),
)
CLASSES = {
    "barbarian": HeroClass(12, "axe", ("harassing",), 25, tags=((1, "charge"), (6, "fearless"))),
    "bard": HeroClass(
        *(8, "bard", ("caster",), 0, "psychic", ((1, "leader"),)),
        spells=((1, "heroism"), (1, "bane"), (3, "shatter"), (5, "fear"), (5, "bestow-curse")),
    ),
    "cleric": HeroClass(
        *(8, "cleric", ("caster",), 0, "radiant", ((1, "medic"),)),
        spells=((1, "bless"), (1, "bane"), (5, "bestow-curse"), (9, "flame-strike"), (13, "fire-storm")),
    ),
    "druid": HeroClass(
        *(8, "druid", ("caster",), 0, "fire", ((1, "medic"),)),
        spells=(
            (1, "fog-cloud"),
            (2, "thunderwave"),
            (5, "call-lightning"),
            (7, "ice-storm"),
            (7, "wall-of-fire"),
        ),
    ),
    "fighter": HeroClass(10, "swords", ("ranged",), 200, tags=((1, "brace"), (9, "leader"))),
    "monk": HeroClass(8, "monk", ("harassing",), 25, tags=((7, "evasion"),)),
    "paladin": HeroClass(
        *(10, "shield", ("caster",), 0, "radiant", ((1, "medic"), (6, "leader"), (10, "fearless"))),
        spells=((2, "bless"), (2, "heroism")),
    ),
    "ranger": HeroClass(10, "bow", ("archer",), 200, tags=((15, "evasion"),), spells=((2, "fog-cloud"),)),
    "rogue": HeroClass(8, "rogue", ("ranged",), 100, tags=((1, "pack-tactics"), (7, "evasion"))),
    "sorcerer": HeroClass(6, "wizard", ("caster",), 0, "fire", spells=(*_ARCANE, (17, "meteor-swarm"))),
    "warlock": HeroClass(
        *(8, "wizard", ("caster",)),
        spells=((3, "darkness"), (3, "shatter"), (5, "fear"), (5, "fireball"), (11, "circle-of-death")),
    ),
    "wizard": HeroClass(
        *(6, "wizard", ("caster",), 0, "fire"),
        spells=(*_ARCANE, (7, "ice-storm"), (9, "wall-of-force"), (17, "meteor-swarm")),
    ),
}
_FIREBALL_TIER = frozenset(("fireball", "call-lightning", "flame-strike"))


def hero_basis(calling: str, level: int) -> Basis:
    """`calling` is a key of CLASSES."""
    kind = CLASSES[calling]
    area = ("area",) if _FIREBALL_TIER.intersection(_gained(kind.spells, level)) else ()
    return Basis(level=level, traits=(*kind.traits, *area))


def hero_type(name: str, calling: str, level: int, **values: Any) -> UnitType:
    """A player character with its class's tags and spells, and average hit points at Constitution 14."""
    kind = CLASSES[calling]
    feet = 30
    if calling == "monk" and level >= 2:
        feet = 40 + (level - 2) // 4 * 5
    elif calling == "barbarian" and level >= 5:
        feet = 40
    made: dict[str, Any] = {
        "kind": "hero",
        "tags": ("hero", "pc", *_gained(kind.tags, level)),
        "spells": _gained(kind.spells, level),
        "hp": kind.hit_die + (kind.hit_die // 2 + 1) * (level - 1) + 2 * level,
        "move": move_of(feet),
        "range": kind.range,
        "smite": kind.smite,
        "glyph": kind.glyph,
        "notes": calling.title(),
    }
    return derived_type(name, hero_basis(calling, level), **(made | values))


def _gained(steps: tuple[tuple[int, str], ...], level: int) -> tuple[str, ...]:
    return tuple(name for first, name in steps if level >= first)
