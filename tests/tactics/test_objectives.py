"""Auto-play plays for what is at stake."""

import pytest

from tests.rules.battles import at, begun, box, scenario, unit, where
from tests.tactics.test_tactics import BOW, DUMMY, STOUT, go, only, turns
from warboard.geometry.cells import cell_of, distance
from warboard.rules.commands.fates import BeginDuel
from warboard.rules.commands.field import FightFire, Ignite, SetFire
from warboard.rules.commands.unit import Attack, Cast
from warboard.rules.position.flames import burnt_share
from warboard.tactics import Referee, play_out

VILLAGE = {"zones": [box("town", 8, 3, 11, 7)], "dials": {"fire": True}}
FAR_OFF = unit("b", 19, 11, **STOUT)
BURN = {"kind": "burn", "side": "Red", "share": 60, "score": 2}
SAVE = {"kind": "save", "side": "Blue", "share": 50, "score": 2}
CAVES = [{"name": "Caves", "points": box("", 18, 0, 19, 1)["points"]}]


def folk(id_, column, row, **keys):
    return unit(id_, column, row, type="Villagers", **keys)


@pytest.mark.parametrize(
    ("stakes", "burns"),
    [
        ({}, False),
        ({"objectives": [BURN]}, True),
        ({"objectives": [SAVE]}, True),
        ({"objectives": [SAVE | {"secret": True}]}, False),
        ({"objectives": [BURN | {"secret": True}]}, True),
        ({"triggers": [{"when": {"burnt": 30}, "then": {"wins": "Red"}}]}, True),
    ],
)
def test_raiders_burn_when_it_scores_or_denies_a_score_that_they_know_of(stakes, burns):
    game = begun([unit("a", 3, 5), unit("bow", 3, 6, **BOW)], [FAR_OFF], **VILLAGE, **stakes)
    assert {torch.unit for torch in only(SetFire, turns(game, 5))} == ({"a", "bow"} if burns else set())


def test_raiders_burn_the_named_area_and_not_the_nearer_houses():
    zones = [box("town", 4, 5, 5, 6), box("town", 12, 1, 13, 2)]
    areas = [{"name": "Mill", "points": zones[1]["points"]}]
    keys = {"zones": zones, "areas": areas, "dials": {"fire": True}, "objectives": [BURN | {"area": "Mill"}]}
    game = begun([unit("a", 3, 5, move=2)], [FAR_OFF], **keys)
    torches = only(SetFire, turns(game, 6))
    assert torches
    assert all(torch.target[0] > 300 for torch in torches)


@pytest.mark.parametrize("objectives", [[], [BURN]])
def test_a_dragon_breathes_on_empty_houses_only_for_a_score(objectives):
    game = begun([unit("a", 2, 5, type="Adult Dragon")], [FAR_OFF], **VILLAGE, objectives=objectives)
    go(game)
    assert (burnt_share(game.battle) > 0) == bool(objectives)


@pytest.mark.parametrize("objectives", [[], [SAVE | {"side": "Red"}]])
def test_a_wizard_throws_no_fireball_into_the_town_that_he_must_save(objectives):
    red = [unit("a", 7, 5, mgo=15, spells="fireball", stance="hold")]
    game = begun(red, [unit("b", 9, 5, **DUMMY), unit("c", 9, 4, **DUMMY)], **VILLAGE, objectives=objectives)
    game.battle.units["b"].mgd = game.battle.units["c"].mgd = 14
    assert bool(only(Cast, go(game))) == (not objectives)


def test_defenders_go_and_fight_a_fire():
    keys = {"objectives": [SAVE | {"side": "Red"}], "weather": "rain"}
    game = begun([unit("a", 5, 5), unit("f", 14, 9)], [FAR_OFF], **VILLAGE, **keys)
    game.do(Ignite(at(8, 5)))
    assert [each.unit for each in only(FightFire, go(game))] == ["a"]


@pytest.mark.parametrize("keys", [{}, BOW, {"stance": "hold"}, {"tags": "hero"}])
def test_nobody_stays_in_the_flames(keys):
    game = begun([unit("a", 8, 3, **keys), unit("f", 0, 0, stance="hold")], [FAR_OFF], **VILLAGE)
    game.do(Ignite(at(8, 3)))
    go(game)
    assert where(game, "a") != (8, 3)


def test_horse_goes_round_a_fire():
    zones = [box("brush", 6, 2, 6, 8)]
    game = begun([unit("a", 5, 5, type="Light Horse")], [unit("b", 9, 5, **STOUT)], zones=zones)
    for row in range(2, 9):
        game.do(Ignite(at(6, row)))
    go(game)
    assert not game.battle.units["a"].burned
    assert where(game, "a") != (5, 5)


@pytest.mark.parametrize(
    ("objective", "hunted"),
    [
        (None, False),
        ({"kind": "destroy", "side": "Red", "units": ["v", "w"], "score": 1}, True),
        ({"kind": "protect", "side": "Blue", "units": ["v", "w"], "score": 1}, True),
        ({"kind": "protect", "side": "Blue", "units": ["v", "w"], "score": 1, "secret": True}, False),
        ({"kind": "escape", "side": "Blue", "units": ["v", "w"], "area": "Caves", "score": 1}, True),
    ],
)
def test_civilians_are_hunted_only_for_a_score(objective, hunted):
    blue = [folk("v", 5, 5, stance="hold"), folk("w", 5, 8), unit("b", 1, 1, **STOUT)]
    game = begun([unit("a", 4, 5, move=2)], blue, areas=CAVES, objectives=[objective] if objective else [])
    struck = [attack.target for attack in only(Attack, turns(game, 2))]
    assert struck[0] == "v" if hunted else set(struck) == {"b"}


def test_an_escort_stays_by_the_villagers_while_the_rest_fight():
    escape = {"kind": "escape", "side": "Red", "units": ["v"], "area": "Caves", "score": 1}
    red = [folk("v", 8, 6), unit("a", 7, 6), unit("f", 5, 8)]
    game = begun(red, [unit("b", 4, 10, **STOUT)], areas=CAVES, objectives=[escape])
    attacks = only(Attack, turns(game, 3))
    units = game.battle.units
    assert {attack.unit for attack in attacks} == {"f"}
    assert distance(units["a"].cell, units["v"].cell) <= 4 < distance(units["a"].cell, cell_of(4, 10))


def test_no_hero_joins_civilians():
    red = [unit("h", 3, 5, tags="hero"), folk("v", 4, 5, stance="hold"), unit("f", 0, 11, stance="hold")]
    game = begun(red, [FAR_OFF])
    go(game)
    assert not game.battle.units["h"].joined


@pytest.mark.parametrize("keys", [{}, {"tags": "hero"}, BOW])
def test_a_soldier_who_must_escape_runs_for_it(keys):
    escape = {"kind": "escape", "side": "Red", "units": ["a"], "area": "Caves"}
    red = [unit("a", 8, 6, **keys), unit("f", 0, 0, **DUMMY)]
    game = scenario(red, [unit("b", 6, 8, **STOUT)], areas=CAVES, objectives=[escape])
    play_out(game, 1)
    assert (game.battle.units["a"].fate, game.battle.header.winners) == ("escaped", ("red",))


@pytest.mark.parametrize("at_end", [False, True])
def test_ground_is_left_once_it_has_scored_unless_it_counts_at_the_end(at_end):
    hold = {"kind": "hold", "side": "Red", "area": "Caves", "score": 1, "at_end": at_end}
    game = begun([unit("a", 15, 1)], [unit("b", 10, 10, **STOUT)], areas=CAVES, objectives=[hold])
    turns(game, 7)
    assert (where(game, "a")[0] >= 18) == at_end


def test_a_sneaking_unit_closes_in():
    game = begun([unit("a", 2, 5, hidden=True, sneaking=True)], [unit("b", 12, 5)])
    go(game)
    assert where(game, "a")[0] > 2


@pytest.mark.parametrize("sky", [{"weather": "fog"}, {"light": "night"}])
def test_archers_close_in_until_they_can_see(sky):
    game = begun([unit("a", 2, 5, mo=1, ro=4, range=200)], [unit("b", 9, 5, **STOUT | {"pd": 11})], **sky)
    assert only(Attack, turns(game, 4))


def test_no_stalemate_is_called_before_a_triggers_turn():
    triggers = [{"when": {"turn": 12}, "then": {"wins": "Blue"}}]
    game = scenario([unit("a", 2, 5, **DUMMY)], [FAR_OFF], triggers=triggers)
    play_out(game, 1)
    assert (game.battle.header.winners, game.battle.header.turn) == (("blue",), 12)


def test_no_stalemate_is_called_while_a_fire_burns():
    keys = {"zones": [box("town", 1, 1, 17, 2)], "wind": "east", "objectives": [BURN | {"share": 100}]}
    game = begun([unit("a", 0, 9, **DUMMY)], [FAR_OFF], **keys)
    for row in (1, 2):
        game.do(Ignite(at(1, row)))
    play_out(game)
    assert game.battle.header.turn > 6
    assert not game.battle.flames or game.battle.header.winners


@pytest.mark.parametrize(("when", "comes"), [({"turn": 9}, True), ({"cue": True}, False)])
def test_a_side_is_not_beaten_while_a_trigger_will_bring_its_next_wave(when, comes):
    blue = [unit("b", 5, 5, **DUMMY), unit("wave", 9, 9, arrives="cue")]
    game = scenario(
        [unit("a", 4, 5, mo=20, pd=20)], blue, triggers=[{"when": when, "then": {"bring": "wave"}}]
    )
    play_out(game, 1)
    assert (game.battle.header.winners, game.battle.units["wave"].fate != "reserve") == (("red",), comes)


def test_a_duel_is_no_defeat_and_is_broken_off_when_nobody_can_play_it():
    game = begun(
        [unit("a", 4, 5, mo=20, pd=20, count=1)], [unit("b", 5, 5, count=1), unit("c", 9, 9, **DUMMY)]
    )
    game.do(BeginDuel("a", "b"))
    game.do(Referee().closing(game.battle))
    assert not game.battle.header.over
    play_out(game)
    assert game.battle.header.winners == ("red",)


@pytest.mark.parametrize("raider", [{}, {"type": "Adult Dragon"}])
def test_raiders_do_not_set_fire_to_the_ground_that_they_must_hold(raider):
    loot = {"kind": "hold", "side": "Red", "turns": 9, "score": 4, "points": box("", 8, 3, 9, 7)["points"]}
    game = begun([unit("a", 6, 5, **raider)], [FAR_OFF], **VILLAGE, objectives=[BURN, loot])
    go(game)
    assert game.battle.flames.isdisjoint(cell_of(column, row) for column in (8, 9) for row in range(3, 8))


def test_an_attack_goes_round_a_fire_and_does_not_wait_before_it():
    keys = {"zones": [box("brush", 8, 2, 8, 8)], "dials": {"fire": True}}
    game = begun([unit("a", 7, 5)], [unit("b", 10, 5, **STOUT)], **keys)
    for row in range(2, 9):
        game.do(Ignite(at(8, row)))
    go(game)
    assert where(game, "a") in ((7, 3), (7, 7))
