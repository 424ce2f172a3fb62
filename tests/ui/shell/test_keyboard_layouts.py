"""Shortcuts on Russian and French keyboards, with the codes that each system sends."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.ui.driver import CTRL, NONE, SHIFT
from warboard.ui.widgets.keyboard_layouts import translated

ALT = Qt.KeyboardModifier.AltModifier
# A key's place on a US keyboard: its X11 keycode, Windows scan code and macOS virtual key.
PLACES = {
    "1": (10, 0x02, 0x12),
    "2": (11, 0x03, 0x13),
    "6": (15, 0x07, 0x16),
    "Q": (24, 0x10, 0x0C),
    "E": (26, 0x12, 0x0E),
    "R": (27, 0x13, 0x0F),
    "]": (35, 0x1B, 0x1E),
    "A": (38, 0x1E, 0x00),
    "L": (46, 0x26, 0x25),
    "Z": (52, 0x2C, 0x06),
    "M": (58, 0x32, 0x2E),
}


def event(place, text, modifiers=NONE, platform="xcb", kind=QEvent.Type.KeyPress):
    x11, windows, mac = PLACES[place]
    scan, virtual = {"xcb": (x11, 0), "windows": (windows, 0), "cocoa": (0, mac)}[platform]
    return QKeyEvent(kind, ord(text.upper()), modifiers, scan, virtual, 0, text)


def press(gm, *key):
    gm.refocus()
    QApplication.sendEvent(gm.window.windowHandle(), event(*key))


@pytest.mark.parametrize("platform", ["xcb", "windows", "cocoa"])
def test_other_scripts_and_the_digit_row_go_by_place_and_latin_letters_as_printed(platform):
    cases = [
        ("Z", "я", CTRL, "Z"),
        ("A", "ф", NONE, "A"),
        ("E", "У", SHIFT, "E"),
        ("]", "ъ", NONE, "]"),
        ("L", "λ", NONE, "L"),
        ("2", "é", NONE, "2"),
        ("1", "&", CTRL, "1"),
        ("6", "-", NONE, "6"),
        ("6", "-", CTRL, ""),
        ("1", "!", SHIFT, ""),
        ("1", "1", NONE, ""),
        ("Q", "a", NONE, ""),
        ("M", ",", NONE, ""),
        ("2", "~", CTRL | ALT, ""),
    ]
    assert [translated(event(*case[:3], platform), platform) for case in cases] == [c[3] for c in cases]


def test_a_russian_keyboard_plays_undoes_and_still_types(gm):
    board = gm.open("hill-giants")
    first = gm.battle.header.acting
    press(gm, "E", "у")
    assert board.history.head == 2
    press(gm, "Z", "я", CTRL)
    assert (board.history.head, gm.battle.header.acting) == (1, first)
    press(gm, "L", "д")
    press(gm, "E", "у")
    assert (QApplication.focusWidget().text(), board.history.head) == ("у", 1)


def test_a_tools_own_key_outranks_the_shortcut_in_russian_too(gm):
    board = gm.open("hill-giants")
    board.sidebar.open("Library").offer("Orc")
    placing = board.tool
    press(gm, "R", "к")
    assert board.tool is placing is not board.default_tool
    gm.key("Esc")
    press(gm, "R", "к")
    assert board.table["ruler"].isChecked()


def test_a_french_keyboard_picks_an_attack_without_shift(gm):
    board = gm.open("fireball-vs-ogres")
    board.select(["wizard"])
    press(gm, "2", "é")
    assert board.tool.using == "magic"
