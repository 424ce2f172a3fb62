"""Exploits and deeds, and the outcomes that are particular to them."""

from dataclasses import replace
from typing import Self

from warboard.geometry.cells import Points, square_name
from warboard.model.events.base import Check, Event, Listener
from warboard.model.wording import Told, count_steps

DEED_RESULTS = ("Fails", "Succeeds", "Succeeds well", "Succeeds brilliantly")  # by measures


class ExploitUsed(Event):
    """Its outcomes follow as events of their own."""

    TYPE = "exploit"
    what: str = ""  # its name
    shape: Points = ()  # the ground that it covers
    result: str = ""  # what a reaction did

    def words(self) -> Told:
        on = f" on {self.target_name}" if self.target and self.target != self.actor else ""
        return Told(f"{self.actor_name}: {self.what}{on}", result=self.result)

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class ExploitRolled(Check):
    """The attack roll on which an exploit's outcomes depend."""

    TYPE = "exploit-roll"
    what: str = ""
    hit: bool = False

    @property
    def uneventful(self) -> bool:
        return not self.hit

    def words(self) -> Told:
        title = f"{self.actor_name}: {self.what} on {self.target_name}"
        return Told(title, self.roll_in_words(), "It takes hold" if self.hit else "Resisted")

    def redacted(self, knows: Listener) -> Self | None:
        told = self.without_secret_bonus(knows).without_secret_defense(knows)
        return told.if_target_seen(knows)


class DeedTried(Event):
    TYPE = "deed"
    what: str = ""  # the preset's name, or the player's words
    skill: str = ""
    total: int = 0
    dc: int = 0
    measures: int = 0  # 0 is a failure
    shape: Points = ()

    def words(self) -> Told:
        check = f"{self.skill} {self.total} against DC {self.dc}".strip()
        return Told(f"{self.actor_name}: {self.what}", check, DEED_RESULTS[self.measures])

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class Harmed(Event):
    """Steps lost with no roll."""

    TYPE = "harmed"
    what: str = ""
    steps: int = 0
    result: str = ""  # as for an attack

    def words(self) -> Told:
        ending = f", {self.result}" if self.result else ""
        return Told(f"{self.what}: {self.target_name}", result=f"{count_steps(self.steps)} lost{ending}")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_target_seen(knows)


class Carried(Event):
    """The actor goes from the first of its `cells` to the last, and crosses nothing on the way."""

    TYPE = "carried"
    what: str = ""

    def words(self) -> Told:
        return Told(f"{self.actor_name}: to {square_name(self.cells[-1])} by {self.what}")

    def redacted(self, knows: Listener) -> Self | None:
        return replace(self, cells=self.cells[-1:]).if_seen(knows)


class Banished(Event):
    TYPE = "banished"
    until: int = 0  # the turn on which the target returns

    def words(self) -> Told:
        return Told(f"{self.target_name}: gone from the field until turn {self.until}")

    def redacted(self, knows: Listener) -> Self | None:
        """Its target is a reserve by now, but went in plain sight."""
        return self if knows.place(self.side, self.cells[0]) and not self.hidden else None
