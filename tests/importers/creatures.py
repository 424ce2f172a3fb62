"""One invented creature in every layout that the importers read."""

import json

from warboard.files.library import Library
from warboard.importers.creatures.units import open_text, preview

PLAIN = """\
Cinder Drake
Large dragon, chaotic evil
Armor Class 18 (natural armor)
Hit Points 95 (10d10 + 40)
Speed 40 ft., climb 60 ft., fly 80 ft.
STR DEX CON INT WIS CHA
19 (+4) 10 (+0) 18 (+4) 8 (−1) 11 (+0) 12 (+1)
Damage Vulnerabilities cold
Damage Immunities fire; bludgeoning, piercing, and
slashing from nonmagical attacks
Condition Immunities frightened
Senses darkvision 60 ft.
Challenge 5 (1,800 XP)
Magic Resistance. Spells slide off it.
Pack Tactics. It hunts with its kin.
Actions
Bite. Melee Weapon Attack: +7 to hit, reach 10 ft., one target. Hit: 15 (2d10 + 4) piercing damage.
Spines. Ranged Weapon Attack: +5 to hit, range 60/240
ft., one target. Hit: 9 (2d8) piercing damage.
Ember Breath (Recharge 5–6). It breathes embers in a 30-foot
cone: DC 15 Dexterity saving throw, or 28 (8d6) fire damage.
"""

LAYOUT_2024 = """\
CINDER DRAKE
Large Dragon, Chaotic Evil
AC 18 Initiative +0 (10)
HP 95 (10d10 + 40)
Speed 40 ft., Climb 60 ft., Fly 80 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 19 +4 +4 Dex 10 +0 +0 Con 18 +4 +4
Vulnerabilities Cold
Resistances Bludgeoning, Piercing,
Slashing
Immunities Fire; Frightened
Senses Blindsight 10 ft.,
Darkvision 60 ft.
CR 5 (XP 1,800; PB +3)
Traits
Magic Resistance. Spells slide off it.
Pack Tactics. It hunts with its kin.
Actions
Bite. Melee Attack Roll: +7, reach 10 ft. Hit: 15 (2d10 + 4) Piercing damage.
Spines. Ranged Attack Roll: +5, range 60/240 ft. Hit: 9 (2d8) Piercing damage.
Ember Breath (Recharge 5–6). Dexterity Saving Throw: DC 15, each creature in a 30-foot Cone.
Failure: 28 (8d6) Fire damage. Success: Half damage.
"""

BITE = "Melee Weapon Attack: +7 to hit, reach 10 ft. Hit: 15 (2d10 + 4) piercing damage."
SPINES = "Ranged Weapon Attack: +5 to hit, range 60/240 ft. Hit: 9 (2d8) piercing damage."
BREATH = "Embers in a 30-foot cone: DC 15 Dexterity saving throw, or 28 (8d6) fire damage."
FIELDS = {
    "Armor Class": "18 ([scales](armor.md))",
    "Hit Points": "95(10d10 + 40)",
    "Speed": "40ft., climb 60ft., fly 80ft.",
    "Damage Vulnerabilities": "cold",
    "Damage Immunities": "fire; bludgeoning, piercing, and slashing from nonmagical attacks",
    "Condition Immunities": "[[conditions#Frightened|frightened]]",
    "Senses": "darkvision 60 ft.",
    "Challenge": "5 (1,800 XP) {{bonus **Proficiency Bonus** +3}}",
}
FEATURES = f"""
***Magic Resistance.*** Spells slide off it.
:
**Pack Tactics**: It hunts with its kin.
### Actions
***Bite.*** *{BITE.replace(":", ":*", 1)}

___Spines.___ {SPINES}

***Ember Breath (Recharge 5-6).*** {BREATH}
"""
PROSE = "\n## The vents\n\nSteam fills a 60-foot line: DC 12 saving throw, or 7 (2d6) acid damage.\n"


def markdown(field, head="## Cinder Drake"):
    fields = "\n".join(field.format(*pair) for pair in FIELDS.items())
    return f"{head}\n*Large dragon, chaotic evil*\n___\n{fields}\n___{FEATURES}"


def quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


FENCE = f"""\
---
cr: 5
hp: 1
---
# A note
```statblock
name: Cinder Drake
size: Large
type: dragon
ac: !!int "18"
hp: 95
speed: 40 ft., climb 60 ft., fly 80 ft.
damage_vulnerabilities: cold
damage_immunities: fire; bludgeoning, piercing, and slashing from nonmagical attacks
condition_immunities: frightened
senses: darkvision 60 ft.
traits:
  - [Magic Resistance, Spells slide off it.]
  - {{name: Pack Tactics, desc: It hunts with its kin.}}
actions:
  - {{name: Bite, desc: "{BITE}"}}
  - {{name: Spines, desc: "{SPINES}"}}
  - {{name: Ember Breath (Recharge 5-6), desc: "{BREATH}"}}
```
"""

FIVE_TOOLS = {
    "name": "Cinder Drake",
    "size": ["L"],
    "type": {"type": "dragon", "tags": ["giant-kin"]},
    "ac": [{"ac": 18, "from": ["natural armor"]}, {"ac": 21, "condition": "asleep"}],
    "hp": {"average": 95, "formula": "10d10 + 40"},
    "speed": {"walk": 40, "climb": 60, "fly": {"number": 80, "condition": "(hover)"}, "canHover": True},
    "vulnerable": ["cold"],
    "immune": [
        "fire",
        {"immune": ["bludgeoning", "piercing", "slashing"], "note": "from nonmagical attacks"},
    ],
    "conditionImmune": ["frightened"],
    "senses": ["darkvision 60 ft."],
    "cr": {"cr": "5", "lair": "6"},
    "trait": [{"name": "Magic Resistance", "entries": ["x"]}, {"name": "Pack Tactics", "entries": ["x"]}],
    "action": [
        {
            "name": "Bite",
            "entries": ["{@atk mw} {@hit 7} to hit, reach 10 ft. {@h}15 ({@damage 2d10 + 4}) piercing"],
        },
        {
            "name": "Spines",
            "entries": ["{@atkr r} {@hit 5}, range 60/240 ft. {@h}9 ({@damage 2d8}) Piercing"],
        },
        {
            "name": "Ember Breath {@recharge 5}",
            "entries": [
                "{@actSave dex} {@dc 15}, a 30-foot {@variantrule Cone [Area of Effect]|XPHB|Cone}. "
                "{@actSaveFail} 28 ({@damage 8d6}) Fire damage."
            ],
        },
    ],
}

LAYOUTS = {
    "plain": PLAIN,
    "plain amid prose": f"Chapter 2\n\nThe road climbs.\n\n{PLAIN}{PROSE.replace('## ', '')}",
    "lost spaces": PLAIN.replace("Class 18", "Class18").replace("ties ", "ties").replace("ge 5", "ge5"),
    "one line": " ".join(PLAIN.split()),
    "double spaced": PLAIN.replace("\n", "\r\n\r\n"),
    "labels on their own lines": PLAIN.replace("Class ", "Class\n").replace("Challenge ", "Challenge\n"),
    "2024": LAYOUT_2024,
    "challenge after the scores": PLAIN.replace("Challenge 5 (1,800 XP)\n", "").replace("(+1)", "(+1) CR 5"),
    "a comment in the heading": "## " + PLAIN.replace("Drake\nL", f"Drake <!-- {'0;' * 200} -->\nElite L"),
    "2024 with hard breaks": LAYOUT_2024.replace("\n", "\\\n"),
    "scores one to a line": PLAIN.replace("STR DEX CON INT WIS CHA", "STR\n19 (+4)\nDEX\n10 (+0)\nWIS"),
    "a page break inside": PLAIN.replace("Condition Imm", "\nNot for resale.\nBestiary 12\n\nCondition Imm"),
    "vitals on one line": PLAIN.replace("armor)\n", "armor) | ").replace("40)\n", "40) | "),
    "challenge first": PLAIN.replace("Challenge 5 (1,800 XP)\n", "").replace(
        "Armor", "CR 5 - 1,800 XP\nArmor"
    ),
    "lore under the heading": "# " + PLAIN.replace("Drake\n", "Drake\n" + "It is old and cross.\n\n" * 9),
    "named in front matter": "---\ntitle: Cinder Drake\n---\n" + PLAIN.removeprefix("Cinder Drake"),
    "size and type as fields": PLAIN.replace("Large dragon, ", "Size: Large\nType: Dragon\nAlignment: "),
    "loose yaml": FENCE.replace(f'{{name: Bite, desc: "{BITE}"}}', f"name: Bite\n    desc: {BITE}").replace(
        "size:", "image: ![[drake.png]]\nsource: [[Bestiary]] p. 4\nsize:"
    ),
    "homebrewery": "{{monster,frame\n" + markdown("**{}** :: {}") + "}}\n\\page\n" + PROSE,
    "gm binder": "___\n" + quoted(markdown("- **{}** {}")) + "\n\\pagebreak\n" + PROSE,
    "colons": markdown("- **{}:** {}") + PROSE,
    "table rows": markdown("| {} | {} |"),
    "ad-statblock": "```ad-statblock\n"
    + markdown("- **{}** {}", "title: Cinder Drake\n![](a.png)")
    + "```"
    + PROSE,
    "fantasy statblocks": FENCE,
    "fence in a callout": "> [!info]\n"
    + quoted(FENCE[FENCE.index("```") :].replace("hp: 95", "hp: 95\ncr: 5")),
    "5etools": json.dumps({"_meta": {}, "monster": [FIVE_TOOLS]}),
}


def read(text, library=None):
    return preview([open_text(text)], library or Library(None))


def only(text):
    found = read(text)
    assert (len(found.entries), found.skipped) == (1, [])
    return found.entries[0]
