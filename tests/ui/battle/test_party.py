"""The party: added once, and then one click from any battle."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QLineEdit, QSpinBox

from tests.ui.driver import press
from tests.ui.forms import field_named as named
from warboard.editing.party import ScaleEnemy
from warboard.files.library import library
from warboard.files.party import party
from warboard.library.ratings import Basis, derived_type
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.script import ReadAloud
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.timeline import Edit
from warboard.ui.battle.party.offer import PartyOffer
from warboard.ui.battle.play.hints import HINTS, Hints

ADVENTURE = """
map: {size: [400, 200]}
turn_limit: 4
areas: [{name: Gate, points: [[0, 0], [50, 0], [50, 50]]}]
sides:
  - name: Town
    players: true
    units:
      - {id: watch, type: Pikes, at: [112, 62], player: ready-wizard}
      - {id: ready-fighter, class: fighter, level: 5, stand_in: true, group: Party, at: [112, 112]}
      - {id: ready-wizard, class: wizard, level: 5, stand_in: true, group: Party, joined: watch}
  - name: Raiders
    units: [{id: ogre, type: Ogre, at: [212, 62]}, {id: orcs, type: Orc, at: [212, 112]}]
objectives: [{kind: protect, side: Town, units: Party, need: 1, score: 1}]
"""


def two_heroes(form):
    for number, name, of in ((1, "Ilse", "Wizard"), (2, "Bram", "Barbarian")):
        QTest.keyClicks(named(form, QLineEdit, f"Character {number}’s name"), name)
        named(form, QComboBox, f"Character {number}’s class").setCurrentText(of)
    named(form, QSpinBox, "Character 1’s level").setValue(7)
    QTest.keyClick(named(form, QCheckBox, "Character 2’s own dice"), Qt.Key.Key_Space)
    press(form, "Keep them")


@pytest.fixture
def with_party(gm):
    gm.open("hill-giants")
    gm.expect(two_heroes)
    gm.trigger("add-party")
    return gm


def heroes(battle):
    return [(u.name, u.classes, u.side, u.asks) for u in battle.units.values() if u.name in ("Ilse", "Bram")]


def offer(gm):
    return gm.board.findChild(PartyOffer)


def test_adding_the_party_ends_with_it_on_the_cursor(with_party):
    gm = with_party
    gm.click((62, 62))
    assert heroes(gm.battle) == [
        ("Ilse", (("wizard", 7),), "crown", True),
        ("Bram", (("barbarian", 7),), "crown", False),
    ]
    assert not offer(gm).isVisible()


def test_any_battle_then_brings_it_in_with_one_click_and_its_wounds(with_party):
    gm = with_party
    gm.open("giant-vs-pikes")
    press(offer(gm), "Bring them in")
    assert [(name, side) for name, _, side, _ in heroes(gm.battle)] == [("Ilse", "crown"), ("Bram", "crown")]
    gm.board.do(Edit("units", "bram", {"asks": True, "used": ("rage",)}))
    gm.board.do(SetSteps("ilse", 0))
    gm.trigger("carry-wounds")
    gm.expect("Don")
    gm.open("hill-giants")
    assert "wounds" in offer(gm).words.text()
    press(offer(gm), "Bring them in")
    ilse, bram = gm.battle.units["ilse"], gm.battle.units["bram"]
    assert (ilse.steps - ilse.lost, bram.used, bram.asks) == (1, ("rage",), True)
    gm.key("Ctrl+Z")
    press(offer(gm), "Bring them in rested")
    assert (gm.battle.units["ilse"].lost, gm.battle.units["bram"].used) == (0, ())


def test_a_new_level_keeps_what_the_gm_had_changed(with_party):
    gm = with_party
    library().add([library().types["ilse"].copy(pd=19)])

    def level_up(form):
        named(form, QSpinBox, "Character 1’s level").setValue(9)
        press(form, "Keep them")

    gm.expect(level_up)
    gm.trigger("add-party")
    ilse, bram = party(library())
    assert (ilse.level, ilse.pd, bram.level) == (9, 19, 9)
    assert "cone-of-cold" in ilse.spells


def test_an_old_hero_stays_as_it_is_until_the_offer_is_taken(gm):
    library().add([derived_type("Osk", Basis(level=7), tags=("hero", "pc"), notes="Fighter")])
    gm.open("hill-giants")
    assert not library().types["osk"].classes
    press(offer(gm), "Give them")
    assert library().types["osk"].classes == (("fighter", 7),)


def test_the_party_takes_the_stand_ins_places_and_the_enemy_is_scaled(gm, monkeypatch):
    monkeypatch.setattr("warboard.forecast.scaling._ENOUGH", 20)
    gm.open(ADVENTURE)
    mo = gm.battle.units["ogre"].mo
    gm.expect(two_heroes)
    press(offer(gm), "Use your own party")
    units = gm.battle.units
    assert not any(unit.stand_in for unit in units.values())
    assert (units["ilse"].joined, units["watch"].player, units["bram"].group) == ("watch", "ilse", "Party")
    assert next(iter(gm.battle.objectives.values())).units == ("ilse", "bram")
    assert units["ogre"].mo == mo + 2
    gm.qtbot.waitUntil(lambda: not offer(gm).runner.running, timeout=120_000)
    assert gm.battle.header.scaled > 2
    assert "scaled to your party" in gm.said
    gm.board.do(ScaleEnemy(0))
    assert units["orcs"].mo == gm.battle.types["orc"].mo


def test_the_first_adventure_brings_in_one_thing_a_turn(gm):
    gm.open("dragons-raid")
    hints, seen = gm.board.findChild(Hints), []
    assert offer(gm).isVisible()
    for _ in range(8):
        while gm.battle.header.unread:
            gm.board.do(ReadAloud())
        words = [each.text() for each in hints.strip.findChildren(QLabel) if each.isVisible()]
        seen += [name for name, hint in HINTS.items() if hint in words]
        gm.board.do(EndTurn() if gm.battle.header.turn else Begin(seed=1))
        assert not offer(gm).isVisible()
    assert seen == ["begin", "move", "auto", "attack", "exploit", "deed"]
