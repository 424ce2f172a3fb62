"""The log's leading lines, folds and filter, and a group's odds."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.battle.playing import log
from tests.ui.driver import LEFT, NONE, SHIFT
from warboard.model.events.combat import Attacked
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.group import group_odds


def follow(gm, words):
    """Click the link that has these words."""
    log(gm)
    page = gm.board.sidebar.open("Log")
    cursor = page.document().find(words)
    cursor.setPosition(cursor.selectionStart())
    QTest.mouseClick(page.viewport(), LEFT, NONE, page.cursorRect(cursor).center() + QPoint(4, 0))
    return log(gm)


def test_the_routine_is_folded_but_for_the_latest_and_opens_on_a_click(gm, board):
    for id_, to in (("pikes", (137, 112)), ("spears", (137, 137)), ("bows", (62, 87))):
        gm.drag(id_, to)
    assert [words in log(gm) for words in ("Bows: within", "2 moves", "Spears")] == [True, True, False]
    assert "Spears: within C3" in follow(gm, "2 moves")


def test_a_sides_turn_leads_with_its_moments_and_its_cost(gm, board):
    board.do(SetSteps("mage", 0))
    board.do(SetSteps("far", 2))
    gm.key("E")
    told = log(gm)
    places = [
        told.index(words) for words in ("Turn 1 · Crown", "Mage falls", "Horde lost 1 Step", "sets Far")
    ]
    assert places == sorted(places)


def test_the_log_is_filtered_by_the_selected_unit_until_that_is_lifted(gm, board):
    gm.drag("pikes", (137, 112))
    gm.drag("spears", (137, 137))
    gm.click("pikes")
    told = follow(gm, "Show only Pikes")
    assert ("Pikes: within" in told, "Spears" in told) == (True, False)
    assert "Spears: within" in follow(gm, "Show all")


def test_a_group_that_must_move_first_shows_the_odds_that_it_then_rolls(gm, board):
    gm.drag("pikes", (162, 187), modifiers=SHIFT)
    group = [gm.battle.units[id_] for id_ in ("pikes", "horse", "spears")]
    before = gm.battle.copy()
    odds = group_odds(gm.battle, group, gm.battle.units["orcs"])
    assert (gm.battle == before, odds.movers, odds.short) == (True, 2, 1)
    board.select([unit.id for unit in group])
    gm.hover("orcs")
    assert "2 attack, after moving" in [row.left for row in board.tool._intent.card]
    gm.click("orcs")
    blow = next(event for event in board.history.undoable.events if isinstance(event, Attacked))
    unit, shown = odds.rolls[0]
    assert (blow.actor, blow.bonus, blow.against) == (unit.id, shown.offense, shown.target)
