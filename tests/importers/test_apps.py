"""Other programs' exports: one invented creature and one invented character, as each program has them."""

import json
import zipfile

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.importers.creatures import BITE, BREATH, PLAIN, SPINES, only, read
from warboard.files import BadFile
from warboard.files.library import Library
from warboard.importers.creatures import sources, units

MUNDANE = "bludgeoning, piercing, and slashing from nonmagical attacks"
SPEED = "40 ft., climb 60 ft., fly 80 ft."
TRAITS = {"Magic Resistance": "Spells slide off it.", "Pack Tactics": "It hunts with its kin."}
ACTIONS = {"Bite": BITE, "Spines": SPINES, "Ember Breath (Recharge 5-6)": BREATH}


def entries(features, name, text):
    return [{name: title, text: words} for title, words in features.items()]


def item(name, type_, **system):
    return {"name": name, "type": type_, "system": system}


def foundry(items, **attributes):
    return {
        "name": "Cinder Drake",
        "type": "npc",
        "system": {
            "abilities": {"str": {"value": 19}, "dex": {"value": 14}},
            "attributes": {"hp": {"value": 3, "max": 95}, "movement": {"walk": 40, "climb": 60, "fly": 80}}
            | attributes,
            "details": {"cr": 5, "type": {"value": "dragon"}},
            "traits": {
                "size": "lg",
                "di": {"value": ["fire", "bludgeoning", "piercing", "slashing"], "bypasses": ["mgc"]},
                "dv": {"value": ["cold"]},
                "ci": {"value": ["frightened"]},
            },
        },
        "items": [item(name, "feat", description={"value": text}) for name, text in TRAITS.items()] + items,
    }


def dice(number, sides, type_):
    return {"number": number, "denomination": sides, "types": [type_]}


FOUNDRY_3 = foundry(
    [
        item(
            "Bite",
            "weapon",
            actionType="mwak",
            range={"value": 10},
            damage={"parts": [["2d10 + @mod", "piercing"]]},
        ),
        item(
            "Spines",
            "weapon",
            actionType="rwak",
            range={"value": 60, "long": 240},
            damage={"parts": [["2d8", "piercing"]]},
        ),
        item(
            "Ember Breath", "feat", target={"value": 30, "type": "cone"}, damage={"parts": [["8d6", "fire"]]}
        ),
    ],
    ac={"calc": "natural", "flat": 18},
    senses={"darkvision": 60},
)
SPINE_ROLL = {"attack": {"type": {"value": "ranged"}, "bonus": "5", "flat": True}}
SPINE_ROLL |= {"type": "attack", "damage": {"includeBase": False, "parts": [dice(2, 8, "piercing")]}}
BREATH_ROLL = {"type": "save", "target": {"template": {"type": "cone", "size": "30"}}}
FOUNDRY_5 = foundry(
    [
        item(
            "Bite",
            "weapon",
            range={"reach": 10},
            damage={"base": dice(2, 10, "piercing")},
            activities={"a": {"type": "attack"}},
        ),
        item("Spines", "weapon", range={"value": 60, "long": 240}, activities={"a": SPINE_ROLL}),
        item(
            "Ember Breath",
            "feat",
            description={
                "value": "<p>A [[lookup @target.template.size]]-foot Cone: [[/damage average]].</p>"
            },
            activities={"a": BREATH_ROLL | {"damage": {"parts": [dice(8, 6, "fire")]}}},
        ),
        item("Scales", "equipment", equipped=True, type={"value": "medium"}, armor={"value": 14}),
        item("Shield", "equipment", equipped=True, type={"value": "shield"}, armor={"value": 2}),
        item("Spare", "equipment", equipped=False, type={"value": "heavy"}, armor={"value": 20}),
    ],
    ac={"calc": "default", "flat": None},
    senses={"ranges": {"darkvision": 60}},
)
INITIATIVE = {
    "Name": "Cinder Drake",
    "Type": "Large dragon, chaotic evil",
    "AC": {"Value": 18, "Notes": "(scales)"},
    "HP": {"Value": 95, "Notes": "(10d10+40)"},
    "Speed": SPEED.split(", "),
    "Senses": ["darkvision 60 ft."],
    "DamageImmunities": ["fire", MUNDANE],
    "DamageVulnerabilities": ["cold"],
    "ConditionImmunities": ["frightened"],
    "Challenge": "5",
    "Traits": entries(TRAITS, "Name", "Content"),
    "Actions": entries(ACTIONS, "Name", "Content"),
}
TETRA_BITE = "_Melee Weapon Attack:_ [STR ATK] to hit, reach 10 ft. _Hit:_ [STR 2D10] piercing damage."
TETRA = {
    "name": "Cinder Drake",
    "size": "large",
    "type": "dragon",
    "cr": "5",
    "darkvision": 60,
    "armorName": "natural armor",
    "natArmorBonus": 6,
    "otherArmorDesc": "10 (stale)",
    "hitDice": 10,
    "hpText": "4 (1d8)",
    "customHP": False,
    "speedDesc": "5 ft.",
    "customSpeed": False,
    "speed": 40,
    "climbSpeed": 60,
    "flySpeed": 80,
    "strPoints": "19",
    "dexPoints": 14,
    "conPoints": 18,
    "damagetypes": [{"name": "fire", "type": "i"}, {"name": "cold", "type": "v"}],
    "specialdamage": [{"name": MUNDANE, "type": "i"}],
    "conditions": [{"name": "frightened"}],
    "abilities": entries(TRAITS, "name", "desc"),
    "actions": entries(ACTIONS | {"Bite": TETRA_BITE}, "name", "desc"),
    "isLegendary": False,
    "legendaries": [{"name": "Stale", "desc": SPINES.replace("240", "600")}],
}
CRITTER = {
    "name": "Cinder Drake",
    "stats": {
        "size": "Large",
        "race": "Dragon",
        "armorClass": 18,
        "challengeRating": 5,
        "speed": SPEED,
        "numHitDie": 10,
        "abilityScores": {"constitution": 18},
        "senses": ["Darkvision 60ft."],
        "damageImmunities": ["Fire", MUNDANE],
        "damageVulnerabilities": ["Cold"],
        "conditionImmunities": ["Frightened"],
        "additionalAbilities": entries(TRAITS, "name", "description"),
        "actions": entries(ACTIONS, "name", "description"),
    },
}
OPEN5E = {
    "name": "Cinder Drake",
    "challenge_rating": 5.0,
    "armor_class": 18,
    "hit_points": 95,
    "size": {"key": "large", "name": "Large"},
    "type": {"key": "dragon", "name": "Dragon"},
    "speed": {"unit": "feet", "walk": 40, "climb": 60, "fly": 80},
    "speed_all": {"swim": 20},
    "darkvision_range": 60,
    "resistances_and_immunities": {
        "damage_immunities_display": f"fire; {MUNDANE}",
        "damage_vulnerabilities": [{"key": "cold", "name": "Cold"}],
        "condition_immunities": [{"key": "frightened", "name": "Frightened"}],
    },
    "traits": entries(TRAITS, "name", "desc"),
    "actions": entries(ACTIONS, "name", "desc"),
}
FIGHT_CLUB = f"""<?xml version="1.0" encoding="UTF-8"?>
<compendium><spell><name>Glow</name></spell>
<monster><name>Cinder Drake</name><size>L</size><type>dragon</type><ac>18 (scales)</ac><hp>95 (10d10+40)</hp>
<speed>{SPEED}</speed><immune>fire; {MUNDANE}</immune><vulnerable>cold</vulnerable><resist/><cr>5</cr>
<conditionImmune>frightened</conditionImmune><senses>darkvision 60 ft.</senses>
{"".join(f"<action><name>{n}</name><text>{t}</text><text/></action>" for n, t in (TRAITS | ACTIONS).items())}
</monster></compendium>"""

EXPORTS = {
    "foundry 3": json.dumps(FOUNDRY_3),
    "foundry with data for system": json.dumps(FOUNDRY_3).replace('"system"', '"data"'),
    "foundry 5": json.dumps(FOUNDRY_5),
    "foundry yaml": yaml.dump(FOUNDRY_5),
    "foundry db": "\n".join(
        json.dumps(one | {"_id": "x"}) for one in (FOUNDRY_3 | {"name": "Old"}, FOUNDRY_3)
    ),
    "foundry compendium": json.dumps({"package": "world.foes", "items": [FOUNDRY_5]}),
    "improved initiative": json.dumps([INITIATIVE]),
    "its backup": json.dumps(
        {"II.Creatures": '["a"]', "II.Creatures.a": json.dumps(INITIATIVE), "II.User.x": "1"}
    ),
    "tetra-cube": json.dumps(TETRA),
    "critterdb": json.dumps({"name": "Foes", "creatures": [CRITTER]}),
    "open5e 2": json.dumps({"count": 1, "results": [OPEN5E]}),
    "fight club": FIGHT_CLUB,
    "in a chat's fence": f"```json\n{json.dumps(CRITTER)}\n```",
    "foundry yaml with capitals": yaml.dump(FOUNDRY_5).replace("false", "False"),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_an_export_gives_the_same_unit_as_the_stat_block(export):
    entry, printed = only(EXPORTS[export]), only(PLAIN)
    assert (entry.type, entry.assumed) == (printed.type, printed.assumed)


def changes(type_, what, value=None, **more):
    return {"type": type_, "subType": what, "value": value} | more


RING = {"grantedModifiers": [changes("bonus", "armor-class", 1, requiresAttunement=True)]}
LONGBOW = {"name": "Longbow", "filterType": "Weapon", "attackType": 2, "range": 150, "longRange": 600}
BEYOND = {
    "name": "Ysolde",
    "baseHitPoints": 50,
    "stats": [{"id": number, "value": score} for number, score in enumerate((10, 16, 13, 17, 10, 8), 1)],
    "race": {"sizeId": 3, "weightSpeeds": {"normal": {"walk": 30, "fly": 0}}},
    "classes": [
        {"level": 5, "definition": {"name": "Fighter"}},
        {"level": 6, "definition": {"name": "Wizard"}},
    ],
    "classSpells": [{"spells": [{"definition": {"name": name}} for name in ("Fireball", "Knock", "Haste")]}],
    "spells": {"race": [], "item": None},
    "modifiers": {
        "race": [
            changes("bonus", "constitution-score", 1),
            changes("set-base", "darkvision", 60),
            changes("resistance", "poison"),
            changes("set", "innate-speed-flying"),
        ],
        "feat": [changes("bonus", "hit-points-per-level", 2)],
        "item": [changes("bonus", "armor-class", 1)] * 2,
    },
    "inventory": [
        {"equipped": True, "definition": {"armorTypeId": 2, "armorClass": 15}},
        {"equipped": True, "isAttuned": True, "definition": RING},
        {"equipped": True, "isAttuned": False, "definition": RING},
        {"definition": LONGBOW | {"damage": {"diceString": "1d8"}, "damageType": "Piercing"}},
    ],
}


def levels(die, *gains):
    steps = [{"type": "HitPoints", "value": dict(enumerate(gains, 1))}]
    return {"levels": len(gains), "hd": {"denomination": die}, "advancement": steps}


def effect(key, value):
    return {"name": key, "transfer": True, "changes": [{"key": f"system.{key}", "mode": 2, "value": value}]}


FOUNDRY_HERO = {
    "name": "Ysolde",
    "type": "character",
    "system": {
        "abilities": {"dex": {"value": 16}, "con": {"value": 14}},
        "attributes": {"ac": {"calc": "default"}, "hp": {"value": 9, "max": None, "bonuses": {"level": "2"}}},
        "traits": {"size": "sm", "dr": {"value": ["poison"]}},
    },
    "items": [
        item("Kämpfer", "class", identifier="fighter", **levels("d10", "max", "avg", "avg", 3, 1)),
        item("Wizard", "class", **levels("d6", *["avg"] * 6)),
        item("Sprite", "race", movement={"walk": 30, "fly": 30}, senses={"darkvision": 60}),
        item("Half Plate", "equipment", equipped=True, type={"value": "medium"}, armor={"value": 15}),
        item("Ring", "equipment", equipped=True) | {"effects": [effect("attributes.ac.bonus", "+1")]},
        item("Cloak", "equipment", equipped=False) | {"effects": [effect("traits.di.value", "fire")]},
        item(
            "Longbow",
            "weapon",
            type={"value": "martialR"},
            range={"value": 150, "long": 600},
            damage={"base": dice(1, 8, "piercing")},
            activities={"a": {"type": "attack"}},
        ),
        *(item(name, "spell") for name in ("Fireball", "Knock", "Haste")),
    ],
}


@pytest.mark.parametrize("sheet", [BEYOND, {"success": True, "data": BEYOND}, FOUNDRY_HERO])
def test_a_character_becomes_a_hero(sheet):
    entry = only(json.dumps(sheet))
    hero = entry.type
    assert (hero.classes, hero.level, hero.count) == ((("wizard", 6), ("fighter", 5)), 11, 1)
    assert (hero.hp, hero.ac, hero.size, hero.move, hero.fly) == (94, 18, "small", 1, 1)
    assert (hero.spells, hero.resistant, hero.immune) == (("fireball", "haste"), ("poison",), ())
    assert {"hero", "pc", "darkvision"} <= set(hero.tags)
    assert [(a.name, a.to_hit, a.damage, a.times) for a in hero.attacks] == [
        ("Longbow", 7, "1d8+3 piercing", 2)
    ]
    assert hero.exploits
    assert entry.assumed == ["Left out, as not in the library: “Knock”."]


def test_a_novices_small_blast_is_no_fireball():
    spells = [{"spells": [{"definition": {"name": "Thunderwave"}}]}]
    novice = BEYOND | {"classes": [{"level": 1, "definition": {"name": "Wizard"}}], "classSpells": spells}
    hero = only(json.dumps(novice)).type
    assert hero.spells == ("thunderwave",)
    assert hero.mgo < 12


def test_a_metallic_dragons_breaths_are_told_apart():
    both = f"One of these.\nEmber Breath. {BREATH}\nSleep Breath. A 60-foot cone of sleep."
    actions = [{"Name": "Breath Weapons (Recharge 5-6)", "Content": both}]
    actions += [{"Name": "Lair Actions", "Content": BREATH.replace("30", "90")}]
    entry = only(json.dumps(INITIATIVE | {"Actions": actions}))
    assert entry.type.spells == ("ember-breath-fire-30-ft-cone",)
    assert sum("is left out" in note for note in entry.assumed) == 2


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        (item("Rope", "loot", quantity=1), "a Foundry “loot”, not an NPC"),
        (FOUNDRY_3 | {"_stats": {"systemId": "pf2e"}}, "pf2e system"),
    ],
)
def test_what_else_a_pack_holds_is_listed(document, reason):
    assert reason in read(json.dumps([document])).skipped[0].reason


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        (FIGHT_CLUB.replace("</cr>", ""), "line 7: This is not valid XML: mismatched tag"),
        ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>', "defines XML entities"),
        ("<compendium>" + "<a>" * 50, "nested more than 40 deep"),
        ("<compendium><spell/></compendium>", "has no <monster>"),
    ],
)
def test_bad_xml_is_refused_with_its_cause(xml, cause):
    with pytest.raises(BadFile, match=cause):
        units.open_text(xml)


def archive(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, text in files.items():
            file.writestr(name, text)
    return path


def test_an_archive_is_read_file_by_file(tmp_path, monkeypatch):
    inner = archive(tmp_path / "inner.zip", {"drake.txt": PLAIN}).read_bytes()
    files = {"foes/drake.yml": EXPORTS["foundry yaml"], "a.zip": inner, "art.png": "", ".git/b.txt": PLAIN}
    path = archive(tmp_path / "pack.zip", files)
    found = units.preview(units.open_paths([path]), Library(None))
    assert [entry.type for entry in found.entries] == [only(PLAIN).type]
    assert [(one.name, "inside an archive" in one.reason) for one in found.skipped] == [("a.zip", True)]
    monkeypatch.setattr(sources, "MAX_UNPACKED", 100)
    with pytest.raises(BadFile, match="unpacks to more than"):
        units.open_file(path)


def holders(value):
    """Every list and mapping inside a value, with each of its keys."""
    keys = range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    return [pair for key in keys for pair in ((value, key), *holders(value[key]))]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.data(),
    st.sampled_from([FOUNDRY_3, FOUNDRY_5, INITIATIVE, TETRA, CRITTER, OPEN5E, BEYOND, FOUNDRY_HERO]),
)
def test_any_value_of_an_export_may_be_wrong(data, export):
    export = json.loads(json.dumps(export))
    for holder, key in data.draw(st.lists(st.sampled_from(holders(export)), min_size=1, max_size=6)):
        holder[key] = data.draw(
            st.sampled_from([None, "", "x", -7, 10**12, 1e400, True, [], [[1]], {"a": {}}])
        )
    found = read(json.dumps([export]))
    assert len(found.entries) + len(found.skipped) == 1
