import pytest
import shapely
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QSpinBox

from tests.ui.driver import LEFT, RIGHT, press
from tests.ui.forms import field_named, fill, only, strip
from warboard.geometry.cells import cell_at
from warboard.rules.commands.gm import SetSteps, Shake
from warboard.rules.commands.unit import Begin
from warboard.timeline import Edit
from warboard.ui.battle.planning.planner import Planner

FORT = """
format: 1
dials: {initiative: fixed}
map:
  size: [600, 400]
  works:
    - {id: keep, kind: wall, owner: Crown, closed: true,
       points: [[400, 100], [550, 100], [550, 300], [400, 300]], gates: [{id: gate, at: [400, 212.5]}]}
sides:
  - name: Horde
    units:
      - {id: orcs, type: Orc, at: [87, 212]}
      - {id: engine, type: Trebuchet, at: [87, 312]}
  - name: Crown
    units:
      - {id: bows, type: Bows, at: [412, 137]}
      - {id: pikes, type: Pikes, at: [487, 212]}
"""


@pytest.fixture
def panel(gm):
    return gm.open(FORT).sidebar.open("Plans")


def words(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def test_an_arrow_from_a_unit_shows_its_turn_and_becomes_a_standing_order(gm, panel):
    gm.key("A")
    gm.drag("orcs", (150, 215), (237, 212))
    (sketch,) = gm.canvas.view.sketches
    assert (sketch.arrival, only(gm.battle.plans).side) == ("turn 3", "horde")
    press(panel, "Give the orders")
    gm.key("Esc", *"EEEEE")
    assert (gm.battle.header.turn, gm.battle.units["orcs"].cell) == (3, cell_at((237, 212)))


def test_an_arrow_from_one_of_a_selection_is_one_arrow_that_orders_them_all(gm, panel):
    gm.board.select(["orcs"])
    gm.key("Ctrl+D")
    (twin,) = gm.board.selection
    gm.board.select(["orcs", twin])
    gm.key("A")
    strip(gm, "Arrows are orders")
    gm.drag("orcs", (150, 215), (212, 212))
    assert only(gm.battle.marks).units == ("orcs", twin)
    assert [(sketch.units, sketch.unit_name) for sketch in gm.canvas.view.sketches] == [(2, "Orc ×2")]
    ends = {cell_at(gm.battle.units[id_].route[-1]) for id_ in ("orcs", twin)}
    assert len(ends) == 2 and cell_at((212, 212)) in ends
    gm.key("Esc", "Esc", *"EEE")
    assert {event.actor for entry in gm.board.history.line() for event in entry.events} >= {"orcs", twin}


@pytest.fixture
def two_phases(gm, panel):
    """The engine bombards the gate; when that falls, the orcs go through it."""
    gm.key("A")
    gm.drag("engine", (250, 260), (400, 212))
    gm.expect(fill(Name="Storm"))
    press(panel, "Next phase")
    gm.drag("orcs", (300, 212), (462, 162))


def test_the_next_phase_waits_for_the_breach_and_its_arrow_assumes_it(gm, panel, two_phases):
    bombard, storm = gm.canvas.view.sketches
    assert (bombard.number, bombard.aimed, bombard.shoots, storm.number) == (1, True, True, 2)
    assert storm.arrival.endswith("turns") and storm.colour != bombard.colour
    assert panel.phases.currentItem().text(0) == "Storm\nWhen the gate falls"


def test_a_later_arrow_carries_on_from_the_tip_of_an_earlier_one(gm, panel, two_phases):
    gm.expect(fill(Name="Sack"))
    press(panel, "Next phase")
    gm.drag((462, 162), (500, 150), (512, 137))
    assert list(gm.battle.marks.values())[-1].unit == "orcs"
    assert gm.canvas.view.sketches[-1].points[0] == (462.5, 162.5)


def test_a_rehearsal_scrubs_through_the_plan_and_leaves_the_battle_alone(gm, panel, two_phases):
    before = gm.battle.copy()
    press(panel, "Rehearse")
    tool = gm.board.tool
    gm.qtbot.waitUntil(lambda: not tool.playing, timeout=60_000)
    due = tool.rehearsal.breach_turns()["gate"]
    assert any(text.startswith(f"Breach due on turn {due}") for text in words(gm.board.options))
    assert tool.standing.cells["orcs"] == before.units["orcs"].cell
    gm.key(*["Right"] * (due - 1))
    assert any("“2. Storm” begins" in text for text in words(gm.board.options))
    gm.key("Right", "Right")
    gm.canvas.grab()
    assert tool.standing.cells["orcs"] != before.units["orcs"].cell and gm.battle == before


def test_an_adopted_plan_begins_with_the_battle(gm, panel, two_phases):
    press(panel, "Adopt")
    gm.board.do(Begin(seed=1))
    assert [phase.begun for phase in gm.battle.plans.values()] == [1, 0]
    press(panel, "Begin it now")
    assert gm.battle.units["orcs"].cell != cell_at((87, 212))
    press(panel, "Drop the plan")
    assert gm.battle.units["orcs"].stance == "advance"


def test_phases_hold_areas_and_notes_and_are_hidden_by_their_tick(gm, panel):
    gm.expect(fill(Name="Storm", Whose_plan="Horde"))
    gm.trigger("new-phase")
    strip(gm, "Area")
    gm.drag((200, 150), (300, 150), (300, 250), (200, 250))
    strip(gm, "Note")
    gm.expect(fill(Note="Wait for dark"))
    gm.click((150, 120))
    assert [(s.kind, s.text) for s in gm.canvas.view.sketches] == [("area", ""), ("note", "Wait for dark")]
    row = panel.phases.visualItemRect(panel.phases.topLevelItem(0))
    QTest.mouseClick(panel.phases.viewport(), LEFT, pos=QPoint(row.left() + 9, row.center().y()))
    gm.qtbot.waitUntil(lambda: not gm.canvas.view.sketches)
    assert panel.phases.topLevelItem(0).checkState(0) == Qt.CheckState.Unchecked
    press(panel, "Delete")
    assert (gm.battle.plans, gm.battle.marks) == ({}, {})


def test_a_straight_drag_marks_a_box_and_the_panel_follows_the_new_phase(gm, panel):
    for name in ("Feint", "Storm"):
        gm.expect(fill(Name=name))
        gm.trigger("new-phase")
    assert panel.phases.currentItem().text(0).startswith("Storm")
    strip(gm, "Area")
    gm.drag((100, 100), (150, 125), (200, 150))
    (area,) = gm.battle.marks.values()
    assert shapely.Polygon(area.points).area == pytest.approx(5000, rel=0.05)


@pytest.fixture
def at_the_gate(gm):
    """A ram and the defenders face each other through the gate, and hide it."""
    ram = "      - {id: ram, type: Ram, at: [387, 212]}\n  - name: Crown"
    gm.open(FORT.replace("487, 212", "412, 212").replace("  - name: Crown", ram))
    gm.board.do(Begin(seed=1))


@pytest.mark.parametrize(("who", "where"), [("ram", "pikes"), ("ram", (400, 212)), ("engine", (400, 212))])
def test_a_gate_between_two_tokens_is_still_a_target(gm, at_the_gate, who, where):
    gm.board.select([who])
    gm.click(where)
    assert [event.target for event in gm.board.history.undoable.events] == ["gate"]


def test_a_ram_joins_in_the_fight_and_its_menu_opens_the_gate(gm, at_the_gate):
    gm.key("F")
    assert [(e.actor, e.target) for e in gm.board.history.undoable.events] == [("ram", "gate")]
    gm.board.undo()
    gm.click("pikes", button=RIGHT)
    menu = QApplication.activePopupWidget()
    (opening,) = (action for action in menu.actions() if action.text() == "Open the gate")
    menu.close()
    opening.trigger()
    assert gm.battle.sections["gate"].open


def test_the_overlays_follow_the_battle(gm, panel):
    overlays = gm.board.findChild(Planner).overlays

    def meaning(point):
        gm.canvas.grab()
        return [tint.meaning for tint in overlays.tints() if cell_at(point) in tint.cells]

    gm.key("Q")
    assert (meaning((312, 137)), meaning((387, 287))) == (["1 can shoot"], ["dead ground"])
    gm.drag("bows", (412, 200), (412, 262))
    assert meaning((387, 287)) == ["1 can shoot"]
    gm.click("orcs")
    gm.trigger("overlay-sight")
    assert (meaning((312, 137)), meaning((487, 212))) == ([], ["out of sight"])
    gm.trigger("overlay-reach")
    assert [meaning((x, 212)) for x in (137, 187, 237, 262)] == [["1 turn"], ["2 turns"], ["3 turns"], []]


def test_the_rules_overlay_marks_the_wall_in_red(gm, panel):
    def red():
        gm.qtbot.wait(1)
        colour = gm.canvas.grab().toImage().pixelColor(gm.pixel((462, 300)))
        return colour.red() > 2 * colour.green()

    assert not red()
    gm.key("O")
    assert red()


def test_pointing_at_the_gate_says_how_long_a_breach_takes(gm, panel):
    gm.trigger("breach")
    gm.click("engine")
    gm.hover((400, 212))
    gm.qtbot.waitUntil(lambda: "Median 7 turns; nine times in ten, 11 turns" in words(gm.board.options))


def test_a_lull_brings_back_what_the_gm_chooses(gm, panel):
    def choose(dialog):
        press(dialog, "Rally, and 1 Step")
        field_named(dialog, QSpinBox, "Steps back for the gate at I5").setValue(2)
        press(dialog, "Call the lull")

    gm.key("E")
    for command in (SetSteps("orcs", 1), SetSteps("gate", 0), Shake(("orcs",))):
        gm.board.do(command)
    gm.expect(choose)
    press(panel, "Call a lull")
    orcs = gm.battle.units["orcs"]
    assert (orcs.fate, orcs.lost, gm.battle.sections["gate"].lost) == ("fighting", 1, 4)
    assert gm.board.setting_up


def test_adopting_a_plan_shows_it(gm, panel, two_phases):
    for phase in list(gm.battle.plans):
        gm.board.do(Edit("plans", phase, {"shown": False}))
    press(panel, "Adopt")
    assert [phase.shown for phase in gm.battle.plans.values()] == [True, True]
