import pytest

from tests.rules.script.scripts import until_turn, valley
from warboard import files
from warboard.editing.setup import RemoveUnits
from warboard.geometry.cells import cell_at
from warboard.rules.commands.gm import Place, SetSteps
from warboard.rules.commands.unit import Attack, Begin, EndTurn, Move
from warboard.rules.position.contact import is_engaged
from warboard.rules.status import strength
from warboard.rules.turn.objectives import scores
from warboard.timeline import Refused
from warboard.views import GM, PLAYERS, Knowledge
from warboard.views.objectives import ending_in_words, goal_views, known_scores

ESCAPE = "{kind: escape, side: Crown, units: [folk-1, folk-2, folk-3], need: 2, area: Caves%s}"
STAKES = f"""
turn_limit: 6
holder: Horde
objectives:
  - {ESCAPE % ", score: 3"}
  - {{kind: destroy, side: Crown, target: warlord, score: 2}}
  - {{kind: destroy, name: Break the gate, side: Horde, target: gate, score: 2, secret: true}}
"""


def test_civilians_count_for_nothing_and_fight_nobody():
    game = valley(
        "objectives: [{kind: hold, side: Crown, points: [[250, 275], [275, 275], [275, 300], [250, 300]]}]"
    )
    assert strength(game.battle, "crown") == (9, 9)
    game.do(Place({"orcs": (287, 287)}))
    assert not is_engaged(game.battle, game.battle.units["orcs"])
    with pytest.raises(Refused, match="only flee"):
        game.do(Attack("folk-3", "orcs"))
    game.do(Place({"orcs": (87, 137)}))
    until_turn(game, 3)
    assert not game.battle.header.over


def test_civilians_run_to_their_refuge_unless_moved_or_told_to_hold():
    game = valley(STAKES)
    units = game.battle.units
    game.do(Move("folk-2", (387, 37)))
    cells = {id_: units[id_].cell for id_ in ("folk-2", "folk-3")}
    game.do(EndTurn())
    assert units["folk-1"].fate == "escaped"
    assert {id_: units[id_].cell for id_ in cells} == cells
    until_turn(game, 6)
    assert (units["folk-2"].fate, units["folk-3"].fate) == ("escaped", "fighting")


def test_a_civilian_with_nowhere_to_go_runs_from_the_enemy():
    game = valley()
    game.do(Place({"orcs": (362, 37)}))
    cell = game.battle.units["folk-2"].cell
    game.do(EndTurn())
    assert game.battle.units["folk-2"].cell % 1024 == cell % 1024 + 2


def test_troops_in_a_gateway_let_the_slowest_civilians_through():
    game = files.load("long-night")
    game.do(Begin())
    until_turn(game, 5)
    units = game.battle.units
    assert (units["household"].cell, units["wounded"].fate) == (cell_at((387, 187)), "escaped")


def test_heroes_stay_behind_when_the_civilians_they_joined_run():
    game = files.load("long-night")
    game.do(Begin())
    game.do(EndTurn())
    units = game.battle.units
    start = units["children"].cell
    for hero in ("odile", "ilse"):
        game.do(Move(hero, (337, 112)))
        assert units[hero].joined == "children"
    game.do(EndTurn())
    assert units["children"].cell != start == units["odile"].cell == units["ilse"].cell
    assert {units["odile"].joined, units["ilse"].joined} in ({"", "odile"}, {"", "ilse"})


def test_scored_objectives_do_not_end_the_battle_and_outrank_the_holder():
    game = valley(STAKES)
    game.do(SetSteps("gate", 0))
    game.do(SetSteps("folk-3", 0))
    until_turn(game, 6)
    assert not game.battle.header.over
    until_turn(game, 7)
    assert (game.battle.header.winners, scores(game.battle)) == (("crown",), {"crown": 3, "horde": 2})
    assert ending_in_words(Knowledge(game.battle, PLAYERS)) == (
        "A costly victory for Crown: two of three families saved, "
        "Warlord still standing, the gate brought down"
    )


def test_a_tie_goes_to_the_holder():
    game = valley(STAKES.replace("score: 3", "score: 2"))
    game.do(SetSteps("gate", 0))
    until_turn(game, 7)
    assert (game.battle.header.winners, game.battle.header.margin) == (("horde",), "narrow")


def test_with_the_enemy_gone_those_still_on_their_way_are_safe():
    game = valley(STAKES)
    game.do(RemoveUnits(("wave-1", "wave-2")))
    game.do(SetSteps("orcs", 0))
    game.do(SetSteps("warlord", 0))
    assert (scores(game.battle), game.battle.header.margin) == ({"crown": 5, "horde": 0}, "rout")


def test_points_from_the_last_blow_count():
    game = valley(STAKES + "triggers: [{when: {falls: warlord}, then: {score: {side: Horde, points: 9}}}]")
    game.do(RemoveUnits(("wave-1", "wave-2", "orcs")))
    events = game.do(SetSteps("warlord", 0)).events
    assert [e.winner_names for e in events if e.kind == "victory"] == [("Horde",)]
    assert events[-1].kind == "victory"


def test_without_a_score_an_escape_is_sudden_death():
    game = valley(f"objectives: [{ESCAPE % ''}]")
    until_turn(game, 9)
    assert (game.battle.header.turn, game.battle.header.winners) == (3, ("crown",))
    game = valley(f"objectives: [{ESCAPE % ''}]")
    game.do(SetSteps("folk-1", 0))
    game.do(SetSteps("folk-2", 0))
    assert game.battle.header.winners == ("horde",)


def test_a_side_fights_on_while_its_people_can_still_get_away():
    game = valley(STAKES)
    game.do(SetSteps("pikes", 0))
    game.do(SetSteps("bows", 0))
    assert not game.battle.header.over
    until_turn(game, 7)
    assert (game.battle.header.turn, game.battle.header.winners) == (3, ("crown",))


def test_ground_that_must_be_held_at_the_end_can_be_lost():
    hold = "turn_limit: 3\nobjectives: [{kind: hold, side: Crown, area: Yard, score: 1, at_end: %s}]"
    for at_end, points in (("false", 1), ("true", 0)):
        game = valley(hold % at_end)
        until_turn(game, 2)
        game.do(Place({"orcs": (337, 187)}))
        until_turn(game, 4)
        assert scores(game.battle)["crown"] == points


def test_a_secret_objective_and_its_points_are_kept_from_the_players():
    game = valley(STAKES)
    events = game.do(SetSteps("gate", 0)).events
    players, gm = Knowledge(game.battle, PLAYERS), Knowledge(game.battle, GM)
    assert [(g.name, g.progress) for g in goal_views(players)] == [
        ("Get 3 units to Caves", "0 of 3 safe (2 needed)"),
        ("Destroy Warlord", "standing"),
    ]
    assert (known_scores(players)["horde"], known_scores(gm)["horde"]) == (0, 2)
    (settled,) = (event for event in events if event.kind == "objective")
    assert (settled.words().result, settled.redacted(players)) == ("Achieved: 2 points", None)


def test_the_ending_counts_heroes_and_a_named_group_in_their_own_words():
    battle = files.load("dragons-raid").battle
    battle.header.over = True
    ending = ending_in_words(Knowledge(battle, PLAYERS))
    assert "none of three families saved" in ending
    assert "heroes" not in ending  # the enemy failed at that
    for unit in battle.units.values():
        if "pc" in unit.tags:
            unit.fate = "destroyed"
    assert "all five heroes brought down" in ending_in_words(Knowledge(battle, PLAYERS))


def test_ground_is_occupied_until_the_end_of_the_turn_makes_it_held():
    game = valley("objectives: [{kind: hold, side: Crown, area: Yard, score: 1, at_end: true}]")
    assert goal_views(Knowledge(game.battle, GM))[0].progress == "occupied"
    until_turn(game, 2)
    assert goal_views(Knowledge(game.battle, GM))[0].progress == "held"
