import pytest

from warboard import files
from warboard.editing.formations import enlist, facing_from, formation
from warboard.files.library import Library
from warboard.geometry.cells import cell_of, column_row
from warboard.library.armies import parse_army, summary
from warboard.library.classes import hero_type
from warboard.library.search import Catalogue
from warboard.model import Side, Zone

TYPES = Library(None).types


@pytest.fixture
def battle():
    battle = files.new_battle((600, 400))
    battle.insert(Side(id="horde", name="Horde"))
    return battle


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("120 orcs", "12 × Orc"),
        ("200 orcs, 6 ogres", "20 × Orc, 6 × Ogre"),
        ("1,200 Goblins and a dragon", "120 × Goblin, Adult Dragon"),
        ("3 units of archers; 2 ballistae", "3 × Bows, 2 × Ballista"),
        ("30 wolves + 20 zombies + two harpies", "3 × Wolf, 2 × Zombie, Harpy"),
        ("40 scouts, 1 scout", "4 × Scouts, Scout"),
        ("50 veteran pikemen", "5 × Veteran Pikeman"),
        ("hill giants (SRD) x 2", "2 × Hill Giant (SRD)"),
        ("20 elf, drow", "2 × Elf, Drow"),
        ("two hundred orcs and two dozen wolves", "20 × Orc, 3 × Wolf"),
        ("a hundred and twenty orcs led by an ogre", "12 × Orc, Ogre"),
        ("half a dozen ogres, a pair of trolls, 1.5k orcs", "6 × Ogre, 2 × Troll, 150 × Orc"),
        ("orcs 200", "20 × Orc"),
        ("orcs: 200, ogres (6), trolls, 2", "20 × Orc, 6 × Ogre, 2 × Troll"),
        ("200 orcs 6 ogres", "20 × Orc, 6 × Ogre"),
        ("orcs 200 ogres 6", "20 × Orc, 6 × Ogre"),
        ("30 villagers, 20 town guards, 10 lizardmen", "3 × Villagers, 2 × Guard, Lizardfolk"),
    ],
)
def test_orders(order, expected):
    muster = parse_army(order, TYPES)
    assert (summary(muster.recruits), muster.problems) == (expected, [])


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("200 men", "mean Levy, Spears or Guard?"),
        ("9 humans", "mean Levy, Spears or Guard?"),
        ("50 elves", "mean Longbows"),
        ("100 undead", "mean Skeleton, Zombie or Ghoul?"),
        ("40 goblin archers", "mean Goblin or Bows?"),
        ("5 bears", "mean Black Bear, Brown Bear or Polar Bear?"),
        ("3 orges", "mean Ogre?"),
        ("two-headed troll", "no “two-headed troll”"),
        ("Orcus", "no “Orcus”"),
        ("2d6 orcs", "one number"),
        ("10-20 orcs", "one number"),
        ("3 units of 20 orcs", "no “20 orcs”"),
    ],
)
def test_what_is_not_understood_places_nothing_and_offers_what_it_can(order, words):
    recruits, (problem,) = parse_army(order, TYPES)
    assert (recruits, words in problem) == ([], True)


def test_a_name_may_hold_a_number():
    types = TYPES | {"orc-2": TYPES["orc"].copy(id="orc-2", name="Orc (2)")}
    assert summary(parse_army("Orc (2), 20 orc 2", types).recruits) == "3 × Orc (2)"


def test_the_last_unit_may_be_short():
    assert [one.heads for one in parse_army("25 orcs", TYPES).recruits] == [10, 10, 5]


def test_each_part_that_fails_says_why_and_the_rest_stands():
    muster = parse_army("10 orcs, 5 trols, 0 ogres, 999999999 goblins, my party", TYPES)
    assert summary(muster.recruits) == "Orc"
    for problem, words in zip(muster.problems, ("mean Troll", "none", "limit", "no player"), strict=True):
        assert words in problem


def test_my_party_is_the_player_characters():
    types = TYPES | {"ilse": hero_type("Ilse", "wizard", 5)}
    assert summary(parse_army("80 spears, my party", types).recruits) == "8 × Spears, Ilse"


def test_a_line_stands_across_its_facing_and_a_block_behind_its_front(battle):
    at = cell_of(5, 8)
    assert facing_from(battle, at, "horde") == "east"
    assert [column_row(c) for c in formation(battle, 12, at, "line", "east")] == [
        (5, y) for y in range(3, 15)
    ]
    block = {column_row(c) for c in formation(battle, 12, at, "block", "east")}
    assert block == {(x, y) for x in (3, 4, 5) for y in range(7, 11)}


def test_a_formation_keeps_out_of_water_and_on_the_map(battle):
    battle.insert(Zone(id="lake", kind="water", points=((0, 0), (100, 0), (100, 100), (0, 100))))
    cells = formation(battle, 30, cell_of(0, 0), "block", "east")
    assert len(set(cells)) == 30
    assert all(battle.terrain.holds(c) and battle.terrain.plot(c).kind == "open" for c in cells)
    assert len(formation(battle, 1000, cell_of(9, 9), "line", "north")) == 24 * 16 - 16


def test_units_are_numbered_on_and_lifted_by_the_dial(battle):
    for unit in enlist(battle, parse_army("20 orcs", TYPES).recruits, "horde", [0, 1]):
        battle.insert(unit)
    battle.dials.lift_to_benchmarks = True
    orc, troll = enlist(battle, parse_army("10 orcs, 1 troll", TYPES).recruits, "horde", [2, 3])
    assert (orc.name, orc.type) == ("Orc 3", "orc")
    assert (troll.mo, troll.pd, troll.steps) == (16, 14, 6)


def test_search_puts_the_very_name_first_and_filters():
    catalogue = Catalogue(TYPES.values())

    def names(*args, **filters):
        return [kind.name for kind in catalogue.search(*args, **filters)]

    assert names("wolves")[0] == "Wolf"
    assert "Dire Wolf" in names("wolves")
    assert names("red drag") == [
        "Adult Red Dragon",
        "Ancient Red Dragon",
        "Half-Red Dragon Veteran",
        "Red Dragon Wyrmling",
        "Young Red Dragon",
    ]
    assert names("", kind="undead", crs=(20, 30)) == ["Lich"]
    assert names("men")[:3] == ["Guard", "Levy", "Spears"]
    assert "Ram" in names("siege")
    assert len(names("")) == len(TYPES)
