"""What befalls a hero: going down, death saves, rescue and capture, shaken nerve, sneaking and duels."""

from typing import Literal, Self

from warboard.model.events.base import Check, Event, Headline, Listener
from warboard.model.wording import Told


class Plight(Event):
    """It is told to whoever can see those concerned."""

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class HeroFell(Plight):
    TYPE = "down"

    def headline(self) -> Headline:
        return Headline("hero-falls", f"{self.actor_name} is down!", weight=3)

    def words(self) -> Told:
        return Told(f"{self.actor_name} is down", result="Dying")


class DeathSaved(Check):
    TYPE = "death-save"
    passed: int = 0  # so far
    failed: int = 0
    result: Literal["dying", "steady", "dead", "up"] = "dying"

    def headline(self) -> Headline | None:
        if self.result == "dead":
            return Headline("hero-dies", f"{self.actor_name} is dead", "the last death save failed", 3)
        if self.result == "steady":
            return Headline(
                "hero-steady", f"{self.actor_name} will live", "three death saves passed", gain=True
            )
        passes = self.face >= self.against
        title = f"{self.actor_name} {'passes' if passes else 'fails'} a death save"
        tally = f"{self.passed} passed, {self.failed} failed"
        return Headline("death-save", title, tally, gain=passes) if self.result == "dying" else None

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

    def headline(self) -> Headline:
        return Headline("hero-rises", f"{self.actor_name} is back up!", weight=3, gain=True)

    def words(self) -> Told:
        return Told(f"{self.actor_name} is back in the fight")


class HeroTended(Plight):
    """The actor does something for the target, who is down."""

    TYPE = "tends"
    how: Literal["steadies", "carries", "puts down"]

    def headline(self) -> Headline | None:
        if self.how == "steadies":
            return Headline(
                "hero-steady", f"{self.target_name} will live", f"steadied by {self.actor_name}", gain=True
            )
        carried = Headline(
            "hero-carried", f"{self.target_name} is carried", f"by {self.actor_name}", 1, gain=True
        )
        return carried if self.how == "carries" else None

    def words(self) -> Told:
        result = {"steadies": "Out of danger", "carries": "Picked up", "puts down": "Put down"}[self.how]
        return Told(f"{self.actor_name}: help for {self.target_name}", result=result)


class HeroCaptured(Plight):
    TYPE = "captured"

    def headline(self) -> Headline:
        return Headline("hero-captured", f"{self.actor_name} is captured", "left among the enemy", 3)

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

    def headline(self) -> Headline:
        return Headline("duel", "A duel!", f"{self.actor_name} against {self.target_name}", 3)

    def words(self) -> Told:
        return Told(f"A duel: {self.actor_name} against {self.target_name}")


class DuelEnded(Plight):
    """The actor has beaten the target, unless it is undecided."""

    TYPE = "duel-ends"
    decided: bool = True

    def headline(self) -> Headline | None:
        beaten = Headline("duel", f"{self.actor_name} wins the duel", f"{self.target_name} is beaten", 3)
        return beaten if self.decided else None

    def words(self) -> Told:
        result = f"Won by {self.actor_name}" if self.decided else "Undecided"
        return Told(f"The duel of {self.actor_name} and {self.target_name}", result=result)
