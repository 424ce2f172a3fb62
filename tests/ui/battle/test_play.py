"""Playing on the board, with real mouse and key events."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QMenu, QSpinBox

from tests.ui.driver import CTRL, RIGHT, SHIFT, press
from warboard.geometry.cells import cell_at, centre
from warboard.rules.combat.targeting import targets
from warboard.rules.hit_points import hit_points_left
from warboard.rules.status import steps_left
from warboard.timeline import Edit
from warboard.ui.battle.play.ability_button import AbilityButton
from warboard.ui.battle.play.aim_template import SpellTool
from warboard.ui.battle.play.hints import Hints
from warboard.ui.battle.play.turn_bar import ready_units

FIELD = """
name: Field
seed: 7
dials: {initiative: fixed}
map:
  size: [500, 300]
  zones: [{kind: water, points: [[0, 250], [500, 250], [500, 300], [0, 300]]}]
sides:
  - name: Crown
    units:
      - {id: pikes, name: Pikes, type: Veteran Pikeman, at: [112, 112]}
      - {id: spears, name: Spears, type: Veteran Pikeman, at: [112, 137]}
      - {id: bows, name: Bows, type: Bows, at: [62, 62]}
      - {id: horse, name: Horse, type: Heavy Horse, at: [112, 212]}
      - {id: mage, name: Mage, level: 9, mgo: 15, hp: 40, tags: hero, at: [162, 62],
         spells: [fireball, wall of fire, bless]}
  - name: Horde
    units:
      - {id: ogre, name: Ogre, type: Ogre, at: [212, 62]}
      - {id: brute, name: Brute, type: Ogre, at: [212, 87]}
      - {id: orcs, name: Orcs, type: Orc, at: [212, 212]}
      - {id: far, name: Far, type: Orc, at: [462, 37]}
"""


@pytest.fixture
def board(gm):
    page = gm.open(FIELD)
    gm.key("E")
    return page


def unit(gm, id_):
    return gm.battle.units[id_]


def last_events(gm):
    return gm.board.history.undoable.events


def log(gm):
    QApplication.processEvents()
    return gm.board.sidebar.open("Log").toPlainText()


def typing(text):
    def answer(dialog):
        QTest.keyClicks(dialog.focusWidget(), text)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    return answer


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


def test_a_roll_can_be_typed_cancelled_or_rolled_again(gm, board):
    gm.click("bows")
    gm.expect("Cancel")
    gm.click("ogre", CTRL)
    assert not unit(gm, "bows").acted
    gm.expect(typing("16"))
    gm.click("ogre", CTRL)
    assert (last_events(gm)[0].face, unit(gm, "ogre").lost) == (16, 2)
    gm.expect("3")
    gm.key("Ctrl+Shift+R")
    assert (last_events(gm)[0].face, unit(gm, "ogre").lost) == (3, 0)


def test_undo_is_no_reroll_but_the_gm_can_ask_for_one(gm, board):
    gm.click("bows")
    gm.click("ogre")
    face = last_events(gm)[0].face
    gm.key("Ctrl+Z")
    gm.click("ogre")
    assert last_events(gm)[0].face == face
    faces = set()
    for _ in range(4):
        gm.key("Ctrl+R")
        faces.add(last_events(gm)[1].face)
    assert len(faces) > 1
    assert "The GM has the dice rolled again" in log(gm)


def test_a_unit_set_to_ask_types_its_morale(gm, board):
    gm.click("ogre")
    gm.trigger("asks")
    gm.expect(typing("2"))
    gm.key("-")
    gm.key("E")
    gm.expect(typing("1"))
    unit(gm, "ogre").quality = "militia"
    gm.key("E")
    assert unit(gm, "ogre").fate == "routed"


def test_a_fireball_on_an_edge_catches_two_and_warns_of_friends(gm, board):
    gm.click("mage")
    QApplication.processEvents()
    QTest.mouseClick(
        next(b for b in board.findChildren(AbilityButton) if b.text() == "Fireball"), Qt.LeftButton
    )
    gm.hover((125, 112))
    assert board.tool.card[-1].left == "Friends caught: Pikes"
    gm.click((212, 75))
    assert {event.target for event in last_events(gm) if event.kind == "attack"} == {"ogre", "brute"}
    assert board.tool is board.default_tool


def test_a_caster_steps_into_range(gm, board):
    gm.click("mage")
    gm.key("3")
    gm.hover((237, 12))
    assert "move and cast" in board.hint.text()
    gm.click((237, 12))
    assert [event.kind for event in last_events(gm)] == ["move", "cast"]


def test_a_caster_steps_up_to_catch_an_enemy_in_a_cone(gm):
    gm.open(FIELD.replace("fireball, wall of fire", "fear").replace("212, 62", "237, 62"))
    gm.key("E")
    gm.click("mage")
    gm.key("3")
    gm.hover("ogre")
    assert ("Ogre", "75 / 20 / 5%") in [(line.left, line.right) for line in gm.board.tool.card]
    gm.click("ogre")
    assert [event.kind for event in last_events(gm)][:3] == ["move", "cast", "morale"]


def test_a_caster_steps_up_to_a_friend_and_enter_casts_on_those_picked(gm, board):
    gm.click("mage")
    gm.key("5")
    gm.click("spears")
    gm.key("Return")
    assert [event.kind for event in last_events(gm)] == ["move", "cast", "effect"]
    assert next(iter(gm.battle.effects.values())).units == ("spears",)


def test_each_typed_die_is_told_what_the_last_one_did(gm, board):
    def second(prompt):
        assert prompt.recap.text().endswith("Devastating blow: 3 Steps, destroyed")
        press(prompt, "20")

    gm.click("mage")
    gm.key("3")
    gm.expect("20", second)
    gm.click((212, 75), CTRL)
    assert unit(gm, "brute").fate == "destroyed"


def test_a_card_never_stretches_the_window(gm, board):
    for panel in ("Plans", "Log"):
        board.sidebar.open(panel)
        QApplication.processEvents()
    gm.click("mage")
    gm.qtbot.wait(30)
    assert gm.window.minimumSizeHint().height() < 680


def test_a_wall_spell_turns(gm, board):
    gm.click("mage")
    gm.key("4")
    assert isinstance(board.tool, SpellTool)
    gm.hover((187, 62))
    gm.key(*"]" * 6)
    gm.click((187, 62))
    (a, b) = next(iter(gm.battle.effects.values())).points
    assert a[1] == pytest.approx(b[1])
    assert abs(a[0] - b[0]) == pytest.approx(40)


def test_bless_is_cast_on_the_units_picked(gm, board):
    gm.drag("mage", (137, 112))
    gm.key("5")
    gm.click("pikes")
    gm.click("spears")
    press(board.options, "Cast")
    assert next(iter(gm.battle.effects.values())).units == ("pikes", "spears")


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


def test_the_gm_overrules_and_the_log_says_so(gm, board):
    gm.drag("far", (312, 137), modifiers=SHIFT)
    gm.expect(typing("2"))
    gm.key("-")
    assert steps_left(gm.battle, unit(gm, "far")) == 1
    gm.trigger("rout")
    board.select(["far"])
    gm.trigger("rally")

    def tick_fearless(dialog):
        next(box for box in dialog.findChildren(QCheckBox) if box.text() == "fearless").click()
        press(dialog, "OK")

    gm.expect(tick_fearless, typing("3"), typing("Muddy"))
    for action in ("tags", "one-off", "effect", "duplicate", "delete"):
        gm.trigger(action)
    told = log(gm)
    for ruling in (
        "moves Far to G3",
        "sets Far to 1 of 3 Steps",
        "routs Far",
        "rallies Far",
        "tags +fearless",
        "+3 on its next attack",
        "lays Muddy on Far",
        "adds Far 2 to Horde",
        "removes Far 2",
    ):
        assert ruling in told


def test_a_heros_loss_can_be_typed_in_hit_points(gm, board):
    gm.click("mage")
    gm.expect(typing("20 hp"))
    gm.key("-")
    assert steps_left(gm.battle, unit(gm, "mage")) == 2


def test_wounds_of_less_than_a_step_add_up(gm, board):
    gm.click("mage")
    lefts = []
    for _ in range(3):
        gm.expect(typing("4 hp"))
        gm.key("-")
        lefts.append(steps_left(gm.battle, unit(gm, "mage")))
    assert (lefts, hit_points_left(gm.battle, unit(gm, "mage"))) == ([4, 4, 3], 28)
    gm.expect(typing("1"))
    gm.key("-")
    assert hit_points_left(gm.battle, unit(gm, "mage")) == 20


def test_a_keg_of_powder_from_nobody(gm, board):
    def fill(dialog):
        dialog.findChild(QLineEdit).setText("Keg")
        dialog.findChild(QSpinBox).setValue(40)
        press(dialog, "Aim")

    gm.expect(fill)
    gm.key("I")
    gm.click((112, 125))
    assert {unit(gm, "pikes").fate, unit(gm, "spears").fate} == {"destroyed"}
    assert "Keg on Pikes" in log(gm)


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


def test_in_set_up_units_go_anywhere_and_sides_and_dials_change(gm):
    board = gm.open(FIELD)
    gm.drag("pikes", (412, 187))
    assert unit(gm, "pikes").cell == cell_at((412, 187))

    def add_side(dialog):
        press(dialog, "Add a side")
        dialog.rows[2].name.setText("Elves & <b>Ents</b>")
        for index in (0, 2):
            dialog.rows[index].team.setCurrentIndex(1)
        press(dialog, "OK")

    def bloodier(dialog):
        press(dialog, "Bloodier")
        press(dialog, "OK")

    gm.expect(add_side, bloodier)
    gm.trigger("sides")
    gm.trigger("dials")
    *_, elves = gm.battle.sides.values()
    assert (elves.name, gm.battle.foes[elves.id]) == ("Elves & <b>Ents</b>", {"horde"})
    assert gm.battle.dials.bloodier
    assert len(board.history.entries) == 3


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


def test_turning_one_dial_leaves_the_others_as_they_were(gm):
    gm.open("map: {size: [200, 200]}\ndials: {area_scale: 1.25}\nsides: [{name: Crown}]\n")
    gm.expect(lambda dialog: (press(dialog, "Bloodier"), press(dialog, "OK")))
    gm.trigger("dials")
    assert (gm.battle.dials.bloodier, gm.battle.dials.area_scale) == (True, 1.25)
