"""Pasting and dropping other programs’ files."""

import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.files.test_foreign import png, universal_vtt
from tests.importers.creatures import FIVE_TOOLS, PLAIN
from tests.ui.battle.shelves import FIELD, named
from tests.ui.driver import LEFT, NONE, press
from warboard.files.library import library
from warboard.geometry.cells import column_row


def drop(gm, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    gm.window.dropEvent(QDropEvent(QPointF(300, 300), Qt.DropAction.CopyAction, data, LEFT, NONE))
    gm.qtbot.waitUntil(lambda: not gm.answers)


def test_a_pasted_block_is_previewed_added_and_placed(gm):
    gm.open(FIELD)
    QApplication.clipboard().setText(PLAIN)

    def look(preview):
        assert preview.summary.text() == "1 read, 0 skipped"
        assert "counts as resistance" in preview.more.toPlainText()
        assert not library().own.types
        press(preview, "Add 1")

    gm.expect(look)
    gm.key("Ctrl+V")
    gm.click((212, 212))
    assert gm.board.selected[0].name == "Cinder Drake"
    QApplication.clipboard().clear()


def test_a_dropped_army_list_is_matched_corrected_and_placed(gm, tmp_path):
    gm.open(FIELD)
    (tmp_path / "war.csv").write_text("Side,Name,Count,Threat\nHorde,Orcs,30,\nFey,Thornlings,20,1/2\n")

    def correct(preview):
        assert preview.summary.text().startswith("1 read, 1 skipped")
        box = named(preview, "Column Threat")
        box.setCurrentIndex(box.findText("CR"))
        box.activated.emit(box.currentIndex())
        assert preview.summary.text() == "2 read, 0 skipped, 2 armies"
        press(preview, "Add and place")

    gm.expect(correct)
    drop(gm, tmp_path / "war.csv")
    assert [unit.side for unit in gm.battle.units.values()][4:] == ["horde"] * 3 + ["fey"] * 2
    assert len(gm.board.history.entries) == 1


def test_an_imported_army_forms_up_on_its_own_side_of_the_map(gm, tmp_path):
    gm.open(
        "map: {size: [600, 400]}\nsides:\n"
        "  - {name: Crown, units: [{type: Pikes, at: [562, 212]}]}\n  - {name: Horde, units: []}\n"
    )
    (tmp_path / "war.csv").write_text("Side,Name,Count\nHorde,Orcs,10\nCrown,Bows,10\n")
    gm.expect(lambda preview: press(preview, "Add and place"))
    drop(gm, tmp_path / "war.csv")
    east = [(unit.side, column_row(unit.cell)[0] >= 12) for unit in gm.battle.units.values()]
    assert east == [("crown", True), ("horde", False), ("crown", True)]


def test_enter_adds_what_was_pasted(gm):
    gm.open(FIELD)
    QApplication.clipboard().setText(PLAIN)
    gm.expect(lambda preview: QTest.keyClick(preview.focusWidget(), Qt.Key.Key_Return))
    gm.trigger("paste-units")
    assert library().is_own("types", "cinder-drake")


def test_json_dropped_on_the_start_screen_is_imported_without_what_is_unticked(gm, tmp_path):
    (tmp_path / "brew.json").write_text(json.dumps({"monster": [FIVE_TOOLS, FIVE_TOOLS | {"name": "Other"}]}))

    def untick(preview):
        preview.rows.topLevelItem(1).setCheckState(0, Qt.CheckState.Unchecked)
        press(preview, "Add 1")

    gm.expect(untick)
    drop(gm, tmp_path / "brew.json")
    assert list(library().own.types) == ["cinder-drake"]


@pytest.mark.parametrize("give", [drop, lambda gm, path: gm.window.open(path)], ids=["dropped", "opened"])
def test_other_programs_files_are_used_or_explained(gm, tmp_path, give):
    gm.open(FIELD)
    (tmp_path / "inn.dd2vtt").write_text(universal_vtt(png()))
    give(gm, tmp_path / "inn.dd2vtt")
    assert gm.battle.pictures[gm.battle.map.picture] == png()

    said = []
    (tmp_path / "inn.json").write_text('{"name": "Inn", "grid": {}, "walls": []}')
    gm.expect(lambda box: said.append(box.text()))
    give(gm, tmp_path / "inn.json")
    assert said[0].startswith("This is a Foundry scene")

    (tmp_path / "foes.xml").write_text(
        "<compendium><monster><name>Tor</name><cr>2</cr></monster></compendium>"
    )
    gm.expect("Add")
    give(gm, tmp_path / "foes.xml")
    gm.qtbot.waitUntil(lambda: library().is_own("types", "tor"))
