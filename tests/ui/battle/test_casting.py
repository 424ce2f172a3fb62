"""Aiming and casting spells on the board."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.battle.playing import FIELD, last_events, unit
from tests.ui.driver import CTRL, press
from warboard.ui.battle.play.ability_button import AbilityButton
from warboard.ui.battle.play.aim_template import SpellTool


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
