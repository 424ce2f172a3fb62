"""What befalls a hero: going down, death saves, rescue and capture, shaken nerve, sneaking and duels."""

from typing import Literal, Self

from warboard.model.events.base import Check, Event, Listener
from warboard.model.wording import Told


class Plight(Event):
    """It is told to whoever can see those concerned."""

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class HeroFell(Plight):
    TYPE = "down"

    def words(self) -> Told:
        return Told(f"{self.actor_name} is down", result="Dying")


class DeathSaved(Check):
    TYPE = "death-save"
    passed: int = 0  # so far
    failed: int = 0
    result: Literal["dying", "steady", "dead", "up"] = "dying"

    def words(self) -> Told:
        result = {
            "dying": f"Still dying: {self.passed} passed, {self.failed} failed",
            "steady": "Out of danger",
            "dead": "Dead",
            "up": "A natural 20",
        }[self.result]
        return Told(f"{self.actor_name}: death save", self.roll_in_words(), result)

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class HeroRose(Plight):
    TYPE = "gets-up"

    def words(self) -> Told:
        return Told(f"{self.actor_name} is back in the fight")


class HeroTended(Plight):
    """The actor does something for the target, who is down."""

    TYPE = "tends"
    how: Literal["steadies", "carries", "puts down"]

    def words(self) -> Told:
        result = {"steadies": "Out of danger", "carries": "Picked up", "puts down": "Put down"}[self.how]
        return Told(f"{self.actor_name}: help for {self.target_name}", result=result)


class HeroCaptured(Plight):
    TYPE = "captured"

    def words(self) -> Told:
        return Told(f"{self.actor_name} is left among the enemy", result="Captured")


class StoodFirm(Plight):
    TYPE = "stands"

    def words(self) -> Told:
        return Told(f"{self.actor_name} stands firm")


class WentUnseen(Plight):
    TYPE = "sneaks"

    def words(self) -> Told:
        return Told(f"{self.actor_name}: unseen by the enemy")


class StealthChecked(Check):
    TYPE = "stealth"
    seen: bool = False

    @property
    def uneventful(self) -> bool:
        return not self.seen

    def words(self) -> Told:
        return Told(
            f"{self.actor_name}: stealth", self.roll_in_words(), "Seen" if self.seen else "Still unseen"
        )

    def redacted(self, knows: Listener) -> Self | None:
        return self.without_secret_bonus(knows).if_seen(knows)


class DuelBegan(Plight):
    TYPE = "duel"

    def words(self) -> Told:
        return Told(f"A duel: {self.actor_name} against {self.target_name}")


class DuelEnded(Plight):
    """The actor has beaten the target, unless it is undecided."""

    TYPE = "duel-ends"
    decided: bool = True

    def words(self) -> Told:
        result = f"Won by {self.actor_name}" if self.decided else "Undecided"
        return Told(f"The duel of {self.actor_name} and {self.target_name}", result=result)
