"""The GM’s rulings, typed rolls and dials."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox

from tests.ui.battle.playing import FIELD, last_events, log, unit
from tests.ui.driver import CTRL, SHIFT, press
from warboard.geometry.cells import cell_at
from warboard.rules.hit_points import hit_points_left
from warboard.rules.status import steps_left


def typing(text):
    def answer(dialog):
        QTest.keyClicks(dialog.focusWidget(), text)
        QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    return answer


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


def test_turning_one_dial_leaves_the_others_as_they_were(gm):
    gm.open("map: {size: [200, 200]}\ndials: {area_scale: 1.25}\nsides: [{name: Crown}]\n")
    gm.expect(lambda dialog: (press(dialog, "Bloodier"), press(dialog, "OK")))
    gm.trigger("dials")
    assert (gm.battle.dials.bloodier, gm.battle.dials.area_scale) == (True, 1.25)
