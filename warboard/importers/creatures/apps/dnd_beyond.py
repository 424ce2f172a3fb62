"""A D&D Beyond character, as its character service gives it. It stores choices, and few totals."""

from collections.abc import Iterator

from warboard.importers.creatures.apps.arithmetic import (
    MODES,
    attack_text,
    make_character,
    modifier,
    proficiency,
    roll_text,
    speed_text,
    worn_ac,
)
from warboard.importers.creatures.creature import Creature, shown
from warboard.importers.creatures.data import Data
from warboard.importers.creatures.values import ENERGIES, PHYSICAL

# What its numbers stand for.
_SCORES = dict(enumerate(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), 1))
_STRENGTH, _DEXTERITY, _CONSTITUTION = 1, 2, 3
_SIZES = dict(enumerate(("tiny", "small", "medium", "large", "huge", "gargantuan"), 2))
_MOVEMENTS = dict(enumerate(("walk", "burrow", "climb", "fly", "swim"), 1))
_ARMOUR = {1: "light", 2: "medium", 3: "heavy"}
_SHIELD = 4
_RANGED = 2
_AC_OVERRIDE, _AC_BONUSES = 1, (2, 3)
_INNATE = {"walk": "walking", "fly": "flying", "climb": "climbing", "swim": "swimming", "burrow": "burrowing"}
_DEFENCES = {"resistant": "resistance", "immune": "immunity", "vulnerable": "vulnerability"}


def recognises(record: Data) -> bool:
    return record.has("classes") and (record.has("baseHitPoints") or record.has("classSpells"))


def read(record: Data, creature: Creature) -> None:
    character = _Character(record)
    creature.name = record["name"].text
    classes = [(one["definition.name"].text, one["level"].number) for one in record["classes"]]
    make_character(creature, classes, _spells(record))
    race = record["race"]
    chosen = [one["subType"].word for one in character.modifiers("size")]
    creature.size = next(iter(chosen), race["size"].word or _SIZES.get(race["sizeId"].number, ""))
    creature.hp, creature.ac = str(character.hit_points()), str(character.armour_class())
    creature.speed = speed_text(character.speeds())
    if any(character.modifiers(kind, "darkvision") for kind in ("set-base", "sense")):
        creature.senses = "darkvision"
    for field, kind in _DEFENCES.items():
        _read_defence(creature, field, character.modifiers(kind))
    if record["customDefenseAdjustments"]:
        creature.assumed.append("The defences that were added to its sheet by hand are left out.")
    creature.features = list(character.attacks())


def _read_defence(creature: Creature, field: str, modifiers: list[Data]) -> None:
    for one in modifiers:
        against, only = one["subType"].word.replace("-", " "), one["restriction"].text
        harm = any(name in against for name in (*PHYSICAL, *ENERGIES, "frightened"))
        if harm and only:
            creature.assumed.append(
                f"Being {field} to {against} is left out, as it holds only {shown(only)}."
            )
        elif harm:
            setattr(creature, field, f"{getattr(creature, field)}; {against}".lstrip("; "))


def _spells(record: Data) -> Iterator[str]:
    """Its classes' spells, and those from its race, feats and items."""
    for group in (*(one["spells"] for one in record["classSpells"]), *record["spells"]):
        yield from (spell["definition.name"].text for spell in group)


def _amount(one: Data) -> int:
    return (one["value"] or one["fixedValue"]).number


class _Character:
    def __init__(self, record: Data) -> None:
        self._record = record
        self._level = sum(one["level"].number for one in record["classes"])
        self._worn = [item["definition"] for item in record["inventory"] if item["equipped"]]
        self._suits = [item for item in self._worn if item["armorTypeId"].number in _ARMOUR]
        # It lists the modifiers of all that is carried, so those of items are taken from the items in use.
        self._modifiers = [
            one for source in ("race", "class", "background", "feat") for one in record[f"modifiers.{source}"]
        ] + [
            one
            for item in record["inventory"]
            if item["equipped"] and not item["definition.isConsumable"]
            for one in item["definition.grantedModifiers"]
            if item["isAttuned"] or not one["requiresAttunement"]
        ]
        self._abilities = {number: self._ability(number) for number in _SCORES}

    def modifiers(self, kind: str, what: str = "") -> list[Data]:
        return [
            one for one in self._modifiers if one["type"].word == kind and what in ("", one["subType"].word)
        ]

    def _bonus(self, what: str) -> int:
        return sum(map(_amount, self.modifiers("bonus", what)))

    def _ability(self, number: int) -> int:
        base, extra, override = (
            next((one["value"].number for one in self._record[key] if one["id"].number == number), 0)
            for key in ("stats", "bonusStats", "overrideStats")
        )
        name = f"{_SCORES[number]}-score"
        least = max(map(_amount, self.modifiers("set", name)), default=0)
        return modifier(override or max((base or 10) + extra + self._bonus(name), least))

    def hit_points(self) -> int:
        record = self._record
        # A class's feature counts that class's levels.
        levels = {
            feature["definition.id"].word: one["level"].number
            for one in record["classes"]
            for feature in one["classFeatures"]
        }
        by_level = sum(
            _amount(one) * levels.get(one["componentId"].word, self._level)
            for one in self.modifiers("bonus", "hit-points-per-level")
        )
        rolled = record["baseHitPoints"].number + record["bonusHitPoints"].number
        return record["overrideHitPoints"].number or max(
            1, rolled + self._abilities[_CONSTITUTION] * self._level + by_level
        )

    def armour_class(self) -> int:
        typed = {one["typeId"].number: one["value"].number for one in self._record["characterValues"]}
        dexterity = self._abilities[_DEXTERITY]
        if self._suits:
            body = self._bonus("armored-armor-class") + max(
                worn_ac(suit["armorClass"].number, _ARMOUR[suit["armorTypeId"].number], dexterity)
                for suit in self._suits
            )
        else:
            defences = (
                _amount(one) + self._abilities.get(one["statId"].number, 0)
                for one in self.modifiers("set", "unarmored-armor-class")
            )
            nimble = 0 if self.modifiers("ignore", "unarmored-dex-ac-bonus") else dexterity
            body = 10 + nimble + max(defences, default=0) + self._bonus("unarmored-armor-class")
        shields = (item["armorClass"].number for item in self._worn if item["armorTypeId"].number == _SHIELD)
        bonus = self._bonus("armor-class") + sum(typed.get(key, 0) for key in _AC_BONUSES)
        return typed.get(_AC_OVERRIDE) or body + max(shields, default=0) + bonus

    def speeds(self) -> dict[str, int]:
        speeds = {mode: self._record[f"race.weightSpeeds.normal.{mode}"].number for mode in MODES}
        heavy = any(_ARMOUR[suit["armorTypeId"].number] == "heavy" for suit in self._suits)
        for mode in MODES:  # walking first, since an innate speed with no figure equals it
            for one in self.modifiers("set", f"innate-speed-{_INNATE[mode]}"):
                speeds[mode] = max(speeds[mode], _amount(one) or speeds["walk"])
            if mode == "walk" and speeds[mode]:
                faster = self.modifiers("bonus", "speed") + self.modifiers("bonus", "speed-walking")
                speeds[mode] += sum(_amount(one) for one in faster if not (heavy and one["restriction"]))
                speeds[mode] += 0 if self._suits else self._bonus("unarmored-movement")
        for one in self._record["customSpeeds"]:
            if one["distance"] and one["movementId"].number in _MOVEMENTS:
                speeds[_MOVEMENTS[one["movementId"].number]] = one["distance"].number
        return speeds

    def attacks(self) -> Iterator[tuple[str, str]]:
        """With the weapons that it carries, those in hand first."""
        strength, dexterity = self._abilities[_STRENGTH], self._abilities[_DEXTERITY]
        archery = self._bonus("ranged-weapon-attacks")
        for item in sorted(self._record["inventory"], key=lambda item: not item["equipped"]):
            weapon = item["definition"]
            if weapon["filterType"].word != "weapon":
                continue
            properties = {one["name"].word for one in weapon["properties"]}
            ranged = weapon["attackType"].number == _RANGED
            bonus = max(strength, dexterity) if "finesse" in properties else dexterity if ranged else strength
            bonus += sum(_amount(one) for one in weapon["grantedModifiers"] if one["subType"].word == "magic")
            damage = f"{roll_text(weapon['damage.diceString'].word, bonus)} {weapon['damageType'].word}"
            flies = ranged or "thrown" in properties
            yield (
                weapon["name"].text,
                attack_text(
                    bonus + proficiency(self._level) + archery * ranged,
                    [damage],
                    reach=0 if ranged else 10 if "reach" in properties else 5,
                    ranges=(weapon["range"].number, weapon["longRange"].number) if flies else (0, 0),
                ),
            )
