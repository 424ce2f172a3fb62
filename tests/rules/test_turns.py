from collections import Counter

import pytest

from tests.rules.battles import begun, box, finish_turn, move, rolling, scenario, unit, where
from warboard.rules.commands.gm import Arrive, SetSteps
from warboard.rules.commands.group import AttackWith
from warboard.rules.commands.unit import Attack, Begin, EndTurn
from warboard.rules.turn.morale import morale_modifiers
from warboard.timeline import Refused

RED = [unit("a", 4, 5)]
SPARE = [unit(f"s{row}", 19, row) for row in (0, 2)]


def checks(events):
    return {event.actor: event.result for event in events if event.kind == "morale"}


def hurt(keys=None, friends=SPARE, **more):
    game = begun(RED, [unit("b", 5, 5, **(keys or {})), *friends], **more)
    game.do(SetSteps("b", 1))
    return game


def test_a_veteran_that_lost_two_steps():
    results = Counter(checks(finish_turn(hurt(), face))["b"] for face in range(1, 21))
    assert results == {"holds": 13, "falls back": 4, "routs": 3}


def test_falling_back_costs_the_next_turn():
    game = hurt()
    finish_turn(game, 7)
    assert where(game, "b") == (7, 5)
    game.do(EndTurn())
    with pytest.raises(Refused, match="falling back"):
        move(game, "b", 8, 5)
    finish_turn(game)
    game.do(EndTurn())
    move(game, "b", 8, 5)


def test_a_cornered_unit_stays():
    game = hurt(
        zones=[
            box("water", 5, 0, 9, 11),
            box("open", 5, 5, 5, 5),
            box("water", 0, 0, 4, 4),
            box("water", 0, 6, 4, 11),
        ]
    )
    finish_turn(game, 7)
    assert (where(game, "b"), game.battle.units["b"].fall_back) == ((5, 5), 2)


@pytest.mark.parametrize(
    ("tags", "dials", "checked"),
    [("fearless", {}, False), ("pc", {}, True), ("pc", {"pcs_never_check": True}, False)],
)
def test_who_checks(tags, dials, checked):
    assert bool(checks(finish_turn(hurt({"tags": tags}, dials=dials)))) == checked


def test_a_hero_rolls_again_once():
    events = finish_turn(hurt({"tags": "hero"}, dials={"hero_reroll": True}), 1)
    assert [event.result for event in events if event.kind == "morale"] == ["rolls again", "routs"]


def test_the_best_quality_present_and_one_medic():
    medics = [
        unit("m", 6, 5, tags="medic"),
        unit("h", 5, 5, tags=["hero", "medic"], quality="elite", joined="b"),
    ]
    battle = hurt(friends=medics).battle
    assert morale_modifiers(battle, battle.units["b"]) == (("h", 8, "morale"), ("medic", 2, "morale"))


@pytest.mark.parametrize("every_turn", [False, True])
def test_a_side_checks_on_falling_strictly_below_half(every_turn):
    game = begun(RED, SPARE, dials={"check_every_turn": every_turn})
    game.do(SetSteps("s0", 0))
    assert not checks(finish_turn(game))
    game.do(SetSteps("s2", 2))
    assert [bool(checks(finish_turn(game))) for _ in range(2)] == [True, every_turn]


def test_routs_that_take_a_side_below_half_make_it_check_next_turn():
    game = begun(RED, [unit("b", 5, 5, steps=7), *SPARE])
    game.do(SetSteps("b", 5))
    assert checks(finish_turn(game, 1)) == {"b": "routs"}
    assert checks(finish_turn(game)).keys() == {"s0", "s2"}


def test_the_dial_that_routs_a_side_at_sixty_percent():
    game = begun(RED, [unit("b", 5, 5, steps=5, tags="fearless")], dials={"auto_rout": True})
    game.do(SetSteps("b", 2))
    finish_turn(game)
    assert game.battle.header.winners == ("red",)


@pytest.mark.parametrize(("dial", "orders"), [("once", 1), ("every-turn", 2), ("fixed", 1)])
def test_initiative(dial, orders):
    game, seen = begun(RED, SPARE, dials={"initiative": dial}), set()
    for _ in range(24):
        game.do(EndTurn())
        seen.add(game.battle.header.initiative)
    assert len(seen) == orders


def test_ties_roll_again():
    for seed in range(1, 60):
        game = scenario(RED, SPARE, dials={"initiative": "once"})
        faces = [event.face for event in game.do(Begin(seed)).events if event.kind == "initiative"]
        assert faces[-1] != faces[-2]
        assert game.battle.header.acting == ("red" if faces[-2] > faces[-1] else "blue")


def test_allies_win_together():
    green = {"name": "Green", "allies": ["Red"], "units": [unit("g", 3, 5)]}
    game = begun(RED, [unit("b", 5, 5)], more=[green])
    with pytest.raises(Refused, match="not an enemy"):
        game.do(Attack("a", "g"))
    game.do(Attack("a", "b"), rolling(20))
    assert game.battle.header.winners == ("red", "green")


def test_reinforcements_keep_a_side_in_and_come_on_time():
    game = begun(RED, [unit("b", 5, 5), unit("late", 4, 5, arrives=3), unit("cued", 9, 9, arrives="cue")])
    game.do(Attack("a", "b"), rolling(20))
    present = []
    for _ in range(3):
        finish_turn(game)
        present.append(len(game.battle.fighting("blue")))
    game.do(Arrive(("cued",)))
    assert [*present, len(game.battle.fighting("blue"))] == [0, 1, 1, 2]
    assert where(game, "late") != where(game, "a")


@pytest.mark.parametrize(("blue", "winners"), [(SPARE, ("red",)), ([unit("b", 6, 6)], ())])
def test_holding_a_zone(blue, winners):
    zone = {"kind": "hold", "side": "Red", "turns": 2, "points": box("", 4, 4, 6, 6)["points"]}
    game = begun(RED, blue, objectives=[zone])
    finish_turn(game)
    assert not game.battle.header.over
    finish_turn(game)
    assert game.battle.header.winners == winners


@pytest.mark.parametrize("aloof", [{"hidden": True}, {"fly": 2, "airborne": True}])
@pytest.mark.parametrize(("holder", "winners"), [("Red", ("red",)), ("Blue", ())])
def test_a_hidden_or_flying_unit_neither_holds_a_zone_nor_contests_it(aloof, holder, winners):
    zone = {"kind": "hold", "side": holder, "points": box("", 4, 4, 9, 9)["points"]}
    red = [unit("a", 4, 4) if holder == "Red" else unit("a", 0, 0)]
    game = begun(red, [unit("b", 9, 9, **aloof), unit("far", 18, 1)], objectives=[zone])
    finish_turn(game)
    assert game.battle.header.winners == winners


@pytest.mark.parametrize(("kind", "side"), [("destroy", "Red"), ("protect", "Blue")])
def test_a_marked_unit(kind, side):
    game = begun(RED, [unit("b", 5, 5), *SPARE], objectives=[{"kind": kind, "side": side, "target": "b"}])
    game.do(Attack("a", "b"), rolling(20))
    assert game.battle.header.winners == ("red",)


def test_a_side_that_loses_its_charge_is_told_once_and_cannot_win():
    objectives = [
        {"kind": "protect", "side": "Red", "target": "king"},
        {"kind": "destroy", "side": "Red", "target": "b"},
    ]
    green = {"name": "Green", "allies": ["Red"], "units": [unit("g", 0, 9), unit("h", 1, 9)]}
    game = begun([*RED, unit("king", 0, 0)], [unit("b", 5, 5), *SPARE], objectives=objectives, more=[green])
    assert game.do(SetSteps("king", 0)).events[-1].what == "Red can no longer win: king has fallen"
    assert len(game.do(SetSteps("h", 0)).events) == 1
    game.do(SetSteps("b", 0))
    assert game.battle.header.winners == ("green",)


def test_an_ally_that_was_wiped_out_shares_the_victory():
    green = {"name": "Green", "allies": ["Red"], "units": [unit("g", 0, 9)]}
    game = begun(RED, [unit("b", 5, 5)], more=[green])
    for id_ in "gb":
        game.do(SetSteps(id_, 0))
    assert game.battle.header.winners == ("red", "green")


def test_a_unit_sent_at_an_enemy_takes_the_cell_with_the_best_odds():
    game = begun([unit("a", 4, 3, move=2), unit("anvil", 5, 4)], [unit("b", 5, 5), *SPARE])
    blow = game.do(AttackWith(("a",), "b")).events[-1]
    assert ("flank", 2, "offense") in blow.modifiers


def test_foot_are_not_sent_after_a_flyer():
    game = begun([unit("a", 1, 1)], [unit("b", 5, 5, fly=3, airborne=True)])
    with pytest.raises(Refused):
        game.do(AttackWith(("a",), "b"))


@pytest.mark.parametrize(("keys", "winners"), [({}, ()), ({"holder": "Blue"}, ("blue",))])
def test_the_turn_limit(keys, winners):
    game = begun(RED, SPARE, turn_limit=2, **keys)
    finish_turn(game)
    finish_turn(game)
    header = game.battle.header
    assert (header.over, header.turn, header.winners) == (True, 2, winners)
