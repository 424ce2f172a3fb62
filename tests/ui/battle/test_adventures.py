"""What a GM meets in running the two long adventures."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.battle.playing import log
from tests.ui.battle.test_heroes import typed
from tests.ui.driver import LEFT, press
from warboard.rules.commands.gm import Place
from warboard.rules.commands.unit import Begin, Cast, EndTurn
from warboard.ui.battle.story.goals import GoalBars
from warboard.ui.battle.story.read_aloud import ReadAloudCard


def test_a_click_on_a_plan_shows_it_alone_without_adopting_it(gm):
    phases = gm.open("kestrel-crag").sidebar.open("Plans").phases
    gm.qtbot.wait(1)
    QTest.mouseClick(phases.viewport(), LEFT, pos=phases.visualItemRect(phases.topLevelItem(2)).center())
    plans = gm.battle.plans.values()
    gm.qtbot.waitUntil(lambda: [plan.name for plan in plans if plan.shown] == ["Ladders"])
    assert [plan.name for plan in plans if plan.adopted] == ["The gate"]
    assert phases.currentItem().checkState(0) == Qt.CheckState.Checked


def test_play_begins_at_the_log_with_the_words_beside_the_map(gm):
    board = gm.open("long-night")
    board.sidebar.open("Story")
    board.do(Begin())
    card = board.findChild(ReadAloudCard)
    assert board.sidebar.current == "Log"
    assert card.isVisible() and card.parent() is board.sidebar
    assert board.sidebar.rect().contains(card.geometry())
    board.set_players_watching(True)
    assert card.isVisible() and card.parent() is board.canvas


def test_goals_keep_their_worth_when_room_is_short(gm):
    board = gm.open("long-night")
    board.do(Begin())
    host = board.findChild(GoalBars).lines[0]
    assert host.words(1)[:2] == ["Take the bailey · 1 pt", "Break the keep gate · 2 pt"]


def test_a_deed_asks_for_what_is_in_reach(gm):
    board = gm.open("kestrel-crag")
    board.do(Begin())
    press(board.findChild(ReadAloudCard), "Done")
    for keys, said in (
        ("sab\n20\n", "Sabotage: click a gate or a wall."),
        ("par\n20\n", "Parley: click an enemy. None is in reach, but you may allow it."),
    ):
        board.select(["wren"])
        gm.expect(typed(keys))
        gm.trigger("deed")
        assert gm.said == said


def test_the_log_names_a_spell_once_for_each_blow_and_no_more(gm):
    board = gm.open("long-night")
    for command in (Begin(1), Place({"ram": (237, 137)}), EndTurn()):
        board.do(command)
    board.do(Cast("ilse", "scorching-ray", targets=("ram",)))
    told = log(gm)
    assert told.count("Ilse: Scorching Ray") == told.count("Ilse: Scorching Ray on Ram") > 0
