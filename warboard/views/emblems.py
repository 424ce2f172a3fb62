"""The names of the glyphs, and which one stands for a unit."""

import re
from functools import lru_cache

from warboard.model import Profile

# Each glyph with the other words that suggest it. Earlier rows win, so “Orc Archers” get a bow.
_SUGGESTED_BY = {
    "ladder": "",
    "ram": "",
    "ballista": "scorpion",
    "catapult": "mangonel onager engine",
    "trebuchet": "",
    "cannon": "bombard",
    "tower": "belfry",
    "wagon": "cart baggage caravan",
    "pilgrim": "",
    "wounded": "",
    "cattle": "livestock herd",
    "people": "villager refugee townsfolk family families children",
    "ship": "boat galley",
    "dragon": "wyvern drake wyrm wyrmling",
    "giant": "titan ettin cyclops",
    "crossbow": "crossbowman crossbowmen arbalest",
    "bow": "archer bowman bowmen longbow longbowman longbowmen",
    "sling": "slinger",
    "lance": "knight lancer",
    "horse": "rider cavalry warhorse centaur",
    "pike": "pikeman pikemen halberd halberdier",
    "spear": "spearman spearmen guard",
    "crown": "king queen lord prince princess noble",
    "banner": "captain marshal general chief commander warlord",
    "cleric": "priest acolyte paladin healer celestial",
    "wizard": "mage archmage sorcerer warlock witch",
    "druid": "shaman",
    "bard": "",
    "monk": "",
    "rogue": "assassin thief spy",
    "scout": "ranger",
    "sapper": "miner",
    "peasant": "commoner militia levy",
    "ogre": "",
    "orc": "",
    "goblin": "hobgoblin bugbear",
    "troll": "",
    "wolf": "wolves worg hound gnoll",
    "bear": "owlbear",
    "cat": "lion tiger panther",
    "elephant": "mammoth",
    "bird": "eagle raven roc griffon harpy",
    "bat": "",
    "snake": "serpent naga",
    "lizard": "kobold lizardfolk crocodile",
    "spider": "",
    "swarm": "",
    "fish": "shark",
    "tentacle": "kraken octopus",
    "undead": "skeleton zombie ghoul wight lich",
    "ghost": "wraith specter shadow",
    "fiend": "demon devil imp",
    "angel": "deva",
    "fey": "sprite",
    "elemental": "",
    "construct": "golem",
    "ooze": "jelly",
    "plant": "treant",
    "eye": "aberration",
    "claw": "monstrosity",
    "beast": "",
    "axe": "berserker",
    "mace": "",
    "club": "thug",
    "dagger": "bandit",
    "shield": "",
    "swords": "",
    "sword": "",
    "hero": "",
}
NAMES = tuple(sorted(_SUGGESTED_BY))
_WORDS = {word: glyph for glyph, words in _SUGGESTED_BY.items() for word in (glyph, *words.split())}
_RANKS = {glyph: rank for rank, glyph in enumerate(_SUGGESTED_BY)}
_BY_TAG = {
    "civilian": "people",
    "siege-tower": "tower",
    "ladders": "ladder",
    "indirect": "catapult",
    "leader": "banner",
    "medic": "cleric",
    "mounted": "horse",
    "brace": "pike",
    "shield-wall": "shield",
}


def glyph_for(unit: Profile) -> str:
    """Its own glyph or, lacking a known one, what its name, tags, kind and ratings suggest."""
    if unit.glyph in _SUGGESTED_BY:
        return unit.glyph
    glyph = _suggested(unit.glyph) or _suggested(unit.name.rstrip("0123456789 "))
    glyph = glyph or next((glyph for tag, glyph in _BY_TAG.items() if tag in unit.tags), "")
    if glyph := glyph or _suggested(unit.kind):
        return glyph
    if unit.spells or unit.mgo > unit.mo:
        return "wizard"
    if unit.is_hero:
        return "hero"
    if unit.is_large:
        return "claw"
    return "bow" if unit.ro and unit.ro >= unit.mo else "sword"


@lru_cache(maxsize=1024)
def _suggested(text: str) -> str:
    words = re.findall(r"[a-z]+", text.casefold())
    found = [glyph for word in words if (glyph := _WORDS.get(word) or _WORDS.get(word.removesuffix("s")))]
    return min(found, key=_RANKS.__getitem__, default="")
