"""Siege craft: ladders, oil, mines, mending, barricades and burning engines."""

import pytest

from tests.rules.battles import at, begun, ends, finish_turn, line, modifiers, move, rolling, section_at, unit
from warboard import files
from warboard.files.exploits import deed_presets
from warboard.model.events.siege import MineFell, MineHeard, MineStopped
from warboard.rules.combat.siegecraft import jobs_for, throwing_check
from warboard.rules.commands.field import SetFire
from warboard.rules.commands.gm import Place, SetSteps
from warboard.rules.commands.heroes import TryDeed
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.unit import EndTurn
from warboard.rules.odds import odds
from warboard.rules.position.passage import step_cost
from warboard.rules.position.remembered import exits
from warboard.rules.status import name_of
from warboard.tactics import play_out
from warboard.timeline import Edit, Refused
from warboard.views import PLAYERS, Knowledge
from warboard.views.known import known_battle

# Red besieges from the west. Blue's wall runs between columns 7 and 8, with its gate in row 5.
WALL = line("wall", 8, owner="Blue", gates=[{"id": "gate", "at": [200, 137.5], "width": 30}])


def siege(red, blue, craft=True):
    return begun(red, blue, works=[WALL], dials={"siege_craft": craft})


def work(game, id_, job, row, face=20):
    return game.do(WorkOnWall(id_, section_at(game, row), job), rolling(face)).events


def wall(game, row):
    return game.battle.sections[section_at(game, row)]


def escalade(*defenders):
    red = [unit("r", 7, 1, tags=["ladders"]), unit("foot", 7, 0), unit("ogre", 7, 2, size="large")]
    return siege(red, [*defenders, unit("far", 19, 11)])


def is_over(game, id_):
    return any(column >= 8 for column, _ in ends(game, id_))


def test_ladders_are_raised_in_one_turn_and_climbed_in_the_next_by_any_foot():
    game = escalade()
    assert not is_over(game, "r")
    work(game, "r", "raise", 1)
    assert not is_over(game, "foot")
    finish_turn(game)
    assert is_over(game, "r") and is_over(game, "foot") and not is_over(game, "ogre")
    move(game, "r", 8, 1)
    assert not ends(game, "r")


def test_without_the_dial_ladders_cross_at_once_and_there_are_no_jobs():
    game = siege([unit("r", 7, 1, tags=["ladders"])], [unit("b", 19, 11)], craft=False)
    assert is_over(game, "r") and not jobs_for(game.battle, game.battle.units["r"])
    assert name_of(game.battle, wall(game, 1)) == "the wall"
    with pytest.raises(Refused, match="dial is off"):
        work(game, "r", "raise", 1)


@pytest.mark.parametrize(("face", "ladders", "lost"), [(9, "up", 0), (10, "", 0), (15, "", 1)])
def test_held_ladders_fall_on_16_and_with_5_to_spare_take_a_step_with_them(face, ladders, lost):
    game = escalade(unit("b", 8, 1))
    work(game, "r", "raise", 1)
    game.do(EndTurn())
    assert throwing_check(game.battle, game.battle.units["b"], wall(game, 1)).chance == 0.55
    work(game, "b", "throw", 1, face)
    assert (wall(game, 1).ladders, game.battle.units["r"].lost) == (ladders, lost)
    finish_turn(game)
    assert is_over(game, "r") == bool(ladders)


@pytest.mark.parametrize("aim", ["unit", "wall"])
def test_the_deed_throws_real_ladders_down(aim):
    game = escalade(unit("b", 8, 1, tags=["hero"]))
    work(game, "r", "raise", 1)
    game.do(EndTurn())
    deed = deed_presets()["throw-down-ladders"]
    game.do(TryDeed("b", deed, deed.dc + 5, ("r" if aim == "unit" else section_at(game, 1),)))
    assert (wall(game, 1).ladders, wall(game, 1).lost, game.battle.units["r"].lost) == ("", 0, 2)


def test_oil_strikes_all_under_the_gate_once_a_turn_three_times():
    red = [unit("ram", 7, 5, type="Ram", steps=30), unit("r", 7, 6, steps=30), unit("clear", 6, 5)]
    game = siege(red, [unit("b", 8, 5), unit("c", 8, 6)])
    for left in (2, 1, 0):
        game.do(EndTurn())
        events = work(game, "b", "oil", 5, face=9)
        assert {event.target for event in events if event.steps} == {"ram", "r"}
        assert wall(game, 5).oil == left and game.battle.units["ram"].ablaze
        with pytest.raises(Refused, match="not hot" if left else "no oil"):
            work(game, "c", "oil", 5)
        finish_turn(game)


def test_a_defender_on_the_wall_burns_a_ram_or_a_tower_without_the_fire_dial():
    red = [unit("ram", 7, 5, type="Ram"), unit("tower", 7, 1, type="Siege Tower")]
    game = siege(red, [unit("b", 8, 5), unit("c", 8, 1)])
    game.do(EndTurn())
    game.do(SetFire("b", "ram"), rolling(10))
    game.do(SetFire("c", "tower"), rolling(14))
    finish_turn(game)
    assert [game.battle.units[id_].lost for id_ in ("ram", "tower")] == [1, 1]


def mining(*defenders):
    game = siege([unit("r", 5, 1, type="Sappers", steps=4)], [*defenders, unit("far", 19, 11)])
    return game, work(game, "r", "dig", 1)


def test_a_mine_goes_on_by_itself_and_brings_the_wall_down_in_the_third_turn():
    game, _ = mining()
    finish_turn(game)
    finish_turn(game)
    assert not wall(game, 1).lost
    (fell,) = [event for event in finish_turn(game) if isinstance(event, MineFell)]
    assert wall(game, 1).breached and not game.battle.units["r"].digs
    assert fell.headline().detail == "The west wall at E1 comes down"


@pytest.mark.parametrize(
    ("command", "stops"),
    [(SetSteps("r", 3), False), (SetSteps("r", 2), True), (Place({"r": at(5, 0)}), True)],
)
def test_losing_two_steps_or_moving_stops_the_digging(command, stops):
    game, _ = mining()
    assert any(isinstance(event, MineStopped) for event in game.do(command).events) == stops
    for _ in range(3):
        finish_turn(game)
    assert wall(game, 1).breached != stops


def test_a_mine_is_secret_until_a_defender_is_near_enough_to_hear_it():
    game, events = mining()
    events = [*events, *finish_turn(game), *finish_turn(game)]
    told = [event.redacted(Knowledge(game.battle, PLAYERS)) for event in events]
    assert not any(event and event.target for event in told)
    assert not known_battle(game.battle, PLAYERS).units["r"].digs

    game, events = mining(unit("b", 9, 1))
    events = [*events, *finish_turn(game), *finish_turn(game)]
    assert sum(isinstance(event, MineHeard) for event in events) == 1
    assert known_battle(game.battle, PLAYERS).units["r"].dug == 2


def test_sappers_have_mantlets_against_shots():
    game, _ = mining(unit("b", 8, 1, ro=8, range=100))
    assert modifiers(game, "b", "r", "ranged") == {"mantlets": 4}


def test_a_section_is_mended_a_step_a_turn_unless_an_enemy_is_at_its_foot():
    game = siege([unit("r", 5, 1)], [unit("b", 8, 1), unit("c", 8, 0)])
    game.do(SetSteps(section_at(game, 1), 3))
    game.do(EndTurn())
    work(game, "b", "mend", 1)
    assert wall(game, 1).lost == 2
    with pytest.raises(Refused, match="mended this turn"):
        work(game, "c", "mend", 1)
    finish_turn(game)
    move(game, "r", 7, 1)
    game.do(EndTurn())
    with pytest.raises(Refused, match="enemy at its foot"):
        work(game, "b", "mend", 1)


def test_a_barricaded_breach_is_a_stockade():
    game = siege(
        [unit("r", 7, 10, move=2), unit("ogre", 4, 1, size="large")], [unit("b", 8, 1), unit("c", 12, 10)]
    )
    for row in (1, 10):
        game.do(SetSteps(section_at(game, row), 0))
    assert (10, 10) in ends(game, "r")
    game.do(Edit("sections", section_at(game, 10), {"barricade": True}))
    assert (8, 10) in ends(game, "r") and (9, 10) not in ends(game, "r")
    game.do(EndTurn())
    work(game, "b", "barricade", 1)
    game.do(Place({"ogre": at(7, 1)}))
    assert modifiers(game, "ogre", "b") == {"stockade": 4, "onto the stockade": -2}
    assert odds(game.battle, "b", "ogre").modifiers == ()


@pytest.mark.parametrize(("craft", "steps"), [(True, (0.45, 0.55, 0, 0)), (False, (0.45, 0.25, 0.25, 0.05))])
def test_a_shot_takes_one_step_at_most_from_a_wall(craft, steps):
    game = siege([unit("r", 1, 5, type="Trebuchet")], [unit("b", 19, 11)], craft=craft)
    assert odds(game.battle, "r", "gate", "ranged").steps == steps


@pytest.mark.parametrize("seed", range(3))
def test_remembered_steps_follow_ladders_and_barricades_through_a_whole_siege(seed):
    red = [unit(f"r{row}", 5, row, type=("Ladders", "Sappers", "Orc", "Ogre")[row % 4]) for row in range(10)]
    game = siege(red, [unit(f"b{row}", 8, row, type="Pikes") for row in (1, 4, 5, 8, 10)])
    battle = game.battle

    def check(_):
        for each in battle.fighting():
            steps = battle.terrain.steps(each.cell).items()
            costs = {to: step_cost(battle, each, each.cell, step) for to, step in steps}
            assert exits(battle, each)[each.cell] == {to: c for to, c in costs.items() if c is not None}

    game.history.listeners.append(check)
    play_out(game, seed + 1)
    assert any(section.ladders or section.breached for section in battle.sections.values())


def test_a_siege_in_progress_is_saved(tmp_path):
    game = siege([unit("r", 7, 1, tags=["ladders"]), unit("s", 5, 9, tags=["sapper"])], [unit("b", 19, 11)])
    work(game, "r", "raise", 1)
    work(game, "s", "dig", 9)
    files.save(game, tmp_path / "siege.yaml")
    again = files.load(tmp_path / "siege.yaml").battle
    assert again.sections == game.battle.sections and again.units == game.battle.units


def test_a_wall_is_called_by_its_own_name_unless_it_is_a_ring():
    battle = files.load("long-night").battle
    names = {name_of(battle, section) for section in battle.sections.values()}
    assert {"the Harrow Wall at F6", "the gate", "the keep gate", "the north wall at I3"} <= names
