"""Auto-play takes over from any position, and no command of its own is refused."""

import random

import pytest

from tests.rules.battles import box, scenario, unit
from tests.rules.test_random_play import check_sound, play_at_random
from warboard.files.library import library
from warboard.geometry.cells import cell_of
from warboard.rules.commands.gm import PlayOn
from warboard.rules.turn.victory import at_war, standing
from warboard.tactics import play_out
from warboard.tactics.fields import DistanceField

KINDS = ["woods", "water", "cliff", "town", "hill", "full-cover", "bridge", "tower", "marsh"]


def any_battle(seed):
    rng = random.Random(seed)
    types, spells = sorted(library().types), sorted(library().spells)
    cells = rng.sample([(column, row) for column in range(14) for row in range(10)], 24)

    def someone(id_):
        keys = {
            "type": rng.choice(
                types if rng.random() < 0.5 else ["Pikes", "Bows", "Ram", "Captain", "Ladders", "Trebuchet"]
            ),
            "stance": rng.choice(["advance"] * 5 + ["hold", "skirmish", "guard", "follow"]),
            "hidden": rng.random() < 0.1,
        }
        if rng.random() < 0.25:
            keys |= {"mgo": rng.choice([0, 8, 14]), "spells": rng.sample(spells, 3)}
        return unit(id_, *cells.pop(), **keys, **({"arrives": 3} if rng.random() < 0.1 else {}))

    def army(mark):
        return [someone(f"{mark}{number}") for number in range(rng.randint(1, 8))]

    def point():
        return [rng.uniform(0, 350), rng.uniform(0, 250)]

    corners = [(rng.randrange(12), rng.randrange(8)) for _ in range(4)]
    zones = [box(rng.choice(KINDS), x, y, x + rng.randrange(3), y + rng.randrange(3)) for x, y in corners]
    ring = {
        "kind": "wall",
        "closed": True,
        "points": [[90, 60], [260, 45], [240, 190], [110, 200]],
        "gates": [[100, 130]],
    }
    works = [
        rng.choice([ring, ring | {"owner": "Red"}, {"kind": "wall", "points": [point(), point()]}]),
        {"kind": rng.choice(["stakes", "earthwork"]), "points": [point(), point()]},
    ]
    objectives = [
        {"kind": "hold", "side": "Blue", "turns": 2, "points": box("", 6, 4, 7, 5)["points"]},
        {"kind": "protect", "side": "Red", "target": "r0"},
    ]
    green = {"name": "Green", "allies": rng.choice([[], ["Red"]]), "units": army("g")}
    dials = {
        "cheap_diagonals": rng.random() < 0.3,
        "area_scale": rng.choice([1, 2, 3]),
        "initiative": "every-turn",
    }
    return scenario(
        *(army("r"), army("b"), zones, rng.sample(works, rng.randrange(3)), dials, (350, 250)),
        objectives=rng.sample(objectives, rng.randrange(3)),
        more=[green] * rng.randrange(2),
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_armies_on_any_ground(seed):
    game = any_battle(seed)
    play_out(game, seed + 1)
    check_sound(game.battle)
    assert game.battle.header.over


@pytest.mark.parametrize("seed", range(8))
def test_tables_and_the_search_give_the_same_distances(seed, monkeypatch):
    battle = any_battle(seed).battle
    for table in (battle.sections, battle.works):
        battle.apply([(thing.TABLE, thing.id, "", None, None) for thing in table.values()])
    goals = {each.cell: index / 2 for index, each in enumerate(battle.fighting("blue"))}
    cells = [cell_of(column, row) for column in range(14) for row in range(10)]
    looked_up = [DistanceField(battle, each, goals) for each in battle.fighting("red")]
    monkeypatch.setattr("warboard.tactics.fields._SMALL_MAP", 0)
    for each, table in zip(battle.fighting("red"), looked_up, strict=True):
        searched = DistanceField(battle, each, goals)
        assert [table[cell] for cell in cells] == [searched[cell] for cell in cells]


@pytest.mark.parametrize("seed", range(12))
def test_from_the_middle_of_a_muddle(seed):
    game = play_at_random(seed, 40)
    if game.battle.header.over:
        game.do(PlayOn())
    assert game.battle.header.acting or at_war(game.battle, standing(game.battle))
    play_out(game)
    check_sound(game.battle)
    assert game.battle.header.over
