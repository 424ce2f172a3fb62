"""Deeds: the ladder of measures, the presets, and what a failure costs."""

import pytest

from tests.rules.battles import at, begun, box, line, modifiers, section_at, unit
from warboard import files
from warboard.files.exploits import deed_presets
from warboard.model import Deed
from warboard.rules.checks import measures_of
from warboard.rules.commands.gm import Shake
from warboard.rules.commands.heroes import TryDeed
from warboard.rules.commands.unit import Attack, EndTurn
from warboard.rules.script.strike_outcomes import StrikeOutcome
from warboard.rules.status import can_act
from warboard.timeline import Refused

DEEDS = deed_presets()
VEX = {"id": "vex", "name": "Vex", "at": at(4, 4), "class": "rogue", "level": 5}
FAR = unit("far", 18, 11)


def attempt(game, id_, margin, *targets, at=None):
    return game.do(TryDeed("vex", DEEDS[id_], DEEDS[id_].dc + margin, targets, at))


def test_the_margin_reads_off_the_printed_ladder():
    assert [measures_of(total, 15) for total in (14, 15, 19, 20, 24, 25, 40)] == [0, 1, 1, 2, 2, 3, 3]


def test_the_presets():
    assert list(DEEDS) == [
        *(
            "rally",
            "set-a-fire",
            "fight-a-fire",
            "sabotage",
            "sneak",
            "rescue",
            "throw-down-ladders",
            "parley",
            *("wound-an-enemy", "hinder-an-enemy", "cow-an-enemy", "aid-a-friend", "only-the-telling"),
        )
    ]


@pytest.mark.parametrize(("margin", "lost"), [(-1, 0), (0, 2), (5, 4), (10, 6)])
def test_sabotage_takes_two_steps_a_measure_and_the_action_either_way(margin, lost):
    game = begun([VEX], [unit("foe", 3, 4)], works=[line("wall", 5, owner="Blue")])
    section = section_at(game, 4)
    attempt(game, "sabotage", margin, section)
    assert game.battle.sections[section].lost == lost
    assert modifiers(game, "foe", "vex") == ({} if lost else {"Caught in the act": -2})
    with pytest.raises(Refused, match="already acted"):
        attempt(game, "sabotage", margin, section)


def test_a_better_rally_reaches_farther():
    game = begun([VEX, unit("near", 2, 4), unit("off", 0, 4)], [FAR])
    game.do(Shake(("near", "off")))
    for margin, fate in ((0, "routed"), (5, "fighting")):
        attempt(game, "rally", margin)
        assert [game.battle.units[id_].fate for id_ in ("near", "off")] == ["fighting", fate]
        game.undo()


def test_a_parley_stays_the_enemys_hand_and_at_its_best_wins_them_over():
    game = begun([VEX], [unit("foe", 5, 4), FAR])
    attempt(game, "parley", 10, "foe")
    assert game.battle.units["foe"].side == "red"
    assert can_act(game.battle, game.battle.units["foe"])
    game.undo()
    attempt(game, "parley", 0, "foe")
    game.do(EndTurn())
    with pytest.raises(Refused, match="sits this turn out"):
        game.do(Attack("foe", "vex"))


def test_a_fire_is_set_and_fought():
    red = [VEX, VEX | {"id": "ada", "at": at(4, 5)}]
    game = begun(red, [FAR], zones=[box("woods", 5, 0, 9, 9)])
    attempt(game, "set-a-fire", 0, at=at(5, 4))
    lit = len(game.battle.flames)
    game.undo()
    attempt(game, "set-a-fire", 10, at=at(5, 4))
    assert 0 < lit < len(game.battle.flames)
    game.do(TryDeed("ada", DEEDS["fight-a-fire"], 30, at=at(5, 4)))
    assert not game.battle.flames


def test_a_few_words_with_any_outcome_are_told_as_the_heros_and_saved():
    game = begun([VEX], [unit("foe", 9, 4, steps=9)])
    deed = Deed(name="Cut the crane’s rope", skill="Athletics", dc=14, then=(StrikeOutcome(offense=5),))
    told, blow = game.do(TryDeed("vex", deed, 21, ("foe",))).events
    assert told.words() == ("Vex: Cut the crane’s rope", "Athletics 21 against DC 14", "Succeeds well")
    assert blow.bonus == 10
    assert files.parse(files.dumps(game)).history.undoable.events == (told, blow)


def test_a_deed_needs_its_words_and_its_target():
    game = begun([VEX], [FAR])
    with pytest.raises(Refused, match="few words"):
        game.do(TryDeed("vex", Deed(), 20))
    with pytest.raises(Refused, match="Parley needs a target"):
        attempt(game, "parley", 0)
