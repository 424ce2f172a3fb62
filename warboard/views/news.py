"""Events as an audience may hear of them."""

from collections.abc import Iterable

from warboard.model import Event
from warboard.rules import words
from warboard.views.audience import Knowledge

UNSEEN = "Something unseen"
_ANNOUNCED = ("The GM calls a lull", "The GM plays on")  # the rulings that are made to the whole table


def known_events(knows: Knowledge, events: Iterable[Event]) -> list[Event]:
    """A roll with a secret rating in it keeps its face, but its `against` is 0."""
    if knows.gm:
        return list(events)
    return [told for event in events if (told := _known(knows, event))]


def _known(knows: Knowledge, event: Event) -> Event | None:
    units = knows.battle.units
    actor, target = units.get(event.actor), units.get(event.target)
    if event.hidden and not (knows.secrets(event.side) and (target is None or knows.exists(target))):
        return None
    if event.kind == "ruling":
        # The GM's own words may name anything, and give any rating.
        told = target and knows.unit(target) and knows.ratings(target.side) and knows.steps(target.side)
        if event.target:
            return event if told or event.target in knows.battle.sections else None
        return event if event.what in _ANNOUNCED else None
    if event.kind == "note" and event.actor and not knows.orders(event.side):
        return None  # “in position” would say that it has a standing order, and where that ends
    if event.kind == "move":
        seen = tuple(cell for cell in event.cells if knows.place(event.side, cell))
        if len(seen) < 2 or (actor and not knows.exists(actor)):
            return None
        event = event._replace(cells=seen)
        return event._replace(target="", target_name="") if target and not knows.unit(target) else event
    if target and not knows.unit(target):
        return None
    if actor and not knows.unit(actor):
        if not (event.target and event.kind in ("attack", "effect")):
            return None
        event = event._replace(actor="", actor_name=UNSEEN, cells=event.cells[-1:])
    if event.against and event.side and not knows.ratings(event.side):
        return event._replace(bonus=0, against=0, modifiers=())
    on_a_unit = event.kind == "attack" and event.target not in knows.battle.sections
    if on_a_unit and not knows.ratings(target.side if target else ""):
        return event._replace(against=0, modifiers=tuple(m for m in event.modifiers if m[2] != "defense"))
    return event


def tell(event: Event) -> words.Told:
    """As `words.tell`, for an event that may have had its secret numbers taken out."""
    told = words.tell(event)
    if event.against or not told.roll:
        return told
    roll = told.roll.removesuffix(" against 0") if event.bonus else f"Rolled {event.face}"
    if event.kind != "attack" or event.result == "slowed":
        return told._replace(roll=roll)
    if not (event.steps or event.notes):
        return told._replace(roll=roll, result="Miss")
    return told._replace(roll=roll, result=f"Hit: {told.result.partition(': ')[2]}")
