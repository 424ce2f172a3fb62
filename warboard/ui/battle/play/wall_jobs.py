"""Siege craft in the window: what a click on a wall would do, and the jobs on a unit's card."""

import math
from typing import NamedTuple

from warboard.geometry.cells import Cell, centre
from warboard.model import Battle, Section, Unit
from warboard.model.map import DIGGING_TURNS
from warboard.model.wording import counted, signed
from warboard.rules.combat import firefighting, siegecraft
from warboard.rules.combat.siegecraft import JOB_NAMES, WallJob
from warboard.rules.commands.field import SetFire
from warboard.rules.commands.siege import WorkOnWall
from warboard.rules.commands.unit import Move
from warboard.rules.odds import strike_odds
from warboard.rules.play import Command
from warboard.rules.position.contact import is_engaged
from warboard.rules.position.reach import Reach
from warboard.rules.status import can_act, name_of, steps_left
from warboard.timeline import Batch
from warboard.ui.battle.play import odds_card
from warboard.ui.battle.play.intent import Intent, may_read
from warboard.ui.battle.play.odds_card import OddsRow, percent, remark
from warboard.views.audience import Knowledge


class WallOffer(NamedTuple):
    """A job for a button: its few words, the rest of them, and the command."""

    text: str
    does: str
    command: Command


def jobs_at(battle: Battle, unit: Unit, section: Section) -> list[WallJob]:
    """Those that the section calls for from this unit, wherever it stands, the most pressing first."""
    if not (battle.dials.siege_craft and can_act(battle, unit)):
        return []
    return [job for job in JOB_NAMES if siegecraft.calls_for(battle, unit, section, job)]


def wall_intent(knows: Knowledge, unit: Unit, section: Section, moves: Reach) -> Intent | None:
    """What a click on a section would have the unit do, moving first if it must; None if it has no job."""
    battle = knows.battle
    jobs = jobs_at(battle, unit, section) if knows.ratings(unit.side) else []
    ends = [] if is_engaged(battle, unit) else sorted(moves.ends, key=moves.ends.__getitem__)
    for job in jobs:
        for cell in (unit.cell, *(cell for cell in ends if not _is_taken(knows, cell))):
            if not siegecraft.why_not_work(battle, unit, section, job, cell):
                return _intent(knows, unit, section, job, () if cell == unit.cell else moves.path(cell))
    if not jobs:
        return None
    reason = siegecraft.why_not_work(battle, unit, section, jobs[0])
    return Intent(reason, None, [odds_card.heading(JOB_NAMES[jobs[0]]), remark(reason)])


def _is_taken(knows: Knowledge, cell: Cell) -> bool:
    return any(map(knows.unit, knows.battle.at.get(cell, ())))


def _intent(knows: Knowledge, unit: Unit, section: Section, job: WallJob, path: tuple[Cell, ...]) -> Intent:
    verb, name = JOB_NAMES[job], name_of(knows.battle, section)
    title = f"Move, then {verb.lower()}: {name}" if path else f"{verb}: {name}"
    command: Command = WorkOnWall(unit.id, section.id, job)
    if path:
        command = Batch(f"{unit.name}: {verb.lower()}", (Move(unit.id, centre(path[-1])), command))
    card = [odds_card.heading(title), *_rows(knows, unit, section, job)]
    return Intent(f"Click to {verb.lower()}", command, card, path)


def _rows(knows: Knowledge, unit: Unit, section: Section, job: WallJob) -> list[OddsRow]:
    battle = knows.battle
    if job == "throw":
        check = siegecraft.throwing_check(battle, unit, section)
        held = ", as they are held" * (check.against == siegecraft.TO_THROW_HELD)
        return [
            remark(f"d20 {signed(check.bonus)} against {check.against}{held}"),
            OddsRow("They fall", percent(check.chance), share=check.chance),
            *([remark("With 5 to spare, the climbers lose a Step")] if held else []),
        ]
    if job == "oil":
        under = list(filter(knows.unit, siegecraft.units_at_foot(battle, section)))
        rolls = [(each.name, strike_odds(battle, siegecraft.oil_strike(unit, each))) for each in under]
        friends = any(each.side not in battle.foes[unit.side] for each in under)
        return [
            remark(f"On {', '.join(each.name for each in under)}", warn=friends),
            *(odds_card.describe_many(rolls) if rolls and may_read(knows, *under) else ()),
            remark(f"{counted(section.oil, 'cauldron')} left; an engine that is hurt catches fire"),
        ]
    return [remark(line) for line in _sure_result(battle, unit, section, job)]


def _sure_result(battle: Battle, unit: Unit, section: Section, job: WallJob) -> tuple[str, ...]:
    """What comes of a job that needs no roll."""
    if job == "raise":
        return "No roll. From next turn, any foot may climb,", "unless the defenders throw them down."
    if job == "dig":
        turns = DIGGING_TURNS - _dug(battle, unit, section) - 1
        falls = f"on turn {battle.header.turn + turns}, and the digging goes on by itself" if turns else "now"
        return (
            f"No roll. It falls {falls}.",
            f"Moving, or losing {siegecraft.MINE_STOPPED_BY} Steps, stops it.",
        )
    if job == "mend":
        return (f"No roll. Back to {steps_left(battle, section) + 1} of {section.steps} Steps.",)
    return "No roll. As a stockade: +4 Defense behind it,", "and it costs double to cross."


def _dug(battle: Battle, unit: Unit, section: Section) -> int:
    return unit.dug if siegecraft.mine_of(battle, unit) is section else 0


def wall_offers(knows: Knowledge, unit: Unit) -> list[WallOffer]:
    """Each job that it could do where it stands, at the section that needs it most, and engines to burn."""
    battle = knows.battle
    if not (battle.dials.siege_craft and battle.sections and can_act(battle, unit)):
        return []

    def need(job: WallJob, section: Section) -> tuple[bool, int, float]:
        gap = math.dist(centre(unit.cell), battle.terrain.middles[section.id])
        return section.id != unit.digs, steps_left(battle, section) if job == "mend" else 0, gap

    jobs: dict[WallJob, Section] = {}
    for job, section in sorted(siegecraft.jobs_for(battle, unit), key=lambda pair: need(*pair)):
        jobs.setdefault(job, section)
    offers = [_offer(knows, unit, section, job) for job, section in jobs.items()]
    for engine in firefighting.fuel_beside(battle, unit):
        if isinstance(engine, Unit) and knows.unit(engine):
            check = firefighting.setting_check(battle, unit, engine)
            does = f"d20 {signed(check.bonus)} against {check.against}. It then loses a Step a turn."
            offers.append(
                WallOffer(f"Burn {engine.name} · {check.chance:.0%}", does, SetFire(unit.id, engine.id))
            )
    return offers


def _offer(knows: Knowledge, unit: Unit, section: Section, job: WallJob) -> WallOffer:
    battle, figure = knows.battle, ""
    if job == "throw":
        figure = percent(siegecraft.throwing_check(battle, unit, section).chance)
    elif job == "oil":
        figure = f"{section.oil} left"
    elif job == "dig":
        figure = f"turn {_dug(battle, unit, section) + 1} of {DIGGING_TURNS}"
    elif job == "mend":
        figure = "+1 Step"
    card = _intent(knows, unit, section, job, ()).card
    does = "\n".join(f"{row.left} {row.right}".strip() for row in card)
    text = " · ".join(filter(None, (JOB_NAMES[job], figure)))
    return WallOffer(text, does, WorkOnWall(unit.id, section.id, job))
