"""Every action and button says what it does, and “Steps” means one thing."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel, QPushButton, QToolButton

import warboard
from warboard.files.library import library
from warboard.reports.primer import RATINGS
from warboard.rules.exploits.offers import describe
from warboard.rules.magic.sentences import spell_sentence

SOURCE = Path(warboard.__file__).parent
PLAIN = {"OK", "Cancel", "Close", "Done", "No", "Set"}  # their names say it all
# “A step”, “blocked steps”: the word in lower case, in running text.
OTHER_STEPS = re.compile(r"(?<=[a-z,] )step(?:s|ped|ping)?(?=[ .,;]|$)")


def is_sentence(text):
    return len(text.split()) > 2 and text[0].isupper() and text.endswith(".")


def trees(folder):
    return [(path, ast.parse(path.read_text("utf-8"))) for path in (SOURCE / folder).rglob("*.py")]


@pytest.mark.parametrize("name", ["river-crossing", "kingdom-and-orcs"])
def test_every_action_and_every_button_of_a_page_says_what_it_does(gm, name):
    page = gm.open(name)
    actions = [*page.table.rows(), *gm.window.table.rows()]
    for index in range(page.sidebar.tabs.count()):
        page.sidebar.tabs.setCurrentIndex(index)
    buttons = [*page.findChildren(QPushButton), *page.findChildren(QToolButton)]
    silent = [f"{action.id}: {action.text}" for action in actions if not is_sentence(action.tip)]
    silent += [each.text() for each in buttons if each.text() not in {"", *PLAIN} and not each.toolTip()]
    assert not silent, silent


def test_every_button_of_a_dialog_or_a_tool_says_what_it_does():
    silent = [
        f"{path.name}: {call.args[0].value}"
        for path, tree in trees("ui")
        for call in ast.walk(tree)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "button"
        if isinstance(call.args[0], ast.Constant) and call.args[0].value not in {"", *PLAIN}
        if "does" not in [keyword.arg for keyword in call.keywords]
    ]
    assert silent == []


def test_a_units_card_explains_each_rating_and_every_spell_and_exploit_has_a_sentence(gm):
    board = gm.open("river-crossing")
    titles = [each for each in board.sidebar.card.findChildren(QLabel) if each.text().lstrip("♥ ") in RATINGS]
    assert [title.parent().toolTip() for title in titles] == [
        f"<qt>{words}</qt>" for words in RATINGS.values()
    ]
    told = [spell_sentence(gm.battle, spell) for spell in library().spells.values()]
    told += [describe(gm.battle, exploit) for exploit in library().exploits.values()]
    assert [words for words in told if len(words.split()) < 3 or not words.endswith(".")] == []


def test_f1_opens_on_a_primer_that_fits_a_small_screen(gm):
    gm.window.resize(1366, 700)
    gm.open("river-crossing")
    gm.key("F1")
    helper = gm.window.help.window
    page = helper.tabs.currentWidget()
    assert RATINGS["Steps"] in page.toPlainText()
    assert (page.verticalScrollBar().maximum(), helper.height() <= 700) == (0, True)
    helper.close()


def test_steps_means_nothing_else_in_the_window_or_its_messages():
    texts = [
        (path.name, node.value)
        for folder in ("ui", "rules", "model/events")
        for path, tree in trees(folder)
        for docstrings in [{id(n.value) for n in ast.walk(tree) if isinstance(n, ast.Expr)}]
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in docstrings
    ]
    assert [(name, text) for name, text in texts if OTHER_STEPS.search(text)] == []
