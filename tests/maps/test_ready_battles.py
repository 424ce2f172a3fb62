import pytest

from warboard import files
from warboard.dice import Dice, RollNeeded
from warboard.rules.commands.gm import Place
from warboard.rules.commands.unit import Attack, Begin, EndTurn
from warboard.rules.game import Game
from warboard.rules.odds import odds
from warboard.rules.position.passage import can_stand

BATTLES = [entry.id for entry in files.bundled() if entry.kind == "battle"]


@pytest.mark.parametrize("name", BATTLES)
def test_a_ready_battle_can_begin_with_everyone_on_firm_ground(name):
    game = Game(files.load(name).battle)
    game.do(Begin(seed=1))
    battle = game.battle
    assert battle.header.notes
    assert sum(side.players for side in battle.sides.values()) == 1
    assert [unit.id for unit in battle.units.values() if not can_stand(battle, unit, unit.cell)] == []


@pytest.mark.parametrize(
    ("name", "attacker", "target", "using", "roll", "steps"),
    [
        ("fireball-vs-ogres", "wizard", "ogre-1", "fireball", (15, 14), (0, 0.15, 0.25, 0.6)),
        ("fireball-vs-ogres", "wizard", "redhide", "fireball", (15, 18), (0.1, 0.25, 0.25, 0.4)),
        ("giant-vs-pikes", "giant", "pikes", "melee", (18, 26), (0.35, 0.25, 0.25, 0.15)),
        ("giant-vs-pikes", "pikes", "giant", "melee", (10, 26), (0.75, 0.25, 0, 0)),
        ("giant-vs-pikes", "giant", "pikes", "ranged", (16, 26), (0.45, 0.55, 0, 0)),
    ],
)
def test_the_worked_examples_give_the_known_answers(name, attacker, target, using, roll, steps):
    game = files.load(name)
    if using == "ranged":
        game.do(Place({"giant": (137, 112)}))
    found = odds(game.battle, attacker, target, using, braced=attacker == "pikes")
    assert ((found.offense, found.target), found.steps) == (roll, steps)


def test_the_giant_charges_and_the_pikes_strike_back_braced():
    game = files.load("giant-vs-pikes")
    start = game.battle.copy()
    assert odds(game.battle, "giant", "pikes").offense == 18
    assert game.battle == start
    game.do(Begin(seed=1))
    with pytest.raises(RollNeeded) as needed:
        game.do(Attack("giant", "pikes"), Dice(ask="all"))
    blow = game.do(Attack("giant", "pikes"), Dice({needed.value.key: 8})).events[0]
    assert (blow.what, blow.bonus, blow.against, blow.steps) == ("melee", 18, 26, 1)
    game.do(EndTurn())
    back = game.do(Attack("pikes", "giant")).events[0]
    assert (back.bonus, back.against, back.modifiers) == (10, 26, (("brace", 2, "offense"),))
