"""Creatures that start from another, in the library or in the same import."""

import json

import pytest

from tests.importers.creatures import PLAIN, SPINES, only, read
from warboard.files.library import Library
from warboard.importers.creatures import units

TYPES = Library(None).types


def copy(base, changes=None, **keys):
    return only(json.dumps({"name": "Odd One", "_copy": {"name": base, "_mod": changes or {}}} | keys))


def fence(*lines):
    return "\n".join(("```statblock", *lines, "```\n"))


def test_a_removed_weapon_takes_its_range_with_it():
    kind = copy("Knight", {"action": {"mode": "removeArr", "names": "Heavy Crossbow"}}).type
    assert (kind.ro, kind.range, [attack.name for attack in kind.attacks]) == (0, 0, ["Greatsword"])
    gnoll = only(fence("extends: Gnoll", "name: Spearer", "actions-:", "  - name: Longbow")).type
    assert (gnoll.ro, gnoll.traits) == (3, ("harassing",))


def test_a_removed_breath_or_trait_takes_its_ratings_with_it():
    changes = {"action": {"mode": "removeArr", "names": ["Fire Breath {@recharge 5}"]}}
    assert (copy("Young Red Dragon", changes).type.mgo, TYPES["young-red-dragon"].mgo) == (0, 16)
    changes = {"trait": {"mode": "removeArr", "names": "Regeneration"}}
    assert copy("Troll", changes).type.tags == ("darkvision",)


def test_defences_are_added_to_or_cleared():
    assert copy("Fire Giant", {"immune": {"mode": "appendArr", "items": "acid"}}).type.immune == (
        "acid",
        "fire",
    )
    assert copy("Fire Giant", immune=None).type.immune == ()
    assert only(fence("monster: Fire Giant", "damage_immunities+: acid")).type.immune == ("acid", "fire")
    assert (
        "fearless"
        in copy("Wolf", {"conditionImmune": {"mode": "appendArr", "items": "frightened"}}).type.tags
    )


def test_spells_are_added_and_replaced():
    swap = {
        "mode": "replaceSpells",
        "spells": {"3": [{"replace": "{@spell fireball}", "with": "{@spell slow}"}]},
    }
    assert set(copy("Mage", {"_": swap}).type.spells) ^ set(TYPES["mage"].spells) == {"fireball", "slow"}
    added = copy("Acolyte", {"_": {"mode": "addSpells", "daily": {"1": ["{@spell fireball}"]}}}).type
    assert (added.spells[-1], added.mgo) == ("fireball", 12)


def test_a_benchmarks_name_starts_from_its_srd_twin():
    kind = copy("Hill Giant", {"vulnerable": {"mode": "appendArr", "items": "fire"}}).type
    assert (kind.mo, kind.mgd, kind.vulnerable) == (13, 12, ("fire",))


def test_a_change_that_is_not_followed_is_noted():
    assert "scalarAddHit" in copy("Wolf", {"_": {"mode": "scalarAddHit", "scalar": 2}}).assumed[0]


def test_added_actions_join_a_blocks_own_and_a_later_block_may_extend_it():
    first = fence(
        "name: Quill", "cr: 1", "actions:", f'  - [Spines, "{SPINES}"]', "actions+:", "  - [Hiss, Loud.]"
    )
    found = read(first + fence("extends: [Quill]", "name: Old Quill", "hp: 30"))
    assert [(e.type.name, e.type.ro, e.type.hp) for e in found.entries] == [
        ("Quill", 6, 0),
        ("Old Quill", 6, 30),
    ]


@pytest.mark.parametrize(
    "text",
    [json.dumps({"name": "Ash Drake", "_copy": {"name": "Cinder Drake"}}), "Name,Count\nCinder Drakes,2"],
)
def test_files_imported_together_see_each_other(text):
    found = units.preview([units.open_text(text), units.open_text(PLAIN)], Library(None))
    assert not found.skipped
    assert [(e.type.ro, [spell.size for spell in e.spells]) for e in found.entries] == [(11, [30])] * 2
