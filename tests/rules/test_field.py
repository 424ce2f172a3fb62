"""Light, weather, height and monsters' signatures."""

import pytest

from tests.rules.battles import at, begun, box, ends, finish_turn, modifiers, move, rolling, unit, where
from warboard.rules.combat.targeting import targets
from warboard.rules.commands.field import SetSky
from warboard.rules.commands.gm import SetAirborne
from warboard.rules.commands.unit import Attack, Cast, EndTurn
from warboard.rules.odds import odds
from warboard.timeline import Refused

SIGNATURES = {"signatures": True}


def bows(column=2, **keys):
    return unit("r", column, 5, **({"ro": 8, "range": 200} | keys))


def high(levels, left, right):
    return box("open", left, 0, right, 11) | {"height": levels}


@pytest.mark.parametrize(
    ("sky", "column", "tags", "expected"),
    [
        ({"light": "dusk"}, 5, [], {"dusk": -2}),
        ({"light": "night"}, 5, [], {"night": -4}),
        ({"light": "night"}, 4, [], {}),
        ({"light": "night"}, 5, ["darkvision"], {}),
        ({"weather": "rain"}, 4, [], {"rain": -2}),
        ({"weather": "storm", "light": "night"}, 5, [], {"storm": -4, "night": -4}),
        ({"weather": "fog"}, 6, [], {}),
    ],
)
def test_the_sky_shows_by_name_in_a_shot(sky, column, tags, expected):
    game = begun([bows(tags=tags)], [unit("b", column, 5)], **sky)
    assert modifiers(game, "r", "b", "ranged") == expected


def test_a_fire_lights_those_within_fifty_yards():
    blue = [unit("near", 8, 5), unit("far", 8, 4)]
    game = begun([bows()], blue, zones=[box("woods", 8, 7, 8, 7)], light="night", fires=[{"at": at(8, 7)}])
    assert [modifiers(game, "r", id_, "ranged") for id_ in ("near", "far")] == [{}, {"night": -4}]


def test_fog_ends_sight_at_a_hundred_yards():
    game = begun([bows()], [unit("b", 7, 5)], weather="fog")
    with pytest.raises(Refused, match="the fog is in the way"):
        odds(game.battle, "r", "b", "ranged")


def test_snow_slows_all_but_the_road():
    game = begun([unit("r", 2, 5)], [unit("b", 15, 5)], zones=[box("road", 0, 5, 19, 5)], weather="snow")
    assert {(4, 5), (2, 6)} <= ends(game, "r")
    assert (2, 7) not in ends(game, "r")
    game.do(SetSky("weather", "clear"))
    assert (2, 7) in ends(game, "r")


def test_a_storm_grounds_flyers_on_dry_land():
    game = begun([unit("r", 2, 5, fly=4)], [unit("b", 15, 5)], zones=[box("water", 4, 0, 4, 11)])
    move(game, "r", 4, 5)
    game.do(SetSky("weather", "storm"))
    assert not game.battle.units["r"].airborne
    assert (column := where(game, "r")[0]) in (3, 5)
    finish_turn(game)
    assert {abs(to - column) for to, _ in ends(game, "r")} == {0, 1, 2}
    assert 4 not in {to for to, _ in ends(game, "r")}
    with pytest.raises(Refused):
        game.do(SetAirborne("r", airborne=True))


def test_a_battle_that_begins_in_a_storm_has_nobody_in_the_air():
    game = begun([unit("r", 2, 5, fly=4, airborne=True)], [unit("b", 15, 5)], weather="storm")
    assert not game.battle.units["r"].airborne


def test_striking_down_is_one_better_and_a_bow_gains_a_cell_a_level():
    blue = [unit("far", 8, 5, ro=8, range=100), unit("beyond", 9, 5)]
    game = begun([bows(range=100), unit("s", 2, 9)], [*blue, unit("b", 3, 9)], zones=[high(2, 0, 2)])
    assert modifiers(game, "r", "far", "ranged") == modifiers(game, "s", "b") == {"high ground": 1}
    assert modifiers(game, "b", "s") == {}
    shots = {each.id for each in targets(game.battle, game.battle.units["r"], "ranged")}
    assert shots == {"far", "b"}
    assert targets(game.battle, game.battle.units["far"], "ranged") == []


def test_a_step_up_costs_one_more_and_a_road_keeps_the_height_under_it():
    game = begun(
        [unit("r", 2, 5, move=1.5)], [unit("b", 15, 5)], zones=[high(1, 3, 9), box("road", 0, 5, 19, 5)]
    )
    assert max(column for column, _ in ends(game, "r")) == 4


def test_ground_higher_than_both_ends_blocks_sight_but_a_plain_hill_does_not():
    def seen(*zones, **keys):
        battle = begun([bows(**keys)], [unit("b", 8, 5)], zones=zones).battle
        return bool(targets(battle, battle.units["r"], "ranged"))

    assert not seen(high(1, 5, 5))
    assert not seen(high(1, 0, 3), high(2, 5, 5))
    assert seen(high(1, 0, 3), high(1, 5, 5))
    assert seen(high(1, 5, 5), fly=3, airborne=True)
    assert seen(box("hill", 5, 0, 5, 11))


@pytest.mark.parametrize(
    ("dials", "damage", "lost"), [(SIGNATURES, "physical", 0), (SIGNATURES, "acid", 1), ({}, "physical", 1)]
)
def test_a_troll_regains_a_step_unless_fire_or_acid_has_hurt_it(dials, damage, lost):
    game = begun([unit("r", 2, 5, damage=damage)], [unit("troll", 3, 5, type="Troll")], dials=dials)
    troll = game.battle.units["troll"]
    game.do(Attack("r", "troll"), rolling(15))
    assert troll.lost == 1
    game.do(EndTurn())
    assert troll.lost == lost
    finish_turn(game)
    game.do(EndTurn())
    assert troll.lost == (0 if dials else 1)


def test_fire_tells_against_a_troll_only_under_the_dial():
    def against(kind, dials):
        game = begun([unit("r", 2, 5, damage="fire")], [unit("b", 3, 5, type=kind)], dials=dials)
        return modifiers(game, "r", "b")

    assert against("Troll", SIGNATURES) == {"vulnerable to fire": -4}
    assert against("Troll", {}) == against("Oni", SIGNATURES) == {}


@pytest.mark.parametrize(("dials", "checked"), [(SIGNATURES, ["near"]), ({}, [])])
def test_each_near_enemy_faces_a_frightful_presence_once(dials, checked):
    blue = [unit("near", 4, 5), unit("far", 5, 5), unit("bold", 3, 6, tags=["fearless"])]
    game = begun([unit("dragon", 2, 5, type="Adult Red Dragon")], blue, dials=dials)
    events = [*finish_turn(game), *finish_turn(game)]
    assert [event.actor for event in events if event.kind == "morale"] == checked


def test_under_the_dial_a_frightful_presence_is_not_also_a_spell():
    game = begun([unit("dragon", 2, 5, type="Adult Red Dragon")], [unit("b", 3, 5)], dials=SIGNATURES)
    (spell,) = (id_ for id_ in game.battle.units["dragon"].spells if id_.startswith("frightful"))
    with pytest.raises(Refused, match="by itself"):
        game.do(Cast("dragon", spell, at(2, 5)))
