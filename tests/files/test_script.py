import json

import pytest
from click.testing import CliRunner

from tests.rules.script.scripts import VALLEY, until_turn, valley
from warboard import files
from warboard.cli import main
from warboard.editing.setup import RemoveUnits

LINE = VALLEY.count("\n") + 2  # of the first trigger


def trigger(when, then):
    return valley(f"triggers: [{{name: T, when: {when}, then: {then}}}]", begin=False).battle.triggers["t"]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("[{light: day}, {weather: rain}]", "{Light: DAY, weather: Rain}"),
        ("{bring: [wave-1, wave-2]}", "{bring: 'Wave 1, wave 2'}"),
        (
            "{effect: {offense: -1, strike: 8, damage: acid, on: Yard}}",
            "{effect: {offense: -1, on: Yard, strike: {offense: 8, damage: acid}}}",
        ),
        ("{heal: {steps: 2, on: [pikes]}}", "{heal: 2, who: Pikes}"),
        ("{stance: {stance: hold, who: Horde}}", "{stance: hold, on: 'side: horde'}"),
        (
            "{strike: {offense: 8, damage: physical, on: Yard}}",
            "{strike: {offence: +8, damage: Slashing, on: yard}}",
        ),
    ],
)
def test_an_outcome_may_be_typed_in_several_ways(clean, typed):
    assert trigger("cue", typed) == trigger("{cue: true}", clean)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{when: {trun: 4}, then: {say: x}}", "Did you mean “turn”"),
        ("{when: {turn: soon}, then: {say: x}}", "whole number"),
        ("{when: {turn: 0}, then: {say: x}}", "from 1 to"),
        ("{when: {turn: 2}, then: {say: Run, you fools}}", "put quotes round"),
        ("{when: {turn: 2}, then: {bring: wave-3}}", "There is no unit, group, side or area “wave-3”"),
        ("{when: {turn: 2}, then: {open: north-1}}", "There is no gate"),
        ("{when: {turn: 2}, then: {heal: 1, push: orcs, on: pikes}}", "two outcomes could take"),
        ("{when: {turn: 2}, then: {strike: {damage: wet, on: orcs}}}", "must be one of physical"),
        ("{when: {any: [{after: Dawn}]}, then: {say: x}}", "There is no trigger or phase “Dawn”"),
        ("{when: {turn: 2}}", "needs “then”"),
    ],
)
def test_a_slip_is_reported_on_its_line(text, cause):
    with pytest.raises(files.BadFile) as error:
        valley(f"triggers:\n  - {text}")
    (problem,) = error.value.problems
    assert problem.line == LINE
    assert cause in problem.message


def checked(tmp_path, text):
    path = tmp_path / "valley.yaml"
    path.write_text(text, encoding="utf-8")
    result = CliRunner().invoke(main, ["check", str(path), "--json"])
    problems = json.loads(result.stdout)["problems"]
    assert bool(result.exit_code) == bool(problems)
    return problems


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{when: {turn: 9}, then: {say: x}}", "ends on turn 8"),
        ("{when: {falls: [orcs], need: 2}, then: {say: x}}", "names only 1"),
        ("{when: {burnt: 30}, then: {say: x}}", "fire dial is off"),
        ("{name: A, when: {after: A}, then: {say: x}}", "cannot fire first"),
        ("{when: {falls: []}, then: {say: x}}", "names nothing"),
        ("{when: {turn: 2}, then: {bring: orcs}}", "not in reserve"),
        (
            "{when: {after: A, turns: 4}, then: {say: x}}\n  - {name: A, when: {turn: 5}, then: {say: x}}",
            "turn 9",
        ),
    ],
)
def test_check_reports_a_trigger_that_cannot_work(tmp_path, text, cause):
    (problem,) = checked(tmp_path, f"{VALLEY}triggers:\n  - {text}\nturn_limit: 8")
    assert problem["line"] == LINE
    assert cause in problem["message"]


def test_check_follows_triggers_that_wait_for_each_other(tmp_path):
    pair = "triggers: [{name: A, when: %s, then: {say: x}}, {name: B, when: {after: A}, then: {say: x}}]"
    assert len(checked(tmp_path, VALLEY + pair % "{after: B}")) == 2
    assert checked(tmp_path, VALLEY + pair % "{any: [{after: B}, {turn: 2}]}") == []


def test_a_saved_trigger_whose_unit_was_deleted_opens_and_is_reported(tmp_path):
    game = valley("triggers: [{when: {falls: orcs}, then: {say: x}}]", begin=False)
    game.do(RemoveUnits(("orcs",)))
    assert files.parse(files.dumps(game)).battle == game.battle
    assert "names nothing for “falls”" in checked(tmp_path, files.dumps(game))[0]["message"]


@pytest.mark.parametrize("as_json", [False, True])
def test_a_script_is_saved_with_its_history_and_may_then_be_edited(as_json):
    game = valley(
        """objectives: [{kind: escape, side: Crown, units: [folk-1, folk-2], area: Caves, score: 3}]
triggers:
  - when: {turn: 2}
    then: [{say: "No, not yet."}, {bring: Wave two}, {effect: {name: Dread, quality: -2, on: Crown}}]
  - when: {any: [{cue: true}, {reaches: Yard, who: Horde, need: 2}]}
    then: {strike: {offense: 0, on: Yard}}"""
    )
    until_turn(game, 3)
    text = files.dumps(game, as_json=as_json)
    again = files.parse(text)
    assert (again.battle, again.history.entries) == (game.battle, game.history.entries)
    assert files.parse(text.replace("The valley", "The vale")).battle.triggers == game.battle.triggers


TOWN = VALLEY.replace(
    "  works:", "  zones: [{kind: town, points: [[250, 100], [350, 100], [350, 200]]}]\n  works:"
)


def test_check_knows_that_a_trigger_which_lights_a_fire_turns_the_dial_on(tmp_path):
    triggers = "triggers: [{when: {turn: 2}, then: {ignite: Yard}}, {when: {burnt: 30}, then: {say: x}}]\n"
    burn = "objectives: [{kind: burn, side: Horde, score: 2}]\n"
    assert checked(tmp_path, TOWN + triggers + burn) == []
    assert "fire dial is off" in checked(tmp_path, TOWN + burn)[0]["message"]


def test_buildings_to_save_where_nothing_burns_are_doubted_and_not_refused():
    opened = files.read_text(TOWN + "objectives: [{kind: save, side: Crown, score: 2}]")
    assert opened.faults == ()
    assert [doubt for doubt in opened.doubts if "fire dial is off, so it cannot fail" in doubt]
