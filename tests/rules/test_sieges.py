import pytest

from tests.rules.battles import at, begun, box, ends, line, modifiers, move, rolling, section_at, unit
from warboard.rules.combat.targeting import why_not
from warboard.rules.commands.gm import SetSteps
from warboard.rules.commands.group import AttackAll
from warboard.rules.commands.unit import Attack, Cast, SetGate
from warboard.rules.odds import odds
from warboard.rules.position.contact import is_engaged
from warboard.timeline import Refused

BOW = {"ro": 7, "range": 300}
FAR = unit("far", 19, 11)


def siege(red, blue=(), owner="Blue", **keys):
    """A wall on the west of column 5, with a gate in row 9."""
    wall = line("wall", 5, owner=owner, gates=[{"id": "gate", "at": [125, 237.5]}])
    return begun(red, [*blue, FAR], works=[wall], **keys)


def gets_in(game, id_="a"):
    return any(column >= 5 for column, _ in ends(game, id_))


def can(game, attacker, target, using):
    battle = game.battle
    return not why_not(
        battle, battle.units[attacker], battle.units.get(target) or battle.sections[target], using
    )


def test_a_gate_lets_its_owner_through_and_everyone_once_open():
    assert gets_in(siege([unit("a", 4, 9)], owner="Red"))
    game = siege([unit("a", 4, 9)])
    assert not gets_in(game)
    game.do(SetGate("gate", True))
    assert (6, 9) in ends(game, "a")


@pytest.mark.parametrize(("owner", "battered"), [("Blue", True), (None, True), ("Red", False)])
def test_fighting_everything_batters_only_the_enemys_gate(owner, battered):
    game = siege([unit("ram", 4, 9, type="Ram"), unit("weak", 4, 8, mo=2)], owner=owner)
    if battered:
        assert [(e.actor, e.target) for e in game.do(AttackAll()).events] == [("ram", "gate")]
    else:
        with pytest.raises(Refused, match="Nobody"):
            game.do(AttackAll())


def test_a_breach_is_rough_ground_and_no_target():
    game = siege([unit("a", 4, 5), unit("ram", 4, 4, type="Ram")])
    section = section_at(game, 5)
    game.do(SetSteps(section, 0))
    assert {cell for cell in ends(game, "a") if cell[0] >= 5} == {(5, 5), (5, 6)}
    with pytest.raises(Refused, match="already a breach"):
        game.do(Attack("ram", section))


@pytest.mark.parametrize(
    ("keys", "wall", "gate"),
    [({}, False, True), ({"tags": "siege"}, True, True), ({"size": "huge"}, True, True)],
)
def test_who_harms_a_wall(keys, wall, gate):
    game = siege([unit("a", 4, 5, **keys), unit("g", 4, 9, **keys), unit("s", 1, 9, **BOW, **keys)])
    assert can(game, "a", section_at(game, 5), "melee") == can(game, "s", "gate", "ranged") == wall
    assert can(game, "g", "gate", "melee") == gate


def test_a_ram_breaks_a_gate():
    game = siege([unit("a", 4, 9, type="Ram")])
    found = odds(game.battle, "a", "gate")
    assert (found.offense, found.target) == (18, 28)
    game.do(SetSteps("gate", 3))
    assert game.do(Attack("a", "gate"), rolling(20)).events[0].result == "breached"


@pytest.mark.parametrize(("spell", "lost"), [("fire-breath", 3), ("poison-breath", 0)])
def test_a_wall_takes_a_blast_and_shields_those_behind_it(spell, lost):
    game = siege([unit("a", 4, 9, mgo=20, spells=spell)], [unit("b", 5, 9)])
    game.do(Cast("a", spell, at(5, 9)), rolling(20))
    assert (game.battle.sections["gate"].lost, game.battle.units["b"].lost) == (lost, 0)


@pytest.mark.parametrize(
    ("keys", "strikes"),
    [({}, False), ({"size": "huge"}, True), ({"climb": 0}, True), ({"tags": "ladders"}, True)],
)
def test_melee_across_a_wall(keys, strikes):
    game = siege([unit("a", 4, 5, **keys)], [unit("b", 5, 5)])
    assert can(game, "b", "a", "melee")
    assert can(game, "a", "b", "melee") == is_engaged(game.battle, game.battle.units["b"]) == strikes
    if strikes:
        assert modifiers(game, "a", "b") == {"wall": 6}


def test_ladders_take_a_whole_move():
    game = siege([unit("a", 4, 5, tags="ladders", move=2), unit("f", 3, 2, tags="ladders", move=2)])
    assert not gets_in(game, "f")
    move(game, "a", 5, 5)
    assert not ends(game, "a")


def test_a_siege_tower_lets_friends_over_and_cancels_the_cover():
    game = siege([unit("tower", 4, 1, type="Siege Tower"), unit("a", 4, 0)])
    assert (gets_in(game), gets_in(game, "tower")) == (True, False)
    game = siege([unit("tower", 4, 1, type="Siege Tower"), unit("a", 4, 0)], [unit("b", 5, 0)])
    assert modifiers(game, "a", "b") == {}


@pytest.mark.parametrize(
    ("keys", "zones", "sees"),
    [
        ({}, [], False),
        ({"tags": "indirect"}, [], True),
        ({"fly": 2, "airborne": True}, [], True),
        ({}, [box("hill", 1, 5, 1, 5)], True),
    ],
)
def test_sight_over_a_wall(keys, zones, sees):
    game = siege(
        [unit("a", 1, 5, **BOW, **keys)], [unit("b", 5, 5, **BOW), unit("c", 7, 5, **BOW)], zones=zones
    )
    assert can(game, "a", "b", "ranged")
    assert can(game, "b", "a", "ranged")
    assert can(game, "a", "c", "ranged") == sees
    assert can(game, "c", "a", "ranged") == (sees and "tags" not in keys)
    assert odds(game.battle, "a", "b", "ranged").steps[2:] == (0, 0)


def test_a_slanting_shot_must_cross_the_wall_within_fifty_yards():
    game = siege([unit("a", 4, 0, **BOW), unit("f", 4, 5, **BOW)], [unit("b", 5, 7)])
    assert (can(game, "a", "b", "ranged"), can(game, "f", "b", "ranged")) == (False, True)
