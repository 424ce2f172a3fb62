"""What triggers and other outcomes do, and how objectives turn out."""

from typing import Self

from warboard.model.events.base import Event, Listener
from warboard.model.wording import Told, capitalised, count_steps, counted


class TriggerFired(Event):
    """Only the GM hears of it. The table hears of what it does."""

    TYPE = "trigger"
    name: str
    by_hand: bool = False

    def words(self) -> Told:
        return Told(f"Trigger: {self.name}", result="On the GM’s cue" if self.by_hand else "")

    def redacted(self, knows: Listener) -> None:
        return None


class PhaseBegan(Event):
    """Only the GM hears of it."""

    TYPE = "phase"
    name: str

    def words(self) -> Told:
        return Told(f"Phase begins: {self.name}")

    def redacted(self, knows: Listener) -> None:
        return None


class Said(Event):
    TYPE = "said"
    text: str

    def words(self) -> Told:
        return Told(f"“{self.text}”")

    def redacted(self, knows: Listener) -> Self:
        return self


class Collapsed(Event):
    """The target, a wall section, is breached with no blow struck."""

    TYPE = "collapses"

    def words(self) -> Told:
        return Told(capitalised(self.target_name), result="Breached")

    def redacted(self, knows: Listener) -> Self:
        return self


class Scored(Event):
    """The side's name is in `actor_name`."""

    TYPE = "scores"
    points: int

    def words(self) -> Told:
        change = "gained" if self.points >= 0 else "lost"
        return Told(f"{self.actor_name}: {counted(abs(self.points), 'point')} {change}")

    def redacted(self, knows: Listener) -> Self:
        return self


class Touched(Event):
    """Something called `what` is done to the target, by the actor if there is one."""

    what: str = ""

    def told(self, result: str) -> Told:
        deed = f"{self.what} on {self.target_name}"
        return Told(f"{self.actor_name}: {deed}" if self.actor_name else deed, result=result)

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_target_seen(knows)


class Healed(Touched):
    TYPE = "heals"
    steps: int = 0

    def words(self) -> Told:
        return self.told(f"{count_steps(self.steps)} back")


class Rallied(Touched):
    TYPE = "rallies"

    def words(self) -> Told:
        return self.told("Rallied")


class Spurred(Touched):
    TYPE = "acts-again"

    def words(self) -> Told:
        return self.told("Another action")


class Pushed(Touched):
    TYPE = "pushes"

    def words(self) -> Told:
        return self.told("Pushed back")


class ChangedSides(Event):
    TYPE = "changes-sides"
    side_name: str

    def words(self) -> Told:
        return Told(f"{self.actor_name}: over to {self.side_name}")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class Escaped(Event):
    TYPE = "escapes"

    def words(self) -> Told:
        return Told(self.actor_name, result="Safe")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class ObjectiveSettled(Event):
    """An objective is met, or has failed, for good. The side's name is in `actor_name`."""

    TYPE = "objective"
    objective: str
    name: str
    met: bool
    points: int = 0

    def words(self) -> Told:
        won = f"Achieved: {counted(self.points, 'point')}" if self.points else "Achieved"
        return Told(f"{self.actor_name}: {self.name}", result=won if self.met else "Failed")

    def redacted(self, knows: Listener) -> Self | None:
        objective = knows.battle.objectives.get(self.objective)
        return self if objective and knows.objective(objective) else None
