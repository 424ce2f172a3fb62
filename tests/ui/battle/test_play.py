"""Playing on the board, with real mouse and key events."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QMenu

from tests.ui.battle.playing import last_events, log, unit
from tests.ui.driver import RIGHT, press
from warboard.geometry.cells import cell_at, centre
from warboard.rules.combat.targeting import targets
from warboard.timeline import Edit
from warboard.ui.battle.play.hints import Hints
from warboard.ui.battle.play.turn_bar import ready_units


def card(gm):
    return {line.left: line.right for line in gm.board.tool._intent.card}


def test_the_field_battle_is_played_to_victory(gm):
    gm.open("river-crossing")
    header = gm.battle.header
    for _ in range(120):
        gm.key("S", "F")
        foes = [u for u in gm.battle.fighting() if u.side != header.acting and not u.hidden]
        if not header.over and ready_units(gm.board):
            gm.drag((2, 2), (gm.battle.map.size[0] - 2, gm.battle.map.size[1] - 2))
            lead = gm.board.selected[0].cell
            gm.click(
                min(foes, key=lambda u: abs(u.cell % 1024 - lead % 1024) + abs(u.cell - lead) // 1024).id
            )
            gm.key("F")
        if header.over:
            break
        gm.key("E")
        if header.over:
            break
    assert header.over
    assert len(header.winners) == 1
    assert f"Victory for {gm.battle.sides[header.winners[0]].name}" in log(gm)
    for window in QApplication.topLevelWidgets():
        if window is not gm.window:
            window.close()


def test_a_drag_moves_and_is_one_undo(gm, board):
    gm.drag("pikes", (130, 112), (162, 112))
    assert centre(unit(gm, "pikes").cell) == (162.5, 112.5)
    gm.key("Ctrl+Z")
    assert centre(unit(gm, "pikes").cell) == (112.5, 112.5)
    gm.key("Ctrl+Y")
    assert unit(gm, "pikes").spent == 2


@pytest.mark.parametrize(
    ("who", "to", "why"),
    [
        ("pikes", (262, 137), "Too far: that costs 3 Move"),
        ("horse", (112, 262), "cannot enter water"),
        ("pikes", (112, 137), "Spears already holds"),
        ("orcs", (237, 212), "It is Crown’s turn"),
    ],
)
def test_an_illegal_drop_goes_back_and_says_why(gm, board, who, to, why):
    before = gm.battle.copy()
    gm.drag(who, to)
    assert gm.battle == before
    assert why in gm.said


def test_esc_cancels_a_drag(gm, board):
    gm.drag("pikes", (162, 112), release=False)
    gm.key("Esc")
    gm.release((162, 112))
    assert unit(gm, "pikes").spent == 0


def test_hovering_shows_the_odds_and_one_click_attacks(gm, board):
    gm.click("bows")
    gm.hover("ogre")
    shown = card(gm)
    assert [shown[name] for name in ("Miss", "1 Step", "2 Steps", "3 Steps")] == ["50%", "25%", "25%", "0%"]
    gm.click("ogre")
    (event,) = last_events(gm)
    assert (event.what, event.bonus, event.against) == ("ranged", 7, 18)
    assert f"{event.face} + 7 = {event.face + 7} against 18" in log(gm)


def test_one_click_charges_with_the_odds_that_were_shown(gm, board):
    gm.click("horse")
    before = gm.battle.copy()
    gm.hover("orcs")
    assert card(gm)["charge"] == "+2 Offense"
    assert gm.battle == before
    gm.click("orcs")
    assert [event.kind for event in last_events(gm)][:2] == ["move", "attack"]
    assert last_events(gm)[1].modifiers == (("charge", 2, "offense"),)


def test_a_card_never_stretches_the_window(gm, board):
    for panel in ("Plans", "Log"):
        board.sidebar.open(panel)
        QApplication.processEvents()
    gm.click("mage")
    gm.qtbot.wait(30)
    assert gm.window.minimumSizeHint().height() < 680


def test_a_formation_marches_as_far_as_it_can_in_one_step(gm, board):
    gm.drag((90, 90), (140, 240))
    assert set(board.selection) == {"pikes", "spears", "horse"}
    entries = len(board.history.entries)
    gm.drag("pikes", (187, 112))
    assert [centre(unit(gm, id_).cell)[0] for id_ in ("pikes", "spears", "horse")] == [162.5, 162.5, 187.5]
    assert len(board.history.entries) == entries + 1


def test_twenty_units_in_contact_take_two_clicks(gm):
    def line(x):
        return ", ".join(f"{{type: Spears, steps: 9, at: [{x}, {12 + 25 * i}]}}" for i in range(20))

    sides = f"sides: [{{name: A, units: [{line(112)}]}}, {{name: B, units: [{line(137)}]}}]"
    board = gm.open(f"map: {{size: [300, 500]}}\ndials: {{initiative: fixed}}\n{sides}")
    gm.key("E")
    QApplication.processEvents()
    press(board, "Fight (20)")
    assert sum(event.kind == "attack" for event in last_events(gm)) == 20
    press(board, "End A")
    assert gm.battle.header.acting == "b"


def test_n_goes_round_the_units_that_can_act(gm, board):
    gm.key("S")
    seen = []
    for _ in range(5):
        gm.key("N")
        seen += board.selection
    assert seen == ["horse", "mage", "pikes", "spears", "horse"]


def test_the_keyboard_alone_moves_and_attacks(gm, board):
    gm.key("N", "N", "Right", "Right", "Right", "Return")
    assert unit(gm, "horse").cell == cell_at((187, 212))
    assert targets(gm.battle, unit(gm, "horse"), "melee")
    gm.key("Right", "Return")
    assert last_events(gm)[0].target == "orcs"


def test_the_right_click_menu_offers_what_applies(gm, board):
    gm.click("mage", button=RIGHT)
    menu = QApplication.activePopupWidget()
    assert isinstance(menu, QMenu)
    texts = [action.text() for action in menu.actions()]
    menu.close()
    assert "Cast Fireball" in texts
    assert "Rally" not in texts


def test_the_ruler_uses_the_rules_metric(gm, board):
    gm.key("R")
    gm.drag((12, 12), (112, 62))
    assert board.tool.reading == "125 yd · 2.5 Move"


def test_the_wheel_zooms_at_the_cursor(gm, board):
    pixel, scale = QPointF(gm.pixel("ogre")), gm.canvas.camera.scale
    wheel = QWheelEvent(
        pixel, pixel, QPoint(), QPoint(0, 240), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(gm.canvas.viewport(), wheel)
    assert gm.canvas.camera.scale > scale
    assert (QPointF(gm.pixel("ogre")) - pixel).manhattanLength() <= 3


def test_hints_go_as_they_are_followed_and_stay_gone(gm, board):
    coach = board.findChild(Hints)
    assert coach.strip.isVisible()
    gm.drag("mage", (187, 37))
    gm.key("3")
    gm.click((212, 62))
    gm.key("E")
    assert not coach.strip.isVisible()
    gm.expect("Don’t save")
    gm.open("hill-giants")
    assert not coach.strip.isVisible()


def test_a_name_is_never_markup_in_the_log(gm, board):
    board.do(Edit("units", "bows", {"name": "<h1>Bows</h1> & co"}))
    gm.key("S")
    assert "<h1>Bows</h1> & co: shot at" in log(gm)
