"""An exploit's uses, and the exploits that are spent by themselves when their moment comes."""

from warboard.geometry.cells import distance, range_in_cells
from warboard.model import Battle, Exploit, Spell, Unit
from warboard.model.events.heroes import ExploitUsed
from warboard.model.exploits import Reaction
from warboard.rules.play import Play
from warboard.rules.status import is_granted


def exploits_of(battle: Battle, unit: Unit) -> list[Exploit]:
    return [battle.exploits[id_] for id_ in unit.exploits if id_ in battle.exploits]


def uses_left(unit: Unit, exploit: Exploit) -> int | None:
    """None is without limit."""
    return None if exploit.uses is None else max(0, exploit.uses - unit.used.count(exploit.id))


def spend(play: Play, unit: Unit, exploit: Exploit) -> None:
    play.set(unit, "used_now", (*unit.used_now, exploit.id))
    if exploit.uses is not None:
        play.set(unit, "used", (*unit.used, exploit.id))


def ready_reaction(battle: Battle, unit: Unit, kind: Reaction) -> Exploit | None:
    """The unit's exploit of this kind, if it has a use left and has not used it this turn."""
    for exploit in exploits_of(battle, unit):
        if exploit.reaction == kind and uses_left(unit, exploit) != 0 and exploit.id not in unit.used_now:
            return exploit
    return None


def react(play: Play, unit: Unit, exploit: Exploit, result: str) -> None:
    spend(play, unit, exploit)
    play.log(ExploitUsed(what=exploit.name, result=result, cells=(unit.cell,)), unit)


def can_endure(battle: Battle, unit: Unit) -> bool:
    """Whether a loss that would fell it would leave it at 1 Step instead."""
    return bool(unit.exploits) and ready_reaction(battle, unit, "endure") is not None


def endure(play: Play, unit: Unit) -> None:
    if exploit := ready_reaction(play.battle, unit, "endure"):
        react(play, unit, exploit, "Still standing")


def counterer(battle: Battle, caster: Unit, spell: Spell) -> tuple[Unit, Exploit] | None:
    """The enemy that would stop this spell, and with what. A breath is no spell."""
    if spell.breath or not battle.exploits:
        return None
    foes = battle.foes[caster.side]
    for unit in battle.fighting():
        if (
            unit.exploits
            and unit.side in foes
            and not unit.hidden
            and not is_granted(battle, unit, "stunned")
        ):
            exploit = ready_reaction(battle, unit, "counter")
            if exploit and distance(unit.cell, caster.cell, battle.diagonal) <= range_in_cells(exploit.range):
                return unit, exploit
    return None
