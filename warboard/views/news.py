"""Events as an audience may hear of them."""

from collections.abc import Iterable

from warboard.model import Event
from warboard.views.audience import Knowledge


def known_events(knows: Knowledge, events: Iterable[Event]) -> list[Event]:
    """Redact each event by its own type's rule. One that was secret when it happened stays so."""
    if knows.gm:
        return list(events)
    return [told for event in events if not _was_secret(knows, event) and (told := event.redacted(knows))]


def _was_secret(knows: Knowledge, event: Event) -> bool:
    if not event.hidden:
        return False
    target = knows.battle.units.get(event.target)
    return not (knows.secrets(event.side) and (target is None or knows.exists(target)))
