from math import comb

import pytest

from warboard import files
from warboard.analysis import cell_readings as survey
from warboard.analysis.breach import time_to_breach
from warboard.analysis.journeys import journey, waypoints
from warboard.editing.map import Draw
from warboard.editing.plans import DeletePhase, Follow, Halt, SetPhase
from warboard.editing.story import AddObjective
from warboard.geometry.cells import cell_at, centre
from warboard.model import Mark, Objective, Plan
from warboard.rules.commands.unit import Begin, EndTurn, SetGate
from warboard.rules.position.reach import reach
from warboard.timeline import Refused

FORT = """
format: 1
dials: {initiative: fixed}
map:
  size: [600, 300]
  zones:
    - {kind: water, width: 20, points: [[150, -20], [150, 320]]}
    - {kind: bridge, width: 10, points: [[130, 262], [170, 262]]}
    - {kind: full-cover, points: [[300, 25], [325, 25], [325, 75], [300, 75]]}
  works:
    - {id: keep, kind: wall, owner: Crown, closed: true,
       points: [[400, 50], [550, 50], [550, 250], [400, 250]],
       gates: [{id: gate, at: [400, 162.5], width: 30}]}
sides:
  - name: Horde
    units:
      - {id: orcs, type: Orc, at: [87, 62]}
      - {id: giant, type: Hill Giant, at: [387, 162]}
      - {id: ram, type: Ram, at: [312, 137]}
      - {id: engine, type: Trebuchet, at: [212, 162]}
      - {id: mage, type: Battle Mage, at: [362, 187]}
  - name: Crown
    units:
      - {id: bows, type: Bows, at: [412, 62]}
"""


@pytest.fixture
def game():
    game = files.parse(FORT)
    game.do(SetPhase(Plan(id="one", name="One", side="horde")))
    return game


def units(game, *ids):
    return [game.battle.units[id_] for id_ in ids]


@pytest.mark.parametrize("begun", [False, True])
def test_a_standing_order_marches_just_as_its_arrow_showed(game, begun):
    battle, (orcs,) = game.battle, units(game, "orcs")
    if begun:
        game.do(Begin(seed=1))
    game.do(Draw(Mark(plan="one", unit="orcs", points=((237, 237), (237, 62)))))
    mark = battle.marks["arrow-1"]
    shown = journey(battle, orcs, waypoints(battle, mark))
    assert cell_at((137, 262)) in shown.cells or cell_at((162, 262)) in shown.cells
    game.do(Follow((mark.id,)))
    if not begun:
        game.do(Begin(seed=1))
    stops = [orcs.cell]
    while orcs.route:
        assert journey(battle, orcs, waypoints(battle, mark)).turn == shown.turn
        game.do(EndTurn())
        game.do(EndTurn())
        stops.append(orcs.cell)
    assert (tuple(stops), battle.header.turn) == (shown.stops, shown.turn)
    assert (orcs.cell, battle.marks) == (cell_at((237, 62)), {})


def test_an_arrow_stops_at_a_shut_gate_and_goes_through_an_open_one(game):
    (ram,) = units(game, "ram")
    shut = journey(game.battle, ram, ((437, 162),))
    assert (centre(shut.cells[-1]), shut.caption) == ((387.5, 137.5), "no way through")
    game.do(SetGate("gate", True))
    assert journey(game.battle, ram, ((437, 162),)).caption == "turn 5"


def test_an_order_into_a_shut_keep_waits_at_the_near_wall_and_goes_on_when_it_opens(game):
    (ram,) = units(game, "ram")
    game.do(Draw(Mark(plan="one", unit="ram", points=((537, 137),))))
    game.do(Follow(("arrow-1",)))
    game.do(Begin(seed=1))
    for _ in range(12):
        game.do(EndTurn())
    assert (centre(ram.cell), ram.stance) == ((387.5, 137.5), "follow")
    game.do(SetGate("gate", True))
    for _ in range(14):
        game.do(EndTurn())
    assert (centre(ram.cell), ram.stance) == ((537.5, 137.5), "hold")


def test_only_an_arrow_from_a_unit_is_an_order_and_an_order_can_be_cancelled(game):
    game.do(Draw(Mark(plan="one", points=((0, 0), (50, 50)))))
    game.do(Draw(Mark(plan="one", unit="orcs", points=((50, 50),))))
    with pytest.raises(Refused, match="from a unit"):
        game.do(Follow(("arrow-1",)))
    game.do(Follow(("arrow-1", "arrow-2")))
    game.do(Halt(("orcs",)))
    assert game.battle.units["orcs"].route == ()
    game.do(DeletePhase("one"))
    assert not game.battle.marks


def test_a_side_cannot_be_set_to_destroy_its_own_unit(game):
    with pytest.raises(Refused, match="no enemy of Horde"):
        game.do(AddObjective(Objective(kind="destroy", side="horde", target="ram")))
    game.do(AddObjective(Objective(kind="destroy", side="horde", target="gate")))
    assert game.battle.objectives["destroy-1"].target == "gate"


def test_dead_ground_is_in_range_and_out_of_sight(game):
    fire = survey.field_of_fire(game.battle, game.battle.fighting("crown"))
    behind, open_, far = (cell_at(point) for point in ((262, 62), (362, 62), (187, 62)))
    assert (fire.shooters[open_], fire.shooters[behind], fire.shooters[far]) == (1, 0, 0)
    assert [cell in fire.dead for cell in (open_, behind, far)] == [False, True, False]


def test_a_wall_hides_the_bailey_from_outside(game):
    seen, unseen = survey.field_of_view(game.battle, units(game, "ram"))
    assert cell_at((412, 137)) in seen
    assert cell_at((487, 137)) in unseen


def test_reach_in_three_turns_is_three_moves_of_the_engine(game):
    battle = game.battle
    for unit in battle.fighting():
        expected = {unit.cell: 1}
        for turn in (1, 2, 3):
            for cell in list(expected):
                expected = dict.fromkeys(reach(battle, unit.copy(cell=cell)).costs, turn) | expected
        assert survey.turns_to_reach(battle, [unit]) == expected


def test_the_rules_overlay_shows_a_gate_as_blocked_until_it_is_opened(game):
    outside, inside = cell_at((387, 162)), cell_at((412, 162))
    read = survey.CellReader(game.battle)
    assert inside in read(outside).blocked
    assert (read(inside).cover, read(outside).cover, read(cell_at((312, 37))).cost) == (6, 0, None)
    game.do(SetGate("gate", True))
    assert inside not in survey.CellReader(game.battle)(outside).blocked


def test_turns_to_breach_match_the_binomial(game):
    # RO 14, +4 for siege, against 28: with 1 Step left, a 10 or more does it.
    gate = game.battle.sections["gate"]
    gate.lost = 5
    breach = time_to_breach(game.battle, units(game, "engine"), gate)
    expected = [sum(comb(n, k) * 0.55**k * 0.45 ** (n - k) for k in range(1, n + 1)) for n in (1, 2, 3)]
    assert breach.by_turn[:3] == pytest.approx(expected)
    assert (breach.turns(0.5), breach.turns(0.9)) == (1, 3)


def test_turns_to_breach_count_the_march_and_spells_and_change_nothing(game):
    battle, before = game.battle, game.battle.copy()
    breach = time_to_breach(battle, units(game, "giant", "ram", "mage"), battle.sections["gate"])
    assert [(part.using, part.turn) for part in breach.parts] == [("melee", 1), ("Fireball", 1), ("melee", 3)]
    assert battle == before


def test_orcs_cannot_breach_a_wall(game):
    with pytest.raises(Refused, match="Only siege units"):
        time_to_breach(game.battle, units(game, "orcs"), game.battle.sections["keep-1"])
