"""A glyph that fits a creature."""

import re

# The first that a name holds wins: a Wolf Spider is a spider, and a Dragon Turtle a lizard.
_BY_NAME = {
    "swarm": "swarm",
    "spider": "spider drider ettercap scorpion centipede beetle crab ankheg wasp fly chuul",
    "lizard": "lizard lizardfolk crocodile basilisk turtle frog toad tyrannosaurus triceratops behir kobold",
    "fish": "shark whale quipper piranha plesiosaurus merfolk merrow sahuagin fish seahorse",
    "tentacle": "octopus kraken aboleth otyugh roper grick squid darkmantle",
    "ghost": "ghost specter spectre wraith shadow wisp banshee",
    "snake": "snake serpent naga couatl hydra worm remorhaz salamander medusa",
    "wolf": "wolf werewolf worg hound dog mastiff jackal hyena gnoll",
    "bear": "bear werebear owlbear badger",
    "cat": "cat lion tiger weretiger panther androsphinx gynosphinx sphinx manticore rakshasa",
    "elephant": "elephant mammoth rhinoceros",
    "bird": "eagle hawk owl raven vulture roc griffon hippogriff harpy cockatrice beak aarakocra pteranodon",
    "bat": "bat stirge cloaker",
    "horse": "horse warhorse pony mule camel unicorn pegasus nightmare centaur",
    "troll": "troll",
    "ogre": "ogre ettin oni minotaur",
    "orc": "orc hobgoblin bugbear",
    "goblin": "goblin",
    "eye": "beholder eye",
    "wizard": "hag",
}
_BY_CALLING = {
    "wizard": "hag mage archmage wizard sorcerer warlock witch necromancer",
    "cleric": "priest acolyte cleric fanatic",
    "druid": "druid shaman",
    "bard": "bard",
    "monk": "monk",
    "rogue": "assassin spy thief rogue",
    "scout": "scout",
    "crown": "noble king queen lord",
    "banner": "captain commander",
    "peasant": "commoner peasant",
    "shield": "knight",
    "spear": "guard tribal",
    "axe": "berserker barbarian duergar dwarf",
    "mace": "thug",
    "dagger": "cultist",
    "bow": "archer archers",
}
_BY_KIND = {
    "aberration": "eye",
    "celestial": "angel",
    "humanoid": "sword",
    "monstrosity": "claw",
    **{kind: kind for kind in ("beast", "construct", "dragon", "elemental", "fey", "fiend", "giant")},
    **{kind: kind for kind in ("ooze", "plant", "undead")},
}


def glyph_for(name: str, kind: str) -> str:
    """Empty if nothing fits, which leaves the choice to the board."""
    name = name.casefold().replace("sea horse", "seahorse")
    words = set(re.findall(r"[a-z]+", name))
    if kind == "dragon" and not words & {"turtle", "kobold"}:
        return "dragon"
    if kind == "undead":
        return "ghost" if words.intersection(_BY_NAME["ghost"].split()) else "undead"
    for glyph, names in (_BY_NAME | _BY_CALLING if kind in ("", "humanoid") else _BY_NAME).items():
        if words.intersection(names.split()):
            return glyph
    return _BY_KIND.get(kind or next((word for word in _BY_KIND if word in words), ""), "")
