"""Army lists and party lists that lean on the library, or on a GM's own words."""

import pytest

from tests.importers.creatures import only, read
from warboard.files import BadFile, profiles
from warboard.files.library import Library, library
from warboard.importers.creatures import units
from warboard.library.armies import parse_army

TYPES = Library(None).types


def notes(entry):
    return " ".join(entry.assumed)


@pytest.mark.parametrize(
    ("row", "id_"),
    [
        ("Young Red Dragon,1,10", "young-red-dragon"),
        ("Ogres,6,2", "ogre"),
        ("wolves,20,1/4", "wolf"),
        ("Orc,200,1/2", "orc-srd"),
    ],
)
def test_a_name_and_its_cr_are_the_librarys_creature(row, id_):
    entry = only(f"Name,Count,CR\n{row}")
    assert (entry.type.profile(), entry.known) == (TYPES[id_].profile(), True)
    assert f"It is the library’s {TYPES[id_].name}." in entry.assumed


def test_what_the_row_adds_changes_the_librarys_creature():
    dragon = TYPES["young-red-dragon"]
    kind = only("Name,CR,AC,Speed,Tags\nYoung Red Dragon,10,21,50,leader").type
    assert (kind.pd, kind.move, kind.fly, kind.spells) == (dragon.pd + 1, 2, dragon.fly, dragon.spells)
    assert kind.tags == ("reach", "darkvision", "leader")


def test_another_cr_is_another_creature_and_takes_over_no_name():
    found = read("Name,Count,CR\nOgres,6,4", library())
    assert "The library has Ogre at CR 2" in notes(found.entries[0])
    units.keep(found.entries, library())
    assert list(library().own.types) == ["ogres-mine"]
    assert parse_army("6 ogres", library().types).recruits[0].type.benchmark


def test_attacks_in_a_rows_cells():
    found = read(
        "Name,CR,Attack,Range,Abilities\nSniper,1,Longbow +3,150/600,\nBrute,1,Club +4,5 ft,\n"
        'Drake,4,Bite,,"Fire breath 30 ft cone, pack tactics"\nLongbowmen,1,,,\nCutter,1,Knife,20/60,'
    )
    assert [(e.type.ro, e.type.range) for e in found.entries] == [(6, 200), (0, 0), (0, 0), (6, 200), (4, 25)]
    drake = found.entries[2].type
    assert (drake.spells, drake.tags) == (("fire-breath-30-ft-cone",), ("pack-tactics",))


@pytest.mark.parametrize(
    ("written", "level", "calling", "note"),
    [
        ("Rouge", "7", "Rogue", "read as Rogue"),
        ("Artificer", "7th", "", "no class “Artificer”"),
        ("Artificer 5 / Fighter 2", "", "Fighter", "only Fighter"),
        ("Fighter 3 Wiz 4", "", "Wizard 4 / Fighter 3", "read as Wizard"),
        ("", "7", "", "No class"),
    ],
)
def test_a_player_character_stays_one_whatever_its_class(written, level, calling, note):
    entry = only(f"Player,Character,Class,Level,Tags\nJo,Pip,{written},{level},leader")
    kind = entry.type
    assert (kind.count, kind.level, kind.notes) == (1, 7, calling)
    assert {"hero", "pc", "leader"} <= set(kind.tags)
    assert note in notes(entry)


def test_a_heros_armour_counts():
    light, heavy = read("Name,Class,Level,AC\nAda,Fighter,7,15\nBo,Fighter,7,20").entries
    assert (light.type.pd, heavy.type.pd, heavy.type.ro) == (10, 12, 10)


def test_many_of_a_class_are_troops():
    entry = only("Name,Count,Class,Level\nWardens,50,Fighter,2")
    assert (entry.units, entry.type.is_hero) == ([10] * 5, False)


@pytest.mark.parametrize(
    ("written", "heads"),
    [("40 (mounted)", 40), ("two", 2), ("1.5k", 1500), ("two dozen", 24), ("about 50", 50), ("3 units", 30)],
)
def test_counts(written, heads):
    entry = only(f"Name,Count,CR\nRaiders,{written},1")
    assert (sum(entry.units), "mounted" in entry.type.tags) == (heads, "mounted" in written)


@pytest.mark.parametrize("written", ["2d6", "100-150", "3 companies", "1.5", "many"])
def test_what_is_no_count_is_quoted(written):
    assert f"“{written}”" in read(f"Name,Count,CR\nRaiders,{written},1").skipped[0].reason


def test_a_sheet_takes_the_tag_words_that_a_scenario_does():
    for word, tag in profiles._TAG_OF.items():
        if tag:
            assert only(f"Name,CR,Tags\nTor,1,{word}").type.tags == (tag,)


def test_a_row_that_lacks_one_rating_names_it():
    assert read("Name,Count,MO,PD\nLobsters,50,10,").skipped[0].reason.startswith("it has no PD,")


def test_an_order_in_words_is_an_army_list():
    found = read(
        "# Horde\n- 120 orcs\n- Ogres: 6\n40 bog imps (CR 1/4), 3 trols\nCrown: 3 units of archers\n"
    )
    assert [(e.side, e.type.name, sum(e.units)) for e in found.entries] == [
        ("Horde", "Orc", 120),
        ("Horde", "Ogre", 6),
        ("Horde", "Bog Imps", 40),
        ("Crown", "Bows", 30),
    ]
    assert "mean Troll" in found.skipped[0].reason
    assert [sum(e.units) for e in read("120 orcs\n6 ogres").entries] == [120, 6]


def test_prose_is_no_order():
    with pytest.raises(BadFile, match="No stat block"):
        read("A dark night.\nThree riders came over the hill to the old mill, and none went back.")


def test_a_count_may_stand_in_the_name():
    found = read("Name,CR\n10 Ogres,2\nRaiders x50,1\n7 Headed Hydra,8")
    assert [(e.type.name, sum(e.units)) for e in found.entries] == [
        ("Ogre", 10),
        ("Raiders", 50),
        ("7 Headed Hydra", 0),
    ]


def test_a_side_may_be_a_bare_heading():
    found = read("Attackers\n200 orcs\n\nTOWN\n100 spears\n1st Company: 40 bows")
    assert [entry.side for entry in found.entries] == ["Attackers", "TOWN", "1st Company"]
