"""Lighting fires and putting them out, whatever the cause."""

from collections.abc import Iterable, Mapping

from warboard.dice import die
from warboard.geometry.cells import Cell, Point, Points
from warboard.model import Fire, Section, Unit
from warboard.model.events.field import AblazeChanged, FireChanged
from warboard.model.fire import BURNS_FOR, fire_id
from warboard.rules.combat.modifiers import Strike
from warboard.rules.play import Play
from warboard.rules.position.flames import can_burn, can_catch, catch_chance, may_catch

_FACES = 10_000
SEARING = ("fire", "acid")  # these stop regeneration


def comes_up(play: Play, chance: float, purpose: str) -> bool:
    """Whether a chance of fire comes true. Nobody rolls these by hand, for there may be hundreds."""
    header = play.battle.header
    return die(_FACES, header.seed, f"{header.turn}|fire|{purpose}|{play.dice.salt}") <= chance * _FACES


def those_that_catch(play: Play, chances: Mapping[Cell, float], purpose: str) -> list[Cell]:
    return [cell for cell, chance in chances.items() if comes_up(play, chance, f"{purpose}|{cell}")]


def ignite(play: Play, cells: Iterable[Cell], *, spreading: bool = False) -> list[Cell]:
    """Light those of the cells that have fuel left, even wet ones, and return them."""
    battle = play.battle
    fuel = battle.fuel.kinds
    lit = sorted({cell for cell in cells if cell in fuel} - battle.flames - battle.ruins)
    for cell in lit:
        if fire := battle.fires.get(fire_id(cell)):
            play.set(fire, "out", 0)
        else:
            play.add(Fire(id=fire_id(cell), cell=cell))
    if lit:
        play.log(FireChanged(change="spread" if spreading else "lit", cells=tuple(lit)))
    return lit


def douse(play: Play, cells: Iterable[Cell]) -> list[Cell]:
    """Put out those of the cells that are burning, and return them."""
    battle = play.battle
    doused = sorted(battle.flames.intersection(cells))
    for cell in doused:
        play.set(battle.fires[fire_id(cell)], "out", max(1, battle.header.turn))
    if doused:
        play.log(FireChanged(change="out", cells=tuple(doused)))
    return doused


def set_ablaze(play: Play, thing: Unit | Section, *, ablaze: bool = True) -> None:
    """Set a gate or a unit on fire, or put it out."""
    if ablaze != bool(thing.ablaze):
        play.set(thing, "ablaze", BURNS_FOR if ablaze else 0)
        play.log(AblazeChanged(ablaze=ablaze), target=thing)


def scorch(
    play: Play, origin: Point | None, points: Points, purpose: str, *, from_the_air: bool = False
) -> None:
    """Roll for each cell under a template of fire."""
    cells = may_catch(play.battle, origin, points, from_the_air=from_the_air)
    if cells:
        ignite(play, those_that_catch(play, dict.fromkeys(cells, catch_chance(play.battle)), purpose))


def sear(play: Play, strike: Strike) -> None:
    """What follows when fire or acid has cost a target Steps."""
    battle, target = play.battle, strike.target
    if isinstance(target, Unit) and battle.dials.signatures and "regeneration" in target.tags:
        play.set(target, "seared", True)
    if strike.damage != "fire":
        return
    if can_catch(battle, target):
        set_ablaze(play, target)
    # A template rolls for its cells itself.
    if isinstance(target, Unit) and not (strike.area or target.airborne) and can_burn(battle, target.cell):
        purpose = f"{strike.attacker.id if strike.attacker else strike.name}|{target.id}"
        ignite(play, those_that_catch(play, {target.cell: catch_chance(battle)}, purpose))
