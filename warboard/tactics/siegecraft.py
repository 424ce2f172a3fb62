"""Siege craft, before the rest of a side moves. Values are in Steps, as those of plain attacks are."""

from collections.abc import Callable, Iterator

from warboard.geometry.cells import Cell, cell_at, centre, distance
from warboard.model import Section, Unit
from warboard.rules.combat import siegecraft
from warboard.rules.combat.siegecraft import WallJob, calls_for, foot_of, places_for, top_of, why_not_work
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.unit import Move
from warboard.rules.odds import strike_odds
from warboard.rules.play import Command
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.flames import can_catch
from warboard.rules.position.passage import allowance, lacks
from warboard.rules.status import can_act
from warboard.tactics.blows import best_attack
from warboard.tactics.fields import NO_WAY, DistanceField
from warboard.tactics.moves import footings
from warboard.tactics.sallies import sallies
from warboard.tactics.survey import Survey

WORTH_A_CAULDRON = 0.9
ENGINE_LIT, LADDERS_DOWN, BARRICADE, STEP_MENDED = 2, 4, 1.6, 0.9
WALK = 0.25  # for each cell that a unit must leave its place by
CASTER = 1  # what a hero or a caster gives up by labouring, beyond its plain attack
# In cells of marching, for choosing a section.
MANNED, WATCHED, ALREADY_BATTERED, UNDER_THE_WALL = 2, 0.7, 5, 3
WORTH_SCALING = 4  # cells from a wall within which ladders go on, though there is a breach elsewhere
WATCH = 3  # cells from a section within which a defender watches it

MayMove = Callable[[Unit], bool]


def siege_orders(survey: Survey, units: list[Unit], may_move: MayMove) -> Iterator[Command]:
    """Commands for those with work at a wall. Carry each out before asking for the next."""
    if not (survey.walls and survey.battle.dials.siege_craft):
        return
    if survey.walls.ours:
        yield from _defend(survey, units, may_move)
        yield from sallies(survey, units, may_move)
    yield from _Assault(survey, may_move).orders(units)


def _defend(survey: Survey, units: list[Unit], may_move: MayMove) -> Iterator[Command]:
    battle = survey.battle
    assert survey.walls
    ours = [s for s in battle.sections.values() if s.work in survey.walls.ours]
    troubled = sorted((s for s in ours if s.lost or s.ladders or s.gate), key=lambda s: -s.lost)
    jobs: tuple[WallJob, ...] = ("oil", "throw", "barricade", "mend")
    for job in jobs:
        for section in troubled:
            while not battle.header.over and (found := _best_hand(survey, units, section, job, may_move)):
                unit, cell = found
                if cell != unit.cell:
                    yield Move(unit.id, centre(cell))
                    survey.friend_cells.add(unit.cell)
                if not can_act(battle, unit) or why_not_work(battle, unit, section, job):
                    break
                yield WorkOnWall(unit.id, section.id, job)


def _best_hand(
    survey: Survey, units: list[Unit], section: Section, job: WallJob, may_move: MayMove
) -> tuple[Unit, Cell] | None:
    """Who gains most by doing a job rather than striking, and from where. Those in place come first."""
    battle, top = survey.battle, top_of(survey.battle, section)
    if not (units and calls_for(battle, units[0], section, job)):
        return None
    middle, best, most = cell_at(survey.terrain.middles[section.id]), None, (False, 0.0)
    for unit in units:
        if distance(unit.cell, middle) > allowance(battle, unit) + 2 or not can_act(battle, unit):
            continue
        cells = [unit.cell] if unit.cell in top else []
        free = unit.stance != "follow" and not unit.is_hero and unit.id not in survey.precious
        if not cells and free and may_move(unit) and not is_engaged(battle, unit):
            cells = sorted(top.difference(battle.at)) and sorted(top.intersection(footings(survey, unit)))
        for cell in [cell for cell in cells if not why_not_work(battle, unit, section, job, cell)][:1]:
            instead = best_attack(survey, unit)[0] + CASTER * bool(unit.spells or unit.exploits)
            gain = _worth(survey, unit, section, job) - instead - WALK * distance(cell, unit.cell)
            if gain > 0 and (cell == unit.cell, gain) > most:
                best, most = (unit, cell), (cell == unit.cell, gain)
    return best


def _worth(survey: Survey, unit: Unit, section: Section, job: WallJob) -> float:
    battle = survey.battle
    if job == "throw":
        return LADDERS_DOWN * siegecraft.throwing_check(battle, unit, section).chance
    if job == "barricade":
        return BARRICADE
    if job == "mend":
        return STEP_MENDED * (1 + section.lost / section.steps)
    total = 0.0
    for target in siegecraft.units_at_foot(battle, section):
        if target.side not in survey.foes or not target.hidden:
            odds = strike_odds(battle, siegecraft.oil_strike(unit, target))
            steps = sum(lost * chance for lost, chance in enumerate(odds.steps))
            harm = steps + ENGINE_LIT * odds.hits * can_catch(battle, target)
            total += harm * (survey.prize[target.id] if target.side in survey.foes else -2)
    # A cauldron is kept for a better moment only while the gate will last.
    return 2 * total if total >= WORTH_A_CAULDRON or section.lost else 0


class _Assault:
    """Takes ladders and sappers to the sections that suit them, while there is no other way in."""

    def __init__(self, survey: Survey, may_move: MayMove) -> None:
        self.survey, self.battle, self._may_move = survey, survey.battle, may_move
        self._ways: dict[object, DistanceField] = {}

    def orders(self, units: list[Unit]) -> Iterator[Command]:
        battle = self.battle
        for unit in units:
            if not ("sapper" in unit.tags or "ladders" in unit.tags) or not can_act(battle, unit):
                continue
            if (mine := siegecraft.mine_of(battle, unit)) and not why_not_work(battle, unit, mine, "dig"):
                yield WorkOnWall(unit.id, mine.id, "dig")
                if mine.breached:
                    self.survey.note_breach()
            elif not (unit.joined or battle.flies(unit) or self.survey.is_garrison(unit)):
                yield from self._set_to_work(unit, "dig" if "sapper" in unit.tags else "raise")

    def _set_to_work(self, unit: Unit, job: WallJob) -> Iterator[Command]:
        battle, survey = self.battle, self.survey
        # A unit that was sent to a wall works there, whatever other ways in there are.
        sent = unit.stance in ("hold", "follow")
        ahead = (
            "" if sent else survey.wall_before(unit) or (self._wall_at_hand(unit) if job == "raise" else "")
        )
        if not (sent or ahead) or (job == "raise" and self._has_ladders_at_hand(unit)):
            return
        if ahead and unit.stance == "advance" and self._may_move(unit) and not is_engaged(battle, unit):
            way = self._way(unit, job, battle.sections[ahead].work)
            if way[unit.cell] >= NO_WAY:
                return
            ends = footings(survey, unit)
            cell = max(ends, key=lambda cell: ends[cell] - way[cell])
            if cell != unit.cell:
                yield Move(unit.id, centre(cell))
                if job == "dig" and any(True for _ in way.path(unit.cell)):
                    return  # a better place lies ahead
        elif unit.stance == "follow" and unit.route and unit.origin is not None:
            return  # still on the march
        sections = [s for s in self._open_to(unit, job) if not why_not_work(battle, unit, s, job)]
        if sections and can_act(battle, unit):
            section = min(sections, key=lambda s: distance(unit.cell, cell_at(survey.terrain.middles[s.id])))
            yield WorkOnWall(unit.id, section.id, job)
            self._ways.clear()

    def _wall_at_hand(self, unit: Unit) -> str:
        """The nearest section, if it is close by and the gap that others are making for is not."""
        survey, walls = self.survey, self.survey.walls
        if not walls or walls.shields(unit.cell) or not walls.besieging:
            return ""
        sections = [s for s in self.battle.sections.values() if s.work not in walls.ours]
        away = {s.id: distance(unit.cell, cell_at(survey.terrain.middles[s.id])) for s in sections}
        nearest = min(away, key=away.__getitem__, default="")
        gap = min((away[s.id] for s in sections if s.gap), default=NO_WAY)
        return nearest if nearest and away[nearest] <= min(WORTH_SCALING, gap - 2) else ""

    def _has_ladders_at_hand(self, unit: Unit) -> bool:
        battle = self.battle
        raised = (section for section in battle.sections.values() if section.ladders == "up")
        return any(unit.cell in foot_of(battle, section) for section in raised)

    def _open_to(self, unit: Unit, job: WallJob) -> list[Section]:
        """The enemy's sections at which nobody is doing this yet."""
        battle, walls = self.battle, self.survey.walls
        mined = {friend.digs for friend in self.survey.friends}
        return [
            section
            for section in battle.sections.values()
            if walls and walls.is_hostile(section.id) and section.id not in mined
            if calls_for(battle, unit, section, job)
        ]

    def _way(self, unit: Unit, job: WallJob, work: str) -> DistanceField:
        """To the places for a job: better where the wall is thinly manned, and the prize is near."""
        battle, survey = self.battle, self.survey
        if (key := (job, work, lacks(unit), unit.is_large)) not in self._ways:
            prize = min(survey.to_hold or survey.enemy_at, default=unit.cell)
            goals: dict[Cell, float] = {}
            for section in self._open_to(unit, job):
                if section.work == work:
                    middle = cell_at(survey.terrain.middles[section.id])
                    far = distance(middle, prize) / 3 + ALREADY_BATTERED * (section.id == survey.breach_point)
                    far += MANNED * len(top_of(battle, section).intersection(survey.enemy_at))
                    far += WATCHED * len(survey.near(middle, WATCH))
                    exposed = foot_of(battle, section) if job == "dig" else ()
                    for cell in places_for(battle, section, job):
                        if cell not in battle.at or cell == unit.cell:
                            here = far + UNDER_THE_WALL * (cell in exposed)
                            goals[cell] = min(here, goals.get(cell, here))
            self._ways[key] = DistanceField(
                battle, unit, dict(sorted(goals.items())), jams=survey.flames_for(unit)
            )
        return self._ways[key]
