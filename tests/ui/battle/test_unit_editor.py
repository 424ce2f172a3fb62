"""Making and editing units, heroes and spells."""

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QWidget

from tests.ui.battle.shelves import FIELD, enter
from tests.ui.driver import LEFT, press
from warboard.files.library import Library, library
from warboard.library.classes import hero_type
from warboard.ui.battle.library.draft import UnitDraft


def tick(parent, text):
    box = next(b for b in parent.findChildren(QWidget) if b.inherits("QCheckBox") and b.text() == text)
    QTest.keyClick(box, Qt.Key.Key_Space)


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
