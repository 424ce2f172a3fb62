import json
import random

import pytest

from tests.importers.creatures import FENCE, FIVE_TOOLS, LAYOUTS, PLAIN, only, read
from warboard.files import BadFile
from warboard.files.library import Library
from warboard.importers import srd
from warboard.importers.creatures import values
from warboard.library.ratings import RATINGS
from warboard.model import UnitType
from warboard.model.units import AttackFigures
from warboard.views import emblems

DRAKE = UnitType(
    id="cinder-drake",
    name="Cinder Drake",
    kind="dragon",
    cr=5,
    quality="monstrous",
    mo=13,
    ro=11,
    pd=13,
    mgo=12,
    mgd=14,
    steps=4,
    range=75,
    hp=95,
    ac=18,
    attacks=(
        AttackFigures("Bite", to_hit=7, damage="2d10+4 piercing"),
        AttackFigures("Spines", to_hit=5, damage="2d8 piercing", range=240),
    ),
    move=1.5,
    fly=3.5,
    climb=1,
    size="large",
    count=1,
    glyph="dragon",
    traits=("ranged", "caster", "area", "armoured", "magic-resistance"),
    tags=("reach", "pack-tactics", "fearless", "darkvision"),
    resistant=("physical",),
    immune=("fire",),
    vulnerable=("cold",),
    spells=("ember-breath-fire-30-ft-cone",),
)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_unit(layout):
    entry = only(LAYOUTS[layout])
    assert entry.type == DRAKE
    assert [(s.shape, s.size, s.damage, s.breath) for s in entry.spells] == [("cone", 30, "fire", True)]


def block(name="Tor", fields="Challenge 6", rest=""):
    vitals = "Armor Class 12\nHit Points 40 (9d8)\nSpeed 30 ft."
    return f"{name}\nMedium humanoid, neutral\n{vitals}\n{fields}\n{rest}\n"


def test_spells_count_in_a_list_and_not_in_a_sentence():
    spells = "Spellcasting. It is slow to cast, with no fear.\nAtwill: light, fog cloud\n3rd: fireball\n"
    kind = only(block(rest=spells + "1st level (4 slots): cure wounds, bless")).type
    assert (kind.spells, kind.tags, kind.mgo) == (("fog-cloud", "fireball", "bless"), ("medic",), 13)


@pytest.mark.parametrize(
    ("attack", "ro", "yards"),
    [
        ("Bow. Ranged Weapon Attack: +4 to hit, range 150/600 ft. Hit: 6 (1d8) piercing damage.", 12, 200),
        (
            "Axe. Melee or Ranged Weapon Attack: +4 to hit, reach 5 ft. or range 20/60 ft. Hit: 6 slashing",
            7,
            25,
        ),
        (
            "Web. Ranged Weapon Attack: +4 to hit, range 30/60 ft. Hit: Stuck to webbing of\nAC 10; hp 5.",
            0,
            0,
        ),
    ],
)
def test_ranged_attacks(attack, ro, yards):
    kind = only(block(rest=f"Actions\n{attack}")).type
    assert (kind.ro, kind.range) == (ro, yards)


@pytest.mark.parametrize(
    "shape",
    [
        "a 60-foot line that is 10 feet wide",
        "a 60-foot-long, 10-foot-wide Line",
        "a line that is 60 feet long and 10 feet wide",
        "a 10 by 60 ft. line",
    ],
)
def test_lines(shape):
    (spell,) = only(block(rest=f"Spit (1/Day). In {shape}, DC 12 save or 9 (2d8) acid damage.")).spells
    assert (spell.shape, spell.size, spell.width, spell.uses) == ("line", 60, 10, 1)


def test_without_a_cr_hit_dice_are_used_and_it_says_so():
    entry = only(block(fields=""))
    assert (entry.type.cr, entry.type.level, entry.type.mo) == (None, 4, 9)
    assert entry.assumed[0] == "No CR, so it is rated by its 9 HD (level 4)."


def test_nothing_vanishes():
    text = "\n".join(
        (
            block("Good"),
            block("Good"),
            block("Good", "Challenge 2"),
            block("Vague", "").replace(" (9d8)", ""),
            block("Odd", "Challenge 99"),
            f"<!--\n{block('Draft')}-->",
            "Challenge 3 (700 XP)",
        )
    )
    found = read(text)
    assert [entry.type.name for entry in found.entries] == ["Good", "Good (2)"]
    reasons = ("repeats line 1", "no CR, level or Hit Dice", "not 99", "commented out", "no Armor Class")
    for skipped, reason in zip(found.skipped, reasons, strict=True):
        assert reason in skipped.reason


def test_a_broken_fence_costs_only_itself():
    found = read(
        "```statblock\nname: Broken\nac: [1\n```\n" + FENCE[FENCE.index("```") :].replace("hp:", "cr: 1\nhp:")
    )
    assert [entry.type.name for entry in found.entries] == ["Cinder Drake"]
    assert found.skipped[0].name == "Broken"
    assert "line 3" in found.skipped[0].reason


def test_a_fence_may_recall_a_library_unit_or_its_front_matter():
    kind = only("```statblock\nmonster: Troll\nname: Old Gnash\nspeed: 50 ft.\n```").type
    assert (kind.name, kind.mo, kind.size, kind.move) == ("Old Gnash", 13, "large", 2)
    assert (
        only("---\nstatblock: true\nname: Newt\ncr: 1/8\n---\n```statblock\nmonster: Newt\n```").type.cr
        == 0.125
    )
    assert "no “Nobody”" in read("```statblock\nmonster: Nobody\n```").skipped[0].reason


def test_5etools_copies():
    change = {"name": "Cinder Drake", "_mod": {"action": {"mode": "removeArr", "names": "Spines"}}}
    monsters = [
        FIVE_TOOLS,
        {"name": "Old Drake", "cr": "9", "_copy": change},
        {"name": "Loop", "_copy": {"name": "Loop"}},
        7,
    ]
    found = read(json.dumps({"monster": monsters}))
    old = found.entries[1].type
    assert (old.cr, old.ro, old.fly, old.immune) == (9, 0, 3.5, ("fire",))
    assert [skipped.where for skipped in found.skipped] == ["monster 3", "monster 4"]


@pytest.mark.parametrize(
    ("text", "feet"),
    [
        ("30 ft. (40 ft., climb 30 ft. in bear form)", (30, None, None, None)),
        ("0ft, Fly 90ft (hover)", (0, 90, None, None)),
        ("walk 10 ft. swim 40 ft.", (10, None, None, 40)),
        ("30 ft., 60 ft. fly", (30, 60, None, None)),
        ("9 m, climb 6 m", (30, None, 20, None)),
        ("fly, swim", (30, 60, None, 30)),
    ],
)
def test_speeds(text, feet):
    assert values.read_speeds(text, []) == feet


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("Once upon a time.", "No stat block"),
        ('{"monster": [\n{"name": }', "line 2"),
        ('{"spell": []}', "no “monster” list"),
        ('{"a": ' + "[" * 100_000, "nested"),
    ],
    ids=range(5),
)
def test_files_with_nothing_to_read_say_why(text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text)


def test_mangled_input_is_read_or_refused_and_never_crashes(tmp_path):
    chance = random.Random(4)
    sheet = (
        'Name,Side,Count,CR,MO,PD,Speed,Tags\nImps,Hell,30,1/4,5,5,"30, fly 60",reach\nOrcs,Hell,20,,,,,\n'
    )
    scraps = [*'"[]{}:,|*#>\n-/\\', "null", "9" * 30, "```", "²", "1e999", "true", "[]", "{}"]
    library = Library(tmp_path / "library.yaml")
    read_some = 0
    for text in [*LAYOUTS.values(), *[sheet] * 5] * 25:
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(scraps) + text[at + chance.choice((0, 1, 4, 30)) :]
        try:
            entries = read(text, library).entries
        except BadFile:
            continue
        read_some += len(entries)
        assert all(0 <= getattr(entry.type, key) <= 20 for entry in entries for key in RATINGS)
    assert read_some > 300


def test_the_srd_builder_keeps_benchmark_names_for_the_benchmarks(tmp_path):
    (tmp_path / "spells").mkdir()
    (tmp_path / "units").mkdir()
    (tmp_path / "srd.txt").write_text(PLAIN + "\n" + block("Ogre"), encoding="utf-8")
    assert srd.build(tmp_path / "srd.txt", tmp_path) == []
    written = (tmp_path / "units" / "srd.yaml").read_text(encoding="utf-8")
    assert "name: Ogre (SRD)" in written
    assert "Creative Commons" in written
    assert "Ember Breath" in (tmp_path / "spells" / "srd-breaths.yaml").read_text(encoding="utf-8")


# Worked from each stat block and the formulas: the six ratings, Move, Fly, then whatever else matters.
SRD = {
    "adult-red-dragon": ((20, 0, 19, 20, 20, 6), 1.5, 3.5, "fire-breath", "immune:fire"),
    "brass-dragon-wyrmling": ((8, 0, 8, 12, 8, 3), 1, 2.5, "fire-breath-20-5-ft-line"),
    "troll": ((13, 0, 12, 0, 12, 4), 1, 0),
    "werewolf": ((11, 5, 10, 0, 10, 4), 1, 0, "resistant:physical"),
    "ghost": ((12, 0, 11, 0, 11, 4), 0.5, 1.5, "resistant:physical", "immune:necrotic", "fearless"),
    "mage": ((14, 7, 13, 13, 13, 4), 1, 0, "fireball", "ice-storm", "cone-of-cold"),
    "swarm-of-bats": ((6, 0, 6, 0, 6, 3), 0.5, 1, "resistant:physical"),
    "hill-giant-srd": ((13, 11, 12, 0, 12, 4), 1.5, 0, "reach"),
    "fire-giant": ((17, 15, 16, 0, 15, 5), 1, 0, "immune:fire"),
    "goblin-srd": ((6, 4, 6, 0, 6, 3), 1, 0),
    "kobold": ((5, 3, 5, 0, 5, 3), 1, 0, "pack-tactics"),
    "knight": ((11, 9, 11, 0, 10, 4), 1, 0, "leader"),
    "priest": ((10, 0, 9, 0, 9, 3), 1, 0, "medic"),
    "lich": ((20, 0, 20, 20, 20, 7), 1, 0, "fireball", "resistant:cold", "immune:poison"),
    "tarrasque": ((20, 0, 20, 0, 20, 7), 1.5, 0, "siege", "immune:fire", "resistant:physical"),
    "treant": ((16, 14, 15, 0, 15, 5), 1, 0, "siege", "vulnerable:fire"),
    "hell-hound": ((11, 0, 10, 12, 10, 4), 2, 0, "pack-tactics", "fire-breath-15-ft-cone"),
    "vrock": ((14, 0, 13, 0, 15, 4), 1.5, 2.5, "resistant:lightning"),
    "iron-golem": ((20, 0, 20, 19, 20, 6), 1, 0, "poison-breath-15-ft-cone", "immune:psychic"),
    "centaur": ((10, 8, 9, 0, 9, 3), 2, 0, "charge", "reach"),
}


@pytest.mark.parametrize("id_", SRD)
def test_srd_units(id_):
    kind = Library(None).types[id_]
    six, move, fly, *more = SRD[id_]
    assert (tuple(getattr(kind, key) for key in RATINGS), kind.move, kind.fly) == (six, move, fly)
    defences = [
        f"{key}:{name}" for key in ("resistant", "immune", "vulnerable") for name in getattr(kind, key)
    ]
    assert set(more) <= {*kind.tags, *kind.spells, *defences}


def test_every_bundled_unit_has_a_glyph_and_its_spells():
    library = Library(None)
    assert sum(kind.cr is not None and not kind.benchmark for kind in library.types.values()) == 318
    for kind in library.types.values():
        assert kind.glyph in emblems.NAMES, kind.name
        assert set(kind.spells) <= library.spells.keys(), kind.name
