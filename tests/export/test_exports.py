import json
import re
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from PIL import Image

from tests.views.battles import SKIRMISH, fight, skirmish
from warboard import files
from warboard.cli import main
from warboard.editing.map import Draw
from warboard.export import FORMATS, Cancelled, Job, export, film
from warboard.model import Fog, Label
from warboard.rules.commands.gm import AddEffect, Place, SetSteps
from warboard.rules.commands.unit import Begin
from warboard.timeline import Edit, Refused

pytestmark = pytest.mark.usefixtures("qapp")
PUBLIC = {ending: kind for ending, kind in FORMATS.items() if kind.players}


@pytest.fixture
def played(tmp_path):
    game = fight(skirmish(), 2)
    game.history.name_snapshot("Before the Rush", 1)
    files.save(fight(game, 2), tmp_path / "played.yaml")
    return tmp_path / "played.yaml"


def run(*args):
    return CliRunner().invoke(main, ["export", *map(str, args)])


def test_a_png_has_the_width_asked_for(played, tmp_path):
    result = run(played, tmp_path / "map.PNG", "--width", 640, "--json")
    assert json.loads(result.stdout) == {"files": [str(tmp_path / "map.PNG")]}
    with Image.open(tmp_path / "map.PNG") as image:
        assert image.width == 640


def test_the_bare_map_is_whole_squares_with_no_tokens(played, tmp_path):
    for name, turn in (("a.png", 0), ("b.png", 2)):
        assert run(played, tmp_path / name, "--square", 70, "--turn", turn).exit_code == 0
    with Image.open(tmp_path / "a.png") as image:
        assert image.size == (8 * 70, 6 * 70)
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


@pytest.mark.parametrize("ending", [".png", ".svg"])
def test_the_bare_map_has_none_of_the_gms_marks_but_keeps_the_players_fog(ending):
    def bare(game):
        return [FORMATS[ending].write(Job(game.history, players=p, square=40)) for p in (False, True)]

    marked = skirmish()
    marked.do(Draw(Fog(points=((212, 137),), width=90)))
    marked.do(Draw(Label(text="Trap", at=(100, 100), hidden=True)))
    assert [a == b for a, b in zip(bare(marked), bare(skirmish()), strict=True)] == [True, False]


def test_every_font_of_an_svg_falls_back_on_a_generic_one(played, tmp_path):
    run(played, tmp_path / "map.svg")
    texts = ElementTree.parse(tmp_path / "map.svg").findall(".//{*}text")
    fonts = {node.text: node.get("font-family") for node in texts}
    assert fonts.pop("The <b>mill</b> & the ford").endswith("'Times New Roman', serif")
    assert all(re.fullmatch(r"('\w[\w -]*', )+sans-serif", stack) for stack in fonts.values())


def test_an_svg_is_vectors_and_names_stay_text(played, tmp_path):
    run(played, tmp_path / "map.svg")
    root = ElementTree.parse(tmp_path / "map.svg").getroot()
    texts = [node.text for node in root.findall(".//{*}text")]
    assert {"The <b>mill</b> & the ford", "Ilse"} <= set(texts)
    assert not root.findall(".//{*}image")


def test_the_gif_plays_and_shrinks_until_it_can_be_posted(played, tmp_path, monkeypatch):
    run(played, tmp_path / "full.gif")
    with Image.open(tmp_path / "full.gif") as full:
        assert (full.width, full.n_frames > 6) == (film.WIDTH, True)
    monkeypatch.setattr(film, "MOST_BYTES", most := (tmp_path / "full.gif").stat().st_size - 1)
    run(played, tmp_path / "small.gif")
    assert (tmp_path / "small.gif").stat().st_size <= most


def test_the_report_links_the_picture_beside_it(played, tmp_path):
    run(played, tmp_path / "my notes.md")
    assert "(my%20notes-map.png)" in (tmp_path / "my notes.md").read_text("utf-8")
    assert (tmp_path / "my notes-map.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("ending", [".yaml", ".json"])
@pytest.mark.parametrize(
    ("moment", "turn"), [(("--turn", 2), 2), (("--snapshot", "before the rush"), 1), (("--turn", 0), 0)]
)
def test_a_moment_opens_again_as_a_scenario(played, tmp_path, ending, moment, turn):
    assert run(played, tmp_path / f"state{ending}", *moment).exit_code == 0
    assert files.load(tmp_path / f"state{ending}").battle.header.turn == turn


@pytest.mark.parametrize(
    ("args", "code", "message"),
    [
        (("map.bmp",), 1, ".png, .svg"),
        (("map.png", "--turn", 99), 1, "no turn 99"),
        (("map.png", "--snapshot", "nope"), 1, "no snapshot"),
        (("map.png", "--turn", 1, "--snapshot", "x"), 2, "not both"),
        (("map.png", "--square", 2000), 1, "16,000 by 12,000"),
        (("nowhere/map.csv",), 1, "nowhere"),
        (("roster.xlsx", "--players"), 1, "no form for the players"),
        (("played.yaml",), 1, "lose its history"),
    ],
)
def test_a_bad_request_says_why_and_writes_nothing(played, tmp_path, args, code, message):
    before = played.read_bytes()
    result = run(played, tmp_path / args[0], *args[1:])
    assert (result.exit_code, message in result.stderr) == (code, True), result.stderr
    assert [path.name for path in tmp_path.glob("*.*")] == ["played.yaml"]
    assert played.read_bytes() == before


@pytest.mark.parametrize("ending", [".png", ".pdf", ".gif", ".md"])
def test_a_cancelled_export_writes_nothing(tmp_path, ending):
    def cancel(share):
        assert share < 1
        raise Cancelled

    with pytest.raises(Cancelled):
        export(Job(fight(skirmish(), 2).history, progress=cancel), tmp_path / f"out{ending}")
    assert not list(tmp_path.glob("out*"))


@pytest.mark.parametrize(
    ("file", "ending", "start"),
    [
        ("river-crossing", ".xlsx", b"PK"),
        ("kingdom-and-orcs", ".png", b"\x89PNG"),
        ("kingdom-and-orcs", ".pdf", b"%PDF"),
        ("kingdom-and-orcs", ".md", b"# The Kingdom"),
    ],
)
def test_workbooks_and_campaigns_export_too(tmp_path, file, ending, start):
    assert run(file, tmp_path / f"out{ending}", "--width", 600).exit_code == 0
    assert (tmp_path / f"out{ending}").read_bytes().startswith(start)


def everything(game, players=True, entry=None):
    """Every format's bytes. A PDF's random id and its clock are all that is left out."""
    found = {}
    for ending, kind in PUBLIC.items():
        job = Job(game.history, entry, players, width=500)
        data = kind.write(job)
        if ending == ".pdf":
            data = re.sub(rb'Date ?[(="].*|uuid:[-\w]+|/ID .*', b"", data)
        found[ending] = (data, job.beside)
    return found


@settings(max_examples=5)
@given(
    before=st.sampled_from(["pikes", "mage", "orcs", "ogre"]),
    at=st.sampled_from([[37, 37], [112, 112], [262, 112], [287, 262]]),
    extra=st.sampled_from(
        ["tags: [leader, medic]", "type: Hill Giant", "level: 9, spells: [cone of cold], tags: pc"]
    ),
    sides=st.integers(1, 3),
)
def test_nothing_leaks_into_the_players_exports(before, at, extra, sides):
    spy = f"      - {{id: spy, name: Spy, mo: 3, pd: 3, hidden: true, at: {at}, {extra}}}\n"
    secrets = (
        "plans: [{name: Trap, marks: [{kind: note, points: [[50, 50]], text: Now}]},"
        " {name: Open, hidden: false, marks: [{unit: spy, points: [[200, 20]]}]}]\n"
        "objectives: [{kind: destroy, side: %s, target: spy}]\nnotes: The spy waits."
    ) % ("Horde" if before in ("pikes", "mage") else "Crown")
    marker = f"      - {{id: {before},"
    game = files.parse(SKIRMISH.replace(marker, spy + marker) + secrets)
    without = files.parse(SKIRMISH + "plans: [{name: Open, hidden: false}]")
    for each in (game, without):
        each.do(Begin(seed=sides))
    try:
        for command in (
            SetSteps("spy", 2),
            AddEffect(("spy",), "Luck", 1),
            Place({"spy": (at[0], at[1] - 25)}),
        ):
            game.do(command)
    except Refused:
        assume(False)
    for each in (game, without):
        each.do(AddEffect(("pikes",), "Zeal", 1))
        fight(each, sides)
    game.do(Edit("units", "spy", {"name": "Renamed"}))
    assume(game.battle.units["spy"].hidden)
    ours, theirs = everything(game), everything(without)
    assert [ending for ending in PUBLIC if ours[ending] != theirs[ending]] == []


def test_an_earlier_moment_does_not_show_the_players_a_unit_hidden_since():
    spy = "      - {id: spy, name: Spy, mo: 3, pd: 3, at: [37, 37]}"
    game = skirmish(spy)
    game.do(Edit("units", "spy", {"hidden": True}))
    assert everything(game, entry=0) == everything(skirmish(), entry=0)


def test_the_gms_exports_do_show_a_hidden_unit():
    spy = "      - {id: spy, name: Spy, mo: 3, pd: 3, hidden: true, at: [37, 37]}"
    ours, theirs = everything(skirmish(spy), False), everything(skirmish(), False)
    assert [ending for ending in PUBLIC if ours[ending] == theirs[ending]] == []
