import re

import pytest
from click.testing import CliRunner
from PySide6.QtGui import QPainter, QPdfWriter

from tests.views.battles import SKIRMISH, fight, skirmish
from warboard import files
from warboard.cli import main
from warboard.editing.map import Draw
from warboard.export import Job, briefing, pages
from warboard.export.page_breaks import fill_pages, height_of
from warboard.export.pages import Column, Pages
from warboard.export.poster import BattleChart
from warboard.export.stills import memory_file
from warboard.forecast import quick
from warboard.model import Fire, Fog
from warboard.render import ink
from warboard.render.ink import Style
from warboard.views import look

pytestmark = pytest.mark.usefixtures("qapp")
STORY = """
briefing: Hold the mill.
notes: The miller is a traitor.
objectives:
  - {kind: protect, side: Crown, name: Keep Ilse alive, target: mage, score: 2}
  - {kind: destroy, side: Horde, name: Break the pikes, target: pikes, score: 1, secret: true}
triggers:
  - name: The dam
    when: {turn: 3}
    then: {say: Far up the valley there is a crack like thunder and the river begins to rise.}
plans:
  - {name: Ours, side: Crown, marks: [{unit: bows, text: To the wall, points: [[137, 237]]}]}
  - {name: Theirs, side: Horde, shown: false, marks: [{unit: ogre, text: Go round, points: [[262, 237]]}]}
"""
BRAN = "      - {id: bran, name: Bran, class: fighter, level: 5, at: [137, 137]}\n  - name: Horde"


def adventure():
    return files.parse(SKIRMISH.replace("  - name: Horde", BRAN) + STORY)


@pytest.fixture
def written(monkeypatch):
    written = []
    monkeypatch.setattr(Pages, "write", lambda self, box, text, *_, **__: written.append(text))
    monkeypatch.setattr(Pages, "paragraph", lambda self, text, *_, **__: written.append(text))
    return written


def test_the_briefing_of_a_siege_lists_its_walls_and_marches(written, monkeypatch):
    tags = []
    monkeypatch.setattr(ink, "pill", lambda painter, at, text, *_, **__: tags.append(text))
    plan = "plans: [{name: One, marks: [{unit: bows, points: [[137, 237]]}]}]"
    briefing.pdf(Job(skirmish(plan, begin=False).history))
    rows = [written[i - 1 : i + 4] for i, text in enumerate(written) if text == "The wall"]
    assert rows == [["1", "The wall", "B6", "18", "18"], ["2", "The wall", "B5", "18", "18"]]
    assert [tag for tag in tags if tag.isdigit()][:2] == ["1", "2"]
    assert any(re.fullmatch(r"•  Bows to C5, turn \d", line) for line in written)


def test_the_players_briefing_lists_no_section_under_fog(written):
    game = skirmish()
    game.do(Draw(Fog(points=((75, 265),), width=50)))
    briefing.pdf(Job(game.history, players=True))
    assert [written[i + 1] for i, text in enumerate(written) if text == "The wall"] == ["B5"]


def text_of(written, game, **options):
    written.clear()
    briefing.pdf(Job(game.history, **options))
    return "\n".join(written)


def test_the_players_are_told_their_own_business_and_none_of_the_gms(written):
    text = text_of(written, adventure(), players=True)
    for words in (
        "Hold the mill.",
        "Keep Ilse alive",
        "To the wall: Bows",
        "Action Surge",
        "Fireball",
        "Morale",
    ):
        assert words in text
    for words in ("traitor", "Break the pikes", "The dam", "Go round", "Forecast", "?"):
        assert words not in text


def test_the_gms_copy_adds_the_triggers_with_all_their_words_and_every_phase(written):
    text = text_of(written, adventure())
    for words in ("traitor", "Break the pikes", "The dam", "the river begins to rise.", "Go round"):
        assert words in text


def test_a_battle_that_has_only_rolled_initiative_is_briefed_and_not_reported(written):
    assert "Losses" not in text_of(written, skirmish())
    assert "Losses" in text_of(written, fight(skirmish(), 2))


def test_the_command_puts_a_forecast_in_the_gms_copy(written, tmp_path):
    (tmp_path / "mill.yaml").write_text(SKIRMISH, "utf-8")
    args = ["export", str(tmp_path / "mill.yaml"), str(tmp_path / "gm.pdf"), "--forecast", "1"]
    assert CliRunner().invoke(main, args).exit_code == 0
    assert "From 1 run" in written


def test_a_quick_forecast_gives_up_when_its_time_is_over(monkeypatch):
    monkeypatch.setattr(quick, "SECONDS", 0)
    assert quick.quick_forecast(skirmish().battle) is None


@pytest.mark.parametrize("players", [False, True])
@pytest.mark.parametrize("name", ["greywater-keep", "dragon-assault", "giant-vs-pikes", "river-crossing", ""])
def test_no_page_is_nearly_empty(monkeypatch, name, players):
    fills = []

    def finish(self, progress):
        fills.extend(height_of(page) / self.length for page in pages.even_pages(self.blocks, self.length))

    monkeypatch.setattr(Pages, "finish", finish)
    game = files.load(next(b.path for b in files.bundled() if b.id == name)) if name else adventure()
    briefing.pdf(Job(game.history, players=players))
    assert 0.33 < min(fills) <= max(fills) <= 1


@pytest.mark.parametrize(("rows", "fit", "split"), [(4, 2, [4]), (30, 10, [10, 20]), (30, 29, [27, 3])])
def test_a_short_table_stays_whole_and_a_long_one_strands_no_row(written, rows, fit, split):
    file = memory_file()
    writer = QPdfWriter(file)
    with QPainter(writer) as painter:
        paper = Pages(writer, painter, "")
        paper.blocks.append(pages.Block(paper.length - 15 * (fit + 1) - 1, lambda box: None))
        paper.table([Column("|")], [["x"]] * rows)
        for block in (block for page in fill_pages(paper.blocks, paper.length) for block in page):
            block.paint(ink.square(painter.window().center().toPointF(), 100))
    assert [part.count("x") for part in "".join(written).split("|")[1:]] == split


def test_a_legend_has_fire_and_height_only_where_the_map_does():
    def keys(battle):
        return {name for name, _ in BattleChart(look(battle)).legend(Style())}

    battle = skirmish().battle
    plain = keys(battle)
    battle.assign(next(iter(battle.zones.values())), "height", 2)
    battle.insert(Fire(id="fire", cell=0))
    assert keys(battle) - plain == {"On fire", "High ground, with its levels"}
