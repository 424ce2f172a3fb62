from dataclasses import fields

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import SHIFT, press
from warboard.rules.script.conditions import AnyOf, Falls, Reaches, TurnBegins
from warboard.rules.script.field_outcomes import Breach, Say
from warboard.rules.script.table import CONDITIONS, OUTCOMES
from warboard.rules.script.unit_outcomes import Bring, CheckMorale
from warboard.ui.battle.sentences import NameSource, SentenceEditor, then_editor, when_editor

VALLEY = """
map:
  size: [600, 300]
  works: [{id: north, kind: wall, points: [[200, 300], [200, 0]], gates: [{id: gate, at: [200, 162]}]}]
sides:
  - name: Crown
    players: true
    units:
      - {id: pikes, type: Pikes, at: [262, 137]}
      - {id: folk-1, type: Villagers, at: [362, 212]}
      - {id: folk-2, type: Villagers, at: [387, 237]}
  - name: Horde
    units:
      - {id: warlord, name: Warlord, cr: 5, at: [37, 137]}
      - {id: orc-1, type: Orc, at: [12, 37]}
      - {id: orc-2, type: Orc, at: [37, 37]}
      - {id: spy, name: Spy, type: Orc, at: [37, 262], hidden: true}
"""


def choose(opener, *texts):
    """Click a button, and then these entries of the menu that it opens."""
    QTest.mouseClick(opener, Qt.MouseButton.LeftButton)
    top = menu = QApplication.activePopupWidget()
    for text in texts:
        action = next((a for a in menu.actions() if a.text().startswith(text)), None)
        if action is None:
            press(menu, text)
        elif not (menu := action.menu()):
            top.close()
            action.trigger()
    QApplication.processEvents()


def beside_the_map(gm, make, words=(), **source):
    board = gm.open(VALLEY)
    editor = make(NameSource(board, **source), words)
    board.sidebar.head.addWidget(editor)
    QApplication.processEvents()
    return editor


def test_every_word_has_a_gap_for_every_field_and_comes_back_unchanged(qtbot):
    for kinds in (CONDITIONS, OUTCOMES):
        words = tuple(kind() for kind in kinds.values())
        qtbot.addWidget(editor := SentenceEditor(NameSource(doer=True), kinds, words, add="Add"))
        for sentence, word in zip(editor.sentences, words, strict=True):
            for field in fields(word):
                if field.name not in sentence.gaps:
                    sentence._show_spare(field.name)
        assert editor.words == words


def test_gaps_are_filled_from_the_map_the_selection_and_menus(gm):
    editor, told = beside_the_map(gm, then_editor, live=True), []
    editor.changed.connect(told.append)
    choose(editor.add_button, "Breach")
    gm.click((200, 162))
    choose(editor.add_button, "Bring")
    gm.drag((2, 20), (30, 30), (60, 60), modifiers=SHIFT)
    gm.click("warlord")
    assert gm.board.tool is gm.board.default_tool
    choose(editor.add_button, "Force a morale")
    choose(editor.sentences[2].gaps["who"], "All of Horde")
    gm.key("Esc")
    gm.click("pikes")
    choose(editor.add_button, "Bring")
    breach, wave, morale, pikes = told[-1]
    assert (breach, morale, pikes) == (Breach(("gate",)), CheckMorale(("side:horde",)), Bring(("pikes",)))
    assert set(wave.who) == {"orc-1", "orc-2", "warlord"}


def test_an_area_is_drawn_on_the_spot_and_conditions_nest(gm):
    editor = beside_the_map(gm, when_editor, [AnyOf((TurnBegins(2),))], live=True)
    choose(editor.add_button, "Someone reaches")
    gm.drag((503, 3), (550, 50), (597, 98))
    (area,) = gm.battle.areas.values()
    assert area.points == ((500, 0), (600, 0), (600, 100), (500, 100))
    parts = editor.sentences[0].gaps["parts"]
    choose(parts.sentences[0].gaps["turn"], "7")
    choose(parts.add_button, "A unit or a wall")
    gm.click("warlord")
    assert editor.words == (AnyOf((TurnBegins(7), Falls(("warlord",)))), Reaches(area.id))


def test_with_no_map_the_menus_do_and_typed_words_are_never_lost(gm):
    editor = beside_the_map(gm, then_editor, [Say(), Bring()], doer=True)
    QTest.keyClicks(editor.sentences[0].gaps["text"], "Horns <b>sound")
    choose(editor.sentences[1].gaps["who"], "Friends")
    choose(editor.sentences[1].gaps["who"], "Units of Horde", "Spy")
    assert editor.words == (Say("Horns <b>sound"), Bring(("friends", "spy")))


def test_one_wall_falls_and_several_units_fall(gm):
    editor = beside_the_map(gm, when_editor, [Falls(("gate",))])
    (sentence,) = editor.sentences

    def shown():
        return " ".join(part.text() for part in sentence.parts if part.isVisible())

    assert shown() == f"{sentence.gaps['who'].text()} falls"
    sentence.gaps["who"].choose(("side:horde",))
    assert shown() == f"all of {sentence.gaps['who'].text()} fall"
