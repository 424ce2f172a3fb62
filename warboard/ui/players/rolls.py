"""Which of a command's rolls are called out on the wall. Many of one kind are called as one."""

from collections import Counter
from collections.abc import Sequence

from warboard.model import Battle, Event
from warboard.model.events.combat import Attacked
from warboard.model.events.morale import MoraleChecked
from warboard.model.events.spells import EffectBegan
from warboard.model.events.turn import InitiativeRolled
from warboard.model.wording import count_steps
from warboard.render.battle.results import result_of
from warboard.render.ink import GOLD, RED
from warboard.ui.players.stage import AnnouncedRoll

_MOST_APART = 3


def rolls_of(battle: Battle, events: Sequence[Event]) -> list[AnnouncedRoll]:
    """For redacted events. What changed nothing comes first, so that the wall rests on what mattered."""
    called = [event for event in events if event.face or isinstance(event, Attacked | EffectBegan)]
    rolls = []
    for kind in dict.fromkeys(map(type, called)):
        alike = sorted((event for event in called if type(event) is kind), key=lambda e: not e.uneventful)
        if len(alike) > _MOST_APART and kind in (Attacked, MoraleChecked):
            rolls.append(_together(battle, alike))
        else:
            shown = alike if kind is InitiativeRolled else alike[-_MOST_APART:]
            rolls += [_alone(battle, event) for event in shown]
    return rolls


def _colour(battle: Battle, side: str) -> str:
    return battle.sides[side].colour if side in battle.sides else GOLD


def _alone(battle: Battle, event: Event) -> AnnouncedRoll:
    result = result_of(event)
    return AnnouncedRoll(
        *event.words(), event.face, _colour(battle, event.side), result.colour if result else ""
    )


def _together(battle: Battle, events: list[Event]) -> AnnouncedRoll:
    first, count = events[0], len(events)
    colour = _colour(battle, first.side if all(event.side == first.side for event in events) else "")
    if not isinstance(first, Attacked):
        results = Counter[str](event.result for event in events if isinstance(event, MoraleChecked))
        broke = ", ".join(
            f"{results[result]} {words}"
            for result, words in (("falls back", "fell back"), ("routs", "routed"))
            if results[result]
        )
        return AnnouncedRoll(f"{count} morale checks", f"{results['holds']} held", broke, 0, colour, RED)
    blows = [event for event in events if isinstance(event, Attacked)]
    one = all((blow.actor, blow.what) == (first.actor, first.what) for blow in blows)
    title = ": ".join(filter(None, (first.actor_name, first.what))) if one else f"{count} attacks"
    hits, steps = sum(not blow.uneventful for blow in blows), sum(blow.steps for blow in blows)
    result = f"{count_steps(steps)} lost" if steps else "No losses"
    return AnnouncedRoll(title, f"{hits} of {count} hit", result, 0, colour, RED if steps else "")
