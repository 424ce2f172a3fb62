"""The habits of particular sites, plug-ins and spreadsheets, each shown on an invented creature."""

import json
import re

import pytest

from tests.importers.creatures import (
    BITE,
    BREATH,
    FENCE,
    FIELDS,
    FIVE_TOOLS,
    PLAIN,
    SPINES,
    markdown,
    only,
    read,
)
from warboard.files.library import Library
from warboard.importers.creatures import units

MARKDOWN = markdown("**{}** {}")
UNRATED = PLAIN.replace("Challenge 5 (1,800 XP)\n", "")
YAML = FENCE[FENCE.index("name:") : FENCE.rindex("```")] + "cr: 5\n"
LABELS = r"(Armor Class|Hit Points|Speed|Damage \w+ies|Condition Immunities|Challenge) "


def under_name(lines):
    return PLAIN.replace("Drake\n", f"Drake{lines}\n")


DIALECTS = {
    "a site's legacy badge": under_name(" Legacy This doesn't reflect the latest rules and lore. Learn More"),
    "a site's button": under_name("\nEdit Page Content"),
    "a book and a page": under_name("\nMM\np98"),
    "short labels": PLAIN.replace("Immunities", "Imm.").replace("Vulnerabilities", "Vuln."),
    "spoken labels": PLAIN.replace("Damage Immunities", "Immune to").replace(
        "Damage Vulnerabilities", "Weaknesses"
    ),
    "labels with stops": re.sub(LABELS, r"**\1.** ", PLAIN),
    "labels with dashes": re.sub(LABELS, r"\1 - ", PLAIN),
    "labels with initials": PLAIN.replace("Challenge", "Challenge Rating (CR):"),
    "CR and role by the name": UNRATED.replace("Drake\n", "Drake CR 5 Brute\n"),
    "CR and XP by the name": UNRATED.replace("Drake\n", "Drake (CR 5, 1,800 XP)\n"),
    "CR by the size": UNRATED.replace("evil", "evil, CR 5"),
    "CR in front matter": "---\ncr: 5\n---\n" + UNRATED,
    "XP after a stroke": PLAIN.replace("(1,800 XP)", "/ 1,800 XP"),
    "name and size together": PLAIN.replace("Drake\n", "Drake - "),
    "size under a label": PLAIN.replace("Large", "**Size/Type:** Large"),
    "size as a heading": MARKDOWN.replace("*Large dragon, chaotic evil*", "### Large dragon, chaotic evil"),
    "a heading for the figures": "# " + under_name("\n\nIt is old.\n\n## Combat Statistics"),
    "decorated sections": "## " + PLAIN.replace("Actions", "## ⚔️ Actions"),
    "actions as headings": "# " + re.sub(r"(?m)^(Bite|Spines|Ember Breath .{14})\. ", r"\n### \1\n", PLAIN),
    "a footer among the actions": PLAIN.replace("Spines.", "\nBeasts of the Marsh\n\n112\nSpines."),
    "hyphenated": PLAIN.replace("piercing, and", "pierc-\ning, and").replace("fire damage", "fire dam-\nage"),
    "bare attacks": re.sub(r"\w+ Weapon Attack: ", "", PLAIN),
    "colons in attacks": PLAIN.replace("range ", "range: ").replace("reach ", "reach: "),
    "initials for weapons": PLAIN.replace("bludgeoning, piercing, and\nslashing", "B/P/S"),
    "speeds in brackets": PLAIN.replace(", climb 60 ft., fly 80 ft.", " (climb 60 ft., fly 80 ft.)"),
    "a cone by its length": PLAIN.replace("30-foot\ncone", "cone 30 feet long"),
    "dice rollers": MARKDOWN.replace("+7", "`dice:1d20+7|noform|text(+7)`")
    .replace("+5", "`dice: d20+5` (`+5`)")
    .replace("95(", "`dice: 10d10 + 40|text(95)` ("),
    "escapes and entities": re.sub(r"([+()])(?=\d)", r"\\\1", MARKDOWN).replace("30-foot", "30&#8209;foot"),
    "line breaks as tags": MARKDOWN.replace("\n", "<br>"),
    "injected styles": MARKDOWN.replace("Drake", "Drake\n{margin-top:10px}"),
    "front matter with a picture": f"---\nstatblock: true\nimage: ![[a.png]]\n{YAML}---\n",
    "front matter named by its heading": "---\n" + YAML.split("\n", 1)[1] + "---\n# Cinder Drake\n## Lore\n",
    "a motto": MARKDOWN.replace("Drake", "Drake\n*Terror of the hills*"),
    "an ornamented heading": MARKDOWN.replace("Cinder Drake", "3. Cinder Drake {#drake} ##"),
    "size and type as rows": MARKDOWN.replace(
        "*Large dragon, chaotic evil*", "| Size | Large |\n| Type | Dragon |\n| Alignment | Chaotic Evil |"
    ),
    "CR before the size": UNRATED.replace("Large", "CR 5 | Large"),
    "immunities as bullets": MARKDOWN.replace(" fire; bludgeoning,", "\n- Fire\n- Bludgeoning\n-"),
    "immunities twice": PLAIN.replace("fire; ", "fire\nDamage Immunities "),
    "numbered actions": MARKDOWN.replace("***Ember", "3. ***Ember"),
    "speeds as a list": YAML.replace("40 ft., climb 60 ft., fly 80 ft.", "[Walk: 40, Climb: 60, Fly: 80]"),
    "yaml without a fence": YAML,
    "a yaml fence": f"```yaml\n{YAML}```".replace("desc:", "description:"),
    "json by name": json.dumps({"drake": FIVE_TOOLS}),
    "json with html": json.dumps(
        FIELDS
        | {
            "name": "Cinder Drake",
            "meta": "Large dragon, chaotic evil",
            "Traits": "<p><b>Magic Resistance.</b> Much.</p><p><b>Pack Tactics.</b> Some.</p>",
            "Actions": f"<p>Bite. {BITE}</p><p>Spines. {SPINES}</p><p>Ember Breath. {BREATH}</p>",
        }
    ),
}


@pytest.mark.parametrize("name", DIALECTS)
def test_a_dialect_gives_the_same_unit(name):
    assert only(DIALECTS[name]).type == only(PLAIN).type


def summary(text, *keys):
    return [tuple(getattr(entry.type, key) for key in ("name", *keys)) for entry in read(text).entries]


def reasons(text):
    return [(one.name, one.reason) for one in read(text).skipped]


def test_blocks_that_lost_their_line_breaks_are_told_apart():
    both = PLAIN + PLAIN.replace("Cinder", "Ash").replace("Challenge 5", "Challenge 7")
    assert summary(" ".join(both.split()), "cr") == [("Cinder Drake", 5), ("Ash Drake", 7)]
    notes = "Imp (CR 1/4): AC 15, HP 7, Speed 30 ft.\nOx (CR 2): AC 11, HP 59\n"
    assert summary(notes, "cr") == [("Imp", 0.25), ("Ox", 2)]


def test_what_cannot_be_a_creature_is_listed():
    unfinished = PLAIN + "\nBog Imp\nSmall fiend, evil\nArmor Class X\nHit Points many\n"
    assert reasons(unfinished) == [("Bog Imp", "its Armor Class and Hit Points are not numbers")]
    card = "```statblock\nlayout: Spells\nname: Glow\nlevel: 2\n```"
    assert reasons(card) == [("Glow", "it is a spell or an item, not a creature")]
    assert "not valid YAML" in reasons(f"---\nsource: Book: Two\n{YAML}---\n")[0][1]
    assert reasons("Imp,1/2\nName,CR\nOx,2\n") == [("Imp", "it stands above the headings")]


def test_a_note_with_no_name_has_its_files(tmp_path):
    (path := tmp_path / "Bog Imp.md").write_text("---\ncr: 2\nac: 12\n---\n## Lore\n")
    assert units.preview([units.open_file(path)], Library(None)).entries[0].type.name == "Bog Imp"


def test_a_copy_of_a_library_unit_is_rated_with_its_changes():
    copy = {"name": "Iron Troll", "_copy": {"name": "Troll"}, "ac": [20]}
    assert only(json.dumps(copy)).type.pd == Library(None).types["troll"].pd + 2


@pytest.mark.parametrize(
    "text",
    [
        "Side,Name,Count,CR\nHorde,Imps,120,1\n,Oxen,6,2\nCrown,Wardens,50,3\n,Total,176,\n",
        "Unit,#,CR\nHorde:,,\nImps,x120,1\nOxen,6x,2\nCrown:,,\nWardens,50 men,3\n",
        "Side,Name,Count,CR\nHorde,Imps,120,1\nHorde,Oxen,6,2\n\nCR,Unit,Qty,Army\n3,Wardens,50,Crown\n",
        "Side,Unit,Figures,\n,,Count,CR\nHorde,Imps,120,1\nHorde,Oxen,6,2\nCrown,Wardens,50,3\n",
        "Name,Imps,Oxen,Wardens\nSide,Horde,Horde,Crown\nCount,120,6,50\nCR,1,2,3\n",
    ],
    ids=["merged sides", "sides as rows", "two tables", "two rows of headings", "a column each"],
)
def test_an_army_list_as_people_lay_it_out(text):
    assert [(e.side, e.type.name, sum(e.units), e.type.cr) for e in read(text).entries] == [
        ("Horde", "Imp", 120, 1),
        ("Horde", "Oxen", 6, 2),
        ("Crown", "Wardens", 50, 3),
    ]


def test_a_missing_count_is_one_unit_and_says_so():
    assert "No count, so one unit." in only("Name,Count,CR\nImps,n/a,1\n").assumed


def test_an_ability_or_a_damage_type_does_not_make_an_army():
    found = read("Name,CR,Strength,Wisdom,Fire,Cold,Force\nImp,1,16,7,Immune,Vulnerable,Resistant\n")
    assert [(e.type.name, e.side, e.units) for e in found.entries] == [("Imp", "", [])]


def test_cells_that_say_two_things():
    assert summary("monster_name,monster_cr,Size/Type\n[[Imp]],1,Tiny fiend\n", "cr", "size", "kind") == [
        ("Imp", 1, "tiny", "fiend")
    ]
    heroes = "Name,Class,Level\nAda,Wizard (Evoker),9\nBo,Fighter 3/Wizard 5,\n"
    assert summary(heroes, "level", "mgo") == [("Ada", 9, 12), ("Bo", 8, 12)]
    actions = f'Name,CR,Actions\nImp,1,"Bite. {BITE}\nCall of the Flame (Recharge 6). {BREATH}"\n'
    assert summary(actions, "spells") == [("Imp", ("call-of-the-flame-fire-30-ft-cone",))]
