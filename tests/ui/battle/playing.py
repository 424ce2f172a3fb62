"""A small field to play on, and what the board then shows."""

from PySide6.QtWidgets import QApplication

FIELD = """
name: Field
seed: 7
dials: {initiative: fixed}
map:
  size: [500, 300]
  zones: [{kind: water, points: [[0, 250], [500, 250], [500, 300], [0, 300]]}]
sides:
  - name: Crown
    units:
      - {id: pikes, name: Pikes, type: Veteran Pikeman, at: [112, 112]}
      - {id: spears, name: Spears, type: Veteran Pikeman, at: [112, 137]}
      - {id: bows, name: Bows, type: Bows, at: [62, 62]}
      - {id: horse, name: Horse, type: Heavy Horse, at: [112, 212]}
      - {id: mage, name: Mage, level: 9, mgo: 15, hp: 40, tags: hero, at: [162, 62],
         spells: [fireball, wall of fire, bless]}
  - name: Horde
    units:
      - {id: ogre, name: Ogre, type: Ogre, at: [212, 62]}
      - {id: brute, name: Brute, type: Ogre, at: [212, 87]}
      - {id: orcs, name: Orcs, type: Orc, at: [212, 212]}
      - {id: far, name: Far, type: Orc, at: [462, 37]}
"""


def unit(gm, id_):
    return gm.battle.units[id_]


def last_events(gm):
    return gm.board.history.undoable.events


def log(gm):
    QApplication.processEvents()
    return gm.board.sidebar.open("Log").toPlainText()
