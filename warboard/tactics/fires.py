"""Setting fires and fighting them. Values are in Steps, as those of plain attacks are."""

from collections.abc import Mapping
from operator import itemgetter

from warboard.geometry.cells import AROUND, HERE_AND_AROUND, Cell, centre
from warboard.model import Section, Unit
from warboard.rules.combat import firefighting
from warboard.rules.combat.firefighting import Burnable
from warboard.rules.commands.field import FightFire, SetFire
from warboard.rules.play import Command
from warboard.rules.position.contact import step_blocker
from warboard.rules.position.flames import can_burn
from warboard.tactics.survey import Survey

HOUSES = 1.1  # for lighting or saving a cell of buildings that an objective counts
SPREAD = 0.1  # more, for each such cell next to it
TIMBER = 2  # for a gate or an engine
ODDS = 0.7  # of either check, near enough to choose where to stand


def burning_worth(survey: Survey, cell: Cell) -> float:
    """What the side gains if a cell catches fire: less than nothing, where it has ground to keep whole."""
    aims = survey.aims
    if aims.to_save and (kept := sum(cell + way in aims.to_save for way in AROUND) + (cell in aims.to_save)):
        return -(HOUSES if cell in aims.to_save else HOUSES / 3) - SPREAD * kept
    if cell in aims.to_spare:
        return -HOUSES if cell in aims.to_hold else -HOUSES / 3
    if cell not in aims.to_burn:
        return 0
    around = [cell + way for way in AROUND]
    worth = HOUSES + SPREAD * sum(other in survey.tinder for other in around)
    # Next to a fire it will very likely catch by itself.
    return worth if survey.battle.flames.isdisjoint(around) else worth / 2


def _dousing_worth(survey: Survey, fire: Burnable) -> float:
    if isinstance(fire, int):
        return -burning_worth(survey, fire)
    return -TIMBER if isinstance(fire, Section) and not survey.owns(fire) else TIMBER


def _lighting_worth(survey: Survey, fuel: Burnable) -> float:
    if isinstance(fuel, int):
        return 0 if fuel in survey.friend_cells and fuel in survey.battle.at else burning_worth(survey, fuel)
    if isinstance(fuel, Section):
        return 2 * TIMBER * (fuel.id == survey.breach_point and not fuel.gap)
    return TIMBER * survey.prize[fuel.id] * (fuel.steps - fuel.lost > 1)


def fire_work(survey: Survey, unit: Unit, to_beat: float) -> tuple[float, Command | None]:
    """Fighting or setting a fire from where it stands, if that is worth more than a figure."""
    battle, best = survey.battle, tuple[float, Command | None]((to_beat, None))
    if survey.is_alight:
        fires = [(_dousing_worth(survey, fire), fire) for fire in firefighting.fires_beside(battle, unit)]
        if fires:
            fires.sort(key=itemgetter(0), reverse=True)
            worth = fires[0][0] + sum(worth for worth, _ in fires[1:3]) / 2
            if (worth := worth * firefighting.fighting_check(battle, unit).chance) > best[0]:
                best = worth, FightFire(unit.id, _name(fires[0][1]))
    if survey.tinder or unit.cell in survey.by_timber:
        for fuel in firefighting.fuel_beside(battle, unit):
            if (worth := _lighting_worth(survey, fuel)) > best[0]:
                worth = worth * firefighting.setting_check(battle, unit, fuel).chance
                if (worth := worth + survey.lots[fuel if isinstance(fuel, int) else 0]) > best[0]:
                    best = worth, SetFire(unit.id, _name(fuel))
    return best


def _name(thing: Burnable) -> tuple[float, float] | str:
    return centre(thing) if isinstance(thing, int) else thing.id


def fire_stand(survey: Survey, unit: Unit, ends: Mapping[Cell, float], to_beat: float) -> Cell | None:
    """The best end from which to light or douse a cell, if that beats a figure. It claims that cell."""
    battle, best = survey.battle, (-1.0, 0, 0)
    near = {end + way for end in ends for way in HERE_AND_AROUND}
    for cell in sorted((near & survey.tinder | near & survey.fires_to_fight) - survey.claimed):
        worth = ODDS * abs(burning_worth(survey, cell))
        if worth <= to_beat or not (cell in battle.flames or can_burn(battle, cell)):
            continue
        for end in (cell + way for way in AROUND):
            if end in ends and end not in survey.claimed:
                score = 3 * worth + ends[end] - 0.25 * survey.danger.get(end, 0)
                if score > best[0] and not step_blocker(battle, unit, end, cell):
                    best = score, end, cell
    if best[0] < 0:
        return None
    survey.claimed.add(best[2])
    return best[1]
