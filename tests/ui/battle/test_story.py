import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox

from tests.ui.battle.test_sentences import VALLEY, choose
from tests.ui.driver import press
from warboard import files
from warboard.editing.map import Erase
from warboard.editing.setup import RemoveUnits
from warboard.editing.story import AddReadyMade, NameGroup
from warboard.reports import summarise
from warboard.reports.markdown import to_markdown
from warboard.rules.commands.gm import EndBattle, Place
from warboard.rules.commands.script import FireTrigger
from warboard.rules.commands.unit import Begin
from warboard.rules.script.faults import script_faults
from warboard.rules.script.triggers import trigger_in_words
from warboard.ui.battle.history.summary import SummaryCard
from warboard.ui.battle.story.coming import ComingStrip
from warboard.ui.battle.story.goals import GoalBars
from warboard.ui.battle.story.read_aloud import ReadAloudCard


@pytest.fixture
def panel(gm):
    return gm.open("dials: {initiative: fixed}" + VALLEY).sidebar.open("Story")


def set_piece(gm, panel):
    choose(panel.add_objective, "Get people")
    gm.drag((340, 190), (370, 220), (410, 260))
    gm.drag((503, 3), (550, 50), (597, 98))
    choose(panel.add_trigger, "A wave")
    gm.drag((2, 20), (30, 30), (60, 60))


def test_a_set_piece_is_built_with_the_mouse(gm, panel):
    set_piece(gm, panel)
    choose(panel.add_trigger, "A traitor")
    choose(panel.add_trigger, "A leader")
    gm.click("warlord")
    choose(panel.add_objective, "Destroy")
    gm.click("pikes")
    card = next(card for card in panel.cards.values() if card.is_open)
    choose(card.gaps["secret"], "in secret")
    choose(card.gaps["score"], "5")
    choose(panel.limit, "9")
    choose(panel.holder, "Crown")
    battle = gm.battle
    escape, destroy = battle.objectives.values()
    assert (escape.side, set(escape.units), escape.area) == ("crown", {"folk-1", "folk-2"}, *battle.areas)
    assert (destroy.side, destroy.target, destroy.secret, destroy.score) == ("horde", "pikes", True, 5)
    assert (battle.header.turn_limit, battle.header.holder) == (9, "crown")
    wave, traitor, leader = (trigger_in_words(battle, trigger) for trigger in battle.triggers.values())
    assert wave.startswith("When turn 3 begins, bring on Wave two and say")
    assert traitor.endswith("open the gate") and leader.endswith("make Horde check morale at −2")
    assert battle.units["orc-1"].fate == "reserve" and not script_faults(battle)


def test_an_area_is_named_from_a_menu_and_a_refuge_too_far_off_is_a_fault(gm, panel):
    choose(panel.add_objective, "Get people")
    gm.click("folk-1")
    gm.drag((503, 203), (550, 220), (597, 248))
    (card,) = panel.cards.values()
    choose(card.gaps["area"], "Call it", "the caves")
    assert card.name.placeholderText() == "Get Villagers 1 to the caves"
    choose(panel.limit, "3")
    assert card.faults.isHidden()
    choose(panel.limit, "2")
    assert card.faults.text() == "It cannot be met before turn 3, and the battle ends on turn 2."


def test_deleting_what_the_story_names_shows_a_fault_and_the_battle_still_saves(gm, panel):
    set_piece(gm, panel)
    for command in (
        RemoveUnits(("orc-1", "folk-1")),
        NameGroup(("orc-2",), ""),
        Erase((("areas", "area-1"),)),
    ):
        assert gm.board.do(command)
    assert panel.cards["triggers", "trigger-1"].faults.text() == "It names nothing for “bring”."
    (escape,) = files.parse(files.dumps(gm.board.game)).battle.objectives.values()
    assert (escape.units, len(escape.points)) == (("folk-2",), 4)


def test_in_play_the_gm_delays_fires_and_reads_aloud_and_the_players_see_none_of_it(gm, panel):
    set_piece(gm, panel)
    board = gm.board
    board.do(AddReadyMade("traitor", ("gate",)))
    board.do(Begin())
    strip, card, goals = map(board.findChild, (ComingStrip, ReadAloudCard, GoalBars))
    assert "0 of 2 safe" in goals.accessibleDescription()
    line = goals.lines[0]
    whole = sum(line.widths())
    assert [line.brevity_for(room) for room in (whole, whole - 1, 0)] == [0, 1, 4]
    wave, traitor = gm.battle.triggers.values()
    for hand in ("Delay", "Skip", "Fire"):  # each time, on whichever is first
        gm.qtbot.wait(1)
        press(strip, hand)
    assert (wave.not_before, wave.fired, traitor.skipped) == (4, 1, True)
    press(card, "Show the players")
    assert gm.battle.header.on_wall == card.words.toPlainText() != ""
    press(card, "Done")
    assert card.isHidden() and strip.isHidden()
    gm.key(*["Ctrl+Z"] * 3)
    assert strip.isVisible()
    board.set_players_watching(True)
    assert strip.isHidden() and goals.isHidden()


def test_reinforcements_wait_for_the_gms_cue(gm, panel):
    def on_cue(dialog):
        dialog.findChild(QCheckBox).click()
        press(dialog, "OK")

    gm.click("orc-1")
    gm.expect(on_cue)
    gm.trigger("reserve")
    gm.key(*"EEEEE")
    assert gm.battle.units["orc-1"].fate == "reserve"
    press(panel, "Bring on")
    assert gm.battle.units["orc-1"].fate == "fighting"


def test_auto_play_waits_for_the_words_and_the_ending_tells_what_was_won(gm, panel):
    set_piece(gm, panel)
    board = gm.board
    board.do(Begin())
    board.do(FireTrigger("trigger-1"))
    gm.trigger("auto-turn")
    assert not board.table["auto-turn"].isChecked()
    press(board.findChild(ReadAloudCard), "Done")
    assert board.table["auto-turn"].isChecked()
    gm.trigger("auto-stop")
    board.do(Place({"folk-1": (512, 12), "folk-2": (537, 12)}))
    gm.expect("End it")
    gm.trigger("end-battle")
    report = to_markdown(summarise(board.history))
    assert "by Crown: both groups of villagers saved." in report
    assert "| Crown | 2 of 2 safe | met | 2 of 2 |" in report and "Score: Crown 2, Horde 0." in report


def test_the_summary_waits_for_the_last_words(gm, panel):
    board = gm.board
    for command in (AddReadyMade("traitor", ("gate",)), Begin(), FireTrigger("trigger-1"), EndBattle()):
        board.do(command)
    delay = board.findChild(SummaryCard).findChild(QTimer)
    assert not delay.isActive()
    press(board.findChild(ReadAloudCard), "Done")
    assert delay.isActive()
