"""Fire: what lights it, where it spreads, what it leaves, and fighting it."""

import random
from contextlib import suppress
from statistics import fmean

import pytest
import shapely

from tests.rules.battles import (
    at,
    begun,
    box,
    ends,
    finish_turn,
    line,
    modifiers,
    move,
    rolling,
    scenario,
    unit,
    where,
)
from warboard import files
from warboard.dice import Dice
from warboard.editing.sheet import Resize
from warboard.geometry.cells import cell_of, centre, column_row
from warboard.geometry.shapes import zone_shape
from warboard.geometry.terrain import compile_terrain
from warboard.rules.combat.firefighting import fighting_check, fires_beside, fuel_beside, setting_check
from warboard.rules.commands.field import Douse, FightFire, FightFires, Ignite, SetFire, SetSky
from warboard.rules.commands.gm import Shake
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import Attack, Begin, Cast, EndTurn
from warboard.rules.game import Game
from warboard.rules.play import Play
from warboard.rules.position.flames import burnt_share, spread_chances
from warboard.rules.position.routes import route
from warboard.rules.turn.fire import burn_on
from warboard.timeline import Refused

FIRE = {"fire": True}
VILLAGE = box("town", 5, 3, 10, 8)  # 150 yd square
GATED = line("wall", 8, gates=[{"id": "gate", "at": [200, 137.5]}])


def field(*zones, red=None, blue=None, **keys):
    return begun(red or [unit("r", 0, 0)], blue or [unit("b", 19, 11)], zones=zones, dials=FIRE, **keys)


def fires(*places, **keys):
    return [{"at": at(*place), **keys} for place in places]


def places(cells):
    return {column_row(cell) for cell in cells}


def burn(battle, turns):
    for _ in range(turns):
        burn_on(Play(battle, Dice()))
        battle.header.turn += 1


def test_a_cell_burns_for_three_turns_and_is_then_rough_ground_with_no_cover():
    game = field(box("brush", 5, 5, 5, 5), fires=fires((5, 5)))
    battle, cell, compiled = game.battle, cell_of(5, 5), compile_terrain.cache_info().misses
    for _ in range(3):
        assert (battle.flames, battle.terrain.plot(cell)[1:3]) == ({cell}, (1, "light"))
        events = finish_turn(game)
    assert (battle.flames, battle.terrain.plot(cell)[:3]) == (set(), ("ruins", 2, "none"))
    assert battle.terrain.steps(cell - 1)[cell].cost == 2
    assert "The fire burns out in C3" in [event.words().title for event in events]
    assert compile_terrain.cache_info().misses == compiled
    game.undo()
    assert battle.terrain.plot(cell).cover == "light"


def test_an_unfought_village_is_half_gone_in_about_six_turns():
    start, shares = field(VILLAGE).battle, []
    for seed, cell in enumerate(sorted(start.fuel.buildings) * 3):
        game = Game(start.copy())
        game.battle.header.seed = seed
        game.do(Ignite(centre(cell)))
        burn(game.battle, 6)
        shares.append(burnt_share(game.battle))
    assert 0.45 < fmean(shares) < 0.6


def test_the_share_burnt_can_be_asked_of_a_part_of_the_map():
    battle = field(VILLAGE, fires=[*fires((5, 3)), *fires((6, 3), age=3), *fires((5, 4), out=1)]).battle
    corner = tuple(map(tuple, box("", 5, 3, 6, 4)["points"]))
    assert (burnt_share(battle), burnt_share(battle, corner)) == (2 / 36, 0.5)


def test_wind_and_weather_set_the_chances():
    game = field(VILLAGE, fires=fires((7, 5)))

    def chances():
        return {column_row(cell): chance for cell, chance in spread_chances(game.battle).items()}

    still = chances()
    assert len(still) == 8
    assert still[8, 5] == still[6, 5] == pytest.approx(2 * still[8, 6])
    game.do(SetSky("wind", "east"))
    blown = chances()
    assert blown[8, 5] > still[8, 5] > blown[7, 4] > blown[6, 5]
    game.do(SetSky("weather", "rain"))
    assert chances() == {place: chance / 2 for place, chance in blown.items()}
    game.do(SetSky("weather", "storm"))
    assert chances() == {}


@pytest.mark.parametrize("seed", range(24))
def test_fire_never_crosses_water_stone_or_bare_ground(seed):
    rng = random.Random(seed)
    points = [(rng.uniform(150, 350), y) for y in (-40, 100, 200, 340)]
    zones, works = [box(rng.choice(["town", "brush"]), 0, 0, 19, 11)], []
    match seed % 4:
        case 0:
            works = [{"kind": "wall", "points": points}]
        case 1:
            zones += [{"kind": rng.choice(["cliff", "full-cover"]), "points": points, "width": 3}]
        case 2:
            zones += [{"kind": "open", "points": points, "width": 40}]
        case 3:  # with a bridge, which clears the water for those who walk
            zones += [{"kind": "water", "points": points, "width": rng.uniform(1, 12)}]
            zones += [
                {"kind": "road", "points": [(0, y := rng.randrange(1, 11) * 25 + 5), (500, y)], "width": 8}
            ]
    battle = field(*zones, works=works, wind="east", fires=fires(*((3, row) for row in range(12)))).battle
    burn(battle, 30)
    west = zone_shape((*points, (-50, 340), (-50, -40)))
    reached = [centre(cell) for cell in battle.flames | battle.ruins]
    assert len(reached) > 30
    assert shapely.contains_xy(west.buffer(0.01), reached).all()


def test_a_house_burns_with_the_cell_on_its_own_side_of_a_wall():
    house = [[206, 130], [212, 130], [212, 140], [206, 140]]
    land = {"size": [500, 300], "scenery": [{"kind": "houses", "shapes": [house]}]}
    land["works"] = [{"kind": "wall", "points": [[211.5, 300], [211.5, 0]]}]
    assert places(scenario([], [], map=land).battle.fuel.buildings) == {(7, 5)}


def test_fire_damage_lights_what_it_covers_only_under_the_dial():
    def lit(dials, seed, damage="fire"):
        game = scenario([unit("r", 0, 0)], [unit("b", 19, 11)], [VILLAGE], dials=dials)
        game.do(Begin(seed))
        game.do(Improvise(Stunt("Keg", 5, damage=damage, shape="circle", size=12), at=(125, 125)))
        return places(game.battle.flames)

    assert set().union(*(lit(FIRE, seed) for seed in range(1, 6))) == {(5, 4), (5, 5)}
    assert not any(lit({}, seed) or lit(FIRE, seed, "cold") for seed in range(1, 6))


def test_a_fireball_lights_the_village():
    game = field(VILLAGE, red=[unit("r", 4, 5, mgo=15, spells=["fireball"])])
    game.do(Cast("r", "fireball", (150, 150)))
    assert places(game.battle.flames) <= {(5, 5), (5, 6), (6, 5), (6, 6)}
    assert game.battle.flames


def test_flames_roll_once_a_turn_against_whoever_enters_or_starts_in_them():
    game = field(box("brush", 1, 0, 2, 0), red=[unit("r", 0, 0, steps=9)], fires=fires((1, 0), (2, 0)))
    (blow,) = [event for event in move(game, "r", 1, 0, face=8).events if event.kind == "attack"]
    assert (blow.what, blow.bonus, blow.against, blow.damage) == ("Fire", 8, 18, "fire")
    assert [event.kind for event in move(game, "r", 2, 0).events] == ["move"]
    assert [event.target for event in finish_turn(game) if event.kind == "attack"] == ["r"]


def test_paths_go_round_the_flames_and_nobody_falls_back_into_them():
    flames = fires((5, 5), (6, 5))
    game = field(box("brush", 5, 5, 6, 5), red=[unit("r", 4, 5, move=2)], fires=flames)
    battle = game.battle
    path, cost = route(battle, battle.units["r"], cell_of(4, 5), cell_of(8, 5))
    assert (battle.flames.isdisjoint(path), cost) == (True, 5)
    assert battle.flames.isdisjoint(move(game, "r", 7, 5).events[0].cells)

    game = field(box("brush", 5, 0, 6, 11), red=[unit("r", 4, 5)], blue=[unit("b", 3, 5)], fires=flames)
    game.do(Shake(("r",), "falls back"))
    assert where(game, "r") in {(6, 4), (6, 6)}


def test_smoke_hinders_a_shot_through_it():
    bows = [unit("r", 2, 5, ro=8, range=200)]
    game = field(
        box("brush", 5, 5, 5, 5), red=bows, blue=[unit("b", 8, 5), unit("c", 8, 8)], fires=fires((5, 5))
    )
    assert (modifiers(game, "r", "b", "ranged"), modifiers(game, "r", "c", "ranged")) == ({"smoke": -4}, {})


def test_a_burnt_stockade_neither_protects_nor_slows():
    sides = {"red": [unit("r", 5, 5, ro=8, range=200)], "blue": [unit("b", 8, 5)]}
    works = [line("stockade", 8)]
    assert modifiers(field(works=works, **sides), "r", "b", "ranged") == {"stockade": 4}
    game = field(works=works, fires=fires((8, 5), (8, 8), age=3), **sides)
    steps = game.battle.terrain.steps
    assert game.battle.fuel.kinds[cell_of(8, 2)] == "stockade"
    assert modifiers(game, "r", "b", "ranged") == {}
    assert [bool(steps(cell_of(7, row))[cell_of(8, row)].works) for row in (2, 8)] == [True, False]


def test_a_gate_burns_down_in_three_turns_unless_it_is_put_out():
    game = field(red=[unit("r", 7, 5)], blue=[unit("b", 10, 5)], works=[GATED])
    battle = game.battle
    assert setting_check(battle, battle.units["r"], battle.sections["gate"]).chance == 0.55
    game.do(SetFire("r", "gate"), rolling(10))
    for lost in (2, 4, 6):
        finish_turn(game)
        assert battle.sections["gate"].lost == lost
    assert (8, 5) in ends(game, "r")
    game.undo()
    move(game, "b", 8, 5)
    game.do(FightFire("b"), rolling(20))
    finish_turn(game)
    assert (battle.sections["gate"].lost, battle.sections["gate"].ablaze) == (4, 0)


def test_an_engine_that_fire_hurts_burns_a_step_a_turn():
    ram = unit("ram", 6, 5, kind="engine", steps=5)
    game = field(red=[unit("r", 5, 5, damage="fire")], blue=[ram, unit("b", 4, 5)])
    game.do(Attack("r", "ram"), rolling(9))
    lost = [finish_turn(game) and game.battle.units["ram"].lost for _ in range(4)]
    assert lost == [2, 3, 4, 4]
    game.do(Attack("r", "b"), rolling(9))
    assert not game.battle.units["b"].ablaze


@pytest.mark.parametrize(("face", "left"), [(3, 4), (4, 3), (9, 2), (14, 1), (20, 1)])
def test_the_margin_says_how_many_fires_a_unit_puts_out(face, left):
    game = field(VILLAGE, red=[unit("r", 4, 5)], fires=fires((5, 4), (5, 5), (5, 6), (9, 8)))
    assert fighting_check(game.battle, game.battle.units["r"]).chance == 0.85
    game.do(FightFire("r"), rolling(face))
    assert (len(game.battle.flames), game.battle.units["r"].acted) == (left, True)


def test_a_doused_cell_stays_wet_through_the_next_turn():
    game = field(VILLAGE, fires=fires((7, 5), (8, 5)))
    game.do(Douse(at(8, 5)))
    wet = []
    for _ in range(3):
        wet.append(cell_of(8, 5) not in spread_chances(game.battle))
        finish_turn(game)
    assert wet == [True, True, False]


def test_of_several_who_fight_one_fire_the_rest_keep_their_actions():
    game = field(VILLAGE, red=[unit("r", 4, 5), unit("s", 4, 4)], fires=fires((5, 5)))
    game.do(FightFires(("r", "s")), rolling(10))
    assert [each.acted for each in game.battle.fighting("red")] == [True, False]


def test_nobody_lights_or_fights_a_fire_from_afar_or_through_a_wall():
    game = field(VILLAGE, red=[unit("r", 7, 5)], works=[line("wall", 8)], fires=fires((8, 5)))
    battle, red = game.battle, game.battle.units["r"]
    assert (fires_beside(battle, red), {column for column, _ in places(fuel_beside(battle, red))}) == (
        [],
        {6, 7},
    )
    for command in (FightFire("r"), SetFire("r", at(8, 4)), SetFire("r", at(5, 5)), Ignite(at(0, 5))):
        with pytest.raises(Refused):
            game.do(command)
    game.do(SetFire("r", at(6, 5)), rolling(4))
    assert places(battle.flames) == {(8, 5), (6, 5)}


def test_triggers_light_an_area_and_douse_it():
    barn = {"name": "Barn", "points": box("", 5, 3, 6, 3)["points"]}
    triggers = [
        {"when": {"turn": 2}, "then": [{"weather": "storm"}, {"ignite": "Barn"}, {"ignite": "b"}]},
        {"when": {"turn": 3}, "then": {"douse": ["Barn", "b"]}},
    ]
    game = begun([unit("r", 0, 0)], [unit("b", 19, 11)], zones=[VILLAGE], areas=[barn], triggers=triggers)
    finish_turn(game)
    assert (places(game.battle.flames), game.battle.units["b"].ablaze) == ({(5, 3), (6, 3)}, 3)
    finish_turn(game)
    assert (game.battle.flames, game.battle.units["b"].ablaze, game.battle.units["b"].lost) == (set(), 0, 1)


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ([{"at": [900, 20]}], "off the map"),
        ([{"at": [140, 90], "age": 7}], "from 0 to 3"),
        ([{"age": 1}], "needs “at”"),
        (fires((5, 5), (5, 5)), "same cell"),
        (fires((0, 5)), "nothing to burn"),
    ],
)
def test_a_fire_that_cannot_be_is_refused_with_its_cause(entries, cause):
    with pytest.raises(files.BadFile, match=cause):
        field(VILLAGE, fires=entries)


def burn_at_random(seed):
    rng = random.Random(seed)
    red = [unit("r", 4, 5, steps=9), unit("ram", 7, 6, kind="engine")]
    blue = [unit("b", 9, 5, steps=9), unit("c", 19, 11)]
    game = scenario(red, blue, [VILLAGE, box("woods", 11, 0, 15, 11)], [GATED, line("stockade", 12)], FIRE)
    start = game.battle.copy()
    game.do(Begin(seed))
    for _ in range(90):
        point, id_ = (rng.uniform(100, 400), rng.uniform(50, 250)), rng.choice("rb")
        command = rng.choice(
            [
                *[EndTurn()] * 3,
                Ignite(rng.choice([point, point, "gate", "ram"])),
                Douse(centre(rng.choice(sorted({0, *game.battle.flames, *game.battle.ruins})))),
                FightFire(id_),
                SetFire(id_, tuple(a + rng.uniform(-30, 30) for a in centre(game.battle.units[id_].cell))),
                SetSky("wind", rng.choice(["", "east", "north-west"])),
                SetSky("weather", rng.choice(["clear", "clear", "rain", "snow"])),
            ]
        )
        with suppress(Refused):
            assert all(event.words().title for event in game.do(command).events)
    return start, game


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_burning_battle_repeats_reopens_and_undoes(seed, tmp_path):
    start, game = burn_at_random(seed)
    assert game.battle.ruins
    assert burn_at_random(seed)[1].battle == game.battle
    files.save(game, tmp_path / "burnt.yaml")
    reopened = files.load(tmp_path / "burnt.yaml")
    assert (reopened.battle, reopened.battle.ruins) == (game.battle, game.battle.ruins)
    assert [e.events for e in reopened.history.line()] == [e.events for e in game.history.line()]
    while reopened.undo():
        pass
    assert (reopened.battle, reopened.battle.flames, reopened.battle.ruins) == (start, set(), set())
    assert reopened.battle.terrain is start.terrain


def test_fires_keep_their_places_when_the_map_is_resized():
    game = field(VILLAGE, blue=[unit("b", 1, 1)], fires=[*fires((5, 3), (10, 3)), *fires((6, 3), age=3)])
    game.do(Resize((550, 300), (1, 0)))
    assert (places(game.battle.flames), places(game.battle.ruins)) == ({(7, 3), (12, 3)}, {(8, 3)})
    game.do(Resize((250, 300)))
    assert places(game.battle.flames) == {(7, 3)}
