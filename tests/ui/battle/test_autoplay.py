import pytest
from PySide6.QtWidgets import QCheckBox

from tests.rules.battles import at, scenario, unit
from tests.ui.driver import press
from warboard.document import Document
from warboard.rules.commands.unit import Begin
from warboard.ui.battle.autoplay import auto_player as auto_player_module
from warboard.ui.battle.autoplay.controls import AutoPlayStrip


@pytest.fixture
def table(gm, monkeypatch):
    for name in ("_MOVE", "_ROLL", "_EACH_ROLL", "_WHOLE_GO"):
        monkeypatch.setattr(auto_player_module, name, 0.002)

    def lay(*more, **keys):
        blue = [unit("b", 12, 5), unit("c", 12, 6)]
        game = scenario([unit("a", 2, 5), unit("f", 2, 6), *more], blue, **keys)
        game.do(Begin(1))
        gm.window.show_document(Document(game))
        gm.qtbot.wait(1)
        return gm.board.findChild(auto_player_module.AutoPlayer)

    return lay


def moved(gm):
    return {each.id for each in gm.battle.units.values() if each.origin is not None}


def test_the_selected_units_alone(gm, table):
    auto_player = table(unit("Ilse", 2, 9, tags="pc"))
    gm.click("a")
    gm.key("J")
    gm.qtbot.waitUntil(lambda: not auto_player.engaged)
    assert (moved(gm), gm.battle.header.acting) == ({"a"}, "red")


@pytest.mark.parametrize(("pace", "entries"), [("Brisk", 3), ("A side at a time", 2)])
def test_the_rest_of_a_turn_and_taking_it_back(gm, table, pace, entries):
    auto_player = table()
    auto_player.set_pace(pace)
    before = gm.battle.copy()
    gm.key("F7")
    gm.qtbot.waitUntil(lambda: not auto_player.engaged)
    assert (moved(gm), gm.battle.header.acting, len(gm.board.history.line())) == (
        {"a", "f"},
        "blue",
        1 + entries,
    )
    gm.trigger("auto-back")
    assert gm.battle == before


def test_a_side_is_played_whenever_its_turn_comes(gm, table):
    table()

    def tick_blue(dialog):
        next(box for box in dialog.findChildren(QCheckBox) if box.text() == "Blue").click()
        press(dialog, "OK")

    gm.expect(tick_blue)
    gm.trigger("auto-sides")
    for turn in (2, 3):
        gm.key("E")
        gm.qtbot.waitUntil(lambda turn=turn: gm.battle.header.turn == turn)
        assert (moved(gm), gm.battle.header.acting) == ({"b", "c"}, "red")


@pytest.mark.parametrize("key", ["Esc", "F7", "Ctrl+Z"])
def test_pausing_and_going_on_to_the_end(gm, table, key):
    auto_player = table()
    gm.key("Shift+F7")
    while len(gm.board.history.entries) < 3:
        gm.qtbot.wait(1)
    gm.key(key)
    head = gm.board.history.head
    gm.qtbot.wait(40)
    assert (gm.board.history.head, auto_player.paused) == (head, True)
    press(gm.board.findChild(AutoPlayStrip), "Resume")
    gm.qtbot.waitUntil(lambda: gm.battle.header.over, timeout=30_000)
    assert not gm.board.findChild(AutoPlayStrip).isVisible()


@pytest.mark.parametrize("by_hand", [True, False])
def test_it_waits_for_player_characters(gm, table, by_hand):
    auto_player = table(unit("Ilse", 2, 9, tags="pc"))
    gm.key("F7")
    gm.qtbot.waitUntil(lambda: bool(auto_player.waiting_for()))
    assert (moved(gm), gm.battle.header.acting) == ({"a", "f"}, "red")
    assert gm.board.findChild(AutoPlayStrip).words.text() == "Over to Ilse. E ends the turn."
    gm.key("E") if by_hand else press(gm.board.findChild(AutoPlayStrip), "Play them too")
    gm.qtbot.waitUntil(lambda: not auto_player.engaged)
    assert ("Ilse" in moved(gm)) != by_hand
    assert (gm.battle.header.acting, auto_player.engaged) == ("blue", False)


def test_calling_off_a_typed_roll_pauses_it(gm, table):
    auto_player = table(unit("near", 11, 5, asks=True))
    gm.expect(lambda dialog: dialog.reject())
    gm.key("F7")
    gm.qtbot.waitUntil(lambda: auto_player.paused)
    assert not gm.battle.units["near"].acted


def test_stances(gm, table):
    table(plans=[{"name": "Go", "marks": [{"kind": "arrow", "unit": "a", "points": [at(2, 0)]}]}])
    a = gm.battle.units["a"]
    gm.click("a")
    gm.trigger("stance-hold")
    assert a.stance == "hold"
    gm.trigger("stance-guard")
    gm.click("f")
    assert (a.stance, a.guards) == ("guard", "f")
    gm.trigger("stance-guard")
    gm.click(at(6, 9))
    assert (a.guards, a.route) == ("", (at(6, 9),))
    gm.canvas.grab()
    gm.trigger("stance-follow")
    assert (a.stance, moved(gm)) == ("follow", {"a"})
