"""Random real clicks, keys, menus and undos must never raise, warn or damage what is open.

For a long run: WARBOARD_MONKEY=5000 python run.py test tests/ui/test_monkey.py
"""

import os
import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QColorDialog,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QWidget,
)

from tests.ui.driver import CTRL, LEFT, NONE, RIGHT, SHIFT
from warboard import files

MOVES = int(os.environ.get("WARBOARD_MONKEY", "150"))
SEED = os.environ.get("WARBOARD_MONKEY_SEED", "")
# These would close what is under test, or restyle every later test's window.
SPARED = {"quit", "close", "new", "open", "light", "full-screen"}
KEYS = [
    *"NNNFFSSEEV1234[]",
    "Esc",
    "Esc",
    "Return",
    "Left",
    "Up",
    "Del",
    "Ctrl+Z",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+A",
]
WORDS = ["", "2", "-1", "17", "0", "999", "orc", "30 orcs", "<b>&é龍", "a: b", "no"]


class Monkey:
    def __init__(self, gm, seed):
        self.gm, self.random = gm, random.Random(seed)
        self.page = gm.window.page
        self.depth = 0

    def somewhere(self):
        canvas, pick = self.gm.canvas, self.random
        tokens = list(getattr(canvas.view, "tokens", ()))
        if tokens and pick.random() < 0.55:
            pixel = self.gm.pixel(pick.choice(tokens))
            if pick.random() < 0.35:
                pixel += type(pixel)(pick.randint(-60, 60), pick.randint(-60, 60))
            if canvas.rect().contains(pixel):
                return canvas.camera.to_world(pixel)
        x, y, width, height = canvas.camera.seen.getRect()
        return x + pick.uniform(0.02, 0.98) * width, y + pick.uniform(0.02, 0.98) * height

    def meddle(self, parent):
        """Work one of a panel's or a dialog's controls."""
        kinds = QAbstractButton | QLineEdit | QComboBox | QAbstractSpinBox | QAbstractItemView
        controls = [
            w
            for w in parent.findChildren(QWidget)
            if isinstance(w, kinds) and w.isVisible() and w.isEnabled()
        ]
        if not controls:
            return
        control, pick = self.random.choice(controls), self.random
        if isinstance(control, QAbstractButton):
            QTest.mouseClick(control, LEFT)
        elif isinstance(control, QLineEdit):
            control.selectAll()
            control.insert(pick.choice(WORDS))
        elif isinstance(control, QAbstractItemView):
            spot = control.viewport().rect().center()
            QTest.mouseClick(control.viewport(), LEFT, NONE, spot * pick.random())
        else:
            QTest.keyClick(control, pick.choice([Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp]))

    def answer(self, dialog):
        self.gm.expect(self.answer)
        self.depth += 1
        for _ in range(self.random.randint(0, 5) if self.depth < 3 else 0):
            if dialog.isVisible():
                self.meddle(dialog)
        if dialog.isVisible() and self.depth < 3 and self.random.random() < 0.7:
            QTest.keyClick(dialog.focusWidget() or dialog, Qt.Key.Key_Return)
        self.depth -= 1

    def choose(self):
        page = self.gm.window.page
        page.table.refresh()
        offered = [
            action for id_, action in page.table.made.items() if id_ not in SPARED and action.isEnabled()
        ]
        self.random.choice(offered).trigger()

    def move(self):
        gm, pick = self.gm, self.random
        modifiers, roll = pick.choice([NONE] * 8 + [SHIFT, CTRL]), pick.random()
        if roll < 0.25:
            gm.click(self.somewhere(), modifiers)
        elif roll < 0.45:
            gm.drag(*(self.somewhere() for _ in range(pick.randint(2, 4))), modifiers=modifiers)
        elif roll < 0.48:
            gm.double_click(self.somewhere())
        elif roll < 0.52:
            gm.click(self.somewhere(), button=RIGHT)
        elif roll < 0.55:
            start, end = self.somewhere(), self.somewhere()
            gm.drag(start, end, release=False)
            gm.key(pick.choice(KEYS))
            if gm.window.page:
                gm.release(end)
        elif roll < 0.75:
            gm.key(pick.choice(KEYS))
        elif roll < 0.85:
            self.meddle(gm.window.page)
        else:
            self.choose()
        if menu := QApplication.activePopupWidget():
            offered = [action for action in menu.actions() if action.isEnabled() and action.text()]
            menu.close()
            if offered:
                pick.choice(offered).trigger()
        QApplication.processEvents()
        if gm.window.page is not self.page and (gm.window.page is None or pick.random() < 0.1):
            gm.window.show_page(self.page)


# A key pressed in mid-drag can move the camera, so that the button comes up outside the window.
@pytest.mark.qt_log_ignore("occurs outside target window", extend=True)
@pytest.mark.parametrize("name", ["river-crossing", "greywater-keep", "campaign"])
def test_a_monkey_does_no_damage(gm, name, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: ("", ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_, **__: ("", ""))
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_, **__: ([], ""))
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_, **__: QColor("teal"))
    monkeypatch.setattr("warboard.rules.commands.unit.new_seed", lambda: 11)
    page = gm.open(next(each.id for each in files.bundled() if name in (each.id, each.kind)))
    document, history = page.document, page.history
    start = history.world_at(0)
    monkey = Monkey(gm, f"{name}{SEED}")
    gm.expect(monkey.answer)
    for _ in range(MOVES):
        monkey.move()
    gm.answers.clear()
    for window in QApplication.topLevelWidgets():
        if window is not gm.window:
            window.close()

    assert len(history.entries) > 3
    files.save(document.game, tmp_path / "after.yaml")
    reopened = files.read(tmp_path / "after.yaml").game.history
    assert reopened.world == history.world
    assert reopened.world_at(0) == history.world_at(0) == start
