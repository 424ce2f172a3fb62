"""What a source states of a creature outright: its size, speeds, defences, tags and 5e figures."""

import re
from typing import Any

from warboard.importers.creatures import values
from warboard.importers.creatures.creature import Creature, shown
from warboard.importers.creatures.defences import is_fearless, read_defences, sort_defences
from warboard.importers.creatures.features import SEES_IN_DARK, Powers
from warboard.library import ratings

_LAST_TAGS = {"darkvision": 1, "frightful-presence": 2, "regeneration": 3, "flammable": 4}
_MOST_HP = 100_000
_MOST_AC = 100


def read_body(creature: Creature, powers: Powers, assumed: list[str]) -> dict[str, Any]:
    """Everything but the ratings, as far as the source states it."""
    read: dict[str, Any] = {
        "size": values.read_size(creature.size or _leading_size(creature.type), assumed),
        "kind": values.read_kind(creature.type or creature.size),
        "range": powers.range,
        "ac": min(values.read_ac(creature.ac, is_old_school(creature), []) or 0, _MOST_AC),
        "hp": _hit_points(creature),
        "attacks": powers.attacks if creature.features else (),
        "spells": tuple(spell.id for spell in powers.spells),
        "damage": powers.damage != "physical" and powers.damage,
        "smite": powers.smite != "force" and powers.smite,
    }
    words = sort_defences(creature.resistant, creature.immune, creature.vulnerable, creature.conditions)
    fearless = is_fearless(f"{words['conditions']}; {words['immune']}")
    more = {"fearless": fearless, "darkvision": SEES_IN_DARK.search(creature.senses)}
    tags = dict.fromkeys((*powers.tags, *(tag for tag, has in more.items() if has)))
    read["tags"] = tuple(sorted(tags, key=lambda tag: _LAST_TAGS.get(tag, 0)))
    read |= read_defences(words["resistant"], words["immune"], words["vulnerable"], assumed)
    read = {key: value for key, value in read.items() if value}
    if speeds := values.read_speeds(creature.speed, assumed, is_old_school(creature)):
        move = read["move"] = ratings.move_of(speeds.walk)
        read["fly"] = ratings.move_of(speeds.fly) if speeds.fly else 0
        for key, feet in (("climb", speeds.climb), ("swim", speeds.swim)):
            bonus = max(0, ratings.move_of(feet) - move) if feet else None
            read[key] = int(bonus) if bonus is not None and bonus % 1 == 0 else bonus
    elif not values.blank(creature.speed):
        assumed.append(f"{shown(creature.speed)} is not a speed, so it is left out.")
    assumed += powers.assumed
    return read


def _leading_size(kind: str) -> str:
    return next((size for size in values.SIZES if kind.casefold().startswith(size)), "")


def _hit_points(creature: Creature) -> int | None:
    """The figure that it gives, or else its dice's average."""
    text = re.sub(r"(?<=\d),(?=\d{3}\b)", "", creature.hp[:99])
    stated = values.first_number(re.sub(r"\d+ ?d ?\d.*", "", text))
    if not stated and (among_dice := re.search(r"(?i)\((\d{1,4}) ?hp\)", creature.hd)):
        stated = int(among_dice[1])
    if not stated and (
        roll := re.search(r"(\d{1,3}) ?d ?(\d{1,2})(?: ?([-+]) ?(\d{1,4}))?", text or creature.hd)
    ):
        stated = max(1, int(roll[1]) * (int(roll[2]) + 1) // 2 + (int(roll[3] + roll[4]) if roll[3] else 0))
    return stated and min(stated, _MOST_HP)


def is_old_school(creature: Creature) -> bool:
    """It is rated by Hit Dice that are a bare number."""
    return bool(creature.hd) and values.blank(creature.cr) and not values.read_hit_dice(creature.hd)
