"""Improved Initiative: stat blocks, saved encounters, and the backup of its local data."""

import json
import re
from typing import Any

from warboard.importers.creatures.classes import read_calling
from warboard.importers.creatures.creature import Creature
from warboard.importers.creatures.data import Data, paragraphs

_FEATURES = ("Traits", "Actions", "BonusActions", "Reactions", "LegendaryActions", "MythicActions")
_BACKED_UP = re.compile(r"(?:^|\.)(?:Creatures|PersistentCharacters|PlayerCharacters)\.")


def in_backup(data: dict[str, Any]) -> list[Any]:
    """A backup's creatures and characters, each of which may be JSON inside a string."""
    return [_decoded(value) for key, value in data.items() if _BACKED_UP.search(key)]


def _decoded(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        return None


def recognises(record: Data) -> bool:
    block = record["StatBlock"] or record
    return block["AC"].has("Value") or block["HP"].has("Value")


def read(record: Data, creature: Creature) -> None:
    block = record["StatBlock"] or record
    creature.name = (block["Name"] or record["Name"]).text
    creature.type, creature.ac = block["Type"].text, block["AC.Value"].text
    creature.hp = f"{block['HP.Value'].text} {block['HP.Notes'].text}".strip()
    creature.speed, creature.senses = block["Speed"].text, block["Senses"].text
    creature.resistant, creature.immune = block["DamageResistances"].text, block["DamageImmunities"].text
    creature.vulnerable = block["DamageVulnerabilities"].text
    creature.conditions = block["ConditionImmunities"].text
    challenge = block["Challenge"].text
    if block["Player"].word == "player":
        # A character's level stands under Challenge, and its class there or under Type.
        creature.player = True
        creature.level = challenge if challenge.isdecimal() else ""
        creature.calling = next((text for text in (challenge, creature.type) if read_calling(text).name), "")
    else:
        creature.cr = challenge
    for key in _FEATURES:
        for entry in block[key]:
            usage = f" ({entry['Usage'].text.strip('()')})" if entry["Usage"] else ""
            creature.features.append((entry["Name"].text + usage, paragraphs(entry["Content"])))
