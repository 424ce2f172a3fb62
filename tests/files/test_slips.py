"""What people really type: it is understood, or the message says what to type instead."""

import json

import pytest
from click.testing import CliRunner

from warboard import files
from warboard.cli import main
from warboard.reports.markdown import escaped
from warboard.reports.roster import to_csv
from warboard.reports.summary import summarise


def battle(*units, more=""):
    listed = "".join(f"  - {{at: [{12 + 50 * n}, 12], {unit}}}\n" for n, unit in enumerate(units))
    return f"map:\n  size: [600, 400]\n{more}sides:\n- name: Crown\n  units:\n{listed}"


def messages(text):
    with pytest.raises(files.BadFile) as caught:
        files.parse(text)
    return [message for _, message in caught.value.problems]


def run(tmp_path, text, command, *args):
    (path := tmp_path / "battle.yaml").write_text(text, encoding="utf-8")
    result = CliRunner().invoke(main, [command, str(path), *args])
    assert result.exit_code == 0, result.output
    return result.stdout


GATE = "  works: [{id: Door, kind: gate, points: [[0, 100], [50, 100]]}]\n"


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (battle("mog: 3"), "Did you mean “mgo”?"),
        (battle("speed: 40"), "Give “move”: 30 ft is Move 1"),
        (battle("Pack Tactics: true"), "write “tags: [pack-tactics]”"),
        (battle("tags: Large"), "Write “size: large”."),
        (battle("tags: hidden"), "Write “hidden: true”."),
        (battle("mo: 1").replace("at:", "position:"), "Give its place as “at”"),
        (battle(more="zones: []\n"), "Indent it under “map”."),
        (battle(more="  zones: [{type: woods, points: [[0, 0], [9, 0], [9, 9]]}]\n"), "mean “kind”?"),
        (battle(more="  zones: [{kind: wall, points: [[0, 0], [9, 0], [9, 9]]}]\n"), "under “works”."),
        ("map: {size: [99, 99]}\nsides:\n  Crown: {units: []}\n", "“- name: Crown”"),
        (battle("id: pikes", "id: PIKES"), "“PIKES” is already used on line 6."),
        (battle("id: door", more=GATE), "“door” is already used on line 3."),
    ],
)
def test_a_slip_is_one_problem_with_its_fix(text, fix):
    (message,) = messages(text)
    assert fix in message


def test_a_made_up_id_keeps_clear_of_written_ones_in_any_case():
    units = files.parse(battle("id: Orc, name: Chief", "type: Orc", "name: Door", more=GATE)).battle.units
    assert list(units) == ["Orc", "orc-2", "door-3"]


def test_the_rules_own_words_are_understood():
    parapet = "  works: [{kind: Parapet, points: [[0, 100], [50, 100]]}]\n"
    found = files.parse(battle("id: a, level: 9, spells: Fog", more=parapet)).battle
    assert (found.units["a"].spells, found.units["a"].mgo) == (("fog-cloud",), 10)
    assert [work.kind for work in found.works.values()] == ["earthwork"]
    own = files.parse(battle("id: a, spells: Fog", more="spells: [{name: Fog}]\n")).battle
    assert own.units["a"].spells == ("fog",)


@pytest.mark.parametrize(
    ("unit", "doubt"),
    [
        ("name: Ogre", "0 for every rating"),
        ("type: Orc, level: 9", "its “level” does not change them"),
        ("mo: 5, ro: 5", "an RO but no “range”"),
        ("type: Veteran Pikeman, range: 100", "cannot shoot"),
        ("type: Orc, spells: fireball", "MgO of 0, which Fireball"),
        ("type: Orc, move: 30", "looks like feet"),
    ],
)
def test_check_doubts_a_unit_that_still_opens(tmp_path, unit, doubt):
    found = json.loads(run(tmp_path, battle(unit), "check", "--json"))
    (notice,) = found["notices"]
    assert (found["problems"], notice[:7], doubt in notice) == ([], "Line 6:", True)
    assert files.read(tmp_path / "battle.yaml").notices == ()


def test_check_doubts_only_the_unit_that_cannot_swim(tmp_path):
    lake = "  zones: [{kind: water, points: [[0, 0], [600, 0], [0, 400]]}]\n"
    text = battle("type: Orc", "cr: 1, tags: swim", "cr: 1, fly: 2", more=lake)
    (notice,) = json.loads(run(tmp_path, text, "check", "--json"))["notices"]
    assert "“Orc” stands on ground that it could not enter" in notice


def test_no_ready_battle_is_doubted():
    assert {doubt for ready in files.bundled() for doubt in files.read(ready.path).doubts} == set()


def test_reach_shows_no_cost_above_the_move(tmp_path):
    _, *lines = run(tmp_path, battle("id: a, move: 1"), "reach", "a").splitlines()
    assert {line.split()[-2] for line in lines} == {"0.5", "1"}


def test_reports_hold_no_control_characters_and_start_no_list():
    assert escaped("1066. Fyrd\0\x1b") == r"1066\. Fyrd"
    sheet = to_csv(summarise(files.parse(battle(r'name: "\e=1+1\0"')).history))
    assert b"Crown,'=1+1,standing" in sheet
