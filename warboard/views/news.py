"""Events as an audience may hear of them."""

from collections.abc import Iterable

from warboard.model import Event
from warboard.views.audience import Knowledge

UNSEEN = "Something unseen"
_ROLLED_AGAINST_A_RATING = ("attack",)


def known_events(knows: Knowledge, events: Iterable[Event]) -> list[Event]:
    """A roll whose ratings are secret keeps its face, but has no `bonus`, `against` or `modifiers`."""
    if knows.gm:
        return list(events)
    return [told for event in events if (told := _known(knows, event))]


def _known(knows: Knowledge, event: Event) -> Event | None:
    units = knows.battle.units
    actor, target = units.get(event.actor), units.get(event.target)
    if event.hidden and not (knows.secrets(event.side) and (target is None or knows.exists(target))):
        return None
    if event.kind == "ruling" and not (actor or target):
        return None  # the GM's own words may name anything
    if target and not knows.unit(target):
        return None
    if event.kind == "move":
        seen = tuple(cell for cell in event.cells if knows.place(event.side, cell))
        if len(seen) < 2 or (actor and not knows.exists(actor)):
            return None
        return event._replace(cells=seen)
    if actor and not knows.unit(actor):
        if not (event.target and event.kind in ("attack", "effect")):
            return None
        event = event._replace(actor="", actor_name=UNSEEN, cells=event.cells[-1:])
    if event.face and event.kind != "initiative":
        rated = [event.side, *([target.side] if target and event.kind in _ROLLED_AGAINST_A_RATING else [])]
        if not all(knows.ratings(side) for side in rated if side):
            event = event._replace(bonus=0, against=0, modifiers=())
    return event
