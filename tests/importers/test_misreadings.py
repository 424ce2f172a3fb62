"""Text that looks like one thing and means another."""

import io
import json

import openpyxl
import pytest

from tests.importers.creatures import only, read
from warboard.files import BadFile
from warboard.importers.creatures import sources, tables, units
from warboard.importers.creatures.creature import MAX_CREATURES, MAX_LINES

BODY = "Large construct, unaligned\nArmor Class 13\nHit Points 22 (4d8 + 4)\nSpeed {}\nChallenge 2 (450 XP)\n"
CLUB = "Club. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 4 (1d4 + 2) bludgeoning damage."
IMP = "Bog Imp: AC 13, HP 10, CR 1/4\n"


def block(rest="", speed="30 ft."):
    return only(f"Tor\n{BODY.format(speed)}{rest}\n")


def one_line(rest):
    return only(f"Tor: AC 13, HP 22, CR 2, {rest}")


def defences(entry):
    return tuple(
        " ".join(names) for names in (entry.type.resistant, entry.type.immune, entry.type.vulnerable)
    )


def powers(entry):
    kind = entry.type
    return kind.mo, kind.ro, kind.mgo, kind.mgd, kind.fly, kind.spells, kind.tags, defences(entry)


@pytest.mark.parametrize(
    "name",
    [
        *("Lt. Varga", "St. Cuthbert's Guard", "X", "Captain of the Red Hand War Band", "2nd Legion"),
        *("Gear Golem", "Resistance Fighter", "Guard No. 2", "3 guards"),
    ],
)
def test_a_one_line_block_of_any_name(name):
    found = read(f"{IMP}{name}: AC 18, HP 65, CR 3, longbow +5 (150/600) 1d8+3\nOrc: AC 13, HP 15, CR 1/2")
    assert [(e.type.name, e.type.range) for e in found.entries] == [("Bog Imp", 0), (name, 200), ("Orc", 0)]
    assert not found.skipped


@pytest.mark.parametrize("start", ["The ones who guard the north gate at night", "Varga; boss"])
def test_a_line_with_ac_and_cr_that_is_not_read_is_listed(start):
    found = read(f"{IMP}{start}: AC 18, HP 65, CR 3, longbow +5 (150/600) 1d8+3")
    assert [(e.type.name, e.type.range) for e in found.entries] == [("Bog Imp", 0)]
    assert [one.where for one in found.skipped] == ["line 2"]


def test_a_remark_with_ac_and_cr_hides_nothing_else():
    remark = "The young ones that guard the nest are weaker: AC 11, CR 1."
    assert [e.type.name for e in read(f"---\nname: Tor\ncr: 2\n---\n{remark}").entries] == ["Tor"]
    assert read("120 orcs\n6 ogres\n40 imps (AC 13, CR 1)").entries[0].units == [10] * 12


def test_a_pasted_table_may_label_its_figures():
    assert only("Name,AC,CR\nTor,AC 13,CR 2").type.cr == 2


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("Immune to cold, vulnerable to fire", ("", "cold", "fire")),
        ("immune to cold, weak to fire", ("", "cold", "fire")),
        ("immune to cold but vulnerable to fire", ("", "cold", "fire")),
        ("Immune: poison. Vulnerable: fire.", ("", "poison", "fire")),
        ("Resist: cold | Immune: poison | Weakness: fire", ("cold", "poison", "fire")),
        ("Resistant to cold; immune to fire", ("cold", "fire", "")),
        ("resistant to fire and immune to poison", ("fire", "poison", "")),
        ("Resistances: cold, fire immunity", ("cold", "fire", "")),
        ("Immunities: acid (vulnerable to fire), cold", ("", "acid cold", "fire")),
        ("Resistant to cold but not immune to fire", ("cold", "", "")),
    ],
)
def test_defences_that_share_a_line(line, wanted):
    assert defences(block(line)) == wanted
    assert defences(one_line(line)) == wanted
    assert defences(only(f'Name,CR,Resistances\nTor,2,"{line}"')) == wanted


def test_fear_counts_only_as_an_immunity():
    assert block("Resistant to cold, immune to fear").type.tags == ("fearless",)
    assert block("Immune to cold, vulnerable to fear").type.tags == ()


@pytest.mark.parametrize("layout", ["{}\n", "## {}\n", "{}\n\n"])
@pytest.mark.parametrize(
    "name",
    ["Gearforged Templar", "Treasure Golem", "Resistance Fighter", "Skills Trainer", "Immune Fire Cultist"],
)
def test_a_name_that_starts_with_a_label(layout, name):
    body = BODY.format("30 ft.")
    found = read(f"Tor\n{body}\n{layout.format(name)}{body}")
    assert [(e.type.name, defences(e)) for e in found.entries] == [("Tor", ("",) * 3), (name, ("",) * 3)]
    assert only(f"{name}\nAC 13\nHP 22\nCR 2").type.name == name


@pytest.mark.parametrize("above", ["", f"Actions\n{CLUB}\n"])
@pytest.mark.parametrize(
    "line",
    [
        "Weakness Aura. Creatures within 10 feet take 3 necrotic damage.",
        "***Weakness Aura.*** Creatures within 10 feet take 3 necrotic damage.",
        "Resist Elements (1/Day). One ally gains resistance to acid, cold, or fire for 1 minute.",
        "Resistance Aura: Allies within 10 feet resist fire.",
        "Immune Response. Fire ends its regeneration.",
        "Flame Eyes. Its eyes shed bright light in a 30-foot cone.",
        "Flame eyes: 30 ft cone of light",
        "Fog Breath (Recharge 6). It exhales a 15-foot cone of icy fog that heavily obscures the area.",
        "Healing Breath (Recharge 5-6). Each ally in a 30-foot cone regains 2d8 hit points.",
        "Healing breath: 30 ft cone, 2d8",
        "Steal Breath. One creature within 5 feet must save (DC 12) or take 7 (2d6) cold damage.",
        "Dart Away. The imp moves 1d4 x 5 feet without provoking opportunity attacks.",
        "Archery Drill. Allies within range 60 feet gain +2 on damage rolls.",
        "Crossbow Expert. It deals an extra 1d6 damage with crossbows.",
        "Boulder Form. The dwarf curls up and gains 1d10 temporary hit points.",
        "Arrow Catcher. It gains +2 AC against ranged attacks and takes 1d10 less damage from them.",
        "Displaced. Ranged attack: -2 against it.",
        "Pistol whip +4, 1d4+2",
        "Bow ram +5, 2d8 bludgeoning",
        "Fear. If it takes fire damage, it has disadvantage on attack rolls until the end of its next turn.",
        "Slow. The zombie always acts last in the initiative order and cannot take the Dash action at all.",
        "Water Weak. If a creature casts fireball on it, it melts.",
        "Cursed Wounds. A target it hits gains nothing from cure wounds.",
        "Keen Edge. Its claws ignore Magic Resistance.",
        "Pack tactics: no",
    ],
)
def test_a_feature_that_gives_nothing_in_a_battle(above, line):
    assert powers(block(above + line)) == powers(block(above))


@pytest.mark.parametrize(
    "rest",
    ["no bow", "no fire breath", "no pack tactics, no magic resistance", "can't fly", "not immune to fire"],
)
def test_a_power_that_is_denied(rest):
    assert powers(one_line(rest)) == powers(block())


def test_features_that_only_look_harmless_still_count():
    assert block("No Escape. Ranged Weapon Attack: +4 to hit, range 150/600 ft.").type.range == 200
    assert block("Gear Launcher. Ranged Weapon Attack: +4 to hit, range 150/600 ft.").type.range == 200
    assert block("Longbow. It shoots at +4 to hit for 1d8 damage.").type.range == 200
    assert block("Immune to Fire. It was born in a forge.").type.immune == ("fire",)


def test_a_short_distance_after_a_weapon_is_reach():
    entry = block("Pike +5 (20 ft) 1d10+3")
    assert (entry.type.ro, entry.type.tags) == (0, ("reach",))
    assert "taken for reach" in " ".join(entry.assumed)


@pytest.mark.parametrize(
    "rest",
    [
        ", fly -, swim -, climb none",
        "; flightless",
        ", cannot swim",
        ", can't fly or swim",
        ", fly: no, swim n/a",
    ],
)
def test_a_speed_that_is_denied(rest):
    kind = block(speed=f"30 ft.{rest}").type
    assert (kind.move, kind.fly, kind.swim, kind.climb) == (1, 0, None, None)


def test_no_in_a_column_of_speeds():
    found = read("Name,CR,Speed,Fly,Swim\nBog Imp,2,30,N,N\nSky Imp,2,30,Y,N\nOdd Imp,2,30,never,")
    assert [(e.type.fly, e.type.swim) for e in found.entries] == [(0, None), (2.5, None), (0, None)]
    assert "“never” is not a fly speed" in " ".join(found.entries[2].assumed)


@pytest.mark.parametrize("words", ["equal to its walking speed", "speed same as walking", "- 40 ft."])
def test_a_speed_equal_to_walking(words):
    entry = block(speed=f"40 ft., fly {words}, swim {words}")
    assert (entry.type.move, entry.type.fly, entry.type.swim) == (1.5, 1.5, 0)
    assert "No figure" not in " ".join(entry.assumed)


@pytest.mark.parametrize(
    ("rest", "key", "value"),
    [
        ("fly 60", "fly", 2.5),
        ("flies", "fly", 2.5),
        ("longbow", "range", 200),
        ("Large", "size", "large"),
        ("huge giant", "kind", "giant"),
        ("evasion", "tags", ("evasion",)),
    ],
)
def test_what_follows_a_defence_on_one_line(rest, key, value):
    kind = one_line(f"immune to fire, {rest}").type
    assert (kind.immune, getattr(kind, key)) == (("fire",), value)


def test_a_ranged_cell():
    found = read("Name,CR,Ranged\nTor,2,150/600\nUlf,2,spit")
    assert [(e.type.ro, e.type.range) for e in found.entries] == [(8, 200), (0, 0)]
    assert "“spit” gives no ranged attack" in " ".join(found.entries[1].assumed)


def test_a_lone_order_past_the_limit_says_so():
    assert [one.reason for one in read("25000 orcs").skipped] == ["its count must be from 1 to 20,000"]


def test_blank_lines_hide_no_order():
    assert len(read("120 orcs" + "\n" * (MAX_CREATURES + 5) + "6 ogres").entries) == 2


@pytest.mark.parametrize(
    ("piece", "times", "cause"),
    [
        ("x\n", MAX_LINES + 1, "200,000 lines"),
        (IMP, MAX_CREATURES + 1, "20,000 creatures"),
        ("Imp\n**Armor Class** 13\nHit Points 10 (3d4)\n", MAX_CREATURES + 1, "20,000 creatures"),
        ("```statblock\nname: m\ncr: 1\n```\n", MAX_CREATURES + 1, "20,000 creatures"),
    ],
)
def test_too_much_text_is_refused_unread(monkeypatch, piece, times, cause):
    monkeypatch.delattr(sources, "read_note")
    with pytest.raises(BadFile, match=cause):
        units.open_text(piece * times)


def test_too_long_a_workbook_is_refused_unread(monkeypatch):
    def workbook(rows):
        book, file = openpyxl.Workbook(), io.BytesIO()
        for row in [("Name", "CR"), *[("Imp", 1)] * rows]:
            book.active.append(row)
        book.active["A30"].number_format = "0"  # formatted, but empty
        book.save(file)
        return file.getvalue()

    monkeypatch.setattr(tables, "MAX_CREATURES", 5)
    (table,), _ = tables.read_xlsx(workbook(5))
    assert len(table.rows) == 5
    monkeypatch.delattr(openpyxl, "load_workbook")
    with pytest.raises(ValueError, match="more than 5 rows"):
        tables.read_xlsx(workbook(6))


def test_json_nesting_is_limited_where_it_is_read():
    deep = json.loads("[" * 50 + "]" * 50)
    assert only(json.dumps({"name": "Tor", "cr": 1, "unused": deep})).type.cr == 1
    assert "more than 40 deep" in read(json.dumps({"name": "Tor", "cr": 1, "immune": deep})).skipped[0].reason


def test_yards_are_not_feet():
    entry = block("Actions\nFire breath: 15 yard cone, 8d8 fire", speed="10 yards, fly 20 yd")
    same = block("Actions\nFire breath: 45 ft cone, 8d8 fire", speed="30 ft., fly 60 ft.")
    assert (entry.type, entry.spells) == (same.type, same.spells)
    assert (entry.type.move, entry.type.fly, entry.spells[0].size) == (1, 2.5, 45)
