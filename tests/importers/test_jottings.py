"""Stat blocks as a GM types them by hand."""

import json

import pytest

from tests.importers.creatures import only, read
from warboard.model.units import DAMAGE_TYPES


def jotted(rest, cr="3", speed="30 ft."):
    return only(f"Tor\nMedium humanoid\nAC 13\nHP 11\nSpeed {speed}\nCR {cr}\n{rest}\n")


def notes(entry):
    return " ".join(entry.assumed)


@pytest.mark.parametrize("above", ["", "Actions\n", "Actions\nSpear: +4 to hit, 1d6+2 piercing\n"])
@pytest.mark.parametrize(
    ("line", "yards"),
    [
        ("Longbow: +4 to hit (range 150/600), 1d8+2 piercing.", 200),
        ("Longbow. +4 to hit, 150/600 ft., 1d8+2 piercing.", 200),
        ("Longbow. Ranged: +4, 1d8+2", 200),
        ("Shortbow +4 (80/320) 1d6+2", 100),
        ("long bow +4, 1d8+2", 200),
        ("- Longbow (150/600): +4, 1d8+2", 200),
        ("Longbow. Hit +6, range 150 ft / 600 ft, damage 1d8+4", 200),
        ("Longbow. Ranged Weapon Attack: +5 to hit, range 45/180 m. Hit: 6 (1d8+2) piercing damage.", 200),
        ("Attacks: sword +5 (1d8+3), heavy crossbow +3 (1d10)", 125),
        ("Melee: spear +4 (1d6+2)\nRanged: light crossbow +3 (1d8+1)", 100),
        ("Throw rock: +6, 60/240, 2d10+4", 75),
        ("Fire bolt +6 (120 ft) 2d10 fire", 50),
    ],
)
def test_a_ranged_attack(above, line, yards):
    kind = jotted(above + line).type
    assert (kind.ro, kind.range) == (9, yards)


@pytest.mark.parametrize(
    ("line", "ro"),
    [
        ("Javelin +4, 1d6+2", 5),
        ("Handaxe +4 (20/60) 1d6+2", 5),
        ("Net +4 (5/15), restrained", 0),
        ("Longsword +6, 1d8+4 (1d10/12 in two hands)", 0),
    ],
)
def test_what_is_no_real_ranged_attack(line, ro):
    assert jotted(line).type.ro == ro


def test_a_bow_that_is_guessed_at_or_unread_says_so():
    assert "longbow gives no range, so 600 ft" in notes(jotted("Longbow +4"))
    assert "mentions a longbow" in notes(jotted("Carries a longbow and a knife."))


def test_an_obsidian_pair_needs_no_damage():
    action = '[Longbow, "Ranged Weapon Attack: +5 to hit, range 150/600 ft."]'
    assert only(f"```statblock\nname: Sniper\ncr: 3\nactions:\n  - {action}\n```").type.range == 200


@pytest.mark.parametrize("above", ["", "Actions\nbite +7, 3d10+7\n"])
@pytest.mark.parametrize(
    "line",
    [
        "Ice breath (recharge 5-6): 30ft cone, DC 16 Con save, 8d8 cold, half on save",
        "Ice Breath (Recharge 5-6). 30 ft cone, DC 16 Con save, 8d8 cold, half on save",
        "Ice Breath. It exhales in a 30-foot cone. Hit: 56 (16d6) cold damage.",
        "ice breath 30 ft cone",
        "Breath Weapon - 30' cone of frost, 4d8, Con DC 13 half",
        "Breathes frost in a 30 ft cone for 6d6.",
        "Frost blast: cone 9 m, 4d6 cold",
        "Traits: ice breath, 30 ft. cone, 4d6, pack tactics",
    ],
)
def test_a_breath(above, line):
    entry = jotted(above + line)
    assert [(s.shape, s.size, s.damage) for s in entry.spells] == [("cone", 30, "cold")]
    assert entry.type.mgo == 12


@pytest.mark.parametrize(
    ("line", "spells", "note"),
    [
        ("Fire Breath (Recharge 6). 4d6 fire, DC 12.", ("fire-breath",), "the library’s Fire Breath"),
        ("Breath: 15 ft cone, 4d6", ("breath-force-15-ft-cone",), "no damage type"),
        ("Poison Breath. 15-foot cone, DC 12 or be poisoned for 1d4 rounds.", (), "deals no damage"),
        ("Grave Breath. 4d6 necrotic damage.", (), "no cone, line or aimed burst"),
    ],
)
def test_a_breath_that_lacks_something_says_what(line, spells, note):
    entry = jotted(line)
    assert (entry.type.spells, note in notes(entry)) == (spells, True)


def test_traits_and_spells_in_lower_case():
    kind = jotted(
        "Pack tactics.\nMagic resistance: yes\nFireball (2/day)\nCasts haste and slow\nImmune: acid"
    ).type
    assert (kind.tags, kind.spells, kind.immune) == (
        ("pack-tactics",),
        ("fireball", "haste", "slow"),
        ("acid",),
    )
    assert "magic-resistance" in kind.traits


@pytest.mark.parametrize(
    ("written", "spared"),
    [
        ("all damage except psychic and radiant", {"psychic", "radiant"}),
        ("all but radiant", {"radiant"}),
        ("everything (other than fire, cold)", {"fire", "cold"}),
        ("all except bludgeoning and slashing", {"physical"}),
        ("all damage", set()),
    ],
)
def test_all_damage_except(written, spared):
    for label, key in (("Immunities", "immune"), ("Resistances", "resistant")):
        assert set(DAMAGE_TYPES) - set(getattr(jotted(f"Damage {label} {written}").type, key)) == spared
    monster = {"name": "Tor", "cr": "1", "immune": [{"special": written}]}
    assert set(DAMAGE_TYPES) - set(only(json.dumps(monster)).type.immune) == spared


def test_defences_in_other_words():
    entry = jotted("Immune to poison, fier and fear\nVulnerable to holy\nResists ice while in snow")
    kind = entry.type
    assert (kind.immune, kind.vulnerable, kind.resistant) == (("poison",), ("radiant",), ("cold",))
    assert kind.tags == ("fearless",)
    assert "“fier” is left out" in notes(entry)
    assert "“while in snow” is taken to hold always" in notes(entry)


@pytest.mark.parametrize(("written", "cr"), [("1 1/2", 1.5), ("1½", 1.5), ("2 1/2", 2.5), ("1 / 2", 0.5)])
def test_a_cr_with_a_fraction(written, cr):
    for entry in (jotted("", cr=written), only(f"Name,CR\nTor,{written}")):
        assert (entry.type.cr, "date" in notes(entry)) == (cr, False)


@pytest.mark.parametrize(
    "speed", ["30 ft. (60 ft. fly)", "30 (fly 60 ft., hover)", "30 ft. (60 ft. when flying)"]
)
def test_flight_in_brackets(speed):
    kind = jotted("", speed=speed).type
    assert (kind.move, kind.fly) == (1, 2.5)


def test_old_school_blocks():
    found = read(
        "Raider: AC 6; HD 1; hp 5; MV 120' (40'); #AT 1; D 1d6; ML 8\n"
        'Cave Ogre (3): AC 5, HD 4+1, hp 19, MV 9", #AT 1, D 1-10\n'
        "Gate: AC 15, hp 40\n"
        "Wyrm: AC -1; HD 10**; MV 90' (30'), fly 240' (80')\n\n"
        "Dogman\nArmor Class 1 [18]\nHit Dice 6 (27hp)\nTHAC0 18 [+1]\nMovement 90' (30')\n"
    )
    assert [(e.type.name, e.type.level, e.type.move, e.type.fly, e.type.traits) for e in found.entries] == [
        ("Raider", 1, 1.5, 0, ()),
        ("Cave Ogre", 2, 1, 0, ()),
        ("Wyrm", 5, 1, 3.5, ("heavily-armoured",)),
        ("Dogman", 3, 1, 0, ("armoured",)),
    ]


@pytest.mark.parametrize(
    ("space", "end"), [(" ", "\n"), ("\xa0", "\n"), (" ", "\n\n"), (" ", "\u200b\n")], ids=ascii
)
def test_a_wrapped_old_school_block_keeps_its_speed_however_it_was_pasted(space, end):
    block = "Mire Imp\nAC 6 [13], HD 2 (9hp), Att 1 × spear (1d6),\nTHAC0 18 [+1], MV 180’ (60’), ML 7\n"
    assert only(block.replace(" ", space).replace("\n", end)).type.move == 2.5


@pytest.mark.parametrize("head", ["Tor (CR 6): AC 18,", "Tor - AC 18, CR 6,", "Tor (AC 18, CR 6)"])
def test_a_block_on_one_line(head):
    kind = only(f"{head} hp 90, speed 30, fly 60, resist fire, cold, longbow +7 (1d8), pack tactics").type
    assert (kind.name, kind.cr, kind.hp, kind.fly, kind.range) == ("Tor", 6, 90, 2.5, 200)
    assert (kind.resistant, kind.tags) == (("cold", "fire"), ("pack-tactics",))


def test_one_line_blocks_keep_their_own_figures():
    found = read(
        "Sir Bran (Paladin 9)\nAC 20, HP 80, Speed 30\n\nBoss: CR 1, AC 17, HP 21\n"
        "Pack leader, CR 2, AC 14, 45 HP, speed 50\nRunt (1/8) AC 12 HP 5\nThug AC 12 HP 5 CR 3\n"
    )
    assert [(e.type.name, e.type.cr, e.type.hp) for e in found.entries] == [
        ("Sir Bran", None, 80),
        ("Boss", 1, 21),
        ("Pack leader", 2, 45),
        ("Runt", 0.125, 5),
        ("Thug", 3, 5),
    ]
    assert found.entries[0].type.is_hero


def test_a_size_among_the_figures():
    kind = only("Brute\nCR 3\nAC 13, HP 70\nLarge giant\nSpeed 40\nJavelin +6 (30/120)").type
    assert (kind.size, kind.kind, kind.move, kind.range) == ("large", "giant", 1.5, 25)


@pytest.mark.parametrize(
    "rest", ["Special: immune to fire, fear; fly 60", "Immune: fire, fear, not cold\nBite +4\nFlies 60 ft."]
)
def test_speeds_and_defences_among_the_traits(rest):
    kind = jotted(rest).type
    assert (kind.move, kind.fly, kind.immune, kind.tags) == (1, 2.5, ("fire",), ("fearless",))


def test_a_block_all_in_lower_case():
    kind = only(
        "wyrm\nhuge dragon\nac 19\nhp 200\nspeed 40, fly 80\ncr 14\nimmune lightning\n"
        "bite +12, 3d10+7\nlightning breath 80x5 ft line 12d10\nfrightful presence"
    ).type
    assert (kind.mo, kind.immune, kind.tags) == (20, ("lightning",), ("frightful-presence",))
    assert kind.spells == ("lightning-breath-80-5-ft-line", "frightful-presence-60-ft-cone")
