"""What happened in a battle: one record type to a kind of event, and one module to a topic.

Saved events can be read back only if their module is imported here.
"""

import warboard.model.events.combat
import warboard.model.events.fates
import warboard.model.events.field
import warboard.model.events.heroes
import warboard.model.events.morale
import warboard.model.events.movement
import warboard.model.events.rulings
import warboard.model.events.script
import warboard.model.events.siege
import warboard.model.events.spells
import warboard.model.events.turn
import warboard.model.events.victory  # noqa: F401
from warboard.model.events.base import Check, Event, Listener, Modifier, Remark, Ruling

__all__ = ["Check", "Event", "Listener", "Modifier", "Remark", "Ruling"]
