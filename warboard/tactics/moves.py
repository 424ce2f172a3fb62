"""Choosing where a unit goes: each end of its move gets a score, in which a cell of progress counts 1."""

import math
from collections.abc import Iterator
from operator import itemgetter

from warboard.geometry.cells import (
    AROUND,
    Cell,
    around,
    cell_at,
    distance,
    those_within,
)
from warboard.model import Unit
from warboard.rules.combat.targeting import CHARGE_CELLS
from warboard.rules.position.contact import engagers, why_no_melee
from warboard.rules.position.passage import allowance
from warboard.rules.position.reach import reach
from warboard.rules.status import steps_left
from warboard.tactics.blows import adjacent_enemies, flanking, melee_blow
from warboard.tactics.estimate import battering
from warboard.tactics.fields import NO_WAY, DistanceField
from warboard.tactics.fires import fire_stand
from warboard.tactics.outlook import MIGHTY
from warboard.tactics.ranks import in_ranks, stands_ready
from warboard.tactics.roles import is_siege_train, shoots
from warboard.tactics.survey import Survey
from warboard.tactics.walls import CLOSE

FIRE = 12  # for crossing flames or a hazard, and as much again for ending there
SPARKS = 3  # for ending in a cell that is sure to catch fire
# For an enemy that would get the first blow; each further one counts less.
WARY, CAREFUL, BOLD = 4, 1.2, 0.1
NERVE = 1  # enemies more than friends that foot will still charge
GUARD_RANGE = 3  # cells from its charge within which a guard attacks
AT_ITS_SIDE = 1.5  # cells: a guard gains nothing by coming nearer
SETTLED = 3  # cells by which another post must be the better, for a defender to leave its own
FIGHTING_COVER = 0.15  # more for each point of Defense, where it means to fight or to wait
LEAVING_COVER = 2  # for a hero who steps out from behind works
CROWD = 3  # enemies at hand that put a skirmisher off


def footings(survey: Survey, unit: Unit, joining: bool = False) -> dict[Cell, float]:
    """Where it may end its move, its own cell included, and what the ground there is worth."""
    battle, start = survey.battle, unit.cell
    moves = reach(battle, unit)
    ends = [start, *moves.ends]
    if unit.is_hero:
        for cell in moves.ends.keys() & battle.at.keys():
            if (host := host_in(survey, unit, cell)) and (not joining or host.is_civilian):
                ends.remove(cell)
    if survey.walls and survey.is_garrison(unit):
        behind, ours = survey.walls.behind, survey.walls.ours
        ends = [cell for cell in ends if behind[cell] in ours]
    if (
        start in survey.to_hold
        and start not in survey.burning
        and sum(cell in battle.at for cell in survey.to_hold & survey.friend_cells) <= 2
    ):
        ends = [cell for cell in ends if cell in survey.to_hold]
    worth = survey.lots if survey.battle.flies(unit) else survey.ground
    found = {cell: worth[cell] for cell in ends}
    if unit.id in survey.precious:
        found = {
            cell: found[cell] + 0.4 * survey.shelter[cell] * (cell not in survey.terrain.walled)
            for cell in found
        }
    found[start] += 0.05  # no shuffling between equal cells
    burning = survey.burning
    if (
        burning
        and (moves.safe or survey.may_catch or not burning.isdisjoint(found))
        and (survey.hazards or "fire" not in unit.immune)
    ):
        for cell in found:
            crosses = moves.safe is not None and cell != start and cell not in moves.safe.costs
            found[cell] -= FIRE * (crosses + 1.5 * (cell in survey.burning))
            found[cell] -= SPARKS * survey.may_catch.get(cell, 0)
    if survey.lanes and not is_siege_train(unit):
        for cell in survey.lanes.intersection(found):
            found[cell] -= 3
    return found


def host_in(survey: Survey, hero: Unit, cell: Cell) -> Unit | None:
    host = survey.battle.host_at(cell)
    return host if host and host is not hero and host.side not in survey.foes else None


def post_of(survey: Survey, unit: Unit) -> Cell | None:
    """The cell that a duty, a guard or a standing order ties it to, if any."""
    if unit.id in survey.duties:
        cell = survey.duties[unit.id]
    elif unit.stance == "guard":
        if unit.guards:
            ward = survey.battle.units.get(unit.guards)
            return ward.cell if ward and ward.fate == "fighting" and ward.side not in survey.foes else None
        cell = cell_at(unit.route[-1]) if unit.route else unit.cell
    elif unit.stance == "follow" and unit.route:
        cell = cell_at(unit.route[0])
    else:
        return None
    reachable = survey.terrain.holds(cell) and survey.field_to(unit, (cell,))[unit.cell] < NO_WAY
    return cell if reachable else None


def way_for(survey: Survey, unit: Unit) -> DistanceField:
    post = post_of(survey, unit)
    return survey.field(unit) if post is None else survey.field_to(unit, (post,))


def progress_of(survey: Survey, unit: Unit, ends: dict[Cell, float]) -> dict[Cell, float]:
    """How many cells nearer each end is to where the unit is wanted."""
    field, start = way_for(survey, unit), unit.cell
    here = field[start]
    if here >= NO_WAY and not unit.ro:
        return dict.fromkeys(ends, 0)
    at_home = survey.walls and survey.walls.guards(start) and (survey.walls.manned or len(survey.friends) > 2)
    if unit.id in survey.precious and unit.stance == "advance" and survey.walls and at_home:
        gaps = survey.walls.gaps
        risk = {c: len(survey.near(c, 4)) + len(those_within(gaps, c, 2, 1)) for c in ends.keys() | {start}}
        return {cell: risk[start] - risk[cell] for cell in ends}
    if survey.walls:
        if survey.is_garrison(unit) and field is survey.field(unit):
            posts = survey.posts[shoots(unit)]
            if start in posts and posts[start] <= here + SETTLED:
                return {cell: 0 if cell == start else -NO_WAY for cell in ends}
        elif (ahead := field.wall_ahead(start)) and not _has_work_at(survey, unit, ahead[0]):
            # Nobody waits at the foot, under the defenders' blows.
            short = here - _waiting_place(survey, unit, field, ahead)
            foot = survey.terrain.walled
            leaving = abs(short) + 3 * (start in foot)
            return {
                cell: leaving - abs(short - gain) - 3 * (cell in foot)
                for cell, gain in field.gains(start, ends).items()
            }
    gains = field.gains(start, ends)
    if unit.id in survey.duties or (unit.stance == "guard" and unit.guards):
        most = here - AT_ITS_SIDE
        return {cell: min(gain, most) - min(0, most) for cell, gain in gains.items()}
    return gains


def _has_work_at(survey: Survey, unit: Unit, id_: str) -> bool:
    section = survey.battle.sections[id_]
    using = "ranged" if shoots(unit) else "melee"
    return "siege-tower" in unit.tags or unit.is_huge or battering(survey.battle, unit, section, using) > 0


def _charges(survey: Survey, unit: Unit, ends: dict[Cell, float]) -> Iterator[tuple[Cell, Unit, float]]:
    """The ends from which it could melee, best first, with the enemy and the blow's worth."""
    battle, start, at = survey.battle, unit.cell, survey.battle.at
    long = "reach" in unit.tags
    if not long and survey.beside_enemies.isdisjoint(ends):
        return
    post = post_of(survey, unit) if unit.stance == "guard" or unit.id in survey.duties else None
    cover, options = FIGHTING_COVER * (not battle.flies(unit)), []
    for enemy in survey.near(start, allowance(battle, unit) + 2 + long):
        if post is not None and distance(post, enemy.cell) > GUARD_RANGE:
            continue
        if not long and ends.keys().isdisjoint(around(enemy.cell)):
            continue
        cells = [cell for cell in around(enemy.cell) if cell in ends]
        if long:
            cells += [c for way in AROUND if (c := enemy.cell + 2 * way) in ends and enemy.cell + way in at]
        # Enough is on its way to finish it already.
        share = 0.4 if survey.booked.get(enemy.id, 0) > steps_left(battle, enemy) + 0.5 else 1
        for cell in cells:
            if value := melee_blow(survey, unit, cell, enemy):
                run = "charge" in unit.tags and distance(start, cell) >= CHARGE_CELLS
                score = 3 * value * share + 0.6 * run + ends[cell] - 0.25 * survey.danger.get(cell, 0)
                options.append((score + cover * survey.shelter[cell], cell, enemy, value))
    options.sort(key=itemgetter(0), reverse=True)
    flying = unit.copy(airborne=True) if options and survey.battle.flies(unit) and not unit.airborne else unit
    for _, cell, enemy, value in options:
        if ends[cell] > 1 - FIRE and not why_no_melee(battle, unit if cell == start else flying, cell, enemy):
            yield cell, enemy, value


def _is_rash(survey: Survey, unit: Unit, cell: Cell) -> bool:
    """Whether a charge would leave it among more enemies than friends."""
    danger = survey.danger.get(cell, 0)
    if unit.id in survey.precious and not unit.is_hero and len(survey.battle.at[unit.cell]) > 1:
        return not survey.stalled and len(survey.friends) > 2 * CROWD  # a bodyguard, while others can fight
    if unit.stance == "skirmish" or unit.id in survey.precious:
        return danger >= CROWD and not survey.stalled
    if danger <= 1 or survey.stalled or survey.is_garrison(unit):
        return False
    friends = len(those_within(survey.friend_cells, cell, 3, survey.diagonal))
    nerve = (0 if _is_swift(survey, unit) else NERVE) + steps_left(survey.battle, unit) // 5
    return danger > friends + nerve + survey.hurried


def _is_swift(survey: Survey, unit: Unit) -> bool:
    return allowance(survey.battle, unit) > 3


def _lies_in_wait(survey: Survey, unit: Unit) -> bool:
    """A hidden unit stays put until the enemy has come and the fight begun, or a wall in its way is down."""
    if survey.walls and survey.field(unit).wall_ahead(unit.cell):
        return not (is_siege_train(unit) or survey.wall_to_break(unit))
    return survey.enemy_is_coming and not (survey.hurried or survey.fray)


def fighter(survey: Survey, unit: Unit) -> Cell:
    """Into contact where the blow is best; or else forward, but not into the enemy's first blow."""
    start = unit.cell
    if survey.walls and "siege-tower" in unit.tags and _is_docked(survey, unit):
        return start
    if start not in survey.burning:
        for enemy in adjacent_enemies(survey, start):
            if not why_no_melee(survey.battle, unit, start, enemy) and melee_blow(survey, unit, start, enemy):
                if start not in survey.terrain.walled:
                    return _sidestep(survey, unit)
                if "ladders" not in unit.tags:
                    return start
                break
    at_ease = start not in survey.burning and unit.id not in survey.duties
    if unit.stance == "advance" and at_ease and (survey.stands_fast or _is_waiting(survey, unit)):
        return start
    caution, gives_ground = _temper(survey, unit)
    in_line = caution == WARY and unit.stance == "advance" and unit.id not in survey.precious
    keeps_rank = in_line and survey.keeps_ranks
    if at_ease and keeps_rank and stands_ready(survey, unit):
        return start
    ends = footings(survey, unit)
    if not survey.wall_to_break(unit) and not (
        unit.stance == "follow" and unit.route and post_of(survey, unit)
    ):
        charges = (each for each in _charges(survey, unit, ends) if not _is_rash(survey, unit, each[0]))
        charge = next(charges, None)
        if (stand := to_a_fire(survey, unit, ends, charge[2] if charge else 0)) is not None:
            return stand
        if charge:
            cell, enemy, value = charge
            survey.booked[enemy.id] = survey.booked.get(enemy.id, 0) + value / survey.prize[enemy.id]
            if not enemy.is_civilian:
                survey.fray.add(cell)
            return cell
    if (
        unit.hidden
        and not unit.sneaking
        and at_ease
        and unit.stance == "advance"
        and _lies_in_wait(survey, unit)
    ):
        return start
    progress, danger = progress_of(survey, unit, ends), survey.danger
    worth = in_ranks(survey, unit, progress) if keeps_rank else progress
    gives_ground = gives_ground or start in survey.burning or start in survey.lanes
    cover = FIGHTING_COVER * (caution > BOLD and not survey.hurried and not survey.battle.flies(unit))
    most, best = -math.inf, start
    for cell, ground in ends.items():
        if progress[cell] < 0 and not gives_ground:
            continue
        score = ground + worth[cell] + (cover and cover * survey.shelter[cell])
        if score > most and cell in danger:
            score -= caution * danger[cell] ** 0.6
        if score > most:
            most, best = score, cell
    return best


def _sidestep(survey: Survey, unit: Unit) -> Cell:
    """Round an enemy that it is fighting, if that would take it between two friends."""
    battle, start = survey.battle, unit.cell
    enemies = engagers(battle, unit.side, start, unit.airborne)
    if unit.airborne or any(flanking(survey, unit, start, enemy) for enemy in enemies):
        return start
    cells = [
        start + way
        for way in AROUND
        if start + way not in battle.at
        if any(e.cell - start - way in AROUND and flanking(survey, unit, start + way, e) for e in enemies)
    ]
    if not cells:
        return start
    ends = footings(survey, unit)
    cells = [
        cell
        for cell in cells
        if ends.get(cell, -FIRE) > ends[start] - 0.3
        and any(e is other for e in enemies for other in engagers(battle, unit.side, cell))
    ]
    cell = max(cells, key=lambda cell: ends[cell] - 0.25 * survey.danger[cell], default=start)
    survey.fray.add(cell)
    return cell


def _is_waiting(survey: Survey, unit: Unit) -> bool:
    """Whether it is already at its post, or where it should wait for a breach, with nothing else at hand."""
    walls, start = survey.walls, unit.cell
    if not walls or survey.burning or survey.tinder or start in survey.lanes or unit.id in survey.precious:
        return False
    if survey.near(start, allowance(survey.battle, unit) + 2):
        return False
    field = survey.field(unit)
    if survey.is_garrison(unit):
        return survey.posts[False].get(start, math.inf) <= field[start] + SETTLED
    ahead = field.wall_ahead(start)
    if not ahead or start in survey.terrain.walled or _has_work_at(survey, unit, ahead[0]):
        return False
    return abs(field[start] - _waiting_place(survey, unit, field, ahead)) <= 1


def _waiting_place(survey: Survey, unit: Unit, field: DistanceField, ahead: tuple[str, Cell]) -> float:
    """The field's figure at which it waits for a breach. Shooters go on until they have a shot."""
    far = survey.walls.stand_off(ahead[0]) if survey.walls and not (unit.ro or unit.spells) else CLOSE
    return field[ahead[1]] + far


def to_a_fire(survey: Survey, unit: Unit, ends: dict[Cell, float], to_beat: float) -> Cell | None:
    """Where it could light or fight a fire this turn. An escort stays with its charge."""
    if not (survey.tinder or survey.fires_to_fight) or unit.stance not in ("advance", "skirmish"):
        return None
    escorts = unit.id in survey.duties and survey.duties[unit.id] not in survey.fires_to_fight
    return None if escorts or unit.hidden else fire_stand(survey, unit, ends, to_beat)


def _temper(survey: Survey, unit: Unit) -> tuple[float, bool]:
    """How much it minds the enemy's first blow, and whether it would step back from it."""
    if survey.stalled:
        return BOLD, False
    if unit.stance == "skirmish" or unit.id in survey.precious:
        return WARY, True
    if unit.stance != "advance" or unit.id in survey.duties or survey.is_garrison(unit) or survey.dominant:
        return BOLD, False
    # Horse would outrun the line, so it keeps some care even when the foot go in.
    swift = _is_swift(survey, unit)
    if survey.hurried or survey.fray or unit.mo >= MIGHTY:
        return CAREFUL if swift else BOLD, False
    return WARY, swift


def _is_docked(survey: Survey, unit: Unit) -> bool:
    steps = survey.terrain.steps(unit.cell).values()
    ids = (id_ for step in steps for crossing in step.works for id_ in crossing.sections)
    return any(survey.walls and survey.walls.is_hostile(id_) for id_ in ids)
