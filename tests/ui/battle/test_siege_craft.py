"""Siege craft by mouse: one click on the wall or on the unit's card, and gates that slide."""

from tests.ui.driver import press
from warboard.views import PLAYERS, look

SIEGE = """
format: 1
seed: 3
dials: {siege_craft: true, initiative: fixed}
map:
  size: [450, 300]
  works:
    - {id: wall, kind: wall, owner: Crown, points: [[225, 300], [225, 0]],
       gates: [{id: gate, name: Gate, at: [225, 162.5], steps: 4}]}
sides:
  - name: Horde
    units:
      - {id: ladders, type: Ladders, at: [162, 37]}
      - {id: sappers, type: Sappers, at: [162, 12]}
      - {id: ram, type: Ram, at: [212, 162]}
  - name: Crown
    players: true
    units: [{id: pikes, type: Pikes, at: [237, 162]}]
"""


def begun(gm):
    gm.open(SIEGE)
    if not gm.battle.header.acting:
        gm.key("E")


def marks(view):
    return {mark.kind: mark.number for mark in view.siege}


def test_one_click_on_the_wall_brings_ladders_up_and_raises_them_and_one_undo_takes_it_back(gm):
    begun(gm)
    gm.click("ladders")
    gm.click((225, 25))
    assert marks(gm.canvas.view) == {"ladders": 0, "oil": 3}
    assert gm.battle.units["ladders"].acted
    gm.key("Ctrl+Z")
    assert marks(gm.canvas.view) == {"oil": 3} and gm.battle.units["ladders"].origin is None


def test_a_mine_begun_from_the_card_is_drawn_for_the_gm_alone(gm):
    begun(gm)
    gm.click("sappers")
    gm.qtbot.wait(20)  # for the card to be filled, and then laid out
    press(gm.board, "Dig a mine · turn 1 of 3")
    assert marks(gm.canvas.view)["mine"] == 1
    assert "mine" not in marks(look(gm.battle, PLAYERS))


def test_a_click_on_its_own_gate_has_a_defender_pour_oil(gm):
    begun(gm)
    gm.key("E")
    gm.click("pikes")
    gm.click((225, 165))
    assert marks(gm.canvas.view) == {"oil": 2}


def test_a_gate_is_dragged_along_its_wall_and_keeps_its_name_and_steps(gm):
    gm.open(SIEGE)
    gm.key("M")
    gm.drag((225, 162), (228, 120), (240, 60))
    gate, sections = gm.battle.sections["gate"], gm.battle.sections_of("wall")
    assert (gm.battle.terrain.middles["gate"], gate.name, gate.steps) == ((225, 62.5), "Gate", 4)
    assert [s.start for s in sections] + [300] == [0] + [s.end for s in sections]
    assert {s.steps for s in sections if not s.gate} == {6}
    gm.key("Ctrl+Z")
    assert gm.battle.terrain.middles["gate"] == (225, 162.5)
