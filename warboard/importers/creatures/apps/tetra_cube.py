"""Tetra-cube's stat block generator: a `.monster` file. The fields that its form hides hold stale values."""

import re
from functools import partial

from warboard.importers.creatures.apps.arithmetic import (
    ABILITIES,
    HIT_DIE,
    MODES,
    modifier,
    proficiency,
    roll_text,
    speed_text,
    worn_ac,
)
from warboard.importers.creatures.creature import Creature, shown
from warboard.importers.creatures.data import Data, named_texts
from warboard.importers.creatures.values import read_cr

_ARMOUR = {
    name: (base, weight)
    for weight, suits in {
        "light": {"none": 10, "mage": 10, "natural": 10, "padded": 11, "leather": 11, "studded leather": 12},
        "medium": {"hide": 12, "chain shirt": 13, "scale mail": 14, "breastplate": 14, "half plate": 15},
        "heavy": {"ring mail": 14, "chain mail": 16, "splint": 17, "plate": 18},
    }.items()
    for name, base in suits.items()
}
_DEFENCES = {"resistant": "r", "immune": "i", "vulnerable": "v"}
# [STR ATK], [WIS SAVE], [DEX 2D6 + 1]
_SUM = re.compile(
    rf"(?i)\[ ?({'|'.join(ABILITIES)})? ?(atk|save|\d{{0,2}}d\d{{1,3}})? ?(?:([-+]) ?(\d\d?))? ?\]"
)


def recognises(record: Data) -> bool:
    return record.has("armorName") or record.has("damagetypes")


def read(record: Data, creature: Creature) -> None:
    creature.name = record["name"].text
    creature.size, creature.type = record["size"].text, record["type"].text
    custom_cr = record["cr"].word == "*"
    creature.cr = record["customCr" if custom_cr else "cr"].text
    creature.ac = _armour_class(record, creature.assumed)
    if record["customHP"]:
        creature.hp = record["hpText"].text
    elif dice := record["hitDice"].number:
        die = HIT_DIE.get(record["size"].word, 8)
        creature.hp = roll_text(f"{dice}d{die}", dice * _modifier(record, "con"))
    speeds = {mode: record["speed" if mode == "walk" else f"{mode}Speed"].number for mode in MODES}
    creature.speed = record["speedDesc"].text if record["customSpeed"] else speed_text(speeds) or "0"
    creature.senses = "darkvision" if record["darkvision"] or record["truesight"] else ""
    for field, letter in _DEFENCES.items():
        listed = (*record["damagetypes"], *record["specialdamage"])
        setattr(creature, field, "; ".join(one["name"].text for one in listed if one["type"].word == letter))
    creature.conditions = ", ".join(one["name"].text for one in record["conditions"])
    bonus = record["customProf"].number if custom_cr else proficiency(read_cr(creature.cr, []) or 0)
    for key in (
        "abilities",
        "actions",
        "bonusActions",
        "reactions",
        *["legendaries"] * bool(record["isLegendary"]),
    ):
        for name, text in named_texts(record[key], "name", "desc"):
            creature.features.append((name, _SUM.sub(partial(_worked_out, record, bonus), text)))


def _modifier(record: Data, ability: str) -> int:
    return modifier(record[f"{ability}Points"].number)


def _armour_class(record: Data, assumed: list[str]) -> str:
    name = re.sub(r" armou?r$", "", record["armorName"].word)
    if name not in _ARMOUR:
        if name != "other":
            assumed.append(f"Its armour {shown(name)} is not known, so its AC is that of its description.")
        return record["otherArmorDesc"].text
    natural = record["natArmorBonus"].number if name == "natural" else 0
    return str(worn_ac(*_ARMOUR[name], _modifier(record, "dex")) + natural + record["shieldBonus"].number)


def _worked_out(record: Data, proficient: int, tag: re.Match[str]) -> str:
    ability, what = (tag[1] or "").casefold(), (tag[2] or "").casefold()
    bonus = (_modifier(record, ability) if ability else 0) + (int(tag[3] + tag[4]) if tag[3] else 0)
    if what == "save":
        return str(8 + proficient + bonus)
    if what in ("atk", ""):
        return f"{bonus + proficient * bool(what):+}"
    return f"({roll_text(what if what[0].isdigit() else f'1{what}', bonus)})"
