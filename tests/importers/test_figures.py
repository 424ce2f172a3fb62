"""What a duel shows of a creature, and the signatures that it keeps."""

import pytest

from tests.importers.creatures import only
from warboard.files.library import Library

HEAD = (
    "Mire Brute\nLarge giant, neutral\nArmor Class 14\nHit Points 60 (8d10 + 16)\nSpeed 30 ft.\nChallenge 3\n"
)
ATTACKS = """\
Tail. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 1 bludgeoning damage.
Bite (True Form Only). Melee Weapon Attack: +6 to hit, reach 5 ft.
Hit: 9 (1d10 + 4) piercing damage plus 3 (1d6) acid damage.
Claw. Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: 6 (2d6 − 1) slashing damage.
Tail Spike. Ranged Weapon Attack: +3 to hit, range 50/100 ft. Hit: 4 (1d8) piercing damage.
"""


def figures(text):
    return [(a.name, a.to_hit, a.damage, a.times, a.range) for a in only(text).type.attacks]


def test_each_attack_keeps_its_figures():
    assert figures(HEAD + ATTACKS) == [
        ("Tail", 4, "1 bludgeoning", 1, 0),
        ("Bite", 6, "1d10+4 piercing + 1d6 acid", 1, 0),
        ("Claw", 6, "2d6-1 slashing", 1, 0),
        ("Tail Spike", 3, "1d8 piercing", 1, 100),
    ]


@pytest.mark.parametrize(
    ("words", "several"),
    [
        ("three attacks: one with its bite and two with its claws", {"Claw": 2}),
        ("two Claw attacks, or four with its tail spikes", {"Claw": 2, "Tail Spike": 4}),
        (
            "three attacks-one with its bite and two with its claws-or two with its tail",
            {"Claw": 2, "Tail": 2},
        ),
        ("two claw attacks or uses its Tail Spike twice", {"Claw": 2, "Tail Spike": 2}),
        ("two melee attacks", {"Tail": 2, "Bite": 2, "Claw": 2}),
        ("three attacks, using Bite or Claw in any combination", {"Bite": 3, "Claw": 3}),
    ],
)
def test_multiattack_says_how_many_a_round(words, several):
    found = figures(f"{HEAD}Multiattack. It makes {words}.\n{ATTACKS}")
    assert {name: times for name, _, _, times, _ in found if times > 1} == several


@pytest.mark.parametrize("kind", ["Melee Weapon Attack", "Weapon Attack"])
@pytest.mark.parametrize("dice", ["1d6", "1 d6", "1d 6"])
def test_a_slip_in_an_attack_loses_neither_its_name_nor_its_dice(kind, dice):
    text = f"{HEAD}Tusk. {kind}: +3 to hit, reach 5 ft., one target. Hit: 4 ({dice} + 1) slashing damage."
    assert figures(text) == [("Tusk", 3, "1d6+1 slashing", 1, 0)]


def test_a_weapon_that_shares_a_spells_name_makes_no_caster():
    web = (
        "Web (Recharge 5-6). Ranged Weapon Attack: +5 to hit, range 30/60 ft. Hit: It is restrained (DC 12)."
    )
    kind = only(HEAD + web).type
    assert (kind.spells, kind.traits) == ((), ())


def test_a_jotted_block_keeps_its_figures():
    kind = only("Imp: AC 13, HP 3d6, CR 1/2, sling +4 (30/120) 1d4+2, darkvision").type
    assert (kind.ac, kind.hp, kind.tags) == (13, 10, ("darkvision",))
    assert [(a.name, a.to_hit, a.damage) for a in kind.attacks] == [("Sling", 4, "1d4+2")]
    assert not kind.has_hit_points


@pytest.mark.parametrize(("stopped_by", "noted"), [("acid or fire", False), ("radiant", True)])
def test_regeneration_that_something_else_stops_is_noted(stopped_by, noted):
    entry = only(f"{HEAD}Regeneration. It mends 10 a round, until it takes {stopped_by} damage.")
    assert entry.type.tags == ("regeneration", "flammable")[: 2 - noted]
    assert any("fire or acid" in note for note in entry.assumed) == noted


def test_the_spell_darkvision_is_not_the_sense():
    assert only(f"{HEAD}Spellcasting. It casts these: darkvision, light.").type.tags == ()


def test_every_bundled_unit_can_fight_a_duel():
    types = Library(None).types
    assert all(kind.ac and kind.hp for kind in types.values())
    unarmed = {"frog", "giant-fly", "sea-horse", "shrieker", "siege-tower", "supply-wagon"}
    unarmed |= {id_ for id_, kind in types.items() if "civilian" in kind.tags}
    assert {id_ for id_, kind in types.items() if not kind.attacks} == unarmed
    troll = types["troll"]
    assert (troll.ac, troll.hp, troll.tags) == (15, 84, ("darkvision", "regeneration", "flammable"))
    assert [(a.name, a.times) for a in troll.attacks] == [("Bite", 1), ("Claw", 2)]
    assert types["adult-dragon"].hp == 256
