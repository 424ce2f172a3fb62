"""Initiative, and the passing of turns. A side's name is in `actor_name`."""

from typing import Self

from warboard.model.events.base import Event, Listener
from warboard.model.wording import Told


class InitiativeRolled(Event):
    TYPE = "initiative"

    def words(self) -> Told:
        return Told(f"{self.actor_name}: initiative {self.face}{' (typed)' if self.typed else ''}")

    def redacted(self, knows: Listener) -> Self:
        return self


class TurnBegan(Event):
    TYPE = "turn"
    turn: int

    @property
    def steps(self) -> int:
        """The turn's number, under the name by which programs read it."""
        return self.turn

    def words(self) -> Told:
        return Told(f"Turn {self.turn}")

    def redacted(self, knows: Listener) -> Self:
        return self


class SideBegan(Event):
    TYPE = "acts"

    def words(self) -> Told:
        return Told(f"{self.actor_name} to act")

    def redacted(self, knows: Listener) -> Self:
        return self
