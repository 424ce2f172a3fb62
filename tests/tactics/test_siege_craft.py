"""Auto-play on both sides of a wall, with siege craft on."""

import pytest

from tests.rules.battles import begun, line, section_at, unit, where
from warboard.model.events.combat import GateSet
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.unit import EndTurn
from warboard.tactics import choose_commands, ready_units
from warboard.timeline import Edit

WALL = line("wall", 8, owner="Blue", gates=[{"id": "gate", "at": [200, 137.5], "width": 30}])


def siege(red, blue, **keys):
    return begun(red, blue, works=[WALL], dials={"siege_craft": True}, turn_limit=12, holder="Blue", **keys)


def act(game):
    """Play the acting side, end its turn, and return the events."""
    commands = choose_commands(game.battle, ready_units(game.battle))
    events = [event for command in commands for event in game.do(command).events]
    return [*events, *game.do(EndTurn()).events]


def kinds(events):
    return {event.TYPE for event in events}


def test_ladders_go_up_where_nobody_stands_and_are_climbed():
    watch = [unit(f"b{row}", 8, row, stance="hold") for row in (4, 5, 6)]
    game = siege([unit("r", 4, 7, type="Ladders")], watch)
    assert "ladders-raised" in kinds(event for _ in range(7) for event in act(game))
    column, row = where(game, "r")
    assert column >= 8 and row > 6


def test_sappers_dig_from_clear_of_the_wall_until_it_falls():
    game = siege([unit("r", 3, 9, type="Sappers")], [unit("b", 18, 5, stance="hold")])
    while "mine-falls" not in kinds(act(game)):
        assert game.battle.header.turn < 5 and where(game, "r")[0] < 7


def test_the_garrison_pours_oil_throws_ladders_down_mends_and_barricades():
    red = [unit("ram", 7, 5, type="Ram"), unit("r", 7, 0, type="Ladders")]
    game = siege(red, [unit("oil", 8, 5), unit("push", 8, 0), unit("mend", 9, 8), unit("bar", 9, 11)])
    game.do(WorkOnWall("r", section_at(game, 0), "raise"))
    game.do(SetSteps(section_at(game, 8), 3))
    game.do(SetSteps(section_at(game, 11), 0))
    game.do(EndTurn())
    assert kinds(act(game)) >= {"oil", "ladders-pushed", "heals", "barricade"}


def test_with_no_oil_left_the_ram_gets_a_torch():
    game = siege([unit("ram", 7, 5, type="Ram")], [unit("b", 8, 5)])
    game.do(Edit("sections", "gate", {"oil": 0}))
    game.do(EndTurn())
    assert "fire-check" in kinds(act(game))


def sally_against(*escort):
    game = siege(
        [unit("r", 5, 7, type="Sappers"), unit("camp", 0, 0), *escort], [unit("b", 9, 5, type="Heavy Horse")]
    )
    game.do(WorkOnWall("r", section_at(game, 7), "dig"))
    game.do(Edit("units", "r", {"dig_heard": True}))
    game.do(EndTurn())
    return game, act(game)


def test_horse_sally_against_sappers_and_the_gate_is_shut_behind_them():
    _, events = sally_against()
    assert [event.open for event in events if isinstance(event, GateSet)] == [True, False]
    assert any((event.TYPE, event.target) == ("attack", "r") for event in events)


def test_nobody_sallies_into_a_strong_escort():
    game, _ = sally_against(*(unit(f"ogre{row}", 4, row, type="Ogre") for row in (6, 7, 8)))
    assert where(game, "b")[0] >= 8


@pytest.mark.parametrize(
    ("defender", "waits"),
    [(unit("b", 18, 11), False), (unit("b", 8, 5), True), (unit("b", 8, 10, type="Bows"), True)],
    ids=["unguarded", "oil", "bows"],
)
def test_ogres_go_ahead_of_their_ram_only_to_an_unguarded_gate(defender, waits):
    red = [unit("ram", 0, 5, type="Ram"), unit("ogre", 2, 6, type="Ogre", mo=14)]
    storm = {"kind": "arrow", "units": ["ram", "ogre"], "target": "gate"}
    plan = {"name": "Storm", "side": "Red", "adopted": True, "marks": [storm]}
    game = siege(red, [defender | {"stance": "hold"}], plans=[plan])
    for _ in range(3):
        act(game)
    assert (where(game, "ogre")[0] < 7) == waits
