"""An attack's modifiers: one small function for each tag or effect.

A function registered here shows in the odds and the log, and auto-play feels it, unaided.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from operator import itemgetter

from warboard.geometry.cells import STRIDE, Cell, Point, around, cell_at, offsets_within, probe
from warboard.geometry.templates import touches
from warboard.model import Battle, Modifier, Section, Unit
from warboard.rules.position import visibility
from warboard.rules.position.contact import assailants
from warboard.rules.position.sight import protecting_barrier, protecting_works
from warboard.rules.status import (
    COVER_BONUS,
    WORK_BONUS,
    effects_of,
    effects_on,
    helpers_nearby,
    is_granted,
    tagged_near,
)

AURA = 2  # cells: a leader's 50 yards
FLANK = 2
SIEGE = 4


@dataclass(slots=True)
class Strike:
    """One roll against one target, before any modifier."""

    attacker: Unit | None
    target: Unit | Section
    using: str  # melee, ranged or magic
    offense: int
    damage: str
    source: Cell | None  # where its line starts
    name: str = ""  # of the spell or stunt
    area: bool = False
    charged: bool = False
    braced: bool = False
    fixed: bool = False  # its Offense is a typed or stored number, which the attacker's state does not alter
    works: tuple[str, ...] = ()  # filled in by `gather`: the kinds of work that protect the target


Named = tuple[str, int] | None
# The unit is the attacker for a rule of Offense, and the target for one of Defense or cover.
Rule = Callable[[Battle, Strike, Unit], Named]
_OFFENSE: list[Rule] = []
_DEFENSE: list[Rule] = []
_COVER: list[Rule] = []
_ONLY: dict[Rule, tuple[tuple[str, ...], str]] = {}


def offense(rule: Rule) -> Rule:
    return _register(_OFFENSE, rule)


def defense(rule: Rule) -> Rule:
    return _register(_DEFENSE, rule)


def cover(rule: Rule) -> Rule:
    """Register a kind of cover. Only the best one counts, and none for a unit in the air."""
    return _register(_COVER, rule)


def only(*using: str, tag: str = "") -> Callable[[Rule], Rule]:
    """Keep a rule to some kinds of attack, or to units with a tag. It is not asked about any other."""

    def keep(rule: Rule) -> Rule:
        _ONLY[rule] = using, tag
        return rule

    return keep


def _register(rules: list[Rule], rule: Rule) -> Rule:
    rules.append(rule)
    _rules_for.cache_clear()
    return rule


@lru_cache(maxsize=1024)
def _rules_for(using: str, tags: tuple[str, ...], overlook: frozenset[object]) -> list[list[Rule]]:
    """Those of Offense, cover and Defense that could bear on a unit with these tags."""

    def applies(rule: Rule) -> bool:
        kinds, tag = _ONLY.get(rule, ((), ""))
        return (not kinds or using in kinds) and (not tag or tag in tags) and rule not in overlook

    return [list(filter(applies, rules)) for rules in (_OFFENSE, _COVER, _DEFENSE)]


def gather(
    battle: Battle, strike: Strike, *, overlook: frozenset[object] = frozenset()
) -> tuple[Modifier, ...]:
    """Every modifier that applies, less those of the functions that an estimate chooses to overlook."""
    attacker, target = strike.attacker, strike.target
    if type(target) is Unit and strike.source is not None and target.cell in battle.terrain.along:
        strike.works = tuple(
            protecting_works(battle, strike.source, target, attacker.side if attacker else "")
        )
    found: list[Modifier] = []
    if attacker and not strike.fixed:
        offenses, _, _ = _rules_for(strike.using, attacker.tags, overlook)
        for rule in offenses:
            if named := rule(battle, strike, attacker):
                found.append((*named, "offense"))
        for effect in effects_on(battle, attacker) if battle.effects else ():
            if effect.offense and effect.only in ("", strike.using):
                found.append((effect.name, effect.offense, "offense"))
    if type(target) is Unit:
        _, covers, defenses = _rules_for(strike.using, target.tags, overlook)
        best = ("", 0)
        for rule in () if target.airborne else covers:
            if (named := rule(battle, strike, target)) and named[1] > best[1]:
                best = named
        if best[1]:
            found.append((*best, "defense"))
        for rule in defenses:
            if named := rule(battle, strike, target):
                found.append((*named, "defense"))
        for effect in effects_on(battle, target) if battle.effects else ():
            if effect.defense and effect.only in ("", strike.using):
                found.append((effect.name, effect.defense, "defense"))
    return tuple(found)


@offense
@only("melee", "ranged")
def leader(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    foes, aura = battle.foes[attacker.side], offsets_within(AURA, battle.diagonal)
    for unit in (attacker, *tagged_near(battle, attacker.cell, aura, "leader")):
        leads = "leader" in unit.tags and unit.side not in foes and not unit.fall_back
        if leads and not is_granted(battle, unit, "stunned") and (unit is attacker or not unit.hidden):
            return "leader", 2
    return None


@offense
@only("melee", tag="pack-tactics")
def pack_tactics(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    pack = assailants(battle, strike.target, attacker.side) if type(strike.target) is Unit else []
    return ("pack tactics", 1) if any(unit is not attacker for unit in pack) else None


@offense
@only("melee")
def flank(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if type(strike.target) is Unit:
        middle = strike.target.cell
        # Many blows fall on a unit with nobody else beside it, and that is quick to see.
        if len(battle.at.keys() & around(middle)) < 2:
            return None
        cells = {attacker.cell, *(unit.cell for unit in assailants(battle, strike.target, attacker.side))}
        ways = [(cell % STRIDE - middle % STRIDE, cell // STRIDE - middle // STRIDE) for cell in cells]
        if any(ax * bx + ay * by < 0 for (ax, ay), (bx, by) in combinations(ways, 2)):
            return "flank", FLANK
    return None


@offense
@only(tag="charge")
def charge(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("charge", 2) if strike.charged else None


@offense
@only(tag="brace")
def brace(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    large = type(strike.target) is Unit and strike.target.is_large
    return ("brace", 2) if strike.braced and large else None


@offense
@only("melee")
def stakes(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.works and (attacker.is_large or strike.charged):
        for kind in ("stakes", "stockade"):
            if kind in strike.works:
                return f"onto the {kind}", -2
    return None


@offense
@only(tag="siege")
def siege(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("siege", SIEGE) if type(strike.target) is Section else None


@offense
@only("ranged")
def fog(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    for effect in effects_of(battle, "obscure"):
        if touches(effect.points, probe(attacker.cell), _aimed_at(battle, strike)):
            return effect.name, -4
    return None


@offense
@only("ranged")
def smoke(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    """A cloud and smoke count once between them."""
    if battle.flames and not fog(battle, strike, attacker):
        hazy = visibility.smoke_between(battle, probe(attacker.cell), _aimed_at(battle, strike))
        return ("smoke", -4) if hazy else None
    return None


def _aimed_at(battle: Battle, strike: Strike) -> Point:
    target = strike.target
    return probe(target.cell) if isinstance(target, Unit) else battle.terrain.middles[target.id]


@offense
@only("ranged")
def dark(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if (light := battle.header.light) != "day":
        hidden = visibility.is_in_the_dark(battle, attacker, cell_at(_aimed_at(battle, strike)))
        return (light, visibility.DARK_PENALTY[light]) if hidden else None
    return None


@offense
@only("ranged")
def weather(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if (now := battle.header.weather) in visibility.WEATHER_PENALTY:
        return now, visibility.WEATHER_PENALTY[now]
    return None


@offense
@only("melee", "ranged")
def high_ground(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return (
        ("high ground", 1)
        if visibility.levels_above(battle, attacker, attacker.cell, strike.target)
        else None
    )


@offense
@only("magic")
def low_magic(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("low magic", -2) if battle.dials.low_magic else None


@offense
def from_hiding(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("from hiding", 2) if attacker.sneaking or attacker.ambushing else None


@offense
def shaken(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("shaken", -2) if attacker.shaken else None


@offense
def burdened(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    carries = battle.aside and any(hero.carried_by == attacker.id for hero in battle.aside.values())
    return ("carrying a friend", -2) if carries else None


@offense
def one_off_offense(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("GM’s modifier", attacker.next_offense) if attacker.next_offense else None


@cover
def behind_works(battle: Battle, strike: Strike, target: Unit) -> Named:
    if not strike.works:
        return None
    return max(
        [(kind, WORK_BONUS[kind][strike.using == "magic"]) for kind in strike.works], key=itemgetter(1)
    )


@cover
def in_terrain(battle: Battle, strike: Strike, target: Unit) -> Named:
    zone = battle.terrain.plot(target.cell).cover
    if zone == "none" or (zone == "light" and strike.using == "melee"):
        return None
    return f"{zone} cover", COVER_BONUS[zone]


@cover
@only("ranged")
def mantlets(battle: Battle, strike: Strike, target: Unit) -> Named:
    screened = battle.dials.siege_craft and ("sapper" in target.tags or "ladders" in target.tags)
    return ("mantlets", COVER_BONUS["moderate"]) if screened else None


@cover
def behind_spell_wall(battle: Battle, strike: Strike, target: Unit) -> Named:
    if "barrier" in battle.effects_by_kind and strike.source is not None:
        barrier = protecting_barrier(battle, strike.source, target)
        return (barrier, 4) if barrier else None
    return None


@defense
@only("melee", "ranged", tag="shield-wall")
def shield_wall(battle: Battle, strike: Strike, target: Unit) -> Named:
    line = helpers_nearby(battle, target, "shield-wall")
    return ("shield wall", 1) if any(unit.cell != target.cell for unit in line) else None


@defense
@only("magic", tag="evasion")
def evasion(battle: Battle, strike: Strike, target: Unit) -> Named:
    return ("evasion", 2) if strike.area else None


@defense
def resistance(battle: Battle, strike: Strike, target: Unit) -> Named:
    return (f"resistant to {strike.damage}", 4) if strike.damage in target.resistant else None


def is_vulnerable(battle: Battle, target: Unit, damage: str) -> bool:
    return damage in target.vulnerable or (
        damage == "fire" and battle.dials.signatures and "flammable" in target.tags
    )


@defense
def vulnerability(battle: Battle, strike: Strike, target: Unit) -> Named:
    exposed = is_vulnerable(battle, target, strike.damage) and not battle.dials.vulnerable_step
    return (f"vulnerable to {strike.damage}", -4) if exposed else None


@defense
def one_off_defense(battle: Battle, strike: Strike, target: Unit) -> Named:
    return ("GM’s modifier", target.next_defense) if target.next_defense else None
