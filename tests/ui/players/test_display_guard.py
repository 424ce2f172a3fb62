"""The GM's windows, when they land on the players' display."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog

from tests.ui.driver import press
from warboard.editing.setup import RemoveUnits
from warboard.ui.players.display_guard import Cover
from warboard.ui.widgets.common import column, label


def display(name):
    return SimpleNamespace(
        name=lambda: name, model=str, serialNumber=str, availableGeometry=lambda: QRect(0, 0, 1600, 900)
    )


@pytest.fixture
def desk(gm, monkeypatch):
    """A laptop with the GM's window on it, and a projector."""
    gm.open("fireball-vs-ogres")
    laptop, wall = display("laptop"), display("wall")
    desk = SimpleNamespace(laptop=laptop, wall=wall, here=laptop, displays=[laptop, wall])
    monkeypatch.setattr(QGuiApplication, "screens", lambda: desk.displays)
    monkeypatch.setattr(gm.window, "screen", lambda: desk.here)
    monkeypatch.setattr(gm.window, "setScreen", lambda home: setattr(desk, "here", home))
    desk.guard = gm.window.features.projector.guard
    desk.guard.guard(wall)
    yield desk
    desk.guard.stop()


def seen(window):
    QApplication.processEvents()
    return window.grab().toImage()


@pytest.mark.parametrize("how", ["removed first", "moved first", "renamed"])
def test_when_the_lid_closes_nothing_of_the_battle_shows_and_no_key_plays(gm, desk, how):
    if how == "removed first":
        desk.displays = [desk.wall]
    elif how == "moved first":
        desk.here = desk.wall
    else:
        desk.displays = [desk.laptop]
        desk.laptop.name = lambda: "generic display"
    desk.guard.check()
    before, head = seen(gm.window), gm.board.history.head
    gm.key("E")
    assert gm.board.history.head == head
    gm.board.do(RemoveUnits(("wizard",)))
    assert seen(gm.window) == before


def test_dialogs_are_covered_too_whenever_they_open(gm, desk):
    dialogs = [QDialog(gm.window, windowTitle=name) for name in ("Spy", "Hag")]
    for dialog in dialogs:
        dialog.setLayout(column(label(dialog.windowTitle())))
        dialog.setFixedSize(400, 200)
    dialogs[0].show()
    desk.here = desk.wall
    desk.guard.check()
    dialogs[1].show()
    assert [(d.findChild(Cover).geometry(), d.windowTitle()) for d in dialogs] == [
        (QRect(0, 0, 400, 200), "warboard")
    ] * 2
    press(dialogs[1], "Show it here")
    assert ([dialog.windowTitle() for dialog in dialogs], gm.window.findChild(Cover)) == (
        ["Spy", "Hag"],
        None,
    )
    for dialog in dialogs:
        dialog.close()


def test_the_window_goes_home_when_the_lid_opens(gm, desk):
    desk.displays, desk.here = [desk.wall], desk.wall
    desk.guard.check()
    desk.displays.append(desk.laptop)
    desk.guard.display_added(desk.laptop)
    assert (desk.here, gm.window.findChild(Cover)) == (desk.laptop, None)


def test_losing_the_projector_covers_nothing(gm, desk):
    desk.displays = [desk.laptop]
    desk.guard.check()
    assert gm.window.findChild(Cover) is None
