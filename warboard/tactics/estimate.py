"""What auto-play expects of an attack: the rules' own `weigh`, from a cell that the unit may not be in yet.

It feels every modifier but those in OVERLOOKED, so a new one needs no line here.
"""

from functools import lru_cache

from warboard.geometry.cells import Cell
from warboard.model import Battle, Section, Spell, Unit
from warboard.rules.combat import modifiers, resolver
from warboard.rules.combat.modifiers import Strike
from warboard.rules.combat.resolver import Terms, chances, weigh, worth
from warboard.rules.combat.targeting import breaks_walls
from warboard.rules.magic.aiming import spell_strike

HELP = 4  # the Offense that a leader and a flank might add
_STANDING_STEPS = 3  # a wall is judged by a whole blow, however little is left of it

# Small modifiers that are slow to work out, or change as the rest of the side moves. Auto-play allows
# for a flank and a charge where it chooses its ground, and for the others by HELP.
OVERLOOKED = frozenset(
    (
        *(modifiers.leader, modifiers.pack_tactics, modifiers.flank, modifiers.charge, modifiers.brace),
        *(modifiers.stakes, modifiers.fog, modifiers.low_magic, modifiers.shield_wall, modifiers.evasion),
        *(modifiers.behind_spell_wall, resolver.medics_for),
    )
)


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
        weighed = weigh(battle, strike, overlook=OVERLOOKED)
    finally:
        attacker.cell = home
    if battle.effects and weighed.modifiers:
        # Spells on the attacker are overlooked too: they hardly change which target is the best.
        spells = {spell.name for spell in battle.spells.values()}
        given = sum([value for name, value, on in weighed.modifiers if on == "offense" and name in spells])
        return weighed.terms._replace(edge=weighed.terms.edge - given)
    return weighed.terms


@lru_cache(maxsize=4096)
def promise(terms: Terms, bonus: int = 0) -> float:
    """The resolver's `worth`, and a little for a blow that would only land with help."""
    terms = terms._replace(edge=terms.edge + bonus, evades=False)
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
