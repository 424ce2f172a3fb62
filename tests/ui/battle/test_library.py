import json

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from tests.files.test_foreign import png, universal_vtt
from tests.importers.creatures import FIVE_TOOLS, PLAIN
from tests.ui.driver import LEFT, NONE, SHIFT, press
from warboard import files
from warboard.editing.formations import formation
from warboard.files.library import Library, library
from warboard.geometry.cells import cell_at, column_row
from warboard.importers.creatures import units
from warboard.library.classes import hero_type
from warboard.ui.battle.library.draft import UnitDraft

FIELD = """
map: {size: [600, 400]}
sides:
  - name: Crown
    units:
      - {id: pikes, type: Pikes, at: [62, 62]}
      - {id: bows, type: Bows, at: [37, 62]}
      - {id: captain, type: Captain, joined: pikes}
  - name: Horde
    units:
      - {id: troll, type: Troll, at: [562, 212]}
"""


@pytest.fixture
def panel(gm):
    gm.open(FIELD)
    gm.key("L")
    return gm.board.sidebar.open("Library")


def named(parent, name):
    return next(w for w in parent.findChildren(QWidget) if w.accessibleName() == name and w.isVisible())


def enter(parent, name, text):
    """Type over a field, or choose from a drop-down."""
    field = named(parent, name)
    if hasattr(field, "findText"):
        field.setCurrentIndex(field.findText(text, Qt.MatchFlag.MatchStartsWith))
    else:
        field.selectAll()
        QTest.keyClicks(field, str(text))


def tick(parent, text):
    box = next(b for b in parent.findChildren(QWidget) if b.inherits("QCheckBox") and b.text() == text)
    QTest.keyClick(box, Qt.Key.Key_Space)


def ask_for(gm, panel, text):
    gm.trigger("add-units")
    QTest.keyClicks(panel.search, text)
    QTest.keyClick(panel.search, Qt.Key.Key_Return)


def drop(gm, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    gm.window.dropEvent(QDropEvent(QPointF(300, 300), Qt.DropAction.CopyAction, data, LEFT, NONE))
    gm.qtbot.waitUntil(lambda: not gm.answers)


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


def test_the_editor_shows_its_working_and_keeps_an_override(gm):
    gm.open(FIELD)

    def edit(editor):
        assert editor.ratings.hows["mo"].text() == "4 + 4 × √5 = 12.94"
        assert "Hill Giant" in editor.ratings.benchmark.text()
        enter(editor, "PD", 17)
        enter(editor, "CR", "9")
        assert editor.ratings.hows["pd"].text().startswith("Yours, in place of 15")
        editor.inputs["spells"].widget.ticks.findItems("Fireball", Qt.MatchFlag.MatchExactly)[
            0
        ].setCheckState(Qt.CheckState.Checked)
        tick(editor, "Types its own rolls")
        press(editor, "OK")

    gm.expect(edit)
    gm.double_click("troll")
    gm.qtbot.waitUntil(lambda: not gm.answers)
    troll = gm.battle.units["troll"]
    assert (troll.cr, troll.mo, troll.pd, troll.mgo, troll.asks) == (9, 16, 17, 15, True)
    assert "fireball" in gm.battle.spells


def test_editing_several_changes_only_what_was_touched(gm):
    gm.open(FIELD).select(["pikes", "bows"])
    gm.expect(lambda editor: (enter(editor, "PD", 12), tick(editor, "Fearless"), press(editor, "OK")))
    gm.key("F2")
    pikes, bows = gm.board.selected
    assert (pikes.pd, bows.pd, bows.ro, bows.name) == (12, 12, 7, "Bows")
    assert (pikes.tags, bows.tags) == (("brace", "reach", "fearless"), ("fearless",))


def test_a_hero_is_made_with_a_picture_placed_and_wounded_in_hit_points(gm, tmp_path, monkeypatch):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "ilse.png")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "ilse.png"), ""))
    gm.open(FIELD)

    def make(editor):
        for name, text in (("Name", "Ilse"), ("Class", "Wizard"), ("Level", 9)):
            enter(editor, name, text)
        QTest.mouseClick(editor.look, LEFT)
        press(editor, "Keep and place")

    gm.expect(make, "A picture", "Use it")
    gm.trigger("new-hero")
    gm.click((112, 112))
    (ilse,) = gm.board.selected
    assert ilse.profile() == hero_type("Ilse", "wizard", 9, picture=ilse.picture).profile() | {
        "spells": ilse.spells
    }
    assert set(ilse.spells) == set(hero_type("Ilse", "wizard", 9).spells)
    assert gm.battle.pictures[ilse.picture] == Library(library().path).pictures[ilse.picture]
    gm.expect(lambda form: (enter(form, "Ilse: hit points", 15), press(form, "OK")))
    gm.trigger("hit-points")
    assert ilse.lost == 2


def test_levelling_up_keeps_the_gms_own_choices():
    draft = UnitDraft(hero_type("Ilse", "wizard", 4))
    draft.set("hp", 99)
    draft.set("spells", ("bless",))
    draft.set_class("wizard", 5)
    assert (draft.unit.hp, draft.unit.mgo, draft.unit.spells[:2]) == (99, 12, ("bless", "fireball"))


def test_a_new_unit_never_takes_a_bundled_name(gm):
    gm.open(FIELD)

    def make(editor):
        for name, text in (("Name", "Orc"), ("Rated by", "Hit Dice"), ("Hit Dice", 12)):
            enter(editor, name, text)
        press(editor, "Keep and place")

    gm.expect(make)
    gm.trigger("new-unit")
    assert (library().types["orc"].mo, library().types["orc-mine"].mo) == (6, 11)


def test_a_library_that_cannot_be_read_is_left_alone_and_the_work_is_kept(gm, home):
    gm.open(FIELD)
    home.mkdir(exist_ok=True)
    (home / "library.yaml").write_text("units: [", encoding="utf-8")
    again = []
    gm.expect(
        lambda editor: (enter(editor, "Name", "Newt"), press(editor, "Keep and place")),
        "OK",
        lambda editor: again.append(editor.draft.unit.name),
    )
    gm.trigger("new-unit")
    assert (again, (home / "library.yaml").read_text(encoding="utf-8")) == (["Newt"], "units: [")


def test_spells_are_made_for_the_library_and_bundled_ones_change_for_the_battle_alone(gm):
    gm.open(FIELD)

    def book(form):
        press(form, "New")
        QTest.keyClicks(form.search, "fireball")
        press(form, "Edit")

    def make(editor):
        for name, text in (
            ("Name", "Hail"),
            ("Shape", "Cone"),
            ("Size in 5e", 45),
            ("Damage type", "Cold"),
            ("Uses", 2),
        ):
            enter(editor, name, text)
        press(editor, "OK")

    gm.expect(book, make, lambda editor: (enter(editor, "Range", 75), press(editor, "OK")))
    gm.trigger("spells")
    hail = Library(library().path).spells["hail"]
    assert (hail.shape, hail.size, hail.damage, hail.uses) == ("cone", 45, "cold", 2)
    assert (gm.battle.spells["fireball"].range, library().spells["fireball"].range) == (75, 50)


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
