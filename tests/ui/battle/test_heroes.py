"""What the players do on the board: exploits, deeds, rescues, morale, sneaking, duels and led troops."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLabel, QLineEdit

from tests.ui.driver import press
from tests.ui.forms import field_named, fill
from warboard.files.library import library
from warboard.geometry.cells import cell_at
from warboard.rules.commands.gm import Place, SetSteps, Shake
from warboard.rules.hit_points import hit_points_left
from warboard.rules.script.hero_outcomes import Harm
from warboard.rules.script.unit_outcomes import Heal
from warboard.rules.status import steps_left
from warboard.rules.turn.sneaking import stealth_odds
from warboard.tactics import ready_units
from warboard.timeline import Edit
from warboard.ui.battle.autoplay.auto_player import AutoPlayer
from warboard.ui.battle.play.abilities import abilities, choose
from warboard.ui.battle.play.ability_button import AbilityButton
from warboard.ui.battle.play.card import UnitCard
from warboard.ui.battle.play.dragging import price
from warboard.ui.battle.play.duels import DuelPanel
from warboard.ui.battle.play.log import Log
from warboard.ui.battle.play.wavering import FallBackTool
from warboard.ui.battle.sentences import SentenceEditor

PARTY = """
name: Party
seed: 7
dials: {initiative: fixed}
map: {size: [500, 300]}
exploits:
  - {name: Stab, uses: 2, target: enemy, then: {strike: {bonus: 20}}}
  - {name: Shout, uses: 1, radius: 25, then: {effect: {offense: 3, turns: 1, on: friends}}}
  - {name: Dash, cost: free, target: ground, range: 100, then: {carry: self}}
  - {name: Unweave, uses: 1, reaction: counter, range: 200}
sides:
  - name: Crown
    players: true
    units:
      - {id: bran, name: Bran, class: fighter, level: 7, at: [162, 112], exploits: [stab, shout, dash]}
      - {id: cora, name: Cora, class: cleric, level: 7, at: [137, 137]}
      - {id: ilse, name: Ilse, class: wizard, level: 20, at: [137, 112]}
      - {id: bows, name: Archers, type: Bows, at: [137, 62]}
      - {id: pikes, name: Pikes, type: Veteran Pikeman, at: [112, 87]}
  - name: Horde
    units:
      - {id: ogre, name: Ogre, type: Ogre, at: [212, 112]}
      - {id: orcs, name: Orcs, type: Orc, at: [237, 212]}
      - {id: hag, name: Hag, level: 5, tags: hero, at: [287, 112], exploits: [unweave]}
      - {id: wyrm, name: Wyrm, type: Adult Dragon, at: [462, 262]}
"""


@pytest.fixture
def board(gm):
    page = gm.open(PARTY)
    gm.key("E")
    return page


def unit(gm, id_):
    return gm.battle.units[id_]


def pick(gm, name):
    """Take up a row of the selected unit's card."""
    choose(gm.board, [each.name for each in abilities(gm.board.knows, gm.board.selected[0])].index(name))


def card(gm):
    gm.qtbot.wait(5)
    return gm.board.findChild(UnitCard)


def words_on(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def typed(text):
    def answer(dialog):
        for letter in text:
            key = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "↑": Qt.Key.Key_Up}.get(letter, letter)
            QTest.keyClick(dialog.focusWidget(), key)

    return answer


def from_menu(text):
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text().startswith(text)).trigger()
    menu.close()


def test_exploits_are_aimed_with_their_odds_and_spent(gm, board):
    gm.click("bran")
    pick(gm, "Stab")
    gm.hover("ogre")
    assert board.tool.card[0].left == "Move, then Stab: Ogre"
    assert ("3 Steps", "100%") in [(row.left, row.right) for row in board.tool.card]
    assert unit(gm, "bran").cell == cell_at((162, 112))
    gm.click("ogre")
    assert (unit(gm, "ogre").fate, unit(gm, "bran").used) == ("destroyed", ("stab",))
    pick(gm, "Shout")
    assert gm.said == "Bran has already acted this turn."
    pick(gm, "Dash")
    gm.click((162, 187))
    assert unit(gm, "bran").cell == cell_at((162, 187))
    gm.key("Ctrl+Z", "Ctrl+Z")
    pick(gm, "Shout")
    assert not gm.battle.effects
    gm.key("Return")
    assert {id_ for effect in gm.battle.effects.values() for id_ in effect.units} == {"bran", "cora", "ilse"}
    gm.qtbot.wait(5)
    assert board.findChild(Log).toPlainText().count("Shout on") == 1


def test_a_great_wizards_card_fits_and_warns_of_a_counterspell(gm, board):
    gm.click("ilse")
    rows = [each for each in card(gm).findChildren(AbilityButton) if each.isVisible()]
    assert len(rows) == len(abilities(board.knows, unit(gm, "ilse"))) > 12
    assert gm.window.minimumSizeHint().height() < 700
    pick(gm, "Fireball")
    assert "A fire attack on everyone" in card(gm).sentence.text()
    gm.hover("ogre")
    assert board.tool.card[-1].left == "Hag will stop it with Unweave"
    gm.key("F5")
    gm.click("ilse")
    pick(gm, "Fireball")
    gm.hover("ogre")
    assert not any("Unweave" in row.left for row in board.tool.card)


def test_a_deed_takes_six_keys(gm, board):
    gm.click("bran")
    gm.expect(typed("r\n17\n"))
    gm.key("0")
    deed = board.history.undoable.events[0]
    assert (deed.actor, deed.what, deed.dc, deed.measures) == ("bran", "Rally", 12, 2)


def test_a_deed_in_the_players_words_is_aimed_only_if_it_touches_another(gm, board):
    gm.click("bran")
    gm.expect(typed("swing on a rope↑↑↑↑\t10\t16\n"))
    gm.key("0")
    gm.click("ogre")
    assert (board.history.undoable.title, unit(gm, "ogre").lost) == ("Bran: Swing on a rope", 2)
    gm.click("cora")
    gm.expect(typed("wound\n3\n"))
    gm.key("0")
    assert unit(gm, "cora").acted
    assert [effect.name for effect in gm.battle.effects.values()] == ["Exposed"]


def test_a_fallen_hero_is_steadied_carried_and_healed_in_a_click_each(gm, board):
    board.do(SetSteps("bran", 0))
    board.do(Edit("units", "hag", {"exploits": ()}))
    gm.click("bran")
    assert "death saves: ○○○ passed" in words_on(card(gm))
    press(card(gm), "Steady, by Cora")
    assert unit(gm, "bran").steady
    gm.click("ilse")
    press(card(gm), "Carry: Bran")
    assert unit(gm, "bran").carried_by == "ilse"
    gm.key("Ctrl+Z", "Ctrl+Z")
    gm.click("cora")
    pick(gm, "Healing Word")
    gm.click("bran")
    assert unit(gm, "bran").fate == "fighting"
    gm.key("Ctrl+Z")
    press(card(gm), "Cure Wounds: Bran")
    assert steps_left(gm.battle, unit(gm, "bran")) == gm.battle.spells["cure-wounds"].steps


def test_each_wavering_hero_is_asked_in_turn(gm, board):
    for id_ in ("bran", "cora"):
        board.do(Edit("units", id_, {"next_morale": -20}))
    board.do(Shake(("bran", "cora"), "checks"))
    assert (type(board.tool), board.selection) == (FallBackTool, ("bran",))
    gm.key("Return")
    assert (unit(gm, "bran").shaken, unit(gm, "bran").wavering, board.selection) == (True, False, ("cora",))
    gm.key("Esc")
    press(card(gm), "Fall back")
    gm.click((112, 162))
    assert (unit(gm, "cora").cell, board.tool) == (cell_at((112, 162)), board.default_tool)


@pytest.mark.parametrize("pace", ["Brisk", "A side at a time"])
def test_auto_play_pauses_when_a_player_character_falls(gm, board, pace):
    board.do(Edit("units", "bran", {"steps": 1}))
    board.do(Edit("units", "cora", {"tags": ("hero", "pc")}))
    board.do(Edit("units", "ogre", {"next_offense": 20, "stance": "hold"}))
    board.do(Place({"ogre": (187, 112)}))
    gm.key("E")
    auto_player = board.findChild(AutoPlayer)
    auto_player.set_pace(pace)
    auto_player.play_units(["ogre"])
    gm.qtbot.waitUntil(lambda: unit(gm, "bran").fate == "down")
    assert (auto_player.running, auto_player.paused_for) == (False, "Bran has fallen")


def test_auto_play_waits_for_a_wavering_hero_and_then_goes_on(gm, board):
    auto_player = board.findChild(AutoPlayer)
    board.do(Edit("units", "bran", {"next_morale": -20}))
    gm.key("E")
    auto_player.play_sides(["horde"])
    board.do(Shake(("bran",), "checks"))
    assert (auto_player.running, auto_player.paused_for) == (False, "Bran wavers")
    press(board.options, "Stand")
    assert auto_player.running
    auto_player.stop()


def test_a_sneak_is_told_its_chance_on_the_way(gm, board):
    gm.click("bran")
    gm.key("Shift+S")
    bran = unit(gm, "bran")
    assert bran.sneaking
    gm.drag("bran", (187, 87), release=False)
    told = price(gm.battle, bran, board.tool._drag.moves, cell_at((187, 87)))
    gm.release((187, 87))
    assert 0 < stealth_odds(gm.battle, bran) < 1
    assert told.endswith(f"{stealth_odds(gm.battle, bran):.0%} to stay unseen")
    gm.key("Shift+S")
    assert not (bran.sneaking or bran.hidden)


def test_a_duel_is_kept_in_hit_points(gm, board):
    gm.click("bran")
    gm.key("Shift+C")
    gm.click("wyrm")
    panel, wyrm = board.findChild(DuelPanel), unit(gm, "wyrm")
    gm.qtbot.wait(5)
    assert f"AC {wyrm.ac} · {wyrm.hp} of {wyrm.hp} hp" in words_on(panel)
    assert wyrm.attacks[0].damage in words_on(panel)
    typed("17\n\t9\n\t+5\n-3 hp\n")(gm.window)
    assert hit_points_left(gm.battle, unit(gm, "bran")) == unit(gm, "bran").hp - 9
    assert hit_points_left(gm.battle, wyrm) == wyrm.hp - 15
    gm.click("wyrm")
    assert board.selection == ("wyrm",)
    gm.key("F5")
    gm.qtbot.wait(5)
    assert f"AC {wyrm.ac}" not in words_on(panel.duellists[1])
    press(panel.duellists[1], "Yields")
    assert (wyrm.fate, unit(gm, "bran").fate, panel.isVisible()) == ("routed", "fighting", False)
    gm.key("Ctrl+Z")
    press(panel, "Break off")
    assert wyrm.fate == "fighting"


def test_the_ready_dragon_takes_damage_in_hit_points(gm):
    board = gm.open("dragon-assault")
    dragon = next(each for each in gm.battle.units.values() if each.fly)
    board.select([dragon.id])
    gm.expect(typed("17 hp\n"))
    gm.key("-")
    assert hit_points_left(gm.battle, dragon) == dragon.hp - 17 > 0


def test_n_goes_round_the_table_and_led_troops_are_left_to_their_player(gm, board):
    gm.click("bows")
    gm.key("Shift+P")
    from_menu("Cora")
    gm.click("cora")
    gm.trigger("keeps-for")
    from_menu("Ilse")
    assert (unit(gm, "bows").player, unit(gm, "cora").keeps_for) == ("cora", "ilse")
    gm.key("Esc")
    goes = []
    for _ in range(6):
        gm.key("N")
        goes.append((board.selection[0], gm.said))
    assert goes == [
        ("bran", "Bran’s go"),
        ("cora", "Cora’s go"),
        ("bows", "Cora’s go: Archers"),
        ("ilse", "Ilse’s go"),
        ("pikes", "Your go: Pikes"),
        ("bran", "Bran’s go"),
    ]
    gm.key("S")
    assert not unit(gm, "bows").acted
    assert [each.id for each in ready_units(gm.battle)] == ["pikes"]
    assert unit(gm, "bows") in ready_units(gm.battle, pcs=True)


def test_improvising_and_effects_take_any_outcome(gm, board):
    def with_outcome(outcome, then):
        def answer(dialog):
            editor = dialog.findChild(SentenceEditor)
            editor.add(outcome)
            then(dialog)

        return answer

    gm.expect(with_outcome(Harm, fill("Aim", Against="Nothing: no attack", Shape="one target")))
    gm.key("I")
    gm.click("pikes")
    assert unit(gm, "pikes").lost == 1
    gm.click("pikes")
    gm.expect(with_outcome(Heal, fill("Add", Name="Potion")))
    gm.trigger("effect")
    assert (unit(gm, "pikes").lost, gm.battle.effects) == (0, {})


def test_a_monster_is_given_an_exploit_written_in_the_form(gm, board):
    def write(dialog):
        assert not dialog.ok.isEnabled()
        dialog.findChild(SentenceEditor).add(Harm)
        fill(Name="Stomp", Aimed_at="An enemy", Range=50)(dialog)

    def edit(dialog):
        press(dialog, "New exploit")
        press(dialog, "OK")

    gm.click("ogre")
    gm.expect(edit, write)
    gm.key("F2")
    assert library().is_own("exploits", "stomp")
    gm.key("E")
    gm.click("ogre")
    gm.key("2" if not unit(gm, "ogre").ro else "3")
    gm.click("bran")
    assert unit(gm, "ogre").used == ("stomp",)


def test_changing_an_exploit_drops_the_sentence_that_is_no_longer_true(gm, board):
    def search(dialog):
        field_named(dialog, QLineEdit, "Search the exploits").setText("preserve life")
        press(dialog, "Edit")

    before = gm.battle.exploits["preserve-life"]
    gm.expect(search, fill(Uses=9))
    gm.trigger("exploits")
    assert gm.battle.exploits["preserve-life"] == before.copy(uses=9)
    gm.expect(search, fill(And_all_within=100))
    gm.trigger("exploits")
    assert gm.battle.exploits["preserve-life"] == before.copy(uses=9, radius=100, does="")


def test_the_unit_editor_takes_a_second_class(gm, board):
    def second_class(dialog):
        box = field_named(dialog, QComboBox, "Second class")
        box.setCurrentIndex(box.findText("Wizard"))
        fill(Its_level=5)(dialog)

    gm.click("cora")
    gm.expect(second_class)
    gm.key("F2")
    cora = unit(gm, "cora")
    assert (cora.classes, cora.level) == ((("cleric", 7), ("wizard", 5)), 12)
    assert {"fireball", "cure-wounds"} <= {*cora.spells} <= gm.battle.spells.keys()
