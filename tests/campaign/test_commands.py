import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from warboard import files
from warboard.cli import main

ALIKE = "assault --thac0 19 --ac 5 --morale 50"


def run(line, *more):
    return CliRunner().invoke(main, [*line.split(), *map(str, more)])


def data(line, *more):
    result = run(line, *more, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("flags", "percent"),
    [
        ("", 36.3),
        ("--initiative won", 36.3),
        ("--initiative unready", 48.1),
        ("--cover 50", 15.4),
        ("--attacker Excellent --defender excellent", 59.5),
        ("--defender-ac 1", 15.4),
    ],
)
def test_the_known_answers(flags, percent):
    assert round(data(f"{ALIKE} {flags}")["takes"] * 100, 1) == percent


def test_a_seeded_assault_rolls_the_same_each_time():
    first = data("assault --hd 1 --ac 5 --roll --seed 4")
    assert first == data(f"{ALIKE} --roll --seed 4")
    assert [roll["sides"] for roll in first["result"]["rolls"][:3]] == [6, 6, 20]


def test_zone_itemises_the_dc():
    result = data(
        "zone --base 15 --ours 100 --theirs 4000 --our-general int=3,level=10,military"
        " --our-officer cha=5,level=10 --terrain walls=4 --resources steel=-1 --pc Ilse=7:14"
    )
    assert [line["value"] for line in result["modifiers"]] == [-6, -6, 4, -1, 14]
    assert result["dc"] == 20
    assert result["pcs"] == [
        {"name": "Ilse", "bonus": 7, "chance": 0.4, "roll": 14, "margin": 1, "passed": True}
    ]


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        (f"{ALIKE} --cover 60", 2, "0, 25, 50, 75 or 90"),
        ("assault --ac 5", 2, "--thac0 and --morale, or --hd"),
        ("zone --base 15 --ours 0 --theirs 5", 2, "--ours"),
        ("zone --base 15 --ours 1 --theirs 5 --our-general str=3", 2, "str=3"),
        ("war kingdom-and-orcs --march nobody 0101", 1, "no army “nobody”"),
        ("war kingdom-and-orcs --march ford-levy Atlantis", 1, "Atlantis"),
        ("war kingdom-and-orcs --march ford-levy 1004", 3, "The Orcs holds"),
        ("war river-crossing", 1, "a campaign is needed"),
    ],
)
def test_mistakes_get_their_exit_code_and_cause(line, code, cause):
    result = run(line)
    assert (result.exit_code, cause in result.stderr) == (code, True), result.stderr


def test_war_advances_a_file_and_never_overwrites_a_hand_written_one(tmp_path):
    own, saved = tmp_path / "own.yaml", tmp_path / "saved.yaml"
    own.write_bytes(text := files.locate("kingdom-and-orcs").read_bytes())
    assert (data("war", own)["saved"], own.read_bytes()) == (None, text)
    first = data("war", own, "--seed", 5, "--target", "Iron Company", "Crow Pass", "-o", saved)
    assert "Iron Company took Crow Pass (1103) unopposed." in [news["text"] for news in first["news"]]
    assert data("war", saved, "--periods", 2, "--auto")["date"] == "12 April 1042"
    assert files.read(saved).game.campaign.header.period == 4
    assert "Night Pack" not in run("war --periods 0 --all --players", saved).stdout


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "campaign.md").read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    lines = re.findall(r"^\$ warboard (.+)", manual, re.MULTILINE)
    assert [run(line).exit_code for line in lines] == [0] * 4
    Path("border.yaml").write_text(re.search(r"```yaml\n(.+?)```", manual, re.DOTALL)[1], encoding="utf-8")
    assert "assaulted Oakham" in run("war border.yaml --periods 3").stdout


def test_war_says_when_orders_alone_are_not_saved():
    result = run("war kingdom-and-orcs --periods 0 --target", "Iron Company", "Crow Pass")
    assert "nothing was saved" in result.stderr


def test_an_ascending_armour_class_is_converted():
    assert data("assault --hd 1 --ac 15") == data("assault --hd 1 --ac 5")


def test_zone_suggests_what_a_failure_costs():
    line = "zone --base 15 --ours 10 --theirs 10 --pc Ilse=1:8 --pc Bram=1:14"
    assert [pc.get("cost") for pc in data(line)["pcs"]] == [{"steps": 2, "share": 0.5}, None]
    assert "Suggested cost: 2 Steps, or 50% of their hit points." in run(line).output


def test_war_sets_relations_and_the_casualties_dial():
    told = data("war kingdom-and-orcs --dry-run --seed 1 --casualties --relation dwarves orcs Neutral")
    assert [faction["enemies"] for faction in told["factions"]] == [["orcs"], ["kingdom"], []]
    assert {army["id"]: army["men"] for army in told["armies"]}["march-riders"] < 400


def test_war_writes_an_assault_as_a_siege_and_leaves_the_campaign_alone(tmp_path):
    war, battle = tmp_path / "war.yaml", tmp_path / "siege.yaml"
    data("war kingdom-and-orcs --seed 1 -o", war)
    before, orders = (
        war.read_bytes(),
        ("--target", "black-horde", "Greywater Keep", "--battle", "Black Horde"),
    )
    written = data("war", war, *orders, "-o", battle)
    assert (written["name"], written["turn_limit"]) == ("Battle of Greywater Keep", 17)
    assert data("play", battle, "--seed", 1)["turns"] <= 17
    assert [run("war", war, *orders, *more).exit_code for more in ((), ("-o", war))] == [2, 2]
    assert "has no target" in run("war", war, "--battle", "town-watch", "-o", battle).output
    assert war.read_bytes() == before
