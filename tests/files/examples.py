"""Scenario texts and edits that the tests of files, documents and commands share."""

import contextlib
import io

from PIL import Image

from warboard.editing.setup import Duplicate, RemoveUnits
from warboard.geometry.cells import centre, distance
from warboard.rules.commands.group import AttackAll
from warboard.rules.commands.unit import Begin, Cast, EndTurn, Move
from warboard.rules.position.reach import reach
from warboard.timeline import Draft, Refused

FORD = """\
format: 1
name: The ford
map:
  size: [600, 400]
  zones:
    - {kind: woods, points: [[0, 0], [200, 0], [200, 150]]}
  works:
    - {kind: earthwork, points: [[300, 300], [300, 100]]}
sides:
  - name: Crown
    units:
      - {id: pikes, type: Veteran Pikeman, at: [312, 212], pd: 10, tags: [brace]}
      - {id: mage, name: Ilse, level: 9, mgo: 15, spells: [fireball], at: [337, 212]}
  - name: Horde
    units:
      - {id: giant, type: Cloud Giant, at: [287, 212]}
      - {id: imps, mo: 5, pd: 5, mgd: 7, size: small, resistant: [fire], hidden: true, at: [112, 212]}
"""


def scenario(*units, map_="", rest=""):
    """One side's units, from line 6 on, against a lone orc."""
    lines = [
        "name: Test",
        f"map: {{size: [600, 400], {map_}}}",
        "sides:",
        "- name: Crown",
        "  units:",
        *(f"  - {{{unit}}}" for unit in units),
        "- {name: Horde, units: {id: orc, type: Orc, at: [587, 387]}}",
        rest,
    ]
    return "\n".join(lines)


def png(colour="red", size=(4, 3)):
    data = io.BytesIO()
    Image.new("RGB", size, colour).save(data, "PNG")
    return data.getvalue()


def edit(game, thing, **values):
    """Record a change with no rule in the way."""
    draft = Draft(game.history.world)
    draft.update(thing, **values)
    return game.history.commit("Edit", draft)


def assert_same(a, b):
    """Two games are alike in position, order, history and the path that redo takes."""
    a, b = a.history, b.history
    assert a.world.records() == b.world.records()
    assert (a.entries, a.head, a.next, a.snapshots) == (b.entries, b.head, b.next, b.snapshots)


def act(game, chance):
    """One random thing that a GM might do at the table. Whatever the rules refuse is skipped."""
    battle, history = game.battle, game.history
    roll = chance.random()
    if not battle.header.turn:
        game.do(Begin(seed=7))
    elif roll < 0.12 or battle.header.over:
        history.undo()
    elif roll < 0.16:
        history.redo()
    elif roll < 0.2:
        history.name_snapshot(f"Snapshot {chance.randrange(3)}", history.head)
    else:
        unit = chance.choice(battle.fighting(battle.header.acting) or list(battle.units.values()))
        foes = [other for other in battle.fighting() if other.side != unit.side] or [unit]
        foe = min(foes, key=lambda other: distance(unit.cell, other.cell))
        nearest = min(reach(battle, unit).ends, key=lambda cell: distance(cell, foe.cell), default=unit.cell)
        commands = [
            *[Move(unit.id, centre(nearest))] * 4,
            *(Cast(unit.id, spell, centre(foe.cell), targets=(unit.id,)) for spell in unit.spells),
            *(AttackAll("melee"), AttackAll("ranged"), EndTurn(), EndTurn()),
            *[chance.choice([Duplicate((unit.id,)), RemoveUnits((unit.id,))])] * (roll < 0.4),
        ]
        with contextlib.suppress(Refused):
            game.do(chance.choice(commands))
