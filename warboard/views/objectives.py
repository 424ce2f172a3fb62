"""Objectives, the score and the ending in words, as an audience may know them."""

import re
from typing import Literal, NamedTuple

from warboard.model import Battle, Objective, Unit
from warboard.model.wording import capitalised, counted, mid_sentence
from warboard.rules.status import find_target, name_of
from warboard.rules.turn.objectives import Progress, holds, objective_name, progress, subjects
from warboard.views.audience import Knowledge

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
# Each holds up to so many per cent.
_SHARES = (
    *((0, "none"), (7, "a little"), (15, "a tenth"), (22, "a fifth"), (28, "a quarter"), (41, "a third")),
    *((58, "half"), (70, "two thirds"), (82, "three quarters"), (99, "nearly all"), (100, "all")),
)


class GoalView(NamedTuple):
    """One line of a side's goals."""

    id: str
    side: str
    name: str
    progress: str  # “1 of 3 safe (2 needed)”
    share: float  # of a bar that is full when it is met
    state: Literal["open", "on-course", "met", "failed"]  # on course: it would count if the battle ended now
    score: int  # 0 is sudden death
    secret: bool


def goal_views(knows: Knowledge) -> tuple[GoalView, ...]:
    battle = knows.battle
    return tuple(
        GoalView(
            id=objective.id,
            side=objective.side,
            name=objective_name(battle, objective),
            progress=_progress_in_words(knows, objective, now),
            share=min(1, now.have / now.need) if now.need else 1,
            state=("met" if now.met else "failed") if now.final else "on-course" if now.met else "open",
            score=objective.score,
            secret=objective.secret,
        )
        for objective in filter(knows.objective, battle.objectives.values())
        for now in (progress(battle, objective),)
    )


def known_scores(knows: Knowledge) -> dict[str, int]:
    """Each side's points as things stand, from the objectives that are known; empty if none score."""
    points = {side.id: side.score for side in knows.battle.sides.values()}
    goals = [goal for goal in goal_views(knows) if goal.score and goal.side in points]
    for goal in goals:
        points[goal.side] += goal.score if goal.state in ("met", "on-course") else 0
    return points if goals or any(points.values()) else {}


def _progress_in_words(knows: Knowledge, objective: Objective, now: Progress) -> str:
    needed = f" ({now.need} needed)" if now.need != now.of else ""
    match objective.kind:
        case "hold" if now.of == 1:
            # Ground is counted only as a turn ends. Fog may hide who stands on it.
            occupied = not (now.met or now.final or knows.foggy) and holds(knows.battle, objective)
            return "held" if now.met else "occupied" if occupied else "not held"
        case "hold":
            return f"held {now.have} of {counted(now.of, 'turn')}"
        case "save":
            return f"{now.have}% standing ({now.need}% needed)"
        case "burn":
            return f"{now.have}% burnt ({now.need}% needed)"
        case "escape":
            return f"{now.have} of {now.of} safe{needed}"
        case _ if now.of == 1:
            return "fallen" if now.met == (objective.kind == "destroy") else "standing"
        case _:
            return f"{now.have} of {now.of} {'fallen' if objective.kind == 'destroy' else 'standing'}{needed}"


def ending_in_words(knows: Knowledge) -> str:
    """“A costly victory for the Crown: two of three families saved, a third of the town burnt”.

    It is empty until the battle is over.
    """
    battle, header = knows.battle, knows.battle.header
    if not header.over:
        return ""
    names = " and ".join(battle.sides[side].name for side in header.winners if side in battle.sides)
    grade = {"": "victory", "rout": "a rout"}.get(header.margin, f"a {header.margin} victory")
    headline = f"{grade}{' by' if header.margin == 'rout' else ' for'} {names}" if names else "a draw"
    known = list(filter(knows.objective, battle.objectives.values()))
    ours = [objective for objective in known if battle.sides[objective.side].players]
    # Where the players had goals of their own, what the enemy failed to do is no part of the story.
    theirs = [o for o in known if o not in ours and (not ours or progress(battle, o).met)]
    # Two sides often have one thing at stake from opposite ends, and it is said once.
    told: dict[tuple[object, ...], str] = {}
    for objective in (*ours, *theirs):
        about = "fire" if objective.kind in ("save", "burn") else frozenset(subjects(battle, objective))
        told.setdefault(
            (about, objective.area or objective.points if not about or about == "fire" else ""),
            _outcome(battle, objective),
        )
    return capitalised(f"{headline}: {', '.join(told.values())}" if told else headline)


def _outcome(battle: Battle, objective: Objective) -> str:
    now, area = progress(battle, objective), battle.areas.get(objective.area)
    if objective.kind in ("save", "burn"):
        burnt = now.have if objective.kind == "burn" else 100 - now.have
        share = next(words for most, words in _SHARES if burnt <= most)
        return f"{share} of {mid_sentence(area.name) if area else 'the town'} burnt"
    if objective.kind == "hold":
        place, side = mid_sentence(area.name) if area else "the ground", battle.sides[objective.side]
        by = "" if side.players else f" by {mid_sentence(side.name)}"
        return f"{place} {'held' if now.met else 'not held'}{by}"
    names = [name_of(battle, find_target(battle, id_)) for id_ in subjects(battle, objective)]
    good, bad = ("brought down", "still standing") if objective.kind == "destroy" else ("saved", "lost")
    if len(names) == 1:
        return f"{mid_sentence(names[0])} {good if now.have else bad}"
    have, of = map(number_in_words, (now.have, now.of))
    every = "both" if now.of == 2 else f"all {of}"
    noun = _kind([battle.units.get(id_) for id_ in subjects(battle, objective)]) or _noun(names)
    return f"{every if now.have == now.of else f'{have} of {of}'} {noun} {good}"


def number_in_words(number: int) -> str:
    """Up to ten; more are figures."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def _kind(units: list[Unit | None]) -> str:
    """“heroes” for the party, and “families” for the members of a group of that name."""
    if units and all(unit and unit.is_hero for unit in units):
        return "heroes"
    groups = {unit.group if unit else "" for unit in units}
    group = groups.pop() if len(groups) == 1 else ""
    return group.lower() if group.isalpha() and group.endswith("s") else ""


def _noun(names: list[str]) -> str:
    """“families”, for “Miller family” and “Smith family” as for “Family 1” and “Family 2”."""
    last = {re.sub(r"[\s\d]+$", "", name).rpartition(" ")[2].lower() for name in names}
    if len(last) != 1 or not (word := last.pop()):
        return "groups"
    if word.endswith(("s", "folk", "men", "ren")):
        return f"groups of {word}"
    return re.sub(r"(?<![aeiou])y$", "ie", word) + "s"
