"""Open5e's second API. Its first is plain enough for the reader of keyed data."""

from warboard.importers.creatures.apps.arithmetic import MODES, speed_text
from warboard.importers.creatures.creature import Creature
from warboard.importers.creatures.data import Data, named_texts, paragraphs

_DEFENCES = {
    "resistant": "damage_resistances",
    "immune": "damage_immunities",
    "vulnerable": "damage_vulnerabilities",
    "conditions": "condition_immunities",
}
_CR_KEYS = ("challenge_rating", "challenge_rating_text", "challenge_rating_decimal")


def recognises(record: Data) -> bool:
    rated = any(record.has(key) for key in _CR_KEYS)
    return record.has("resistances_and_immunities") or (rated and record["size"].has("key"))


def read(record: Data, creature: Creature) -> None:
    creature.name = record["name"].text
    creature.size, creature.type = ((record[f"{key}.name"] or record[key]).text for key in ("size", "type"))
    creature.cr = next(filter(None, (record[key].text for key in _CR_KEYS)), "")
    creature.ac, creature.hp = record["armor_class"].text, record["hit_points"].text
    creature.hd = record["hit_dice"].text
    # `speed_all` is not used: it has anyone swim and climb at half speed.
    speed = record["speed"]
    creature.speed = speed_text({mode: speed[mode].number for mode in MODES}, speed["unit"].word or "ft")
    if record["darkvision_range"] or record["truesight_range"]:
        creature.senses = "darkvision"
    defences = record["resistances_and_immunities"] or record
    for field, key in _DEFENCES.items():
        # Only the printed words say “from nonmagical attacks”.
        listed = ", ".join((entry["name"] or entry).text for entry in defences[key])
        setattr(creature, field, defences[f"{key}_display"].text or listed)
    if record["nonmagical_attack_resistance"] or record["nonmagical_attack_immunity"]:
        creature.resistant += "; nonmagical attacks"
    creature.features = named_texts(record["traits"], "name", "desc")
    for action in sorted(record["actions"], key=lambda action: action["order_in_statblock"].number):
        limit = action["usage_limits"]
        daily = f" ({limit['param'].number}/Day)" if limit["type"].word == "per_day" else ""
        creature.features.append((action["name"].text + daily, paragraphs(action["desc"])))
