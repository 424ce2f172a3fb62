"""Spells, from the casting to their end."""

from typing import Literal, Self

from warboard.geometry.cells import Points
from warboard.model.events.base import Check, Event, Listener, Modifier
from warboard.model.spells import GRANTS, AttackKind, Grant
from warboard.model.wording import Told, signed


class SpellCast(Event):
    """A spell, a breath or an improvised template. Its attacks follow as events of their own."""

    TYPE = "cast"
    what: str = ""  # its name
    shape: Points = ()  # its template
    damage: str = ""
    result: str = ""  # the spell's `effect`: blast, fear, barrier...

    def words(self) -> Told:
        return Told(f"{self.actor_name}: {self.what}" if self.actor_name else self.what)

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class EffectBegan(Event):
    TYPE = "effect"
    what: str = ""  # its name
    modifiers: tuple[Modifier, ...] = ()
    grants: tuple[Grant, ...] = ()
    only: AttackKind = ""
    slow: bool = False

    def words(self) -> Told:
        figures = [f"{signed(value)} {name}" for name, value, _ in self.modifiers]
        if figures and self.only:
            figures[-1] += f" in {self.only} attacks"
        does = ", ".join([*figures, *["half movement"] * self.slow, *(GRANTS[each] for each in self.grants)])
        return Told(f"{self.what} on {self.target_name}", result=does)

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_target_seen(knows)


class EffectEnded(Event):
    """The actor is its caster, if it had one."""

    TYPE = "ends"
    what: str = ""  # its name
    result: str = ""  # why, in a phrase that names nobody but the caster

    def words(self) -> Told:
        return Told(f"{self.what} ends: {self.result}")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class ConcentrationChecked(Check):
    TYPE = "concentration"
    result: Literal["holds", "fails"] = "holds"

    @property
    def uneventful(self) -> bool:
        return self.result == "holds"

    def words(self) -> Told:
        return Told(f"{self.actor_name}: concentration", self.roll_in_words(), self.result.capitalize())

    def redacted(self, knows: Listener) -> Self | None:
        return self.without_secret_bonus(knows).if_seen(knows)
