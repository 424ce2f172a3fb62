"""The window: the start screen, files, menus and help."""

import errno
import os
import subprocess
import sys
import threading
from collections import Counter

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from tests.benchmarks.harness import crowd
from tests.ui.driver import LEFT
from warboard import files
from warboard.document import Document
from warboard.rules.game import Game
from warboard.ui.shell.start import length_in_words
from warboard.ui.widgets import keys, theme
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.progress import ProgressNotice, in_background


@pytest.fixture
def save_to(monkeypatch):
    def choose(path):
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        return path

    return choose


def test_a_ready_battle_opens_from_its_picture_ready_to_play(gm):
    card = next(card for card in gm.window.start.cards if not card.ready.minutes)
    gm.qtbot.waitUntil(lambda: card.picture is not None, timeout=30_000)
    QTest.mouseClick(card, LEFT)
    assert gm.battle.header.acting
    assert not gm.window.isWindowModified()


def test_the_adventures_lead_the_start_screen_larger_and_the_raid_first(gm):
    cards = gm.window.start.cards
    adventures = [card for card in cards if card.ready.minutes]
    battle = cards[len(adventures)]
    assert (cards[0].ready.id, cards[0].ready.minutes) == ("dragons-raid", 30)
    assert all(card.y() < battle.y() and card.width() > battle.width() for card in adventures)
    assert "egg" not in cards[0].toolTip()
    assert [length_in_words(n) for n in (30, 45, 120, 150)] == [
        "Half an hour",
        "45 minutes",
        "2 hours",
        "2½ hours",
    ]


def test_a_save_reopens_with_its_undo_history(gm, tmp_path, save_to):
    gm.open("river-crossing")
    start = gm.battle.copy()
    gm.key("S", "E")
    path = save_to(tmp_path / "ford")
    gm.key("Ctrl+S", "Ctrl+W")
    assert gm.window.page is None
    gm.open(path.with_suffix(".yaml"))
    while gm.board.history.head > 1:
        gm.key("Ctrl+Z")
    assert gm.battle == start


def test_a_failed_save_stays_on_the_page(gm, tmp_path, save_to):
    board = gm.open("river-crossing")
    gm.key("E")
    (tmp_path / "file").touch()
    save_to(tmp_path / "file" / "battle.yaml")
    gm.expect("Cancel")
    gm.key("Ctrl+S")
    assert board.alarm.isVisible()
    assert "was NOT saved" in board.alarm.text()
    save_to(tmp_path / "battle.yaml")
    gm.key("Ctrl+S")
    assert not board.alarm.isVisible()


@pytest.fixture
def saved(gm, tmp_path, save_to):
    """The path of the open battle, which has just been saved."""
    gm.open("hill-giants")
    path = save_to(tmp_path / "giants.yaml")
    gm.key("Ctrl+S")
    return path


@pytest.mark.parametrize(("answer", "turns_kept"), [("Save", 1), ("Don’t save", 0)])
def test_opening_the_open_file_again_shows_what_is_in_it_after_the_question(gm, saved, answer, turns_kept):
    head = gm.board.history.head
    gm.key("E")
    gm.expect(answer)
    gm.open(saved)
    assert (gm.board.history.head, gm.board.saved.text()) == (head + turns_kept, "saved")
    gm.key("Ctrl+S")
    assert files.load(saved).history.head == head + turns_kept


def test_quitting_asks_if_the_file_has_been_deleted(gm, saved):
    battle = gm.battle.copy()
    saved.unlink()
    gm.expect("Cancel")
    assert not gm.window.close()
    assert "is gone" in gm.board.alarm.text()
    gm.expect("Save")
    assert gm.window.close()
    assert files.load(saved).battle == battle


def test_closing_keeps_both_if_the_file_has_been_replaced(gm, saved, save_to):
    saved.write_text("someone else's work")
    other = save_to(saved.with_stem("mine"))
    gm.expect("Save")
    gm.key("Ctrl+W")
    assert (saved.read_text(), other.exists(), gm.window.page) == ("someone else's work", True, None)


def test_the_red_bar_is_up_exactly_while_the_journal_fails(gm, saved, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("warboard.document.document.RETRY_SECONDS", 0)
    with monkeypatch.context() as patch:
        patch.setattr("warboard.document.journal.write_atomic", full)
        gm.key("E", "Ctrl+S")
        assert (gm.board.saved.text(), gm.board.alarm.isVisible()) == ("saved", True)
    gm.window.journal_timer.setInterval(1)
    gm.qtbot.waitUntil(gm.board.alarm.isHidden)


def test_slow_work_shows_a_notice_and_the_window_lives_meanwhile(gm):
    def showing():
        return any(notice.isVisible() for notice in gm.window.findChildren(ProgressNotice))

    seen, timer = threading.Event(), QTimer(gm.window, interval=5)
    timer.timeout.connect(lambda: showing() and seen.set())
    timer.start()
    assert in_background(gm.window, "Working…", lambda: seen.wait(20))
    assert not showing()


@pytest.mark.parametrize(("units", "notice"), [(20, False), (220, True)])
def test_a_vast_battle_says_that_it_is_working_before_it_starts(gm, units, notice):
    gm.window.show_document(Document(Game(crowd(units))))
    gm.qtbot.waitUntil(gm.window.working.isHidden)
    seen = []
    gm.board.changed.connect(lambda _: seen.append(gm.window.working.isVisible()))
    gm.key("E")
    assert seen == [notice]
    gm.qtbot.waitUntil(gm.window.working.isHidden)


@pytest.mark.parametrize("action", ["Duplicate", "Fall back", "Field of fire and dead ground"])
def test_long_work_on_a_vast_battle_moves_the_bar(gm, monkeypatch, action):
    monkeypatch.setattr("warboard.ui.widgets.progress._BETWEEN_PAINTS", 0)
    gm.window.show_document(Document(Game(crowd(220))))
    gm.key("E")
    gm.board.select(unit.id for unit in gm.battle.fighting("crown"))
    shown = []
    gm.window.working.bar.valueChanged.connect(shown.append)
    gm.board.table[next(row.id for row in gm.board.table.rows() if row.text == action)].trigger()
    assert shown == sorted(shown)
    assert 0 < shown[-1] < 100


def test_an_action_is_withheld_from_the_players_unless_it_says_otherwise(gm):
    board = gm.open("hill-giants")
    board.add_actions(Action("new", "Unit", "New", print), Action("safe", "Unit", "Safe", print, public=True))
    gm.key("F5")
    assert (board.table["new"].isEnabled(), board.table["safe"].isEnabled()) == (False, True)
    gm.key("F5")
    assert board.table["new"].isEnabled()


def test_unsaved_changes_are_not_dropped_unasked(gm):
    gm.open("river-crossing")
    gm.key("E")
    gm.expect("Cancel")
    gm.open("hill-giants")
    assert "Alder" in gm.battle.header.name
    gm.expect("Don’t save")
    gm.open("hill-giants")
    assert "Giants" in gm.battle.header.name


def test_a_broken_file_lists_its_problems_and_leaves_the_battle(gm, tmp_path):
    gm.open("river-crossing")
    before, listed = gm.battle.copy(), []
    path = tmp_path / "broken.yaml"
    path.write_text(
        "map: {size: [100, 100]}\nsides:\n  - name: A\n    units:\n"
        "      - {type: Orc, at: [12, 12], tags: [brase]}\n      - {type: Orc, at: [900, 12]}\n"
    )
    gm.expect(lambda dialog: listed.append(dialog.findChild(QPlainTextEdit).toPlainText()))
    gm.open(path)
    assert "Line 5" in listed[0] and "brace" in listed[0] and "Line 6" in listed[0]
    assert gm.battle == before


def test_a_dropped_file_opens(gm):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(files.locate("hill-giants")))])
    gm.window.dropEvent(QDropEvent(QPointF(600, 300), Qt.CopyAction, data, LEFT, Qt.NoModifier))
    assert "Giants" in gm.battle.header.name


@pytest.mark.parametrize("kind", ["battle", "campaign"])
def test_every_action_is_in_a_menu_and_no_key_means_two_things(gm, kind):
    page = gm.open(next(each.id for each in files.bundled() if each.kind == kind))
    actions = [*gm.window.table.made.values(), *page.table.made.values()]

    def listed(menu):
        for action in menu.actions():
            yield from listed(action.menu()) if action.menu() else [action]

    assert set(actions) <= set(listed(gm.window.menuBar()))
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []


def test_controls_have_names_and_fit_a_small_screen(gm):
    board = gm.open("greywater-keep")
    board.select([max(gm.battle.units.values(), key=lambda unit: len(unit.spells)).id])
    for tab in range(board.sidebar.tabs.count()):
        board.sidebar.tabs.setCurrentIndex(tab)
        QApplication.processEvents()
        least = gm.window.minimumSizeHint()
        assert least.width() <= 1280 and least.height() <= 660, board.sidebar.current
        for control in board.findChildren(QWidget):
            own = not isinstance(control.parent(), QAbstractSpinBox | QComboBox | QLineEdit)
            if control.isVisible() and own and isinstance(control, QAbstractButton | QLineEdit | QComboBox):
                named = control.accessibleName() or (isinstance(control, QAbstractButton) and control.text())
                assert named, f"{control} in {board.sidebar.current}"


def test_help_is_one_key_away(gm):
    gm.open("river-crossing")
    gm.key("F1")
    helper = gm.window.help.window
    assert "Fight every melee" in helper.topics["Keys"].toPlainText()
    assert "Margin" in helper.topics["Rules"].toPlainText()
    manual = helper.topics["Manual"]
    manual.setSource(QUrl("units.md"))
    assert "Hit Dice" in manual.toPlainText()
    helper.close()


def test_the_light_look_is_remembered(gm):
    from warboard.document import settings

    gm.open("river-crossing")
    gm.trigger("light")
    assert gm.window.palette().window().color().lightness() > 200
    assert settings.get("look", "") == "light"
    gm.trigger("light")
    assert theme.current is theme.LOOKS["dark"]


def test_the_keys_that_macos_takes_have_others_there(monkeypatch):
    monkeypatch.setattr(keys, "MACOS", True)
    found = [key.toString() for key in keys.shortcuts("Ctrl+Tab | F11 | Ctrl+Z")]
    assert found == ["Meta+Tab", "Meta+Ctrl+F", "Ctrl+Z"]


def test_the_start_screen_needs_no_engine():
    script = (
        "import sys; from warboard.ui.app import MainWindow, application\n"
        "app, window = application(), MainWindow(); window.show(); app.processEvents()\n"
        "print([name for name in ('numpy', 'shapely', 'warboard.model') if name in sys.modules])"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[]"
