"""Finding the weak point, and comparing several plans."""

import json

import pytest
from click.testing import CliRunner

from tests.forecast.weak_places import KINDS, thin_wall_siege, weak_siege
from tests.importers.towns import export_bytes
from tests.rules.battles import scenario, unit
from warboard import files
from warboard.analysis.courses import course
from warboard.cli import main
from warboard.forecast import weak_points
from warboard.forecast.assaults import siege_for
from warboard.forecast.positions import positions
from warboard.forecast.rehearsal import EvenLuck
from warboard.importers.towns.layout import town_battle
from warboard.importers.towns.watabou import parse_town
from warboard.rules.game import Game
from warboard.timeline import Refused


@pytest.fixture
def thin_wall(tmp_path, monkeypatch):
    monkeypatch.setattr(weak_points, "FINAL_RUNS", 4)
    monkeypatch.setattr(weak_points, "ROUND_RUNS", 8)
    files.save(thin_wall_siege(), tmp_path / "siege.yaml")
    return tmp_path / "siege.yaml"


def run(*args):
    result = CliRunner().invoke(main, [*map(str, args), "--seed", "1", "--jobs", "1", "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_advice_puts_the_thin_section_first_and_draws_plans_that_can_be_compared(thin_wall, tmp_path):
    advice = run("advise", thin_wall, "--side", "Red", "-o", tmp_path / "drawn.yaml")
    best, *others = advice["plans"]
    assert best["section"] == "s2" and best["wins"] > 0 and [each["wins"] for each in others] == [0, 0]
    assert [each["runs"] for each in advice["tried"]] == [4, 4, 4, 2]
    names = [position.name for position in positions(files.load(tmp_path / "drawn.yaml"))[1:]]
    assert names == [plan["name"] for plan in advice["plans"]]
    against = [word for name in names[1:] for word in ("--compare", name)]
    forecast = run("forecast", tmp_path / "drawn.yaml", "--runs", 4, "--from", names[0], *against)
    assert forecast["wins"]["Red"] == best["wins"]
    assert [each["gains"]["Red"]["share"] for each in forecast["comparisons"]] == [-best["wins"]] * 2


def test_the_defender_is_told_of_the_besiegers_assault():
    game, _ = weak_siege("thin section", 0)
    assert [siege_for(game.battle, side).side for side in ("red", "blue", "")] == ["red"] * 3


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_generated_maps_have_the_same_troops_in_the_same_places(kind):
    battles = [weak_siege(kind, seed)[0].battle for seed in range(10)]
    assert len({tuple((u.type, u.cell) for u in battle.units.values()) for battle in battles}) == 10


def test_there_is_no_advice_without_walls():
    with pytest.raises(Refused, match="no walls"):
        siege_for(scenario([unit("a", 1, 1)], [unit("b", 5, 5)]).battle, "red")


def test_even_luck_shows_each_face_about_once_in_twenty_rolls():
    luck = EvenLuck()
    faces = [luck.roll(20, 0, f"{turn}|a|melee|gate", "")[0] for turn in range(200)]
    assert faces[:5] == [11, 3, 15, 8, 20] and all(9 <= faces.count(face) <= 11 for face in range(1, 21))


@pytest.mark.parametrize("weight", [1, -3])
def test_the_command_explains_its_order_when_a_lower_chance_comes_first(thin_wall, monkeypatch, weight):
    monkeypatch.setattr(weak_points, "BEST", 4)
    monkeypatch.setattr(weak_points.Assault, "merit", property(lambda assault: weight * assault.wins.share))
    result = CliRunner().invoke(main, ["advise", str(thin_wall), "--seed", "1", "--jobs", "1"])
    assert "first unit inside by turn" in result.stdout
    assert ("Ranked by speed and losses too." in result.stdout) == (weight < 0)


def test_an_assault_of_mixed_paces_is_timed_by_its_main_body_and_says_so():
    battle = town_battle(parse_town(export_bytes(), "Town"))

    def caption():
        game = Game(battle.copy())
        game.do(siege_for(battle, "").assault_on(battle.sections["wall-gate"]))
        (arrow,) = [mark for mark in game.battle.marks.values() if mark.text == "Assault"]
        return course(game.battle, arrow).caption

    assert caption().startswith("main body by turn ")
    for each in battle.fighting("besiegers"):
        each.move = battle.units["besiegers-swords-1"].move
    assert caption().startswith("turn ")
