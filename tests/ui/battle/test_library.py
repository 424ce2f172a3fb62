"""Finding units in the library, and placing them."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from tests.ui.battle.shelves import FIELD, enter
from tests.ui.driver import LEFT, NONE, SHIFT, press
from warboard import files
from warboard.editing.formations import formation
from warboard.files.library import Library, library
from warboard.geometry.cells import cell_at, column_row
from warboard.importers.creatures import units
from warboard.library.classes import hero_type


@pytest.fixture
def panel(gm):
    gm.open(FIELD)
    gm.key("L")
    return gm.board.sidebar.open("Library")


def ask_for(gm, panel, text):
    gm.trigger("add-units")
    QTest.keyClicks(panel.search, text)
    QTest.keyClick(panel.search, Qt.Key.Key_Return)


def test_120_orcs_are_twelve_numbered_units_in_a_line_and_one_undo(gm, panel):
    enter(panel, "Side", "Horde")
    ask_for(gm, panel, "120 orcs")
    gm.click((412, 212))
    orcs = gm.board.selected
    assert [(unit.name, unit.side) for unit in orcs] == [(f"Orc {n}", "horde") for n in range(1, 13)]
    assert {column_row(unit.cell)[0] for unit in orcs} == {16}
    assert gm.board.tool is gm.board.default_tool
    gm.key("Ctrl+Z")
    assert len(gm.battle.units) == 4


def test_a_mixed_order_in_a_block_and_a_slip_of_the_keys(gm, panel):
    enter(panel, "Formation", "in a block")
    ask_for(gm, panel, "40 spears, 2 ogres, 5 trols")
    assert "Did you mean Troll?" in panel.status.text()
    gm.click((212, 212), SHIFT)
    gm.click((212, 337))
    assert len(gm.battle.units) == 4 + 12
    assert len({column_row(unit.cell)[0] for unit in gm.board.selected}) == 2


def test_dragging_a_dragon_brings_its_breath_and_the_battle_needs_no_library(gm, panel):
    QTest.keyClicks(panel.search, "young red")
    view = panel.listing.viewport()
    start = view.mapTo(gm.window, panel.listing.visualRect(panel.listing.currentIndex()).center())
    QTest.mousePress(gm.window.windowHandle(), LEFT, NONE, start)
    gm.hover((400, 100))
    gm.hover((312, 112))
    gm.release((312, 112))
    (dragon,) = gm.board.selected
    assert (dragon.name, dragon.cell) == ("Young Red Dragon", cell_at((312, 112)))
    assert gm.battle.spells[dragon.spells[0]].size == 30
    assert "young-red-dragon" in gm.battle.types
    assert files.parse(files.dumps(gm.board.game)).battle == gm.battle


def test_filters(panel):
    enter(panel, "Kind", "Giant")
    enter(panel, "CR", "CR 13")
    assert [item.name for item in panel.listing.items] == ["Storm Giant", "Storm Giant (SRD)"]


def test_an_army_is_kept_and_placed_turned_towards_its_enemy(gm, panel):
    gm.board.select(["pikes", "bows", "captain"])
    gm.expect(lambda form: (enter(form, "Name", "Van"), press(form, "Keep")))
    gm.trigger("save-army")
    assert len(Library(library().path).armies["van"].members) == 3
    enter(panel, "Kind", "My own")
    enter(panel, "Side", "Horde")
    ask_for(gm, panel, "van")
    gm.click((462, 62))
    pikes, bows, captain = gm.board.selected
    assert (pikes.type, bows.cell - pikes.cell, captain.joined) == ("pikes", 1, pikes.id)


def test_every_ready_force_can_be_placed(gm, panel):
    for army in Library(None).armies.values():
        ask_for(gm, panel, army.name)
        gm.click((12, 387))
        assert len(gm.board.selected) == len(army.members)


def test_a_filter_left_on_does_not_hide_what_is_asked_for(gm):
    gm.open(FIELD)
    panel = gm.board.sidebar.open("Library")
    panel.show_own()
    QTest.keyClicks(panel.search, "120 orcs")
    assert len(panel.placement().recruits) == 12
    assert "ignored" in panel.status.text()


def test_monsters_join_the_enemy_and_player_characters_the_players(gm, panel):
    library().add([hero_type("Ilse", "wizard", 5)])
    suggested = []
    for text in ("300 orcs", "pikes", None, "ilse", "pikes"):
        if text:
            panel.offer(text)
            suggested.append(gm.board.tool.side)
        else:
            enter(panel, "Side", "Horde")
    assert suggested == ["horde", "crown", "crown", "horde"]


def test_engines_go_to_the_side_that_was_placed_last(gm, panel):
    for words, side in (("orcs", "horde"), ("ram", "horde"), ("pikes", "crown"), ("ram", "crown")):
        panel.search.setText(words)
        assert panel.sides.currentData() == side


def test_a_unit_changes_side_with_its_hero(gm):
    gm.open(FIELD)
    gm.board.select(["pikes"])
    gm.trigger("change-side")
    assert [gm.battle.units[id_].side for id_ in ("pikes", "captain", "bows")] == ["horde", "horde", "crown"]


def test_a_line_placed_within_walls_stays_within_them(gm):
    ring = "[[200, 100], [300, 100], [300, 200], [200, 200], [200, 100]]"
    gm.open(FIELD.replace("[600, 400]}", f"[600, 400], works: [{{kind: wall, points: {ring}}}]}}"))
    cells = formation(gm.battle, 6, cell_at((237, 137)), "line", "east")
    assert len(cells) == 6
    assert all(8 <= column < 12 and 4 <= row < 8 for column, row in map(column_row, cells))


def test_the_roster_is_exported(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "r"), "Excel workbook (*.xlsx)")
    )
    gm.open(FIELD)
    gm.trigger("export-roster")
    found = units.preview([units.open_file(tmp_path / "r.xlsx")], library())
    assert [(entry.side, entry.type.name, entry.known) for entry in found.entries][-1] == (
        "Horde",
        "Troll",
        True,
    )


def test_r_turns_what_is_being_placed_and_is_the_ruler_otherwise(gm, panel):
    ask_for(gm, panel, "50 orcs")
    gm.key("R")
    gm.click((312, 212))
    assert [column_row(unit.cell)[1] for unit in gm.board.selected] == [8] * 5
    gm.key("R")
    assert gm.board.table["ruler"].isChecked()


def test_kept_survivors_are_listed_at_once(gm, panel):
    enter(panel, "Kind", "My own")
    gm.expect(lambda form: (enter(form, "Army’s name", "Veterans"), press(form, "Keep")))
    gm.trigger("survivors")
    assert [item.name for item in panel.listing.items] == ["Veterans"]


KEEP = "{kind: wall, owner: Crown, points: [[200, 100], [300, 100], [300, 200], [200, 200], [200, 100]]}"


def walled(work):
    return FIELD.replace("[600, 400]}", f"[600, 400], works: [{work}]}}")


@pytest.mark.parametrize(
    ("words", "at", "caption"),
    [
        ("20 guards", (237, 137), "Crown: 2 units, 20 strong"),
        ("40 knights", (112, 62), "Crown: 4 units, 40 strong"),
        ("30 pikes", (512, 212), "Horde: 3 units, 30 strong"),
        ("2 ogres", (237, 137), "Horde: 2 units"),
    ],
)
def test_a_typed_army_takes_its_side_from_where_it_is_put(gm, words, at, caption):
    gm.open(walled(KEEP))
    ask_for(gm, gm.board.sidebar.open("Library"), words)
    gm.hover(at)
    assert gm.board.tool.caption() == caption
    assert gm.board.sidebar.open("Library").sides.currentText() == caption[:5]
    gm.click(at)
    assert {unit.side for unit in gm.board.selected} == {caption[:5].lower()}


def test_s_changes_the_side_before_the_click(gm, panel):
    ask_for(gm, panel, "20 guards")
    gm.hover((112, 62))
    gm.key("S")
    gm.click((112, 87))
    assert [unit.side for unit in gm.board.selected] == ["horde"] * 2


def test_a_line_never_spills_over_a_wall(gm):
    gm.open(walled(KEEP))
    assert len(formation(gm.battle, 20, cell_at((237, 137)), "line", "east")) == 16


def test_a_line_keeps_to_its_side_of_a_wall_that_has_an_end(gm):
    gm.open(walled("{kind: wall, points: [[100, 200], [500, 200]]}"))
    cells = formation(gm.battle, 8, cell_at((312, 187)), "line", "east")
    assert [row < 8 for _, row in map(column_row, cells)] == [True] * 8
