"""What auto-play expects of an attack: the rules' own `weigh`, from a cell that the unit may not be in yet.

It feels every modifier but those in OVERLOOKED, so a new one needs no line here. Since it is dear, choices
are first ranked by `blows.glance`, and only the best are put to it.
"""

from functools import lru_cache

from warboard.geometry.cells import Cell
from warboard.model import Battle, Section, Spell, Unit
from warboard.rules.combat import modifiers
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.resolver import WORKS_IMMUNE, Terms, chances, weigh, worth
from warboard.rules.combat.targeting import breaks_walls
from warboard.rules.magic.aiming import spell_strike

HELP = 4  # the Offense that a leader and a flank might add
_STANDING_STEPS = 3  # a wall is judged by a whole blow, however little is left of it

# These are slow to work out, and change as the rest of the side moves. Auto-play allows for a flank where
# it chooses its ground, and for a leader, who helps against every target alike, by HELP.
OVERLOOKED = frozenset((modifiers.leader, modifiers.flank))


def strike_from(unit: Unit, cell: Cell, target: Unit | Section, using: str) -> Strike:
    """A plain attack that the unit would make from a cell."""
    if using == "magic":
        return Strike(unit, target, using, unit.mgo, unit.smite, cell)
    return Strike(unit, target, using, unit.mo if using == "melee" else unit.ro, unit.damage, cell)


def foresee(battle: Battle, strike: Strike) -> Terms:
    """The terms that a strike would have with its attacker standing at its source."""
    attacker = strike.attacker
    assert attacker is not None and strike.source is not None
    # Modifiers read the attacker's cell. A copy would cost more than all of them, and be another unit.
    home, attacker.cell = attacker.cell, strike.source
    try:
        return weigh(battle, strike, overlook=OVERLOOKED).terms
    finally:
        attacker.cell = home


@lru_cache(maxsize=8192)
def plain_promise(edge: int, left: int, parapet: bool) -> float:
    """`promise`, for a strike with nothing unusual about it."""
    return promise(Terms(edge=edge, left=left, parapet=parapet))


@lru_cache(maxsize=4096)
def promise(terms: Terms, bonus: int = 0) -> float:
    """The resolver's `worth`, and a little for a blow that would only land with help."""
    terms = terms._replace(edge=terms.edge + bonus)
    return worth(terms) + worth(terms._replace(edge=terms.edge + HELP)) / 20


@lru_cache(maxsize=1024)
def _steps_off_a_wall(terms: Terms) -> float:
    return sum(steps * chance for steps, chance in enumerate(chances(terms._replace(left=_STANDING_STEPS))))


def battering(battle: Battle, unit: Unit, section: Section, using: str) -> float:
    """The Steps that one plain attack takes from a section, on average."""
    if not (breaks_walls(unit) or (section.gate and using == "melee")):
        return 0
    strike = strike_from(unit, unit.cell, section, using)
    return _steps_off_a_wall(foresee(battle, strike)) if strike.offense else 0


def blasting(battle: Battle, caster: Unit, spell: Spell, section: Section) -> float:
    """The Steps that one casting takes from a section, on average."""
    if spell.effect != "blast":
        return 0
    return _steps_off_a_wall(foresee(battle, spell_strike(caster, spell, section)))


def pounding(battle: Battle, unit: Unit, section: Section) -> float:
    """The most Steps that it takes from a section in a usual turn, whatever helps or hinders it just now."""
    heavy, edge = breaks_walls(unit), (modifiers.SIEGE if "siege" in unit.tags else 0) - 10
    blows = []
    if unit.damage not in WORKS_IMMUNE:
        blows += [(unit.mo + edge - section.pd, False)] if unit.mo and (heavy or section.gate) else []
        blows += [(unit.ro + edge - section.pd, battle.dials.siege_craft)] if unit.ro and heavy else []
    for id_ in unit.spells:
        if battle.spells[id_].effect == "blast" and battle.spells[id_].damage not in WORKS_IMMUNE:
            blows.append((unit.mgo + edge - section.mgd, False))
    return max([_plainly_off_a_wall(*blow, battle.dials.bloodier) for blow in blows], default=0)


@lru_cache(maxsize=256)
def _plainly_off_a_wall(edge: int, masonry: bool, bloodier: bool) -> float:
    return _steps_off_a_wall(Terms(edge, _STANDING_STEPS, bloodier=bloodier, masonry=masonry))
