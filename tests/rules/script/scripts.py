"""A small walled battle for the script's tests. The Crown acts first."""

from warboard import files
from warboard.rules.commands.unit import Begin, EndTurn

VALLEY = """
name: The valley
dials: {initiative: fixed}
map:
  size: [600, 300]
  works:
    - {id: north, kind: wall, points: [[200, 300], [200, 0]],
       gates: [{id: gate, at: [200, 137]}], owner: Crown}
areas:
  - {name: Caves, points: [[550, 0], [600, 0], [600, 100], [550, 100]]}
  - {name: Yard, points: [[250, 100], [350, 100], [350, 200], [250, 200]]}
sides:
  - name: Crown
    players: true
    units:
      - {id: pikes, name: Pikes, level: 3, steps: 6, at: [262, 137]}
      - {id: bows, name: Bows, level: 3, at: [412, 237]}
      - {id: folk-1, name: Miller family, mo: 1, pd: 3, tags: civilian, at: [512, 37]}
      - {id: folk-2, name: Smith family, mo: 1, pd: 3, tags: civilian, at: [412, 37]}
      - {id: folk-3, name: Reed family, mo: 1, pd: 3, tags: civilian, at: [262, 287], stance: hold}
  - name: Horde
    units:
      - {id: warlord, name: Warlord, cr: 5, at: [37, 137]}
      - {id: orcs, name: Orcs, cr: 1, at: [87, 137]}
      - {id: wave-1, cr: 1, at: [12, 12], arrives: cue, group: Wave two}
      - {id: wave-2, cr: 1, at: [12, 37], arrives: cue, group: Wave two}
"""


def valley(more="", begin=True, seed=1):
    game = files.parse(VALLEY + more)
    if begin:
        game.do(Begin(seed))
    return game


def until_turn(game, turn):
    """End turns until this one begins or the battle is over, and give the last entry."""
    entry = None
    while game.battle.header.turn < turn and not game.battle.header.over:
        entry = game.do(EndTurn())
    return entry
