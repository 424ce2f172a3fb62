"""Snapshots, the replay, the summary, recovery and unexpected errors, in the real window."""

import sys

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from tests.files.examples import assert_same
from tests.reports.test_reports import LURKER, SKIRMISH, fight
from tests.ui.driver import LEFT, NONE, press
from warboard.document import Document, recoverable
from warboard.files.library import library
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.unit import EndTurn
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.players.projector import IN_A_WINDOW
from warboard.ui.shell import recovery
from warboard.ui.shell.errors import ErrorReporter

END = 8  # the entry in which the skirmish is won


@pytest.fixture
def board(gm):
    gm.window.show_document(Document(fight(SKIRMISH)))
    return gm.board


def typing(text, button="OK"):
    def answer(dialog):
        field = dialog.findChild(QLineEdit)
        field.selectAll()
        QTest.keyClicks(field, text)
        press(dialog, button)

    return answer


def click_picture(gm, name):
    panel = gm.board.sidebar.open("Snapshots")
    gm.qtbot.waitUntil(lambda: name in [stop.name for stop in panel.stops])
    item = panel.list.item([stop.name for stop in panel.stops].index(name))
    QTest.mouseClick(panel.list.viewport(), LEFT, NONE, panel.list.visualItemRect(item).center())
    return panel


def test_snapshots_and_turns_are_browsed_as_pictures(gm, board):
    gm.expect(typing("The <b>end"))
    gm.key("Ctrl+K")
    panel = click_picture(gm, "Turn 1")
    assert [stop.name for stop in panel.stops] == ["Set-up", "Turn 1", "Turn 2", "The <b>end"]
    gm.qtbot.waitUntil(lambda: len(panel.pictures) == 4)
    assert panel.pictures[1] != panel.pictures[END]
    assert "ogre" in gm.canvas.view.tokens
    gm.key("Esc")
    assert (board.history.head, board.locked) == (END, "")


def test_playing_on_from_a_moment_leaves_redo_and_then_keeps_both_lines_in_one_tree(gm, board):
    press(click_picture(gm, "Turn 2"), "Play on")
    assert (board.history.head, board.history.redoable.id) == (5, 6)
    press(click_picture(gm, "Turn 1"), "Play on")
    board.do(SetSteps("pikes", 1))
    panel = click_picture(gm, "Left behind")
    tree = [(stop.name, stop.depth) for stop in panel.stops]
    assert tree == [("Set-up", 0), ("Turn 1", 0), ("Turn 2", 1), ("Left behind", 1), ("Now", 0)]
    press(panel, "Play on")
    assert gm.battle == fight().battle
    assert click_picture(gm, "Latest").present == END


def test_the_summary_copies_the_players_recap_and_a_picture(gm):
    gm.window.show_document(Document(fight(SKIRMISH + LURKER)))
    gm.key("Ctrl+Z", "Shift+Y")
    card, clipboard = gm.board.findChild(SummaryCard), QApplication.clipboard()
    hidden = next(unit.name for unit in gm.battle.units.values() if unit.hidden)
    press(card, "Copy the recap")
    assert ("faced Horde" in clipboard.text(), hidden in clipboard.text()) == (True, False)
    press(card, "Copy as a picture")
    assert clipboard.image().width() == 1440
    clipboard.clear()


def test_a_line_left_by_undo_is_listed(gm, board):
    gm.key(*["Ctrl+Z"] * 3)
    board.do(EndTurn())
    click_picture(gm, "Left behind")
    assert gm.battle.header.over


def test_the_replay_steps_scrubs_and_changes_nothing(gm, board):
    gm.key("Y")
    replay = board.tool
    assert (board.history.head, replay.playing) == (1, True)
    heads = []
    for key in ("Right", "PgDown", "Left", "PgUp"):
        gm.key(key)
        heads.append(board.history.head)
    assert heads == [2, 5, 4, 1]
    QTest.mouseClick(replay.timeline, LEFT, NONE, QPoint(round(replay.timeline.x_of(6)), 14))
    assert (board.history.head, board.document.dirty) == (6, False)
    assert board.do(EndTurn()) is None
    assert "This is a replay" in gm.said
    gm.key("Esc")
    assert_same(board.game, fight())


def test_the_replay_plays_by_itself_on_the_projector_too(gm, board):
    projector = gm.window.features.projector
    projector.open(IN_A_WINDOW)
    gm.trigger("replay")
    assert "ogre" in projector.surface.view.tokens
    gm.qtbot.waitUntil(lambda: "ogre" not in projector.surface.view.tokens)
    press(board.tool.strip, "Play on from here")
    projector.close()
    assert (board.history.head, board.history.redoable.id, board.locked) == (2, 3, "")


def words(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel))


def test_victory_brings_the_summary_and_survivors_can_be_kept(gm, board):
    card = board.findChild(SummaryCard)
    gm.key("Ctrl+Z", "Ctrl+Y")
    gm.qtbot.waitUntil(card.isVisible)
    assert all(part in words(card) for part in ("Victory for Crown", "8 of 11 soldiers fell", "felled Ogre"))
    gm.key("Esc")
    assert not card.isVisible()
    gm.key("Shift+Y")
    gm.expect(typing("Veterans", "Keep"))
    press(card, "Keep survivors")
    assert [member.unit.count for member in library().armies["veterans"].members] == [1, 7]
    press(card, "Close")
    assert not card.isVisible()


def test_the_summary_on_the_players_screen_keeps_secrets(gm):
    game = fight(SKIRMISH + LURKER)
    game.undo()
    gm.window.show_document(Document(game))
    gm.trigger("projector")
    gm.trigger("summary")
    horde = gm.board.findChild(SummaryCard).summary.sides[1]
    gm.trigger("projector")
    assert [unit.name for unit in horde.units] == ["Ogre", "Orcs"]


@pytest.mark.parametrize(
    ("answer", "opens", "left"), [("Carry on", 1, 0), ("Not now", 0, 1), ("Discard", 0, 0)]
)
def test_the_next_start_offers_the_battle_back(gm, answer, opens, left):
    gm.qtbot.wait(1)  # past the offer that this window made at its own start
    lost = Document(fight())
    lost.history.undo()
    lost.close(keep_journal=True)
    gm.expect(*[answer] * (2 if answer == "Discard" else 1))
    recovery.offer_newest(gm.window)
    assert (gm.window.page is not None, len(recoverable())) == (opens, left)
    if opens:
        assert_same(gm.board.game, lost.game)
        assert gm.board.document.dirty


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_told_once_and_keeps_the_battle(gm, board, home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    ErrorReporter(gm.window)
    told = []
    gm.expect(lambda dialog: told.append(dialog.text()) or press(dialog, "Carry on"))
    for _ in range(2):
        QTimer.singleShot(0, board, lambda: 1 / 0)
        gm.qtbot.wait(60)
    assert "battle is still open" in told[0]
    assert "went wrong again" in gm.said
    assert (home / "errors.log").read_text(encoding="utf-8").count("ZeroDivisionError") == 1
    assert_same(board.game, fight())
