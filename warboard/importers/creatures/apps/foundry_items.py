"""A Foundry actor's weapons and features, as the lines of a stat block.

From dnd5e 4 an item does things through `activities`, and its description may hold no figures at all.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from warboard.importers.creatures.apps.arithmetic import attack_text, roll_text
from warboard.importers.creatures.data import Data, paragraphs
from warboard.importers.creatures.values import ENERGIES, IN_FEET, PHYSICAL

_LINK = re.compile(r"[@&]\w{1,20}\[([^\]]{0,200})\](?:\{([^}]{0,200})\})?")
_ENRICHER = re.compile(r"\[\[(/?\w{0,20}) ?([^\]]{0,200})\]\](?:\{([^}]{0,200})\})?")
_TERM = re.compile(r"([-+]?) ?(\d{0,2}d\d{1,3}|\d{1,4}|@[\w.]{1,40})")
_BURSTS = {"sphere": "radius", "radius": "radius", "circle": "radius", "cylinder": "radius", "cube": "cube"}
_OLD_ATTACKS = ("mwak", "rwak", "msak", "rsak")
_KNOWN_BY_NAME = (
    "magic-resistance",
    "pack-tactics",
    "siege-monster",
    "regeneration",
    "evasion",
    "multiattack",
)
_HARMS = (*PHYSICAL, *ENERGIES)


class Wielder(NamedTuple):
    """What an actor brings to its items' rolls."""

    modifiers: dict[str, int]
    proficiency: int
    casts_with: str  # an ability


def system_of(document: Data) -> Data:
    """Older files say `data`."""
    return document["system"] or document["data"]


def features(item: Data, wielder: Wielder) -> Iterator[tuple[str, str]]:
    """A weapon's or a feat's attacks and areas by its figures, and anything else by its description."""
    if item["type"].word not in ("weapon", "feat"):
        return
    system, name = system_of(item), item["name"].text
    if system["identifier"].word in _KNOWN_BY_NAME:
        name = system["identifier"].word.replace("-", " ").title()  # it may have been translated
    said = _described(system["description.value"])
    periods = [system["uses.per"].word, *(one["period"].word for one in system["uses.recovery"])]
    uses = f" ({system['uses.max'].number}/Day)" if "day" in periods and system["uses.max"].number else ""
    activities = list(system["activities"]) or [system]
    attack = next(
        (a for a in activities if a["type"].word == "attack" or a["actionType"].word in _OLD_ATTACKS), None
    )
    if attack is not None:
        # Of its description, only a charge is not among the figures.
        charge = "".join(re.findall(r"moved \d+\+ feet straight", said)[:1])
        yield name, f"{_attack(system, attack, wielder)} {charge}"
        return
    activity, area = next(((a, area) for a in activities if (area := _area(a, wielder))), (system, ""))
    if len(activities) > 1 and "breath" in activity["name"].word:  # one of a metallic dragon's two
        name = activity["name"].text
    yield name + uses * ("/day" not in name.casefold()), f"{area} {said}".strip()


def _described(description: Data) -> str:
    """Its text, with each link and roll button as the words that Foundry shows for it."""

    def button(found: re.Match[str]) -> str:
        words = re.sub(r"\b(?:average|extended)\S*|\w+=|@\S+", "", found[2]).strip()
        return found[3] or {"/save": "saving throw", "/attack": "", "lookup": ""}.get(found[1], words)

    html = description.value if isinstance(description.value, str) else ""
    html = _LINK.sub(lambda link: link[2] or link[1].split(" ")[0], html.replace("&amp;R", "&R"))
    return paragraphs(Data(_ENRICHER.sub(button, html)))


def _attack(system: Data, activity: Data, wielder: Wielder) -> str:
    old, weapon = activity["actionType"].word, (system["type.value"] or system["weaponType"]).word
    span = activity["range"] if activity["range.override"] or not system["range"] else system["range"]
    reach, short, long = (_feet(span[key], span) for key in ("reach", "value", "long"))
    way = old[:1] or activity["attack.type.value"].word[:1]
    ranged = way == "r" if way else weapon in ("simpler", "martialr") or (weapon == "natural" and short > 30)
    thrown = not ranged and (_has(system, "thr") or long > max(short, 15))
    if not ranged:
        usual = 10 if _has(system, "rch") else 5
        reach = reach or (usual if thrown else max(short, usual))
    by_spell = old.endswith("sak") or activity["attack.type.classification"].word == "spell"
    ability = (activity["attack.ability"] or system["ability"]).word
    modifier = _modifier(
        wielder,
        ability,
        by_spell=by_spell,
        ranged=ranged,
        either=_has(system, "fin") or (weapon == "natural" and not old),
    )
    magic = system["magicalBonus"].number
    to_hit = _total((activity["attack.bonus"] or system["attackBonus"]).word, wielder, modifier)[1]
    if not activity["attack.flat"]:
        to_hit += modifier + magic + wielder.proficiency * (system["proficient"].word not in ("0", "false"))
    damage = _damage(activity["damage.parts"], wielder, modifier)
    if not old and activity["damage.includeBase"].word != "false":
        base = system["damage.base"]
        added = magic + (0 if base["custom.enabled"] or "@mod" in base["bonus"].word else modifier)
        damage = _damage(Data([base.value]), wielder, modifier, added) + damage
    return attack_text(
        to_hit, damage, reach=0 if ranged else reach, ranges=(short, long) if ranged or thrown else (0, 0)
    )


def _modifier(wielder: Wielder, ability: str, *, by_spell: bool, ranged: bool, either: bool) -> int:
    """`either` says that it may use the better of Strength and Dexterity."""
    modifiers = wielder.modifiers
    if ability == "spellcasting" or (by_spell and not ability):
        return modifiers.get(wielder.casts_with, modifiers["int"])
    if ability:
        return modifiers.get(ability, 0)
    return max(modifiers["str"], modifiers["dex"]) if either else modifiers["dex" if ranged else "str"]


def _has(system: Data, property_: str) -> bool:
    held = system["properties"]
    return bool(held[property_]) or any(one.word == property_ for one in held)


def _area(activity: Data, wielder: Wielder) -> str:
    """A cone, a line or a burst that does damage; otherwise nothing."""
    target = activity["target.template"] if activity["target"].has("template") else activity["target"]
    shape, size = target["type"].word, _feet(target["size"] or target["value"], target)
    if not size or not (damage := _damage(activity["damage.parts"], wielder, 0)):
        return ""
    if shape == "line":
        area = f"{size}-foot line that is {_feet(target['width'], target) or 5} feet wide"
    elif shape == "cone":
        area = f"{size}-foot cone"
    elif shape in _BURSTS and (far := _feet(activity["range.value"], activity["range"])) > size:
        area = f"{size}-foot {_BURSTS[shape]}, range {far} feet"
    else:
        return ""
    return f"A {area}: a saving throw, or {damage[0]} damage."


def _damage(parts: Data, wielder: Wielder, modifier: int, added: int = 0) -> list[str]:
    """Each part is a formula and a type or, from dnd5e 4, a set of keys."""
    found = []
    for part in parts:
        if isinstance(part.value, list):
            formula, type_, *_ = (*(one.word for one in part), "", "")
        else:
            dice = (
                f"{part['number'].number or 1}d{part['denomination'].number}" if part["denomination"] else ""
            )
            formula = (
                part["custom.formula"].word if part["custom.enabled"] else f"{dice} {part['bonus'].word}"
            )
            type_ = next((one.word for one in part["types"]), "")
        if formula.strip() and (type_ in _HARMS or not type_):
            dice, bonus = _total(formula, wielder, modifier)
            found.append(f"{roll_text(dice, bonus + added)} {type_}".strip())
    return found


def _total(formula: str, wielder: Wielder, modifier: int) -> tuple[str, int]:
    """A formula's first dice, and the sum of its numbers."""
    named = {"@mod": modifier, "@prof": wielder.proficiency}
    named |= {f"@abilities.{name}.mod": value for name, value in wielder.modifiers.items()}
    dice, bonus = "", 0
    for sign, term in _TERM.findall(formula[:200]):
        if term.isdecimal() or term[0] == "@":
            bonus += (int(term) if term.isdecimal() else named.get(term, 0)) * (-1 if sign == "-" else 1)
        else:
            dice = dice or term
    return dice, bonus


def _feet(distance: Data, holder: Data) -> int:
    return round(distance.number * IN_FEET["m"]) if holder["units"].word == "m" else distance.number
