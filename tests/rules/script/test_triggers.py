import pytest

from tests.rules.script.scripts import until_turn, valley
from warboard import files
from warboard.editing.plans import AdoptPlan
from warboard.model.events.script import Said
from warboard.reports import digest
from warboard.rules.commands.gm import Place, SetSteps
from warboard.rules.commands.script import CarryOut, DelayTrigger, FireTrigger, ReadAloud, SkipTrigger
from warboard.rules.commands.unit import EndTurn, Move
from warboard.rules.script.strike_outcomes import StrikeOutcome
from warboard.rules.script.table import CONDITIONS, OUTCOMES
from warboard.rules.script.triggers import coming, trigger_in_words
from warboard.rules.script.unit_outcomes import Heal
from warboard.timeline import Refused


def one(when, then="{say: Now.}", **options):
    return valley(f"triggers: [{{name: T, when: {when}, then: {then}}}]", **options)


def fired(game):
    return game.battle.triggers["t"].fired


def done(then):
    """The battle just after these outcomes."""
    return one("{turn: 1}", then).battle


def test_a_trigger_is_part_of_the_command_that_made_it_true():
    game = one("{turn: 4}", "[{say: The wall heaves.}, {breach: north-2}, {bring: Wave two}]")
    until_turn(game, 3)
    game.do(EndTurn())
    before = game.battle.copy()
    game.do(EndTurn())
    battle = game.battle
    assert (fired(game), battle.header.unread) == (4, ("The wall heaves.",))
    assert battle.sections["north-2"].breached
    assert {battle.units[id_].fate for id_ in ("wave-1", "wave-2")} == {"fighting"}
    game.undo()
    assert game.battle == before


@pytest.mark.parametrize(
    ("when", "blows"),
    [
        ("{falls: gate}", ["gate"]),
        ("{falls: [orcs, gate]}", ["orcs", "gate"]),
        ("{falls: [warlord, orcs, gate], need: 2}", ["gate", "orcs"]),
        ("{below: 50, side: Horde}", ["gate", "warlord"]),
        ("{any: [{falls: orcs}, {turn: 9}]}", ["warlord", "orcs"]),
        ("{all: [{falls: orcs}, {falls: gate}]}", ["orcs", "gate"]),
    ],
)
def test_it_fires_on_the_last_of_these_falls(when, blows):
    game = one(when)
    for id_ in blows:
        assert not fired(game)
        game.do(SetSteps(id_, 0))
    assert fired(game) == 1


def test_those_who_have_been_in_an_area_are_remembered():
    game = one("{reaches: Yard, who: Horde, need: 2}")
    game.do(Place({"orcs": (337, 187)}))
    game.do(Place({"orcs": (87, 137)}))
    assert not fired(game)
    game.do(Place({"warlord": (337, 187)}))
    assert fired(game)


def test_passing_through_an_area_is_reaching_it():
    game = one("{reaches: Yard, who: bows}")
    game.do(Place({"bows": (362, 187)}))
    game.battle.units["bows"].move = 3
    game.do(Move("bows", (237, 187)))
    assert fired(game)


def test_triggers_set_each_other_off_once():
    game = valley(
        """triggers:
  - {name: B, when: {after: A}, then: {shut: gate}}
  - {name: A, when: {any: [{turn: 2}, {after: B}]}, then: {open: gate}}
  - {name: C, when: {after: B, turns: 2}, then: {light: night}}"""
    )
    until_turn(game, 5)
    assert {t.id: t.fired for t in game.battle.triggers.values()} == {"a": 2, "b": 2, "c": 4}
    assert (game.battle.sections["gate"].open, game.battle.header.light) == (False, "night")


def test_the_gm_fires_delays_and_skips():
    game = valley(
        """triggers:
  - {name: Cue, when: {cue: true}, then: {weather: rain}}
  - {name: Late, when: {turn: 3}, then: {light: dusk}}
  - {name: Early, when: {turn: 2}, then: {open: gate}}"""
    )
    assert [t.id for t in coming(game.battle)] == ["early", "late", "cue"]
    game.do(DelayTrigger("late"))
    game.do(SkipTrigger("early"))
    until_turn(game, 5)
    assert [t.fired for t in game.battle.triggers.values()] == [0, 4, 0]
    game.do(FireTrigger("cue"))
    assert game.battle.header.weather == "rain"
    with pytest.raises(Refused, match="already fired"):
        game.do(FireTrigger("cue"))


def test_a_trigger_puts_another_off():
    game = valley(
        """triggers:
  - {name: Signal, when: {turn: 1}, then: {light: dusk}}
  - {name: Relief, when: {after: Signal, turns: 2}, then: {open: gate}}
  - {name: Doused, when: {turn: 2}, then: [{delay: {trigger: Relief, turns: 2}}, {delay: Signal}]}"""
    )
    until_turn(game, 6)
    assert [t.fired for t in game.battle.triggers.values()] == [1, 5, 2]


def test_words_wait_for_the_gm():
    game = one("{turn: 1}", "[{say: First.}, {say: Second.}]")
    header = game.battle.header
    assert header.on_wall == ""
    game.do(ReadAloud(show=True))
    assert header.on_wall == "First."
    game.do(ReadAloud())
    assert (header.on_wall, header.unread) == ("", ("Second.",))


def test_a_strike_on_an_area_rolls_once_against_each_unit_there():
    game = one("{turn: 1}", "{strike: {offense: 40, damage: fire, on: Yard}}")
    blows = [e for e in game.history.line()[-1].events if e.kind == "attack"]
    assert [(e.target, e.steps, e.against) for e in blows] == [("pikes", 3, 18)]


def test_an_effect_lasts_its_turns_and_may_strike_in_each():
    game = one("{turn: 1}", "{effect: {name: Acid, defense: -2, strike: 3, turns: 2, on: pikes}}")
    until_turn(game, 4)
    blows = [e for entry in game.history.line() for e in entry.events if e.kind == "attack"]
    assert [(e.what, e.bonus, e.against) for e in blows] == [("Acid", 3, 16)] * 2
    assert not game.battle.effects


def test_the_simple_outcomes():
    assert done("{join: {who: orcs, side: Crown}}").units["orcs"].side == "crown"
    assert done("{stance: hold, who: Horde}").units["warlord"].stance == "hold"
    assert done("{hide: orcs}").units["orcs"].hidden
    assert not done("[{hide: orcs}, {reveal: Horde}]").units["orcs"].hidden
    assert done("{score: {side: Horde, points: 2}}").sides["horde"].score == 2
    assert done("{wins: Horde}").header.winners == ("horde",)
    assert (
        done("[{strike: {offense: 40, on: pikes}}, {heal: {steps: 2, on: pikes}}]").units["pikes"].lost == 1
    )
    assert done("{push: pikes}").units["pikes"].cell == valley().battle.units["pikes"].cell + 1
    assert done("{morale: {who: orcs, penalty: 20}}").units["orcs"].fate == "routed"
    assert done("[{morale: {who: orcs, penalty: 20}}, {rally: Horde}]").units["orcs"].fate == "fighting"


def test_a_wall_stops_a_push():
    game = one("{cue: true}", "{push: {who: orcs, cells: 3}}")
    game.do(Place({"orcs": (212, 62), "pikes": (237, 62)}))
    cell = game.battle.units["orcs"].cell
    game.do(FireTrigger("t"))
    assert game.battle.units["orcs"].cell == cell


def test_outcomes_made_up_on_the_spot_fall_on_their_targets_with_new_dice():
    game = valley()
    with pytest.raises(Refused, match="would change nothing"):
        game.do(CarryOut("Mend", (Heal(),), ("pikes",)))
    keg = CarryOut("Keg", (StrikeOutcome(offense=-20),), ("pikes",))
    assert len({game.do(keg).events[0].face for _ in range(6)}) > 1


def test_a_trigger_reads_as_a_sentence():
    battle = one("{falls: gate}", "[{bring: Wave two}, {say: They come.}]", begin=False).battle
    words = trigger_in_words(battle, battle.triggers["t"])
    assert words == "When the gate falls, bring on Wave two and say “They come.”"


@pytest.mark.parametrize("kind", [*CONDITIONS.values(), *OUTCOMES.values()])
def test_every_word_has_a_sentence_before_it_is_filled_in(kind):
    assert "{" not in kind().sentence(valley(begin=False).battle)
    assert kind.LABEL


def test_a_trigger_of_a_plan_that_was_not_adopted_is_not_coming():
    game = files.load("kestrel-crag")
    before = {trigger.name for trigger in coming(game.battle)}
    game.do(AdoptPlan(next(plan.id for plan in game.battle.plans.values() if plan.name == "Ladders")))
    after = {trigger.name for trigger in coming(game.battle)}
    assert (before - after, after - before) == ({"The gate is ours"}, {"All eyes on the ladders"})


def test_the_log_files_a_trigger_under_the_turn_that_brought_it():
    game = one("{turn: 3}")
    until_turn(game, 4)
    turns = digest.logged_turns(game.history.backwards(), game.battle.header.turn)
    said = [each.turn for each in turns for events in each.commands for e in events if isinstance(e, Said)]
    assert said == [3]
