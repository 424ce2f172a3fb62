"""Chained plans: phases begin on their conditions, and their arrows are carried out."""

import pytest

from tests.rules.battles import at, begun, finish_turn, line, rolling, scenario, section_at, unit, where
from warboard import files
from warboard.editing.plans import AdoptPlan, BeginPhase, DeletePhase, DropPlan, SetPhase
from warboard.forecast.positions import positions
from warboard.model.events.combat import Attacked
from warboard.rules.commands.unit import Attack, Begin, EndTurn
from warboard.rules.script.phase_order import phases_of
from warboard.tactics import choose_commands, ready_units
from warboard.timeline import Edit, Refused

WALL = line("wall", 12, owner="Blue")
ENGINE = {"ro": 14, "mo": 0, "range": 400, "move": 0, "tags": ["siege", "indirect"]}


def arrow(units, *cells, **keys):
    return {"kind": "arrow", "units": units, "points": [at(*cell) for cell in cells], **keys}


def phase(name, *marks, **keys):
    return {"name": name, "marks": list(marks), **({} if "after" in keys else {"side": "Red"}), **keys}


def siege(*plans, start=begun):
    ogres = [unit(f"ogre-{n}", 2, 4 + n, group="Ogres", move=2) for n in range(3)]
    blue = [unit("guard", 18, 11, stance="hold"), unit("spare", 17, 6)]
    return start([unit("engine", 1, 1, **ENGINE), *ogres], blue, works=[WALL], plans=list(plans))


NORTH = section_at(scenario([], [], works=[WALL]), 1)
BOMBARD = phase("Bombard", arrow(["engine"], target=NORTH), adopted=True)
STORM = phase("Storm", arrow("Ogres", (11, 1), (15, 1)), after="Bombard", when={"falls": NORTH})


def begun_turns(game):
    return [each.begun for each in game.battle.plans.values()]


def auto_turn(game):
    turn, events = game.battle.header.turn, []
    while game.battle.header.turn == turn and not game.battle.header.over:
        for command in choose_commands(game.battle, ready_units(game.battle)):
            events += game.do(command, rolling(15)).events
        game.do(EndTurn(), rolling(15))
    return events


def test_a_phase_begins_with_the_blow_that_it_waited_for_and_is_undone_with_it():
    game = siege(BOMBARD, STORM)
    game.do(Edit("sections", NORTH, {"lost": 5}))
    assert begun_turns(game) == [1, 0]
    game.do(Attack("engine", NORTH, "ranged"), rolling(20))
    ogres = [game.battle.units[f"ogre-{n}"] for n in range(3)]
    assert begun_turns(game) == [1, 1] and {ogre.stance for ogre in ogres} == {"follow"}
    assert len({ogre.route[-1] for ogre in ogres}) == 3
    game.undo()
    assert begun_turns(game) == [1, 0] and {ogre.stance for ogre in ogres} == {"advance"}


def test_a_plan_that_is_not_adopted_does_nothing():
    game = siege(BOMBARD | {"adopted": False}, STORM)
    game.do(Edit("sections", NORTH, {"lost": 6}))
    assert begun_turns(game) == [0, 0]
    game.do(AdoptPlan(list(game.battle.plans)[1]))
    assert begun_turns(game) == [1, 1]


def test_auto_play_carries_out_the_whole_plan():
    game = siege(BOMBARD, STORM)
    while not game.battle.sections[NORTH].breached:
        assert where(game, "ogre-0") == (2, 4)
        blows = [e.target for e in auto_turn(game) if isinstance(e, Attacked) and e.actor == "engine"]
        assert blows == [NORTH]
    for _ in range(4):
        auto_turn(game)
    assert all(where(game, f"ogre-{n}")[0] >= 12 for n in range(3))


def test_with_no_condition_a_phase_waits_for_the_one_before_to_be_done():
    first = phase("Out", arrow("Ogres", (9, 5)), adopted=True)
    game = siege(first, phase("Back", arrow("Ogres", (2, 9)), after="Out"))
    assert begun_turns(game) == [1, 0]
    for _ in range(4):
        finish_turn(game)
    assert begun_turns(game) == [1, 2] or begun_turns(game) == [1, 3]
    assert all(abs(where(game, f"ogre-{n}")[1] - 9) <= 1 for n in range(3))


def test_a_defender_mans_the_section_that_its_arrow_ends_on():
    game = siege(phase("Man it", arrow(["spare"], target=NORTH), side="Blue", adopted=True))
    for _ in range(5):
        finish_turn(game)
    assert game.battle.units["spare"].cell in game.battle.terrain.beside[NORTH]
    assert where(game, "spare")[0] == 12 and game.battle.units["spare"].stance == "guard"


@pytest.mark.parametrize(("retreat", "leaves"), [(True, True), (False, False)])
def test_only_a_retreat_breaks_off_from_the_enemy(retreat, leaves):
    plan = phase("Retire", arrow(["a"], (0, 5), retreat=retreat, stance="guard"), adopted=True)
    game = begun([unit("a", 4, 5)], [unit("b", 5, 5)], plans=[plan])
    assert (where(game, "a") != (4, 5)) == leaves and game.battle.units["a"].stance == "follow"


def test_an_arrow_that_only_sends_units_in_ends_when_they_meet_the_enemy():
    plan = phase("Go in", arrow(["a"], (15, 5)), adopted=True)
    game = begun([unit("a", 4, 5)], [unit("b", 5, 5)], plans=[plan])
    assert (game.battle.units["a"].stance, game.battle.units["a"].route) == ("advance", ())


def test_a_side_carries_out_one_plan_and_dropping_it_cancels_its_orders():
    game = siege(BOMBARD, STORM, phase("Wait", arrow("Ogres", (8, 10))))
    bombard, storm, wait = game.battle.plans.values()
    assert [position.name for position in positions(game)[1:]] == ["Bombard", "Wait"]
    game.do(BeginPhase(storm.id))
    game.do(AdoptPlan(wait.id))
    assert (bombard.adopted, storm.begun, wait.begun, game.battle.units["engine"].arrow) == (False, 0, 1, "")
    game.do(DropPlan(wait.id))
    assert {(u.stance, u.arrow) for u in game.battle.fighting("red")} == {("advance", "")}


def test_phases_cannot_follow_each_other_in_a_circle_and_a_deleted_one_is_bridged():
    game = siege(BOMBARD, STORM, phase("Sack", after="Storm"), start=scenario)
    bombard, storm, sack = game.battle.plans.values()
    with pytest.raises(Refused, match="cannot follow"):
        game.do(SetPhase(bombard.copy(after=sack.id)))
    game.do(DeletePhase(storm.id))
    assert phases_of(game.battle, sack) == [bombard, sack]
    game.do(DeletePhase(bombard.id))
    assert sack.adopted and not sack.after


def test_a_plan_under_way_is_saved_whole(tmp_path):
    game = siege(BOMBARD, STORM, start=scenario)
    game.do(Begin(1))
    files.save(game, tmp_path / "siege.yaml")
    assert files.load(tmp_path / "siege.yaml").battle == game.battle


@pytest.mark.parametrize(
    ("plans", "cause"),
    [
        ([phase("A", after="B"), phase("B", after="A")], "in a circle"),
        ([phase("A", after="Nowhere")], "no phase “Nowhere”"),
        ([phase("A", arrow("Trolls", (3, 3)))], "Trolls"),
        ([phase("A", arrow("Ogres", target="postern"))], "postern"),
        ([BOMBARD, phase("B", adopted=True)], "one plan"),
        ([BOMBARD, phase("B", after="Bombard", side="Blue")], "not this side’s"),
    ],
)
def test_a_faulty_plan_is_refused_with_its_cause(plans, cause):
    with pytest.raises(files.BadFile, match=cause):
        siege(*plans)
