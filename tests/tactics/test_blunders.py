"""Things that a GM would laugh at, and what a commander does unasked."""

import pytest

from tests.rules.battles import begun, box, line, scenario, unit, where
from tests.tactics.test_tactics import BOW, DUMMY, STOUT, go, only, ring, turns
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.unit import Attack, Cast, SetGate
from warboard.tactics import choose_commands, play_out
from warboard.timeline import Edit

GATE = [{"id": "gate", "at": [250, 137.5]}]


@pytest.mark.parametrize("start", [(10, 5), (12, 5)])
def test_a_leader_who_must_live_keeps_out_of_the_breach(start):
    joined = {"joined": "pikes"} if start == (10, 5) else {}
    red = [unit("pikes", 10, 5, stance="hold"), unit("marshal", *start, type="Captain", **joined)]
    protect = {"kind": "protect", "side": "Red", "target": "marshal"}
    game = begun(red, [unit("b", 6, 5, **STOUT)], works=[ring("Red", gates=GATE)], objectives=[protect])
    game.do(SetSteps("gate", 0))
    go(game)
    assert where(game, "marshal")[0] >= 12


def test_a_leader_under_fire_leaves_the_breach_only_with_a_bodyguard():
    red = [
        unit("pikes", 10, 5, stance="hold"),
        unit("marshal", 10, 5, type="Captain", joined="pikes"),
        unit("guard", 15, 8),
    ]
    blue = [unit("b", 5, 5, **STOUT), unit("engine", 1, 5, type="Trebuchet")]
    protect = {"kind": "protect", "side": "Red", "target": "marshal"}
    game = begun(red, blue, works=[ring("Red", gates=GATE)], objectives=[protect])
    game.do(SetSteps("gate", 0))
    for _ in range(4):
        turns(game, 1)
        assert game.battle.units["marshal"].joined
    assert (game.battle.units["marshal"].joined, where(game, "marshal")[0] >= 12) == ("guard", True)


@pytest.mark.parametrize("shooter", ["Heavy Ballista", "Ballista", "Crossbows"])
@pytest.mark.parametrize("column", range(7, 17, 2))
def test_a_shooter_does_not_give_up_its_shot_to_walk_away(shooter, column):
    dragon = unit("b", column, 5, type="Adult Dragon", airborne=True)
    game = begun([unit("a", 5, 5, type=shooter, range=300)], [dragon])
    assert only(Attack, go(game))


def test_a_wizard_stays_behind_the_stockade_and_does_not_join_a_rabble_outside():
    red = [
        unit("wizard", 8, 5, type="War Wizard"),
        unit("rabble", 6, 5, mo=4, pd=4, quality="militia", stance="hold"),
    ]
    game = begun(red, [unit("b", 0, 5)], works=[line("stockade", 8)])
    go(game)
    assert where(game, "wizard")[0] == 8


def test_a_cleric_blesses_archers_who_are_shooting_from_afar():
    red = [unit("cleric", 2, 5, type="War Priest", stance="hold"), unit("bow", 2, 6, **BOW | {"range": 200})]
    (cast,) = only(Cast, go(begun(red, [unit("b", 10, 6, **STOUT)])))
    assert "bow" in cast.targets


def test_a_unit_in_a_melee_steps_round_for_the_flank():
    red = [unit("a", 5, 4), unit("f", 4, 5, stance="hold")]
    game = begun(red, [unit("b", 5, 5, **STOUT)])
    attacks = only(Attack, go(game))
    assert (where(game, "a")[0], len(attacks)) == (6, 2)


@pytest.mark.parametrize(
    ("lost", "keys", "comes"),
    [
        (0, {}, False),
        (2, {}, True),
        (2, {"triggers": [{"when": {"turn": 9}, "then": {"bring": "reserve"}}]}, False),
        (0, {"turn_limit": 6, "holder": "Blue"}, True),
    ],
)
def test_reserves_come_on_when_the_side_is_worn_or_short_of_time(lost, keys, comes):
    game = begun([unit("a", 2, 5), unit("reserve", 1, 1, arrives="cue")], [unit("b", 12, 5, **DUMMY)], **keys)
    if lost:
        game.do(SetSteps("a", 3 - lost))
    go(game)
    assert (game.battle.units["reserve"].fate == "fighting") == comes


def test_handing_over_one_unit_does_not_bring_on_the_reserves():
    red = [unit("a", 2, 5), unit("f", 2, 7), unit("reserve", 1, 1, arrives="cue")]
    game = begun(red, [unit("b", 12, 5)], turn_limit=2, holder="Blue")
    for command in choose_commands(game.battle, [game.battle.units["a"]]):
        game.do(command)
    assert game.battle.units["reserve"].fate == "reserve"


def ownerless(red, blue, **gate):
    """A file's wall gets an owner as it is read, so the GM takes this one's away."""
    game = begun(red, blue, works=[ring("Red", gates=[GATE[0] | gate])])
    game.do(Edit("works", "keep", {"owner": ""}))
    return game


def test_a_strong_garrison_opens_its_gate_to_sally():
    game = ownerless([unit("a", 12, 5)], [unit("b", 4, 5, **DUMMY)])
    assert only(SetGate, go(game)) == [SetGate("gate", open=True)]
    play_out(game)
    assert (game.battle.header.winners, game.battle.sections["gate"].lost) == (("red",), 0)


def test_a_weak_garrison_shuts_its_gate():
    game = ownerless([unit("a", 10, 5)], [unit("b", 2, 5, steps=9)], open=True)
    assert only(SetGate, go(game)) == [SetGate("gate", open=False)]


def test_besiegers_batter_through_one_wall_after_another():
    inner = {
        "id": "inner",
        "kind": "wall",
        "closed": True,
        "owner": "Blue",
        "points": box("", 12, 4, 14, 7)["points"],
    }
    red = [unit("giant", 6, 5, mo=20, pd=20, size="huge", tags="siege")]
    game = scenario(red, [unit("b", 13, 5, **DUMMY)], works=[ring("Blue", gates=GATE), inner])
    play_out(game, 1)
    assert game.battle.header.winners == ("red",)
    assert {section.work for section in game.battle.sections.values() if section.breached} == {
        "keep",
        "inner",
    }
