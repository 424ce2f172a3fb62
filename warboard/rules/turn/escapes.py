"""Who has been in which area, who has escaped, and how civilians flee."""

from itertools import takewhile

from warboard.geometry.cells import Cell, Points, distance
from warboard.model import Battle, Unit
from warboard.model.events.movement import Moved
from warboard.model.events.script import Escaped
from warboard.rules.combat.losses import leave, step_out
from warboard.rules.play import Play
from warboard.rules.position.areas import cells_of, outline_of
from warboard.rules.position.contact import engagers
from warboard.rules.position.passage import allowance, can_stand
from warboard.rules.position.reach import Reach, reach
from warboard.rules.position.routes import farthest_along, way_towards
from warboard.rules.status import riders, why_idle
from warboard.rules.turn.dying import carry_along
from warboard.rules.turn.marching import march

Path = tuple[Cell, ...]
ALARM = 6  # cells: a civilian with nowhere to go stays put while the enemy is farther off
_MOST_PASSED = 2  # friends in a row whom it can squeeze past


def refuge_of(battle: Battle, unit: Unit) -> Points:
    """The outline of the area in which it leaves the board, if it has one."""
    if area := battle.areas.get(unit.escape):
        return area.points
    for objective in battle.objectives.values():
        if objective.kind == "escape" and unit.id in objective.units:
            return outline_of(battle, objective)
    return ()


def note_areas(play: Play) -> None:
    """Record the areas that units have entered in this command, and let go those who have reached safety."""
    battle = play.battle
    if not battle.areas and not any(objective.kind == "escape" for objective in battle.objectives.values()):
        return
    trodden: dict[str, set[Cell]] = {}
    for table, id_, field, _, _ in play.changes:
        if table in ("areas", "objectives") or (table, field) == ("header", "turn"):
            trodden = {id_: set() for id_ in battle.units}
            break
        if table == "units" and field in ("", "cell", "fate", "escape"):
            trodden[id_] = set()
    for event in play.events:
        if isinstance(event, Moved) and event.actor in trodden:
            trodden[event.actor].update(event.cells)
    for id_, cells in trodden.items():
        unit = battle.units.get(id_)
        if unit is None or not (unit.fate == "fighting" or (unit.fate == "down" and unit.carried_by)):
            continue
        cells.add(unit.cell)
        for area in battle.areas.values():
            if area.id not in unit.entered and not cells.isdisjoint(cells_of(battle, area.points)):
                play.set(unit, "entered", (*unit.entered, area.id))
        if (refuge := refuge_of(battle, unit)) and unit.cell in cells_of(battle, refuge):
            play.log(Escaped(cells=(unit.cell,)), unit)
            play.update(unit, steady=unit.fate == "down", carried_by="")
            leave(play, unit, "escaped")
            carry_along(play)


def flee(play: Play) -> None:
    """As a side ends its turn, those of its civilians whom nobody has moved run by themselves."""
    battle = play.battle
    civilians = [
        unit
        for unit in battle.fighting(battle.header.acting)
        if unit.is_civilian and unit.origin is None and unit.stance != "hold" and not why_idle(battle, unit)
    ]
    goals = {unit.id: _nearest_safety(battle, unit) for unit in civilians}
    # The foremost first, to make room.
    for unit in sorted(civilians, key=lambda unit: distance(unit.cell, goals[unit.id] or unit.cell)):
        if unit.fate != "fighting" or not allowance(battle, unit):
            continue
        moves = reach(battle, unit)
        goal = goals[unit.id]
        if path := _away(battle, unit, moves) if goal is None else _towards(battle, unit, moves, goal):
            _run(play, unit, path)
            note_areas(play)


def _run(play: Play, unit: Unit, path: Path) -> None:
    """The heroes who were with it stay behind: only their players move them."""
    heroes = riders(play.battle, unit)
    if heroes:
        step_out(play, unit)
    march(play, unit, path)
    if unit.cell == path[0] and unit.fate == "fighting":  # an ambush turned it back
        for hero in heroes:
            play.set(hero, "joined", unit.id)


def _nearest_safety(battle: Battle, unit: Unit) -> Cell | None:
    cells = (cell for cell in cells_of(battle, refuge_of(battle, unit)) if can_stand(battle, unit, cell))
    return min(cells, key=lambda cell: (distance(unit.cell, cell), cell), default=None)


def _safe_ends(moves: Reach) -> list[Cell]:
    """Where it can get without meeting the enemy or a hazard."""
    return [cell for cell in (moves.safe or moves).ends if cell not in moves.contact]


def _towards(battle: Battle, unit: Unit, moves: Reach, goal: Cell) -> Path:
    refuge = cells_of(battle, refuge_of(battle, unit))
    if there := [cell for cell in moves.ends if cell in refuge]:
        return moves.path(min(there, key=lambda cell: (moves.ends[cell], cell)))
    way = way_towards(battle, unit, unit.cell, goal)
    if (end := farthest_along(battle, unit, way, _safe_ends(moves))) is not None:
        return moves.path(end)
    return _past_friends(battle, unit, way) or _away(battle, unit, moves, goal)


def _past_friends(battle: Battle, unit: Unit, way: Path) -> Path:
    """Troops who fill a gateway let it through, though it is too slow to pass them in one move."""

    def is_guarded(cell: Cell) -> bool:
        host = battle.host_at(cell)
        return host is not None and host.side not in battle.foes[unit.side] and not host.is_civilian

    passed = len(list(takewhile(is_guarded, way[1:])))
    if not 0 < passed <= min(_MOST_PASSED, len(way) - 2):
        return ()
    path = way[: passed + 2]
    unsafe = engagers(battle, unit.side, path[-1]) or not battle.flames.isdisjoint(path[1:])
    return () if unsafe or path[-1] in battle.at else path


def _away(battle: Battle, unit: Unit, moves: Reach, goal: Cell | None = None) -> Path:
    """To the end that is farthest from the enemy; of equals, the nearest to the goal."""
    foes = battle.foes[unit.side]
    enemies = [u.cell for u in battle.fighting() if u.side in foes and not u.hidden and not u.is_civilian]

    def safety(cell: Cell) -> tuple[int, int]:
        nearest = min((distance(cell, enemy) for enemy in enemies), default=ALARM)
        return min(nearest, ALARM), -distance(cell, unit.cell if goal is None else goal)

    end = max([unit.cell, *_safe_ends(moves)], key=safety)
    return () if end == unit.cell else moves.path(end)
