"""Who is ahead, and what the players had best do about it."""

from collections.abc import Mapping, Sequence

from warboard.model.wording import capitalised, counted, some_of
from warboard.views.audience import Knowledge
from warboard.views.objectives import GoalView
from warboard.views.party import HeroView
from warboard.views.values import SideView

_CLEAR_LEAD = 0.1  # of a side's Steps


def who_leads(knows: Knowledge, sides: Sequence[SideView], scores: Mapping[str, int]) -> tuple[str, str]:
    """“Crown ahead, 5 to 2”, and that side's id: by points or, with none, by the share of Steps left."""
    battle, header = knows.battle, knows.battle.header
    if header.over:
        names = [battle.sides[side].name for side in header.winners if side in battle.sides]
        return (f"Won by {some_of(names)}", header.winners[0]) if names else ("A draw", "")
    if not header.turn:
        return "", ""
    standing: Mapping[str, float] = scores or {
        side.id: side.left / side.total for side in sides if side.total
    }
    if scores:  # allies add theirs
        standing = {a: sum(p for b, p in scores.items() if b not in battle.foes[a]) for a in scores}
    first = max(standing, key=standing.__getitem__, default="")
    rivals = [value for side, value in standing.items() if first and side in battle.foes[first]]
    if not rivals:
        return "", ""
    top, second, name = standing[first], max(rivals), battle.sides[first].name
    if scores:
        return (f"{name} ahead, {top} to {second}", first) if top > second else (f"Level at {top} each", "")
    return (f"{name} ahead on losses", first) if top - second >= _CLEAR_LEAD else ("Evenly matched", "")


def what_next(knows: Knowledge, party: Sequence[HeroView], goals: Sequence[GoalView]) -> tuple[str, str]:
    """The most pressing thing for the players to do, and a word on it."""
    header = knows.battle.header
    if header.over or not header.turn:
        return "", ""
    if dying := [hero.name for hero in party if hero.saves]:
        return f"Save {some_of(dying)}!", "Get beside them to steady, heal or carry them"
    if shaken := [hero.name for hero in party if knows.battle.units[hero.id].wavering]:
        return f"{some_of(shaken)}: stand or fall back?", "Standing costs 2 Offense for a turn"
    left = header.turn_limit - header.turn + 1
    clock = f"{counted(left, 'turn')} left" if header.turn_limit and left > 0 else ""
    own = [goal for goal in goals if knows.orders(goal.side) and goal.state in ("open", "on-course")]
    # What is still to be won comes before what must only be kept, and sudden death before points.
    own.sort(key=lambda goal: (goal.state != "open", goal.score > 0, -goal.score))
    if own:
        return own[0].name, " · ".join(filter(None, (capitalised(own[0].progress), clock)))
    if theirs := [goal for goal in goals if not knows.orders(goal.side) and goal.state == "open"]:
        return (f"Stop them: {theirs[0].name}", clock) if party else ("", "")
    return ("Drive the enemy off", clock) if party else ("", "")
