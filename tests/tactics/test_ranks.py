"""Auto-play keeps its line together until the fight begins."""

import pytest

from tests.rules.battles import at, begun, unit, where
from tests.tactics.test_tactics import go
from warboard.rules.commands.unit import EndTurn, Move

FIELD = {"size": (1000, 300)}


def foot(mark, column, rows=(4, 5, 6), **keys):
    return [unit(f"{mark}{row}", column, row, **keys) for row in rows]


def after_blue_advances(red, blue):
    """Red stands for a turn, Blue comes two cells nearer, and then Red is played."""
    game = begun(red, blue, **FIELD)
    game.do(EndTurn())
    for each in game.battle.fighting("blue"):
        column, row = where(game, each.id)
        game.do(Move(each.id, at(column - 2, row)))
    game.do(EndTurn())
    go(game)
    return game


def test_horse_keeps_step_with_the_foot():
    game = after_blue_advances([*foot("r", 2), unit("horse", 2, 7, type="Light Horse")], foot("b", 30))
    assert {where(game, each.id)[0] for each in game.battle.fighting("red")} <= {3, 4}


def test_an_army_of_horse_rides_at_its_own_pace():
    game = after_blue_advances(foot("r", 2, type="Light Horse"), foot("b", 30))
    assert max(where(game, each.id)[0] for each in game.battle.fighting("red")) == 7


def test_horse_that_is_out_in_front_comes_back_to_the_line():
    game = after_blue_advances([*foot("r", 2), unit("horse", 9, 5, type="Light Horse")], foot("b", 19))
    assert where(game, "horse")[0] <= 7


@pytest.mark.parametrize(("spells", "closes"), [([], True), (["fireball"], False)])
def test_a_scattered_line_closes_ranks_unless_a_blast_would_catch_it(spells, closes):
    rows = (2, 5, 8)
    game = after_blue_advances(foot("r", 2, rows), foot("b", 18, rows, mgo=5, spells=spells))
    top, _, bottom = sorted(where(game, each.id)[1] for each in game.battle.fighting("red"))
    assert (bottom - top < 6) == closes


def test_foot_does_not_back_away_from_an_enemy_who_could_strike_first():
    game = after_blue_advances(foot("r", 6), foot("b", 14, type="Light Horse"))
    assert min(where(game, each.id)[0] for each in game.battle.fighting("red")) >= 6
