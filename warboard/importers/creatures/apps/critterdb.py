"""CritterDB: a creature, or a bestiary of them, exported as JSON."""

from warboard.importers.creatures.apps.arithmetic import HIT_DIE, modifier, roll_text
from warboard.importers.creatures.creature import Creature
from warboard.importers.creatures.data import Data, named_texts

_FEATURES = ("additionalAbilities", "actions", "bonusActions", "reactions", "legendaryActions")


def recognises(record: Data) -> bool:
    return record["stats"].has("challengeRating") or record["stats"].has("numHitDie")


def read(record: Data, creature: Creature) -> None:
    stats = record["stats"]
    creature.name = record["name"].text
    creature.size, creature.type = stats["size"].text, stats["race"].text
    creature.cr, creature.ac = stats["challengeRating"].text, stats["armorClass"].text
    creature.hp = stats["hitPointsStr"].text or stats["hitPoints"].text
    if not creature.hp and (dice := stats["numHitDie"].number):
        die = stats["hitDieSize"].number or HIT_DIE.get(stats["size"].word, 8)
        creature.hp = roll_text(f"{dice}d{die}", dice * modifier(stats["abilityScores.constitution"].number))
    creature.speed, creature.senses = stats["speed"].text, stats["senses"].text
    creature.resistant, creature.immune = stats["damageResistances"].text, stats["damageImmunities"].text
    creature.vulnerable = stats["damageVulnerabilities"].text
    creature.conditions = stats["conditionImmunities"].text
    for key in _FEATURES:
        creature.features += named_texts(stats[key], "name", "description")
