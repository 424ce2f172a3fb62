import datetime

import openpyxl
import pytest

from tests.importers.creatures import PLAIN, only, read
from warboard import files
from warboard.files import BadFile
from warboard.files.library import Library, library
from warboard.importers.creatures import roster, tables, units
from warboard.library.armies import unnumbered

CLEAN = "Name,CR,Size,AC,Speed\nBog Imp,1/4,Small,13,30\nIron Ox,6,Large,18,50\n"


def types(text):
    found = read(text)
    assert found.skipped == []
    return [entry.type for entry in found.entries]


def from_file(path):
    return units.preview([units.open_file(path)], Library(None))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "sep=;\n" + CLEAN.replace(",", ";").replace("1/4", "0,25"),
        CLEAN.replace(",", "\t"),
        "My monsters,,\nby size, and CR\n\n" + CLEAN.replace("\nIron", "\n,,,,\nName,CR,Size,AC,Speed\nIron"),
        "| Name | CR | Size | AC | Speed |\n|--|--|--|--|--|\n"
        "| Bog Imp | ¼ | S | 13 | 30 |\n|Iron Ox|6|L|18|50|",
        "ARMOUR CLASS, creature_name , Challenge Rating,size,Speed (ft)\n13 (hide),Bog_Imp,0.25,T or S,30ft\n"
        '18, "Iron Ox","6 (2,300 XP)",large,"50 ft."',
    ],
    ids=range(6),
)
def test_a_sheet_as_people_save_it_reads_as_a_clean_one(text):
    assert [(t.name, t.cr, t.size, t.pd, t.move) for t in types(CLEAN)] == [
        ("Bog Imp", 0.25, "small", 6, 1),
        ("Iron Ox", 6, "large", 14, 2),
    ]
    assert types(text) == types(CLEAN)


@pytest.mark.parametrize(
    ("written", "cr"),
    [
        *(("4-Jan", 0.25), ("Jan-08", 0.125), ("01-Feb", 0.5), ("1/4/2024", 0.25), ("04.01.24", 0.25)),
        *(("2024-08-01 00:00:00", 0.125), ("45293", 0.5), ("0.13", 0.125)),
    ],
)
def test_a_cr_that_a_spreadsheet_spoiled_is_restored_and_it_says_so(written, cr):
    entry = only(f"Name,CR\nImpling,{written}")
    assert entry.type.cr == cr
    assert written in entry.assumed[0]


def test_one_bad_row_never_loses_the_rest():
    rows = ["A,1", "B,lots", '"C,2', "D,3", ",4", "E,-", "F, the Red,5", "G,3-Mar", '"H ""x""",7']
    found = read("Name,CR\n" + "\n".join(rows))
    assert [entry.type.name for entry in found.entries] == ["A", "D", 'H "x"']
    assert sorted(skipped.where for skipped in found.skipped) == [f"line {n}" for n in (3, 4, 6, 7, 8, 9)]


def test_a_column_for_each_speed():
    (kind,) = types("name,cr,speed,swim,fly,climb\nEel,1,10,40,0,0")
    assert (kind.move, kind.swim, kind.fly, kind.climb) == (0.5, 1, 0, None)


ARMIES = """\
Side,Unit,Count,MO,RO,PD,MgO,MgD,Steps,Move,Quality,Tags
Crown,Marsh Bows,45,5,8,6,-,7,3,1.5,Veteran,"Shield Wall, Swim +1, moody"
Horde,Orcs,120,,,,,,,,,
HORDE,Ogres,2,12,,,,,,,,
Horde,Wyrmkin,3,,,,,,,,,
Horde,Brutes,10,25,,6,,,,,,
"""


def test_an_army_list_gives_types_and_an_army_for_each_side():
    found = read(ARMIES)
    bows, orcs, ogres = found.entries
    assert (bows.type.ro, bows.type.move, bows.type.swim, bows.type.tags) == (8, 1.5, 1, ("shield-wall",))
    assert bows.units == [10, 10, 10, 10, 5]
    assert any("moody" in note for note in bows.assumed)
    assert (orcs.known, len(orcs.units)) == (True, 12)
    assert (ogres.type.mo, ogres.type.pd, ogres.stored.name) == (12, 8, "Ogre (mine)")
    assert ["library has no" in found.skipped[0].reason, "0 to 20" in found.skipped[1].reason] == [True, True]
    units.keep(found.entries, library())
    kept = Library(library().path)
    assert {a.name: len(a.members) for a in kept.own.armies.values()} == {
        "Crown (Pasted text)": 5,
        "Horde (Pasted text)": 14,
    }
    assert (list(kept.own.types), kept.types["ogre"].mo) == (["marsh-bows", "ogre-mine"], 10)


@pytest.mark.parametrize(
    ("written", "move"), [("1.5", 1.5), ("1.5E+00", 1.5), ("40", 1.5), ("50 ft.", 2), ("#DIV/0!", None)]
)
def test_an_army_lists_move_is_a_move_a_speed_or_refused(written, move):
    found = read(f"Name,MO,PD,Move\nOxen,5,5,{written}")
    assert [entry.type.move for entry in found.entries] == ([move] if move else [])


def test_a_row_may_be_based_on_a_library_unit():
    (kind,) = types("Side,Name,MO,RO,PD,MgO,MgD,Steps,Based on\nHorde,Gnash,15,0,12,0,12,4,Fire Giant")
    assert (kind.name, kind.mo, kind.immune, kind.size) == ("Gnash", 15, ("fire",), "huge")


def test_a_party_list_makes_heroes():
    (kind,) = types("Character,Class,Level,HP\nIlse,Wizard,9,44")
    assert (kind.tags, kind.hp, "fireball" in kind.spells) == (("hero", "pc"), 44, True)


def test_the_gm_can_correct_the_match():
    source = units.open_text("Beastie\tThreat\nNewt\t2")
    assert "Name" in units.preview([source], Library(None)).skipped[0].reason
    source.tables[0].match(0, "name")
    source.tables[0].match(1, "cr")
    assert units.preview([source], Library(None)).entries[0].type.mo == 10


def test_importing_again_changes_nothing_and_a_change_says_that_it_replaces():
    units.keep(read(PLAIN, library()).entries, library())
    assert read(PLAIN, Library(library().path)).entries[0].known
    assert read(PLAIN.replace("Challenge 5", "Challenge 6"), library()).entries[0].replaces


def test_every_sheet_of_a_workbook_is_read(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Bestiary"], [], ["Name", "CR"], ["Newt", datetime.datetime(2024, 1, 4)], ["Ox", 2.0]):
        book.active.append(row)
    more = book.create_sheet("More")
    for row in (["Monster", "Level"], ["Squire", 2], ["Sum", "=1+1"]):
        more.append(row)
    book.save(tmp_path / "a.xlsx")
    found = from_file(tmp_path / "a.xlsx")
    assert [(e.type.name, e.type.cr) for e in found.entries] == [("Newt", 0.25), ("Ox", 2), ("Squire", None)]
    assert found.skipped[0].where == "More row 3"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.csv", "Name,CR\nFée,1".encode("cp1252"), "line 2: It is not UTF-8"),
        ("a.xlsx", b"PK\x03\x04 and no more", "damaged"),
        ("a.pdf", b"%PDF-1.7", "PDF"),
    ],
)
def test_files_of_another_kind_say_so(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(BadFile, match=cause):
        units.open_file(tmp_path / name)


def test_too_many_rows_are_refused(monkeypatch):
    monkeypatch.setattr(tables, "MAX_CREATURES", 5)
    with pytest.raises(BadFile, match="more than 5 rows"):
        read("Name,CR\n" + "A,1\n" * 6)


@pytest.mark.parametrize("ending", [".csv", ".xlsx"])
def test_the_whole_library_exports_and_imports_again_equal(tmp_path, ending):
    drake = only(PLAIN)
    odd = drake.type.copy(id="sum-a1", name="=SUM(A1)", notes='- "a",\nb', uses=2, level=3, fly=12)
    bundled = Library(None)
    kinds = [*bundled.types.values(), odd]
    path = tmp_path / f"roster{ending}"
    roster.write_roster(roster.library_rows(kinds, bundled.spells | {s.id: s for s in drake.spells}), path)
    found = from_file(path)
    assert found.skipped == []
    assert [entry.type for entry in found.entries] == kinds
    assert found.entries[-1].spells == drake.spells
    if ending == ".csv":
        assert "\n'=SUM" in path.read_text(encoding="utf-8")
    else:
        assert openpyxl.load_workbook(path).active.cell(len(kinds) + 1, 1).data_type == "s"


def test_a_battles_roster_imports_again_equal(tmp_path):
    battle = files.parse("""
        map: {size: [300, 300]}
        sides:
          - name: Crown
            units:
              - {name: Pikes 1, type: Pikes, at: [10, 10]}
              - {name: Pikes 2, type: Pikes, at: [40, 10]}
              - {name: Ilse, level: 9, spells: [fireball], at: [70, 10]}
          - name: Horde
            units:
              - {name: Orc 1, type: Orc, at: [10, 90]}
              - {name: Orc 2, type: Orc, pd: 9, count: 4, at: [40, 90]}
    """).battle
    roster.write_roster(roster.battle_rows(battle), tmp_path / "roster.csv")
    found = from_file(tmp_path / "roster.csv")

    def told(side, unit):
        return side, unit.profile() | {"name": unnumbered(unit.name)}

    again = [
        told(entry.side, entry.type.copy(count=heads)) for entry in found.entries for heads in entry.units
    ]
    assert again == [told(battle.sides[unit.side].name, unit) for unit in battle.units.values()]
