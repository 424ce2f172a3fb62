"""A match against the simplest player, with equal armies on mixed terrain."""

import random

from tests.rules.battles import box, scenario, unit
from warboard.geometry.cells import centre, distance
from warboard.rules.combat.targeting import ATTACKS, best_attack, targets
from warboard.rules.commands.unit import Attack, Move
from warboard.rules.game import Game
from warboard.rules.position.reach import reach
from warboard.rules.position.routes import farthest_along, route
from warboard.rules.status import can_act
from warboard.tactics import play_out

COLUMNS, ROWS = 24, 14
FRONT = ["Light Horse", "Spears", "Spears", "Pikes", "Pikes", "Swords", "Swords", "Heavy Horse"]
REAR = ["Bows", "Captain", "Levy", "War Priest", "Bows"]


def nearest_and_attack(battle, units):
    """Walk at the nearest enemy by the shortest path, and attack it as soon as that is possible."""

    def away(each, other):
        return distance(each.cell, other.cell)

    def blow(each):
        near = [enemy for using in ATTACKS for enemy in targets(battle, each, using)]
        enemy = min(near, key=lambda other: away(each, other), default=None)
        return enemy and Attack(each.id, enemy.id, best_attack(battle, each, enemy))

    def nearest(each):
        enemies = [u for u in battle.fighting() if u.side in battle.foes[each.side] and not u.hidden]
        return min(enemies, key=lambda other: away(each, other), default=each)

    for each in sorted(units, key=lambda each: away(each, nearest(each))):
        if not can_act(battle, each):
            continue
        charges = each.mo > each.ro and not targets(battle, each, "melee")
        if charges or not blow(each):
            path, _ = route(battle, each, each.cell, nearest(each).cell)
            free = [cell for cell in reach(battle, each).ends if cell not in battle.at]
            if (end := farthest_along(battle, each, path, free)) is not None:
                yield Move(each.id, centre(end))
        if can_act(battle, each) and (attack := blow(each)):
            yield attack


def mirrored(number):
    """One of many fields, each the same from either side. Nobody has spells: the simple player casts none."""
    rng, zones = random.Random(number), []
    for kind in ("woods", "woods", "brush", "hill", "rough", "town"):
        left, top = rng.randrange(4, 11), rng.randrange(ROWS - 2)
        right, bottom = left + rng.randrange(3), top + rng.randrange(1, 3)
        zones += [
            box(kind, left, top, right, bottom),
            box(kind, COLUMNS - 1 - right, top, COLUMNS - 1 - left, bottom),
        ]
    if number % 3 == 0:
        zones += [box("water", 11, 0, 12, ROWS - 1), box("bridge", 11, 3, 12, 4), box("ford", 11, 10, 12, 11)]

    def army(mark, front, rear):
        return [
            unit(f"{mark}{column}-{row}", column, row, type=kind, spells=[])
            for column, first, kinds in ((front, 3, FRONT), (rear, 4, REAR))
            for row, kind in enumerate(kinds, first)
        ]

    red, blue = army("r", 2, 1), army("b", COLUMNS - 3, COLUMNS - 2)
    return scenario(red, blue, zones, dials={"initiative": "once"}, size=(COLUMNS * 25, ROWS * 25)).battle


def match(battles):
    """The share of so many battles that auto-play wins. Each field and seed is played from both sides."""
    wins, fields = 0, [mirrored(number) for number in range(min(20, battles // 2))]
    for number in range(battles):
        ours, theirs = ("red", "blue") if number % 2 else ("blue", "red")
        game = Game(fields[number // 2 % len(fields)].copy())
        play_out(game, number // 2 + 1, {theirs: nearest_and_attack})
        wins += game.battle.header.winners == (ours,)
    return wins / battles
