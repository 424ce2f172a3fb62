"""Player characters that were stored with their class only as a note, and bringing them up to date."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from warboard.library.classes import CLASS_FIELDS, follow, hero_type
from warboard.library.ratings import Basis, derived_type, move_of
from warboard.model import Profile, UnitType

P = TypeVar("P", bound=Profile)


class _OldClass(NamedTuple):
    """What such a hero was given. Whatever differs from it is the GM's own doing."""

    hit_die: int
    glyph: str
    range: float = 0
    smite: str = "force"
    # Each by the level at which it comes.
    tags: tuple[tuple[int, str], ...] = ()
    spells: tuple[tuple[int, str], ...] = ()


_ARCANE = (
    *((1, "fog-cloud"), (3, "shatter"), (5, "fireball"), (5, "lightning-bolt"), (5, "haste"), (5, "slow")),
    *((7, "wall-of-fire"), (9, "cone-of-cold")),
)
_OLD_CLASSES = {
    "barbarian": _OldClass(12, "axe", 25, tags=((1, "charge"), (6, "fearless"))),
    "bard": _OldClass(
        *(8, "bard", 0, "psychic", ((1, "leader"),)),
        spells=((1, "heroism"), (1, "bane"), (3, "shatter"), (5, "fear"), (5, "bestow-curse")),
    ),
    "cleric": _OldClass(
        *(8, "cleric", 0, "radiant", ((1, "medic"),)),
        spells=((1, "bless"), (1, "bane"), (5, "bestow-curse"), (9, "flame-strike"), (13, "fire-storm")),
    ),
    "druid": _OldClass(
        *(8, "druid", 0, "fire", ((1, "medic"),)),
        spells=(
            (1, "fog-cloud"),
            (2, "thunderwave"),
            (5, "call-lightning"),
            (7, "ice-storm"),
            (7, "wall-of-fire"),
        ),
    ),
    "fighter": _OldClass(10, "swords", 200, tags=((1, "brace"), (9, "leader"))),
    "monk": _OldClass(8, "monk", 25, tags=((7, "evasion"),)),
    "paladin": _OldClass(
        *(10, "shield", 0, "radiant", ((1, "medic"), (6, "leader"), (10, "fearless"))),
        spells=((2, "bless"), (2, "heroism")),
    ),
    "ranger": _OldClass(10, "bow", 200, tags=((15, "evasion"),), spells=((2, "fog-cloud"),)),
    "rogue": _OldClass(8, "rogue", 100, tags=((1, "pack-tactics"), (7, "evasion"))),
    "sorcerer": _OldClass(6, "wizard", 0, "fire", spells=(*_ARCANE, (17, "meteor-swarm"))),
    "warlock": _OldClass(
        *(8, "wizard"),
        spells=((3, "darkness"), (3, "shatter"), (5, "fear"), (5, "fireball"), (11, "circle-of-death")),
    ),
    "wizard": _OldClass(
        *(6, "wizard", 0, "fire"),
        spells=(*_ARCANE, (7, "ice-storm"), (9, "wall-of-force"), (17, "meteor-swarm")),
    ),
}


def noted_class(hero: Profile) -> str:
    """The class of a hero that could be brought up to date; empty for any other unit."""
    note = hero.notes.strip().casefold()
    old = hero.is_hero and hero.level and hero.cr is None and not hero.classes
    return note if old and note in _OLD_CLASSES else ""


def outdated(heroes: Iterable[P]) -> list[P]:
    return [hero for hero in heroes if noted_class(hero)]


def up_to_date(hero: P) -> P:
    """A copy with its class's ratings, spells and exploits. What the GM had changed stays."""
    if not (name := noted_class(hero)) or not hero.level:
        return hero
    before = _as_first_made(name, hero.level, hero.traits)
    after = hero_type(hero.name, name, hero.level, traits=hero.traits, **({"ac": hero.ac} if hero.ac else {}))
    return hero.copy(**follow(hero, before, after, (*CLASS_FIELDS, "classes", "traits")))


def _as_first_made(name: str, level: int, traits: tuple[str, ...]) -> UnitType:
    old = _OLD_CLASSES[name]
    feet = 40 if name == "barbarian" and level >= 5 else 30
    if name == "monk" and level >= 2:
        feet = 40 + (level - 2) // 4 * 5
    return derived_type(
        "",
        Basis(level=level, traits=traits),
        kind="hero",
        tags=("hero", "pc", *(tag for first, tag in old.tags if level >= first)),
        spells=tuple(spell for first, spell in old.spells if level >= first),
        hp=old.hit_die + (old.hit_die // 2 + 1) * (level - 1) + 2 * level,
        move=move_of(feet),
        range=old.range,
        smite=old.smite,
        glyph=old.glyph,
        notes=name.title(),
    )
