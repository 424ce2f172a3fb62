"""Actors of Foundry VTT's dnd5e system, from “Export Data” or a pack."""

from collections.abc import Iterator
from typing import Any

from warboard.importers.creatures.apps import foundry_items
from warboard.importers.creatures.apps.arithmetic import (
    ABILITIES,
    MODES,
    make_character,
    modifier,
    proficiency,
    speed_text,
    worn_ac,
)
from warboard.importers.creatures.apps.foundry_items import Wielder, system_of
from warboard.importers.creatures.creature import Creature, Unreadable, shown
from warboard.importers.creatures.data import Data
from warboard.importers.creatures.values import PHYSICAL, read_cr

_DEFENCES = {"resistant": "dr", "immune": "di", "vulnerable": "dv", "conditions": "ci"}
# The ways to work out an AC without armour: a base, and the abilities that add to it.
_UNARMOURED = {
    "mage": (13, ("dex",)),
    "draconic": (13, ("dex",)),
    "unarmoredmonk": (10, ("dex", "wis")),
    "unarmoredbarb": (10, ("dex", "con")),
    "unarmoredbard": (10, ("dex", "cha")),
}
_ADDS = ("2", "add")  # an effect's mode


def recognises(record: Data) -> bool:
    """Any of Foundry's documents, since a pack may hold items and folders too."""
    held = isinstance(record["system"].value, dict) or record["data"].has("attributes")
    return (held and record.has("type")) or record.has("_id", "sorting")


def current(lines: list[Any]) -> list[Any]:
    """A `.db` pack's documents. A later line replaces or deletes an earlier one of the same id."""
    latest = {Data(line)["_id"].text or number: line for number, line in enumerate(lines)}
    return [line for line in latest.values() if not Data(line)["$$deleted"]]


def read(record: Data, creature: Creature) -> None:
    creature.name = record["name"].text
    system, items, kind = system_of(record), list(record["items"]), record["type"].word
    game = (record["_stats.systemId"] or record["flags.exportSource.system"]).word
    if game not in ("", "dnd5e") or system["details.level"].has("value"):
        raise Unreadable(f"it is from Foundry’s {game or 'Pathfinder'} system, not from dnd5e")
    if kind not in ("npc", "character"):
        what = "folder" if record.has("sorting") else shown(kind)
        raise Unreadable(f"it is a Foundry {what}, not an NPC or a character")
    classes = [item for item in items if item["type"].word == "class"]
    level = sum(system_of(item)["levels"].number for item in classes)
    creature.cr = system["details.cr"].text if kind == "npc" else ""
    wielder = Wielder(
        {name: modifier(system[f"abilities.{name}.value"].number) for name in ABILITIES},
        proficiency(max(level, read_cr(creature.cr, []) or 0)),
        system["attributes.spellcasting"].word,
    )
    effects = list(_effects(record, items))
    race = next((system_of(item) for item in items if item["type"].word == "race"), Data(None))
    _read_body(system, race, effects, creature)
    creature.ac = _armour_class(system["attributes.ac"], items, wielder, effects, creature.assumed)
    spells = [item["name"].text for item in items if item["type"].word == "spell"]
    hp = system["attributes.hp"]
    if kind == "character":
        make_character(
            creature, ((_class_name(one), system_of(one)["levels"].number) for one in classes), spells
        )
        creature.hp = str(hp["max"].number or _class_hit_points(hp, classes, wielder, effects))
        creature.type = ""
        items = sorted(
            (i for i in items if i["type"].word == "weapon"), key=lambda i: not system_of(i)["equipped"]
        )
    else:
        creature.hp = f"{(hp['max'] or hp['value']).text} ({hp['formula'].text})"
        creature.features += [("Spells", ", ".join(spells))] * bool(spells)
        creature.features += [("Legendary Resistance", "")] * bool(system["resources.legres.max"])
    for item in items:
        creature.features += foundry_items.features(item, wielder)


def _effects(actor: Data, items: list[Data]) -> Iterator[tuple[str, Data]]:
    """The changes that lasting effects make to the actor, each with its key."""
    in_use = (item for item in items if system_of(item)["equipped"] or not system_of(item).has("equipped"))
    passed_on = [effect for item in in_use for effect in item["effects"] if effect["transfer"]]
    # Older versions copy an item's effect to the actor.
    named = {(effect["name"] or effect["label"]).text: effect for effect in (*passed_on, *actor["effects"])}
    for effect in named.values():
        timed = any(effect[f"duration.{key}"] for key in ("seconds", "rounds", "turns", "value"))
        if not effect["disabled"] and not timed and effect["type"].word != "enchantment":
            for change in effect["changes"] or effect["system.changes"]:
                yield change["key"].word.partition(".")[2], change


def _added(effects: list[tuple[str, Data]], key: str) -> int:
    return sum(change["value"].number for changed, change in effects if changed == key)


def _read_body(system: Data, race: Data, effects: list[tuple[str, Data]], creature: Creature) -> None:
    """What a character leaves empty is its race's."""
    attributes, traits = system["attributes"], system["traits"]
    creature.size = traits["size"].text
    creature.type = (system["details.type.value"] or system["details.type"]).text
    movements = [one["movement.speeds"] or one["movement"] for one in (attributes, race)]
    speeds = {mode: (movements[0][mode] or movements[1][mode]).number for mode in MODES}
    for key, change in effects:
        if key.startswith("attributes.movement.") and (mode := key.rpartition(".")[2]) in MODES:
            if not (feet := change["value"].number):
                creature.assumed.append(
                    f"An effect’s {mode} speed of {shown(change['value'].text)} is left out."
                )
            adds = (change["mode"] or change["type"]).word in _ADDS
            speeds[mode] = speeds[mode] + feet if adds else max(speeds[mode], feet)
    for mode in MODES:
        if movements[0][mode] and not speeds[mode]:
            creature.assumed.append(f"Its {mode} speed of {shown(movements[0][mode].text)} is left out.")
    unit = (attributes["movement.units"] or race["movement.units"]).word or "ft"
    written = Data([attributes["speed.value"].value, attributes["speed.special"].value])
    creature.speed = speed_text(speeds, unit) or written.text
    senses = [one["senses.ranges"] or one["senses"] for one in (attributes, race)]
    sees = any(one[sense] for one in senses for sense in ("darkvision", "truesight"))
    creature.senses = "darkvision" if sees else traits["senses"].text
    for field, key in _DEFENCES.items():
        words = [one.text for one in traits[f"{key}.value"]]
        words += [change["value"].text for changed, change in effects if changed == f"traits.{key}.value"]
        if "physical" in words or (traits[f"{key}.bypasses"] and any(name in words for name in PHYSICAL)):
            words.append("from nonmagical attacks")
        setattr(creature, field, "; ".join(filter(None, (", ".join(words), traits[f"{key}.custom"].text))))


def _armour_class(
    ac: Data, items: list[Data], wielder: Wielder, effects: list[tuple[str, Data]], assumed: list[str]
) -> str:
    chosen = [change["value"].word for key, change in effects if key == "attributes.ac.calc"]
    calc = chosen[-1] if chosen else ac["calc"].word
    if fixed := ac["override"] or (ac["flat"] if calc == "flat" else not calc and ac["value"]):
        return fixed.text
    dexterity = wielder.modifiers["dex"]
    body, shield = 10 + dexterity, 0
    for worn in (system_of(item) for item in items if item["type"].word == "equipment"):
        weight = (worn["type.value"] or worn["armor.type"]).word
        value = worn["armor.value"].number + worn["armor.magicalBonus"].number
        if worn["equipped"] and weight == "shield":
            shield = value
        elif worn["equipped"] and value and weight in ("light", "medium", "heavy", "natural"):
            body = worn_ac(value, weight, dexterity)
    if calc in _UNARMOURED:
        base, abilities = _UNARMOURED[calc]
        body = base + sum(wielder.modifiers[ability] for ability in abilities)
    elif calc in ("natural", "") and ac["flat"]:
        body = ac["flat"].number
    elif calc == "custom" and ac["formula"].number:
        body = ac["formula"].number
    elif calc not in ("default", "natural", ""):
        assumed.append(
            f"Its AC formula {shown(ac['formula'].text or calc)} is left out, so AC is by its armour."
        )
    return str(body + shield + _added(effects, "attributes.ac.bonus"))


def _class_name(item: Data) -> str:
    """The identifier is the same in every language."""
    return (system_of(item)["identifier"] or item["name"]).text.replace("-", " ").title()


def _class_hit_points(
    hp: Data, classes: list[Data], wielder: Wielder, effects: list[tuple[str, Data]]
) -> int:
    """From what each level gave, which is “max”, “avg” or a roll; failing that, what it has now."""
    gains = []
    for system in map(system_of, classes):
        die = Data((system["hd.denomination"] or system["hitDice"]).word.removeprefix("d")).number
        for advance in system["advancement"]:
            if advance["type"].word == "hitpoints":
                gains += [
                    {"max": die, "avg": die // 2 + 1}.get(one.word, one.number) for one in advance["value"]
                ]
    if not gains:
        return hp["value"].number
    each, once = (
        hp[f"bonuses.{key}"].number + _added(effects, f"attributes.hp.bonuses.{key}")
        for key in ("level", "overall")
    )
    return sum(max(1, gain + wielder.modifiers["con"]) + each for gain in gains) + once
