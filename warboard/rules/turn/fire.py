"""What fire does at the end of a turn: it eats gates and engines, burns down and spreads."""

from warboard.model import Section, Unit
from warboard.model.events.combat import Attacked, AttackResult
from warboard.model.events.field import FireChanged
from warboard.model.fire import fire_id
from warboard.rules.combat.kindling import comes_up, ignite, set_ablaze, those_that_catch
from warboard.rules.combat.losses import end_of, reveal, take_steps
from warboard.rules.combat.reactions import can_endure, endure
from warboard.rules.play import Play
from warboard.rules.position.flames import cells_touched, gate_chances, spread_chances, things_ablaze
from warboard.rules.status import steps_left

GATE_LOSS, UNIT_LOSS = 2, 1  # Steps for each turn on fire


def burn_on(play: Play) -> None:
    """Fires that are there burn on even with the dial off; only their spreading needs it."""
    battle = play.battle
    caught = those_that_catch(play, spread_chances(battle), "spread")
    gates = [id_ for id_, chance in gate_chances(battle).items() if comes_up(play, chance, f"gate|{id_}")]
    for thing in things_ablaze(battle):
        _consume(play, thing)
    burning = sorted(battle.flames)
    for cell in burning:
        fire = battle.fires[fire_id(cell)]
        play.set(fire, "age", fire.age + 1)
    if ruined := tuple(cell for cell in burning if cell in battle.ruins):
        play.log(FireChanged(change="ruined", cells=ruined))
    if caught:
        ignite(play, caught, spreading=True)
    for id_ in gates:
        set_ablaze(play, battle.sections[id_])


def _consume(play: Play, thing: Unit | Section) -> None:
    left = steps_left(play.battle, thing)
    endures = isinstance(thing, Unit) and left <= UNIT_LOSS and can_endure(play.battle, thing)
    steps = min(left - endures, GATE_LOSS if isinstance(thing, Section) else UNIT_LOSS)
    result: AttackResult = "" if steps < left else end_of(thing)
    if isinstance(thing, Unit):
        reveal(play, thing)
        play.set(thing, "seared", "regeneration" in thing.tags)
    cells = tuple(sorted(cells_touched(play.battle, thing))[:1])
    play.log(Attacked(what="Fire", damage="fire", steps=steps, result=result, cells=cells), target=thing)
    play.set(thing, "ablaze", 0 if result else thing.ablaze - 1)
    take_steps(play, thing, steps)
    if endures and isinstance(thing, Unit):
        endure(play, thing)
