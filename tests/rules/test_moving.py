import pytest

from tests.rules.battles import at, begun, box, ends, finish_turn, line, modifiers, move, rolling, unit, where
from warboard.geometry.cells import cell_of
from warboard.rules.commands.gm import Shake
from warboard.rules.commands.unit import Attack
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.routes import route
from warboard.rules.status import strength
from warboard.timeline import Edit, Refused

FAR = [unit("b", 19, 11)]


def farthest(game, id_="a"):
    """The column that it can get to along row 5."""
    return max((column for column, row in ends(game, id_) if row == 5), default=None)


@pytest.mark.parametrize(
    ("keys", "column"),
    [({"move": 0.5}, 1), ({}, 2), ({"move": 1.5}, 3), ({"tags": "mounted"}, 5), ({"fly": 4}, 8)],
)
def test_move_is_two_cells(keys, column):
    assert farthest(begun([unit("a", 0, 5, **keys)], FAR)) == column


@pytest.mark.parametrize("cheap", [False, True])
def test_diagonals(cheap):
    found = ends(begun([unit("a", 5, 5)], FAR, dials={"cheap_diagonals": cheap}), "a")
    assert (7, 6) in found
    assert ((7, 7) in found, len(found)) == (cheap, 24 if cheap else 20)


@pytest.mark.parametrize(
    ("kind", "keys", "column"),
    [
        *((kind, {}, 4) for kind in ("open", "road", "bridge", "hill", "tower", "brush", "heavy-cover")),
        *((kind, {}, 2) for kind in ("rough", "marsh", "ford", "woods", "town")),
        *((kind, {}, None) for kind in ("water", "cliff", "full-cover")),
        ("water", {"swim": 0}, 2),
        ("water", {"swim": 1}, 3),
        ("cliff", {"climb": 1}, 3),
        ("open", {"climb": 1}, 4),
        ("full-cover", {"fly": 2}, 4),
    ],
)
def test_the_terrain_table(kind, keys, column):
    assert farthest(begun([unit("a", 0, 5, move=2, **keys)], FAR, zones=[box(kind, 1, 0, 9, 11)])) == column


def test_a_road_cancels_the_ground_and_cover_keeps_it():
    woods = box("woods", 1, 0, 9, 11)
    for kind, column in (("road", 4), ("heavy-cover", 2)):
        assert farthest(begun([unit("a", 0, 5, move=2)], FAR, zones=[woods, box(kind, 1, 5, 9, 5)])) == column


def test_ground_that_costs_less_than_one_still_ends_at_the_enemy():
    keys = {"zones": [box("paved", 0, 0, 19, 11)], "kinds": {"paved": {"cost": 0.5}}}
    assert farthest(begun([unit("a", 0, 5)], FAR, **keys)) == 5
    assert farthest(begun([unit("a", 0, 5)], [unit("b", 5, 5)], **keys)) == 4


@pytest.mark.parametrize("kind", ["stakes", "stockade", "earthwork"])
def test_crossing_a_work_costs_double(kind):
    assert farthest(begun([unit("a", 0, 5, move=2)], FAR, works=[line(kind, 2)])) == 3


def test_costs_add_up_unrounded_over_drags():
    game = begun([unit("a", 0, 5)], FAR)
    move(game, "a", 1, 6)
    assert (2, 6) in ends(game, "a")
    with pytest.raises(Refused, match=r"Too far: that costs 1 Move, and .* has 0\.5 left"):
        move(game, "a", 2, 7)


def test_one_step_is_always_allowed_if_it_is_the_only_one():
    game = begun([unit("a", 0, 5, move=0.5)], FAR, zones=[box("woods", 1, 0, 9, 11)])
    move(game, "a", 1, 6)
    assert not ends(game, "a")


def test_through_friends_and_not_past_enemies():
    game = begun([unit("a", 0, 5, move=2), unit("f", 1, 5)], [unit("b", 3, 5)])
    assert {cell for cell in ends(game, "a") if cell[1] == 5} == {(2, 5)}
    move(game, "a", 2, 5)
    with pytest.raises(Refused, match="stopped on meeting the enemy"):
        move(game, "a", 2, 4)


@pytest.mark.parametrize(("to", "acted"), [((3, 5), True), ((4, 4), False)])
def test_leaving_contact_costs_the_action(to, acted):
    game = begun([unit("a", 4, 5)], [unit("b", 5, 5)])
    move(game, "a", *to)
    assert game.battle.units["a"].acted == acted


def test_a_flyer_is_out_of_contact_until_it_fights():
    game = begun(
        [unit("a", 0, 5, fly=4)], [unit("b", 5, 5, ro=5, range=100)], zones=[box("town", 0, 0, 4, 11)]
    )
    assert (5, 5) not in ends(game, "a")
    move(game, "a", 4, 5)
    assert not is_engaged(game.battle, game.battle.units["b"])
    assert modifiers(game, "b", "a", "ranged") == {}
    game.do(Attack("a", "b"), rolling(1))
    assert modifiers(game, "b", "a") == {"moderate cover": 4}
    assert not ends(game, "a")


def test_a_flyer_may_finish_its_move_after_shooting_and_cannot_land_on_water():
    game = begun(
        [unit("a", 0, 5, fly=4, ro=5, range=50)], [unit("b", 5, 5)], zones=[box("water", 4, 0, 4, 11)]
    )
    move(game, "a", 4, 5)
    with pytest.raises(Refused, match="cannot land"):
        game.do(Attack("a", "b", "melee"))
    game.do(Attack("a", "b", "ranged"), rolling(1))
    move(game, "a", 0, 5)
    assert where(game, "a") == (0, 5)


def test_a_hero_joins_rides_along_and_leaves():
    game = begun([unit("hero", 0, 5, tags="hero"), unit("a", 1, 5), unit("f", 0, 4)], FAR)
    assert (1, 5) not in ends(game, "f")
    move(game, "hero", 1, 5)
    finish_turn(game)
    move(game, "a", 3, 5)
    assert (where(game, "hero"), ends(game, "hero")) == ((3, 5), set())
    finish_turn(game)
    move(game, "hero", 4, 5)
    assert (where(game, "a"), game.battle.units["hero"].joined) == ((3, 5), "")


def test_an_ambush_is_unseen_until_it_stops_the_mover():
    game = begun([unit("a", 0, 5, move=3)], [*FAR, unit("lurker", 4, 5, hidden=True)])
    assert ends(game, "a") == ends(begun([unit("a", 0, 5, move=3)], FAR), "a")
    assert strength(game.battle, "blue") == (3, 3)
    move(game, "a", 6, 5)
    assert (where(game, "a"), ends(game, "a")) == ((3, 5), set())
    assert strength(game.battle, "blue") == (6, 6)


def test_attacking_reveals_and_so_does_being_the_last():
    red = [unit("a", 15, 11, ro=20, range=200, hidden=True), unit("f", 0, 0)]
    game = begun(red, [*FAR, unit("lurker", 4, 5, hidden=True)])
    game.do(Attack("a", "b"), rolling(20))
    assert not any(each.hidden for each in game.battle.units.values())


def test_a_standing_order_goes_by_the_bridge_and_ends_in_position():
    game = begun([unit("a", 2, 8)], FAR, zones=[box("water", 5, 0, 6, 11), box("bridge", 4, 2, 7, 2)])
    game.do(Edit("units", "a", {"stance": "follow", "route": (at(9, 8),)}))
    for _ in range(10):
        finish_turn(game)
    assert (where(game, "a"), game.battle.units["a"].stance) == ((9, 8), "hold")


def test_a_route_goes_out_of_its_way_for_ground_that_is_cheaper_than_open():
    keys = {"zones": [box("paving", 0, 3, 19, 3)], "kinds": {"paving": {"cost": 0.25}}}
    battle = begun([unit("foot", 0, 0)], [unit("foe", 19, 11)], **keys).battle
    _, cost = route(battle, battle.units["foot"], cell_of(0, 0), cell_of(16, 0))
    assert cost == 2 + 0.375 + 15 * 0.25 + 3  # down, aslant onto it, along, and up


def test_falling_back_over_cheap_ground_minds_the_enemies_that_it_could_reach():
    keys = {"zones": [box("paving", 0, 0, 19, 0)], "kinds": {"paving": {"cost": 0.25}}, "size": (500, 25)}
    game = begun([unit("foot", 1, 0)], [unit("near", 0, 0), unit("far", 14, 0)], **keys)
    game.do(Shake(("foot",), "falls back"))
    assert where(game, "foot") == (7, 0)
