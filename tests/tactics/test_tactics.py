import json

import pytest
from click.testing import CliRunner

from tests.rules.battles import at, begun, box, line, scenario, section_at, unit, where
from tests.tactics.match import match
from warboard import files
from warboard.cli import main
from warboard.geometry.cells import distance
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.unit import Attack, Cast, EndTurn, Move
from warboard.tactics import AutoPlay, choose_commands, play_out, ready_units
from warboard.timeline import Edit

BOW = {"mo": 4, "ro": 8, "range": 100}
DUMMY = {"stance": "hold", "mo": 0, "tags": "fearless"}
STOUT = {**DUMMY, "steps": 20, "pd": 14}
BATTLES = [each.id for each in files.bundled() if each.kind == "battle"]


def go(game):
    """Auto-play one side's go without ending it, and return its commands."""
    commands = []
    for command in choose_commands(game.battle, ready_units(game.battle)):
        game.do(command)
        commands.append(command)
    return commands


def turns(game, count):
    """Auto-play red for some turns while blue does nothing."""
    commands = []
    for _ in range(count):
        commands += go(game)
        while not game.battle.header.over and game.do(EndTurn()) and game.battle.header.acting != "red":
            pass
    return commands


def only(kind, commands):
    return [command for command in commands if isinstance(command, kind)]


def ring(owner, **keys):
    """Round columns 10 to 15 and rows 3 to 8."""
    points = box("", 10, 3, 15, 8)["points"]
    return {"id": "keep", "kind": "wall", "closed": True, "owner": owner, "points": points, **keys}


def test_it_goes_round_by_the_bridge():
    zones = [box("water", 6, 0, 7, 11), box("bridge", 6, 1, 7, 1)]
    game = begun([unit("a", 4, 10)], [unit("b", 9, 10, **STOUT)], zones=zones)
    assert only(Attack, turns(game, 12))


def test_it_takes_the_flank_and_the_cover():
    game = begun([unit("a", 4, 5), unit("f", 5, 3)], [unit("b", 5, 5, **STOUT)])
    go(game)
    assert all(("flank", 2, "offense") in entry.events[0].modifiers for entry in game.history.line()[-2:])
    game = begun(
        [unit("a", 3, 5, move=2)], [unit("b", 5, 5, **STOUT)], zones=[box("heavy-cover", 4, 6, 4, 6)]
    )
    go(game)
    assert where(game, "a") == (4, 6)


def test_it_finishes_the_weak_and_wastes_no_blow_on_the_immune():
    game = begun(
        [unit("a", 4, 5)], [unit("b", 5, 4), unit("weak", 5, 5), unit("ghost", 5, 6, pd=0, immune="physical")]
    )
    game.do(SetSteps("weak", 1))
    assert go(game) == [Attack("a", "weak", "melee")]


def test_the_line_waits_for_the_first_blow():
    game = begun([unit("a", 2, 5)], [unit("b", 7, 5)])
    go(game)
    assert where(game, "a")[0] == 3


def test_a_line_behind_stakes_lets_the_enemy_come():
    red = [unit("a", 5, 5), unit("f", 5, 6), unit("g", 6, 5)]
    assert not go(begun(red, [unit("b", 2, 5)], works=[line("stakes", 5)]))


def test_archers_step_back_and_shoot():
    game = begun([unit("a", 5, 5, **BOW)], [unit("b", 8, 5, steps=9)])
    assert [type(command) for command in go(game)] == [Move, Attack]
    assert where(game, "a")[0] < 5


@pytest.mark.parametrize("tag", ["leader", "medic"])
def test_heroes_stay_with_the_troops(tag):
    game = begun([unit("a", 3, 5), unit("h", 1, 3, tags=["hero", tag])], [unit("b", 14, 5, **STOUT)])
    turns(game, 8)
    assert game.battle.units["h"].joined == "a"


@pytest.mark.parametrize("friend", [False, True])
def test_a_fireball_goes_at_the_cluster_and_away_from_friends(friend):
    blue = [unit(f"b{x}{y}", x, y, **STOUT) for x, y in ((5, 5), (6, 5), (5, 6), (4, 2))]
    red = [unit("a", 3, 5, mgo=15, spells="fireball", stance="hold"), unit("f", 6, 6, **STOUT)]
    game = begun(red[: 1 + friend], blue)
    go(game)
    caught = {e.target for entry in game.history.line() for e in entry.events if e.what == "Fireball"} - {""}
    assert len(caught) == 3 - friend
    assert "f" not in caught


def test_it_blesses_those_about_to_fight_and_only_once():
    red = [unit("a", 3, 5, spells="bless", stance="hold"), unit("f", 4, 5, stance="hold")]
    (cast,) = only(Cast, turns(begun(red, [unit("b", 7, 5, **STOUT)]), 3))
    assert set(cast.targets) == {"a", "f"}


@pytest.mark.parametrize("spell", ["wall-of-force", "wall-of-fire"])
def test_a_wizard_walls_up_a_breach(spell):
    red = [unit("a", 11, 5, mgo=12, spells=spell, stance="hold")]
    game = begun(red, [unit(f"b{row}", 7, row) for row in (5, 6)], works=[ring("Red", gates=[[250, 137.5]])])
    game.do(SetSteps(next(s.id for s in game.battle.sections.values() if s.gate), 0))
    go(game)
    (effect,) = game.battle.effects.values()
    assert [round(x) for x, _ in effect.points] == [250, 250]


def test_defenders_man_the_threatened_wall_and_plug_a_breach():
    red = [unit("a", 13, 5), unit("bow", 14, 7, **BOW), unit("f", 12, 3)]
    game = begun(red, [unit("b", 5, 7, steps=30, pd=20)], works=[ring("Red", gates=[[250, 112.5]])])
    turns(game, 4)
    assert [where(game, id_)[0] for id_ in ("a", "bow", "f")] == [10, 10, 10]
    game.do(Edit("units", "f", {"stance": "hold"}))
    north = min(
        game.battle.sections,
        key=lambda id_: abs(game.battle.terrain.middles[id_][0] - 275) + game.battle.terrain.middles[id_][1],
    )
    game.do(SetSteps(north, 0))
    turns(game, 4)
    assert game.battle.units["a"].cell in game.battle.terrain.beside[north]


@pytest.mark.parametrize(("clock", "stays"), [({}, False), ({"turn_limit": 9, "holder": "Red"}, True)])
def test_a_strong_garrison_sallies_unless_the_clock_is_on_its_side(clock, stays):
    works = [ring("Red", gates=[[250, 112.5]])]
    game = begun([unit("a", 11, 4)], [unit("b", 4, 4, **STOUT)], works=works, **clock)
    turns(game, 3)
    assert (where(game, "a")[0] >= 10) == stays


@pytest.mark.parametrize("train", ["Ram", "Trebuchet", "Ladders", "Siege Tower", "Hill Giant"])
def test_besiegers_get_in(train):
    red = [unit("train", 5, 5, type=train), *(unit(f"r{row}", 4, row) for row in (4, 5, 6))]
    game = scenario(red, [unit("b", 13, 5, **DUMMY)], works=[ring("Blue", gates=[[250, 137.5]])])
    play_out(game, 1)
    assert game.battle.header.winners == ("red",)


def test_the_only_unit_that_can_break_in_goes_for_the_gate_and_the_rest_wait_out_of_range():
    red = [unit("troll", 6, 5, mo=15, pd=20, size="huge", tags="siege"), unit("f", 0, 5)]
    blue = [unit(f"b{row}", 10, row, stance="hold") for row in (3, 4)]
    game = begun(red, blue, works=[ring("Blue", gates=[{"id": "gate", "at": [250, 137.5]}])])
    assert {attack.target for attack in only(Attack, turns(game, 2))} == {"gate"}
    assert where(game, "f")[0] < 4


def test_it_goes_for_the_objective_rather_than_the_nearest_enemy():
    zone = {"kind": "hold", "side": "Red", "turns": 2, "points": box("", 12, 9, 13, 10)["points"]}
    game = scenario([unit("a", 6, 5)], [unit("b", 1, 1, **STOUT)], objectives=[zone])
    play_out(game, 1)
    assert (game.battle.header.winners, game.battle.units["b"].lost) == (("red",), 0)
    wanted = {"kind": "destroy", "side": "Red", "target": "king"}
    game = begun(
        [unit("a", 6, 5)], [unit("b", 1, 5, **STOUT), unit("king", 13, 5, **STOUT)], objectives=[wanted]
    )
    assert {attack.target for attack in only(Attack, turns(game, 6))} == {"king"}


def test_it_breaks_the_section_that_is_the_objective():
    game = begun(
        [unit("a", 1, 1, type="Ram")], [unit("b", 6, 1, **STOUT)], works=[line("wall", 5, owner="Blue")]
    )
    wanted = {"kind": "destroy", "side": "Red", "target": section_at(game, 9)}
    game = scenario(
        [unit("a", 1, 1, type="Ram")],
        [unit("b", 6, 1, **STOUT)],
        works=[line("wall", 5, owner="Blue")],
        objectives=[wanted],
    )
    play_out(game, 1)
    assert [id_ for id_, section in game.battle.sections.items() if section.breached] == [wanted["target"]]


def test_stances():
    red = [
        unit("hold", 1, 0, stance="hold"),
        unit("ward", 1, 10, stance="hold"),
        unit("guard", 8, 10),
        unit("post", 1, 5),
    ]
    game = begun([*red, unit("sk", 9, 3, stance="skirmish", ro=3, range=100)], [unit("b", 16, 3, steps=40)])
    game.do(Edit("units", "guard", {"stance": "guard", "guards": "ward"}))
    game.do(Edit("units", "post", {"stance": "guard", "route": (at(6, 7),)}))
    attacks = only(Attack, turns(game, 6))
    units = game.battle.units
    assert (where(game, "hold"), where(game, "post")) == ((1, 0), (6, 7))
    assert distance(units["guard"].cell, units["ward"].cell) == 1
    assert {(attack.unit, attack.using) for attack in attacks} == {("sk", "ranged")}


def test_a_follower_takes_up_its_arrow():
    plan = {"name": "Flank", "marks": [{"kind": "arrow", "unit": "a", "points": [at(2, 10), at(8, 10)]}]}
    game = begun([unit("a", 2, 2, stance="follow")], [unit("b", 9, 2, **STOUT)], plans=[plan])
    turns(game, 9)
    assert where(game, "a") == (8, 10)


def test_hidden_enemies_change_nothing():
    def first_go(lurkers):
        red = [
            unit("a", 2, 5),
            unit("bow", 2, 6, **BOW),
            unit("w", 2, 4, type="War Wizard"),
            unit("k", 1, 8, type="Heavy Horse"),
        ]
        return go(begun(red, [unit("b", 6, 5), unit("c", 12, 6), *lurkers]))

    for spot in ((0, 0), (8, 3), (4, 0), (19, 11)):
        assert first_go([unit("lurker", *spot, type="Titan", hidden=True)]) == first_go([])


def test_hidden_besiegers_wait_for_a_way_in():
    red = [unit("a", 2, 5), unit("lurker", 8, 10, hidden=True)]
    game = begun(
        red, [unit("b", 13, 5, **STOUT)], works=[ring("Blue", gates=[{"id": "g", "at": [250, 137.5]}])]
    )
    turns(game, 5)
    assert where(game, "lurker") == (8, 10)
    game.do(SetSteps("g", 0))
    turns(game, 4)
    assert where(game, "lurker") != (8, 10)


def test_player_characters_are_neither_played_nor_carried_off():
    red = [
        unit("host", 2, 5),
        unit("pc", 2, 5, tags="pc", joined="host"),
        unit("other", 2, 8, tags="pc"),
        unit("a", 2, 2),
    ]
    assert {command.unit for command in go(begun(red, [unit("b", 15, 5)]))} == {"a"}


@pytest.mark.parametrize(
    ("red", "blue", "zones"),
    [
        ({}, {}, [box("water", 6, 0, 7, 11)]),
        ({"stance": "hold"}, {"stance": "hold"}, []),
        ({"immune": "physical"}, {"immune": "physical"}, []),
        ({"mo": 0, "pd": 13}, {"mo": 0, "pd": 13}, []),
        ({"stance": "hold"}, {"hidden": True, "stance": "hold"}, []),
    ],
)
def test_a_standstill_is_a_draw(red, blue, zones):
    game = scenario([unit("a", 2, 5, **red)], [unit("b", 12, 5, **blue)], zones)
    play_out(game, 1)
    assert (game.battle.header.over, game.battle.header.winners) == (True, ())


@pytest.mark.parametrize("stance", ["advance", "skirmish"])
def test_two_wary_armies_still_come_to_blows(stance):
    red, blue = ([unit(f"{x}-{row}", x, row, stance=stance) for row in (4, 5, 6)] for x in (2, 15))
    game = scenario(red, blue)
    play_out(game, 1)
    assert game.battle.header.winners


def test_a_side_that_has_only_reserves_left_brings_them_on():
    game = scenario([unit("a", 4, 5, mo=20)], [unit("b", 5, 5, **DUMMY), unit("c", 9, 9, arrives="cue")])
    play_out(game, 1)
    assert game.battle.units["c"].fate != "reserve"
    assert game.battle.header.winners


def test_a_go_as_one_step_is_the_same_go():
    games = [begun([unit("a", 3, 5), unit("bow", 2, 6, **BOW)], [unit("b", 5, 5, steps=9)]) for _ in range(2)]
    go(games[0])
    games[1].do(AutoPlay(("a", "bow")))
    assert games[0].battle == games[1].battle


@pytest.mark.parametrize("name", BATTLES)
def test_every_ready_battle_plays_to_its_end(name):
    game = files.load(name)
    play_out(game, 1)
    assert game.battle.header.over


def test_it_beats_walking_at_the_nearest_enemy():
    assert match(40) >= 0.8


def test_the_play_command(tmp_path):
    def play(*args):
        return CliRunner().invoke(main, ["play", *args, "--json"])

    out = str(tmp_path / "out.yaml")
    result = json.loads(play("giant-vs-pikes", "--seed", "4", "-o", out).stdout)
    saved = files.load(out)
    assert result == json.loads(play("giant-vs-pikes", "--seed", "4").stdout)
    assert result["turns"] == saved.battle.header.turn
    assert result["winner"] == saved.battle.sides[saved.battle.header.winners[0]].name
    assert len(saved.history.entries) > result["turns"]
    assert (play(out).exit_code, play("nowhere.yaml").exit_code) == (3, 1)


@pytest.mark.parametrize("command", ["play", "forecast"])
def test_a_command_spares_a_hand_written_scenario(tmp_path, command):
    path, text = tmp_path / "mine.yaml", files.bundled()[0].path.read_bytes()
    path.write_bytes(text)
    result = CliRunner().invoke(main, [command, str(path), "-o", str(path)])
    assert (result.exit_code, path.read_bytes()) == (1, text)
    assert "Choose another name" in result.output
