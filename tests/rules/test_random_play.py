"""Properties that hold over random legal play, with the GM's rulings in the mix."""

import random
from contextlib import suppress
from functools import cache

import pytest

from tests.rules.battles import box, scenario, unit
from warboard import files
from warboard.editing import setup as muster
from warboard.geometry.cells import cell_of, centre
from warboard.geometry.spreading import spread_from
from warboard.model.units import IN_THE_FIGHT
from warboard.rules.combat.targeting import ATTACKS, targets
from warboard.rules.commands import field, group, stunts
from warboard.rules.commands import gm as overrule
from warboard.rules.commands import unit as commands
from warboard.rules.game import Game
from warboard.rules.position.contact import engagers
from warboard.rules.position.passage import allowance, step_cost
from warboard.rules.position.reach import reach
from warboard.rules.position.remembered import exits
from warboard.rules.status import can_act, effects_of, full_steps, why_no_action
from warboard.timeline import Edit, Refused

SPELLS = [
    "fireball",
    "cone-of-cold",
    "wall-of-fire",
    "wall-of-force",
    "fog-cloud",
    "fear",
    "slow",
    "bless",
    "bane",
]
SEEDS = range(1, 13)


@cache
def opening():
    def army(mark, column):
        kinds = [
            {"type": "Pikes"},
            {"type": "Bows"},
            {"type": "Heavy Horse", "hidden": True},
            {"type": "War Wizard", "spells": SPELLS},
            {"type": "War Priest"},
            {"type": "Adult Dragon"},
            {"type": "Ladders", "swim": 1},
            {"type": "Siege Tower"},
            {"type": "Hill Giant", "climb": 1, "arrives": 2},
        ]
        return [unit(f"{mark}{row}", column, row, **keys) for row, keys in enumerate(kinds)]

    wall = {"kind": "wall", "owner": "Blue", "points": [[160, 120], [140, 0]], "gates": [[150, 60]]}
    works = [wall, {"kind": "stakes", "points": [[110, 130], [120, 220]]}]
    zones = [box("water", 0, 0, 1, 8), box("woods", 5, 5, 6, 7), box("cliff", 9, 2, 9, 6)]
    dials = {"initiative": "every-turn", "hero_reroll": True}
    return scenario(army("r", 3), army("b", 7), zones, works, dials, size=(275, 225)).battle


def any_command(battle, rng):
    anyone = rng.choice(list(battle.units.values()))
    mine = rng.choice(battle.fighting(battle.header.acting or None) or [anyone])
    point, ids = (rng.uniform(0, 275), rng.uniform(0, 225)), (anyone.id,)
    section, using = rng.choice(list(battle.sections)), rng.choice(ATTACKS)
    near = tuple(axis + rng.uniform(-50, 50) for axis in centre(mine.cell))
    if battle.header.over:
        return rng.choice([overrule.PlayOn(), overrule.Lull(rallied=tuple(battle.units))])
    if not battle.header.acting:
        return commands.Begin(5)
    if rng.random() < 0.8:
        foe = rng.choice(targets(battle, mine, using) or [anyone])
        return rng.choice(
            [
                *[commands.Move(mine.id, centre(rng.choice([*reach(battle, mine).ends, 0])))] * 3,
                *[commands.Attack(mine.id, foe.id, using)] * 2,
                *[commands.Cast(mine.id, rng.choice(mine.spells or SPELLS), near, None, (foe.id,))] * 3,
                commands.Attack(mine.id, section),
                commands.EndTurn(),
                group.MoveGroup(tuple(u.id for u in battle.fighting(mine.side)), (rng.choice([-50, 50]), 0)),
                group.AttackWith((mine.id,), anyone.id),
                group.AttackAll(using),
            ]
        )
    return rng.choice(
        [
            commands.SetGate(section, rng.random() < 0.5),
            commands.Dismiss(rng.choice([*battle.effects, ""])),
            overrule.Place({anyone.id: point}),
            overrule.SetSteps(rng.choice([anyone.id, section]), rng.randrange(4)),
            overrule.Rally(ids),
            field.Ignite(rng.choice([point, (150, 160), anyone.id, section])),
            field.FightFire(mine.id),
            field.SetSky(
                *rng.choice([(part, now) for part, options in field.SKIES.items() for now in options])
            ),
            overrule.Shake(ids, rng.choice(["routs", "falls back", "checks"])),
            overrule.Refresh(ids),
            overrule.SetAirborne(anyone.id, rng.random() < 0.5),
            overrule.AddEffect(ids, "Mud", offense=-1, slow=True, turns=2),
            overrule.Arrive(ids),
            overrule.Reserve(ids, battle.header.turn + 1),
            overrule.Lull({anyone.id: 1}, ids),
            muster.Duplicate(ids),
            muster.RemoveUnits(ids),
            Edit("units", anyone.id, {"hidden": not anyone.hidden, "next_offense": 2}),
            Edit("units", anyone.id, {"side": rng.choice(["red", "blue"])}),
            Edit("units", anyone.id, {"stance": "follow", "route": (point,)}),
            stunts.Improvise(
                stunts.Stunt("Keg", 12, shape="circle", unit=rng.choice(["", mine.id])), at=point
            ),
        ]
    )


def check_sound(battle):
    for cell, units in battle.at.items():
        (host,) = [each for each in units if not each.joined]
        assert battle.terrain.holds(cell)
        assert all(
            each is host or (each.joined == host.id and each.side not in battle.foes[host.side])
            for each in units
        )
    assert sum(map(len, battle.at.values())) == len(battle.fighting())
    assert all(0 <= each.lost < full_steps(battle, each) for each in battle.fighting())
    assert all(battle.units[e.caster].fate in IN_THE_FIGHT for e in battle.effects.values() if e.caster)
    check_indexes(battle)


def check_indexes(battle):
    fighting = [each for each in battle.units.values() if each.fate == "fighting"]
    assert battle.fighting() == fighting
    for side, foes in battle.foes.items():
        assert battle.fighting(side) == [each for each in fighting if each.side == side]
        assert battle.foe_cells(side) == {each.cell for each in fighting if each.side in foes}
        assert battle.has_hidden_foes(side) == any(each.hidden for each in fighting if each.side in foes)
    assert battle.tagged("leader") == [each for each in fighting if "leader" in each.tags]
    for kind in ("barrier", "hazard", "slow"):
        assert effects_of(battle, kind) == [each for each in battle.effects.values() if each.effect == kind]
    assert all(can_act(battle, each) == (not why_no_action(battle, each)) for each in battle.units.values())


def play_at_random(seed, count=220):
    rng, game = random.Random(seed), Game(opening().copy())
    for _ in range(count):
        with suppress(Refused):
            assert all(event.words().title for event in game.do(any_command(game.battle, rng)).events)
        check_sound(game.battle)
    return game


@pytest.mark.parametrize("seed", SEEDS)
def test_undo_gives_the_start_and_redo_the_end(seed):
    game = play_at_random(seed)
    end = game.battle.copy()
    assert len(game.history.entries) > 20
    while game.undo():
        check_sound(game.battle)
    assert game.battle.records() == opening().records()
    while game.redo():
        pass
    assert game.battle.records() == end.records()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_saved_battle_reopens_equal_with_its_history(seed):
    game = play_at_random(seed)
    reopened = files.parse(files.dumps(game))
    assert reopened.battle == game.battle
    assert [e.events for e in reopened.history.line()] == [e.events for e in game.history.line()]
    reopened.history.go_to(0)
    assert reopened.battle == opening()


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_same_seed_and_commands_give_the_same_battle(seed):
    assert play_at_random(seed).history.line() == play_at_random(seed).history.line()


@pytest.mark.parametrize("seed", SEEDS[:6])
def test_the_quick_tables_agree_with_the_rules_that_they_stand_for(seed):
    battle = play_at_random(seed, 90).battle
    cells = [cell_of(column, row) for column in range(11) for row in range(9)]
    for each in battle.fighting():
        table, moves = exits(battle, each), reach(battle, each)
        for cell in cells:
            costs = {
                to: step_cost(battle, each, cell, step) for to, step in battle.terrain.steps(cell).items()
            }
            assert table[cell] == {to: cost for to, cost in costs.items() if cost is not None}
        assert moves.contact == {
            cell for cell in moves.costs if engagers(battle, each.side, cell, each.fly > 0)
        }


@pytest.mark.parametrize("seed", SEEDS)
def test_a_remembered_move_is_the_one_that_a_new_search_finds(seed):
    battle = play_at_random(seed, 60).battle
    cells = [cell_of(column, row) for column in range(11) for row in range(9)]
    for each in battle.fighting():
        if each.swim or each.climb:
            continue
        fresh, flies = each.copy(spent=0, acted=False, halted=False), battle.flies(each)
        stops = {cell for cell in cells if engagers(battle, each.side, cell, flies)}
        seen = {e.cell for e in battle.fighting() if e.side in battle.foes[each.side] and not e.hidden}
        moves, limit = reach(battle, fresh), allowance(battle, each) + 1
        found = spread_from(
            exits(battle, each), each.cell, 0, limit, stops, () if flies else seen, cheapest=0
        )
        assert moves.costs == found.costs
        assert moves.safe or all(moves.path(cell) == found.path(cell) for cell in found.costs)
