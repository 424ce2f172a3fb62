"""Small battles for the rules' tests. Cells are (column, row); red acts first."""

import json

from warboard import files
from warboard.dice import Dice
from warboard.geometry.cells import cell_of, centre, column_row
from warboard.rules.commands.unit import Begin, EndTurn, Move
from warboard.rules.odds import odds
from warboard.rules.position.reach import reach

PLAIN = {"mo": 7, "pd": 6, "mgd": 6, "steps": 3, "quality": "veteran"}


def at(column, row):
    return centre(cell_of(column, row))


def unit(id_, column, row, **keys):
    return {"id": id_, "name": id_, "at": at(column, row), **({} if "type" in keys else PLAIN), **keys}


def box(kind, left, top, right, bottom):
    """A zone over these columns and rows, both ends included."""
    x0, y0, x1, y1 = left * 25, top * 25, right * 25 + 25, bottom * 25 + 25
    return {"kind": kind, "points": [[x0, y0], [x1, y0], [x1, y1], [x0, y1]]}


def line(kind, column, **keys):
    """A work from edge to edge on the west side of a column. It defends the east."""
    return {"id": kind, "kind": kind, "points": [[column * 25, 300], [column * 25, 0]], **keys}


def scenario(red, blue, zones=(), works=(), dials=None, size=(500, 300), **keys):
    sides = [{"name": "Red", "units": red}, {"name": "Blue", "units": blue}, *keys.pop("more", ())]
    dials = {"initiative": "fixed", **(dials or {})}
    land = {"size": size, "zones": zones, "works": works}
    return files.parse(json.dumps({"format": 1, "map": land, "sides": sides, "dials": dials, **keys}))


def begun(red, blue, **keys):
    game = scenario(red, blue, **keys)
    game.do(Begin(1))
    return game


class _Every(dict):
    def __init__(self, face):
        self.face = face

    def __contains__(self, key):
        return True

    def __missing__(self, key):
        return self.face


def rolling(face):
    """Every die of a command shows this face."""
    return Dice(_Every(face))


def move(game, id_, column, row, face=20):
    return game.do(Move(id_, at(column, row)), rolling(face))


def finish_turn(game, face=20):
    """End every side's turn until the next begins, and return the events."""
    turn, events = game.battle.header.turn, []
    while game.battle.header.turn == turn and not game.battle.header.over:
        events += game.do(EndTurn(), rolling(face)).events
    return events


def ends(game, id_):
    return {column_row(cell) for cell in reach(game.battle, game.battle.units[id_]).ends}


def where(game, id_):
    return column_row(game.battle.units[id_].cell)


def modifiers(game, attacker, target, using="melee", **keys):
    return {name: value for name, value, _ in odds(game.battle, attacker, target, using, **keys).modifiers}


def section_at(game, row):
    """The id of the wall section that lies across a row."""
    points = game.battle.terrain.section_points
    return next(id_ for id_, ((_, y0), *_, (_, y1)) in points.items() if y1 <= row * 25 + 12.5 < y0)
