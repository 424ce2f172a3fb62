"""Group orders, the GM's rulings and set-up."""

import pytest

from tests.rules.battles import at, begun, box, finish_turn, line, modifiers, rolling, scenario, unit, where
from warboard.editing.setup import AddSide, AddUnits, RemoveSide, RemoveUnits
from warboard.geometry.cells import cell_of
from warboard.model import Unit
from warboard.rules.commands.gm import (
    AddEffect,
    EndBattle,
    Lull,
    Place,
    PlayOn,
    Rally,
    Refresh,
    SetSteps,
    Shake,
)
from warboard.rules.commands.group import AttackAll, AttackWith, MoveGroup
from warboard.rules.commands.stunts import Improvise, Stunt
from warboard.rules.commands.unit import Attack, Begin, Cast, EndTurn
from warboard.rules.status import steps_left
from warboard.timeline import Batch, Edit, Refused


def attacks(entry):
    return [event for event in entry.events if event.kind == "attack"]


def test_a_column_follows_its_own_head():
    game = begun([unit("a", 1, 1), unit("b", 2, 1), unit("c", 3, 1)], [unit("x", 18, 10)])
    game.do(MoveGroup(("a", "b", "c"), (25, 0)))
    assert [where(game, id_) for id_ in "abc"] == [(2, 1), (3, 1), (4, 1)]


def test_a_blocked_unit_goes_as_far_as_it_can():
    game = begun([unit("a", 1, 0), unit("b", 1, 5)], [unit("x", 18, 10)], zones=[box("water", 3, 0, 3, 2)])
    game.do(MoveGroup(("a", "b"), (50, 0)))
    assert (where(game, "a"), where(game, "b")) == ((2, 0), (3, 5))


def test_units_sent_at_a_target_close_in_before_any_strikes():
    game = begun([unit("west", 3, 5), unit("east", 7, 5), unit("far", 15, 5)], [unit("x", 5, 5, steps=9)])
    entry = game.do(AttackWith(("west", "east", "far"), "x"))
    assert [event.modifiers for event in attacks(entry)] == [(("flank", 2, "offense"),)] * 2
    assert where(game, "far") == (13, 5)


def test_nobody_wastes_an_action_on_the_dead():
    game = begun([unit("a", 4, 5), unit("b", 6, 5)], [unit("x", 5, 5), unit("y", 18, 10)])
    assert len(attacks(game.do(AttackWith(("a", "b"), "x"), rolling(20)))) == 1
    assert sum(each.acted for each in game.battle.fighting("red")) == 1


def test_a_ram_is_sent_to_its_own_side_of_the_wall():
    game = begun([unit("ram", 2, 5, tags="siege")], [unit("x", 18, 10)], works=[line("wall", 10)])
    game.do(AttackWith(("ram",), "wall-4"))
    assert where(game, "ram") == (4, 5)


def test_a_volley_picks_the_best_target_and_leaves_ambushes_and_players_alone():
    bow = {"ro": 8, "range": 200}
    red = [
        unit("bows", 1, 5, **bow),
        unit("ambush", 1, 7, hidden=True, **bow),
        unit("pc", 1, 3, tags="pc", **bow),
    ]
    game = begun(
        red, [unit("mail", 4, 5, pd=16), unit("ghost", 5, 5, pd=0, immune="physical"), unit("soft", 7, 5)]
    )
    assert [(event.actor, event.target) for event in attacks(game.do(AttackAll("ranged")))] == [
        ("bows", "soft")
    ]


def test_a_batch_is_all_or_nothing():
    game = begun([unit("a", 1, 1)], [unit("x", 9, 9)])
    before = game.battle.copy()
    with pytest.raises(Refused):
        game.do(Batch("Both", (SetSteps("a", 1), Attack("a", "x"))))
    assert game.battle == before


def test_a_formation_can_be_placed_over_its_own_cells_but_not_on_others():
    game = begun([unit("a", 1, 1), unit("b", 2, 1)], [unit("x", 9, 9)])
    game.do(Place({"a": at(2, 1), "b": at(3, 1)}))
    assert (where(game, "a"), where(game, "b")) == ((2, 1), (3, 1))
    with pytest.raises(Refused, match="x already holds"):
        game.do(Place({"a": at(9, 9)}))


def test_bringing_the_last_unit_back_reopens_the_battle():
    game = begun([unit("a", 1, 1)], [unit("x", 9, 9)])
    game.do(SetSteps("x", 0))
    assert game.battle.header.winners == ("red",)
    game.do(SetSteps("x", 2))
    assert not game.battle.header.over
    game.do(Shake(("x",)))
    assert game.battle.header.over
    game.do(Rally(("x",)))
    assert (game.battle.header.over, steps_left(game.battle, game.battle.units["x"])) == (False, 2)


def test_the_gms_result_stands_until_the_gm_plays_on():
    game = begun([unit("a", 1, 1)], [unit("x", 9, 9)])
    game.do(EndBattle(("blue",)))
    game.do(SetSteps("a", 1))
    assert game.battle.header.winners == ("blue",)
    game.do(PlayOn())
    game.do(EndTurn())
    assert game.battle.header.acting == "blue"


def test_a_second_go_gets_a_new_die():
    game = begun([unit("a", 1, 1, mo=0)], [unit("x", 2, 1, pd=20)])
    faces = set()
    for _ in range(5):
        faces.add(game.do(Attack("a", "x")).events[0].face)
        game.do(Refresh(("a",)))
    assert len(faces) > 1


def test_a_one_off_modifier_is_spent_and_an_effect_runs_its_time():
    game = begun([unit("a", 1, 1)], [unit("x", 2, 1)])
    game.do(Edit("units", "a", {"next_offense": 3}))
    game.do(AddEffect(("a",), "Muddy", offense=-1, turns=1))
    assert modifiers(game, "a", "x") == {"GM’s modifier": 3, "Muddy": -1}
    game.do(Attack("a", "x"), rolling(1))
    assert modifiers(game, "a", "x") == {"Muddy": -1}
    finish_turn(game)
    assert modifiers(game, "a", "x") == {}


def test_a_lull_ends_spells_restores_what_is_chosen_and_waits_to_begin():
    mage = unit("mage", 1, 1, mgo=10, spells="bless")
    game = begun([mage, unit("a", 2, 1), unit("b", 3, 1)], [unit("x", 9, 9)])
    for command in (Cast("mage", "bless", targets=("a",)), SetSteps("a", 1), Shake(("b",))):
        game.do(command)
    game.do(Lull({"a": 1}, ("b",)))
    battle = game.battle
    assert (battle.effects, battle.units["a"].lost, battle.units["b"].fate) == ({}, 1, "fighting")
    with pytest.raises(Refused):
        game.do(EndTurn())
    game.do(Begin())
    assert (battle.header.turn, battle.units["mage"].acted) == (2, False)


def test_a_stunts_offense_is_final_but_cover_counts():
    red = [unit("a", 1, 1, tags="leader")]
    game = begun(red, [unit("x", 9, 9)], zones=[box("town", 9, 9, 9, 9)])
    (blow,) = attacks(game.do(Improvise(Stunt("Chandelier", 12, "melee", unit="a"), "x"), rolling(13)))
    assert blow.words() == (
        "a: Chandelier on x",
        "13 (typed) + 12 = 25 against 20 (incl. moderate cover +4)",
        "Solid strike: 2 Steps",
    )
    assert not game.battle.units["a"].acted


def test_added_units_get_free_cells_names_and_ids():
    game = begun([unit("Orcs", 1, 1)], [unit("x", 9, 9)])
    orcs = Unit(name="Orcs", side="red", cell=cell_of(1, 1))
    game.do(AddUnits((orcs, orcs)))
    red = game.battle.fighting("red")
    assert [each.name for each in red] == ["Orcs", "Orcs 2", "Orcs 3"]
    assert len({each.cell for each in red}) == 3


def test_deleting_a_host_leaves_its_hero_and_nothing_dangling():
    hero = {**unit("hero", 1, 1, tags="hero"), "joined": "host"}
    goal = {"kind": "protect", "side": "Red", "target": "host"}
    game = begun([unit("host", 1, 1), hero], [unit("x", 9, 9)], objectives=[goal])
    game.do(AddEffect(("host",), "Muddy"))
    game.do(RemoveUnits(("host",)))
    battle = game.battle
    assert (battle.units["hero"].joined, battle.effects, battle.objectives) == ("", {}, {})


def test_a_side_added_in_mid_battle_acts_last_and_can_be_removed():
    game = begun([unit("a", 1, 1)], [unit("x", 9, 9)])
    game.do(AddSide("Green"))
    game.do(AddUnits((Unit(name="Ents", side="green", cell=cell_of(15, 3)),)))
    assert [event.side for event in finish_turn(game) if event.kind == "acts"] == ["blue", "green", "red"]
    game.do(RemoveSide("green"))
    assert list(game.battle.units) == ["a", "x"]


def test_a_ruling_on_a_hidden_unit_is_hidden():
    game = begun([unit("a", 1, 1), unit("spy", 3, 3, hidden=True)], [unit("x", 9, 9)])
    for command in (SetSteps("spy", 1), Place({"spy": at(4, 4)}), Edit("units", "spy", {"mo": 9})):
        assert [event.hidden for event in game.do(command).events] == [True]


def test_a_hero_in_reserve_forgets_a_host_that_is_deleted():
    waiting = [unit("host", 0, 0, arrives=3), unit("hero", 0, 0, tags=["hero"], joined="host")]
    game = scenario(waiting, [unit("foe", 9, 9)])
    game.do(RemoveUnits(("host",)))
    assert game.battle.units["hero"].joined == ""
