"""An attack's modifiers: one small function for each tag or effect.

A function registered here shows in the odds and the log, and auto-play feels it, unaided.
"""

from collections.abc import Callable, Container
from dataclasses import dataclass
from itertools import combinations
from operator import itemgetter

from warboard.geometry.cells import AROUND, STRIDE, Cell, Point, cell_at, probe
from warboard.geometry.templates import touches
from warboard.model import Battle, Effect, Modifier, Section, Unit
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
    units_within,
)

AURA = 2  # cells: a leader's 50 yards
FLANK = 2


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
OffenseRule = Callable[[Battle, Strike, Unit], Named]  # the unit is the attacker
DefenseRule = Callable[[Battle, Strike, Unit], Named]  # the unit is the target
_OFFENSE: list[OffenseRule] = []
_DEFENSE: list[DefenseRule] = []
_COVER: list[DefenseRule] = []


def offense(rule: OffenseRule) -> OffenseRule:
    _OFFENSE.append(rule)
    return rule


def defense(rule: DefenseRule) -> DefenseRule:
    _DEFENSE.append(rule)
    return rule


def cover(rule: DefenseRule) -> DefenseRule:
    """Register a kind of cover. Only the best one counts, and none for a unit in the air."""
    _COVER.append(rule)
    return rule


def gather(battle: Battle, strike: Strike, *, overlook: Container[object] = ()) -> tuple[Modifier, ...]:
    """Every modifier that applies, less those of the functions that an estimate chooses to overlook."""
    attacker, target = strike.attacker, strike.target
    if type(target) is Unit and strike.source is not None and target.cell in battle.terrain.along:
        strike.works = tuple(
            protecting_works(battle, strike.source, target, attacker.side if attacker else "")
        )
    found: list[Modifier] = []
    if attacker and not strike.fixed:
        for rule in _OFFENSE:
            if rule not in overlook and (named := rule(battle, strike, attacker)):
                found.append((*named, "offense"))
        if battle.effects and (effects := _bearing(battle, strike, attacker)):
            found += [(e.name, e.offense, "offense") for e in effects if e.offense]
    if type(target) is Unit:
        best = ("", 0)
        for rule in () if target.airborne else _COVER:
            if rule not in overlook and (named := rule(battle, strike, target)) and named[1] > best[1]:
                best = named
        if best[1]:
            found.append((*best, "defense"))
        for rule in _DEFENSE:
            if rule not in overlook and (named := rule(battle, strike, target)):
                found.append((*named, "defense"))
        if battle.effects and (effects := _bearing(battle, strike, target)):
            found += [(e.name, e.defense, "defense") for e in effects if e.defense]
    return tuple(found)


def _bearing(battle: Battle, strike: Strike, unit: Unit) -> list[Effect]:
    effects = effects_on(battle, unit)
    return effects and [effect for effect in effects if effect.only in ("", strike.using)]


@offense
def leader(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.using != "magic":
        foes = battle.foes[attacker.side]
        for unit in (attacker, *units_within(battle, attacker.cell, AURA)):
            leads = "leader" in unit.tags and unit.side not in foes and not unit.fall_back
            if leads and not is_granted(battle, unit, "stunned") and (unit is attacker or not unit.hidden):
                return "leader", 2
    return None


@offense
def pack_tactics(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.using == "melee" and "pack-tactics" in attacker.tags and type(strike.target) is Unit:
        pack = assailants(battle, strike.target, attacker.side)
        return ("pack tactics", 1) if any(unit is not attacker for unit in pack) else None
    return None


@offense
def flank(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.using == "melee" and type(strike.target) is Unit:
        middle, at = strike.target.cell, battle.at
        # Many blows fall on a unit with nobody else beside it, and that is quick to see.
        if sum([middle + way in at for way in AROUND]) < 2:
            return None
        cells = {attacker.cell, *(unit.cell for unit in assailants(battle, strike.target, attacker.side))}
        around = [(cell % STRIDE - middle % STRIDE, cell // STRIDE - middle // STRIDE) for cell in cells]
        if any(ax * bx + ay * by < 0 for (ax, ay), (bx, by) in combinations(around, 2)):
            return "flank", FLANK
    return None


@offense
def charge(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("charge", 2) if strike.charged and "charge" in attacker.tags else None


@offense
def brace(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    large = type(strike.target) is Unit and strike.target.is_large
    return ("brace", 2) if strike.braced and large and "brace" in attacker.tags else None


@offense
def stakes(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.works and strike.using == "melee" and (attacker.is_large or strike.charged):
        for kind in ("stakes", "stockade"):
            if kind in strike.works:
                return f"onto the {kind}", -2
    return None


@offense
def siege(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("siege", 4) if type(strike.target) is Section and "siege" in attacker.tags else None


@offense
def fog(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.using == "ranged" and battle.effects:
        for effect in effects_of(battle, "obscure"):
            if touches(effect.points, probe(attacker.cell), _aimed_at(battle, strike)):
                return effect.name, -4
    return None


@offense
def smoke(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    """A cloud and smoke count once between them."""
    if strike.using == "ranged" and battle.flames and not fog(battle, strike, attacker):
        hazy = visibility.smoke_between(battle, probe(attacker.cell), _aimed_at(battle, strike))
        return ("smoke", -4) if hazy else None
    return None


def _aimed_at(battle: Battle, strike: Strike) -> Point:
    target = strike.target
    return probe(target.cell) if isinstance(target, Unit) else battle.terrain.middles[target.id]


@offense
def dark(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.using == "ranged" and (light := battle.header.light) != "day":
        hidden = visibility.is_in_the_dark(battle, attacker, cell_at(_aimed_at(battle, strike)))
        return (light, visibility.DARK_PENALTY[light]) if hidden else None
    return None


@offense
def weather(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if strike.using == "ranged" and (now := battle.header.weather) in visibility.WEATHER_PENALTY:
        return now, visibility.WEATHER_PENALTY[now]
    return None


@offense
def high_ground(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    if battle.terrain.heights and strike.using != "magic":
        return (
            ("high ground", 1)
            if visibility.levels_above(battle, attacker, attacker.cell, strike.target)
            else None
        )
    return None


@offense
def low_magic(battle: Battle, strike: Strike, attacker: Unit) -> Named:
    return ("low magic", -2) if battle.dials.low_magic and strike.using == "magic" else None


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
def mantlets(battle: Battle, strike: Strike, target: Unit) -> Named:
    if not (battle.dials.siege_craft and strike.using == "ranged"):
        return None
    screened = "sapper" in target.tags or "ladders" in target.tags
    return ("mantlets", COVER_BONUS["moderate"]) if screened else None


@cover
def behind_spell_wall(battle: Battle, strike: Strike, target: Unit) -> Named:
    if battle.effects and strike.source is not None:
        barrier = protecting_barrier(battle, strike.source, target)
        return (barrier, 4) if barrier else None
    return None


@defense
def shield_wall(battle: Battle, strike: Strike, target: Unit) -> Named:
    if "shield-wall" in target.tags and strike.using != "magic":
        line = helpers_nearby(battle, target, "shield-wall")
        return ("shield wall", 1) if any(unit.cell != target.cell for unit in line) else None
    return None


@defense
def evasion(battle: Battle, strike: Strike, target: Unit) -> Named:
    return ("evasion", 2) if strike.area and strike.using == "magic" and "evasion" in target.tags else None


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
