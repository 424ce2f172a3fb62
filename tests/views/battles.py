"""Battles for the tests of views, drawing and exports."""

from contextlib import suppress

from warboard import files
from warboard.geometry.cells import distance
from warboard.rules.commands.group import AttackWith
from warboard.rules.commands.unit import Begin, EndTurn
from warboard.timeline import Refused

SKIRMISH = """
name: The <b>mill</b> & the ford
map:
  size: [400, 300]
  zones:
    - {kind: woods, points: [[0, 0], [100, 0], [100, 75], [0, 75]]}
    - {kind: water, points: [[350, 0], [350, 300]], width: 20}
    - {kind: road, points: [[0, 162], [400, 162]], width: 10}
  works:
    - {id: wall, kind: wall, points: [[75, 275], [75, 200]]}
  labels:
    - {text: Mill, at: [200, 280]}
sides:
  - name: Crown
    players: true
    units:
      - {id: pikes, name: Pikes, mo: 9, pd: 8, mgd: 7, steps: 4, at: [162, 137]}
      - {id: bows, name: Bows, mo: 4, ro: 8, range: 200, pd: 5, mgd: 7, at: [137, 162]}
      - {id: mage, name: Ilse, level: 9, spells: [fireball, bless], tags: pc, at: [162, 162]}
  - name: Horde
    units:
      - {id: orcs, name: Orcs, mo: 8, pd: 6, mgd: 5, steps: 4, at: [212, 137]}
      - {id: ogre, name: Ogre, mo: 11, pd: 7, mgd: 4, steps: 6, at: [212, 162]}
"""


def skirmish(more="", begin=True):
    """`more` continues the last side's units, or adds keys of the battle."""
    game = files.parse(SKIRMISH + more)
    if begin:
        game.do(Begin(seed=7))
    return game


def orders(battle):
    """Each unhidden unit of the acting side goes for the nearest unhidden enemy; then the turn ends."""
    acting = battle.header.acting
    for unit in battle.fighting(acting):
        foes = [u for u in battle.fighting() if u.side in battle.foes[acting] and not u.hidden]
        if foes and not unit.hidden and not battle.header.over:
            yield AttackWith((unit.id,), min(foes, key=lambda foe: distance(foe.cell, unit.cell)).id)
    yield EndTurn()


def fight(game, sides=4):
    for _ in range(sides):
        for command in orders(game.battle):
            with suppress(Refused):
                game.do(command)
    return game
