"""The older games' blocks, names near other lines, and saying what was not read."""

import json

import openpyxl
import pytest

from tests.importers.creatures import PLAIN, only, read
from warboard.files.library import Library
from warboard.importers.creatures import units


def imported(*paths):
    return units.preview(units.open_paths(paths), Library(None))


def test_a_column_of_old_labels():
    kind = only(
        'MOOR HAWK\nFREQUENCY: Common\nNO. APPEARING: 1-4\nARMOR CLASS: 6\nMOVE: 9"/18"//12"\nHIT DICE: 4\n'
        "NO. OF ATTACKS: 1\nMAGIC RESISTANCE: Standard\nSIZE: S (2' tall)"
    ).type
    assert (kind.name, kind.size, kind.traits) == ("Moor Hawk", "small", ())
    assert (kind.move, kind.fly, kind.swim) == (1, 2.5, 0.5)


@pytest.mark.parametrize(
    ("layout", "speed", "move"), [("BFRPG", "60'", 2.5), ("", "60' Fly 40'", 2.5), ("", "60'", 0.5)]
)
def test_feet_are_by_the_round_where_the_game_or_the_other_figures_say_so(layout, speed, move):
    assert (
        only(f'```statblock\nname: Elk\nlayout: {layout}\nhit_dice: 2\nspeed: "{speed}"\n```').type.move
        == move
    )


def test_a_run_of_figures_may_wrap():
    kind = only(
        "4 fen rats\nAC 7 [12], HD 1 (4hp), Att 1 × bite (1d3) or 1 × sling (1d4),\nMV 150' (50'), ML 5"
    ).type
    assert (kind.name, kind.move, kind.range, kind.hp) == ("fen rats", 2, 50, 4)


def test_a_line_with_a_level():
    kind = only("moss troll: AC 14, HP 16, LVL 4, ATK claw (d8), MOV 40’, MRL 9. Sleeps by day.").type
    assert (kind.name, kind.level, kind.move) == ("moss troll", 4, 1.5)


@pytest.mark.parametrize(
    "line", ["Coals that bear an old grudge", "Some big dragon, chaotic evil", "Trio of large dragons, evil"]
)
def test_a_description_under_the_name_is_not_the_name(line):
    assert only(PLAIN.replace("Large dragon, chaotic evil", line)).type.name == "Cinder Drake"


def test_a_notes_other_sections_do_not_name_its_block(tmp_path):
    (tmp_path / "Old Marl.md").write_text(
        "## Debts\nMany.\n\n## Stat Block\n```statblock\ncr: 1\nac: 11\n```"
    )
    (tmp_path / "index.md").write_text("")
    found = imported(tmp_path)
    assert [entry.type.name for entry in found.entries] == ["Old Marl"]
    assert [(one.name, one.reason) for one in found.skipped] == [("index.md", "it is empty")]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (
            PLAIN.replace("fly 80 ft.", "fly 80 ft. (while on its broom)"),
            "“while on its broom” is taken to hold",
        ),
        (PLAIN.replace("climb 60", "glide 60"), "“glide 60 ft.” is not understood"),
        (PLAIN.replace("+5 to hit", "its spell bonus to hit"), "Spines is left out"),
        (json.dumps({"name": "Tor", "cr": 1, "flyRate": 60, "weaponList": ["bow"]}), "“flyrate, weaponlist”"),
        (json.dumps({"name": "Tor", "cr": 1, "guard": 18, "hp": 9}), "No Armor Class could be found"),
        ("Name,Class,Level,Speed\nAda,Monk,3,brisk", "“brisk” is not a speed"),
    ],
    ids=["a condition", "a speed", "an attack", "keys", "no armour", "a hero's speed"],
)
def test_what_is_there_and_not_understood_is_noted(text, note):
    assert note in " ".join(read(text).entries[0].assumed)


def test_hidden_rows_and_sheets_are_left_out(tmp_path):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Draft")):
        for row in (("Name", "Count"), ("Wolves", 20), ("Gnolls", 10), ("Worgs", "=1+1")):
            sheet.append(row)
    book.active.row_dimensions[3].hidden = True
    book["Draft"].sheet_state = "hidden"
    book.save(tmp_path / "army.xlsx")
    found = imported(tmp_path / "army.xlsx")
    assert [entry.type.name for entry in found.entries] == ["Wolf", "Worg"]
    assert [one.where for one in found.skipped] == ["Sheet cell B4", "Sheet row 3", "Draft"]
