"""Siege craft: ladders, oil, mines and barricades. The target of each is a wall section."""

from typing import Self

from warboard.model.events.base import Check, Event, Headline, Listener, Remark
from warboard.model.events.combat import Attacked
from warboard.model.events.heroes import Harmed
from warboard.model.events.script import Collapsed
from warboard.model.map import DIGGING_TURNS
from warboard.model.wording import Told, capitalised, counted


def is_breach(event: Event) -> bool:
    """Whether a section fell by it: to a blow, a mine, a deed or the story."""
    return (
        event.result == "breached" if isinstance(event, (Attacked, Harmed)) else isinstance(event, Collapsed)
    )


class LaddersRaised(Remark):
    TYPE = "ladders-raised"

    def sentence(self) -> str:
        return f"{self.actor_name}: ladders raised against {self.target_name}"

    def headline(self) -> Headline:
        return Headline("ladders", "Ladders!", f"against {self.target_name}")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_target_seen(knows)


class LaddersPushed(Check):
    """A try at throwing ladders down. A deed makes it with no roll of its own."""

    TYPE = "ladders-pushed"
    thrown: bool = False

    @property
    def uneventful(self) -> bool:
        return not self.thrown

    def words(self) -> Told:
        ladders = f"the ladders on {self.target_name}"
        title = f"{self.actor_name}: {ladders}" if self.actor_name else capitalised(ladders)
        return Told(title, self.roll_in_words(), "Thrown down" if self.thrown else "They hold")

    def headline(self) -> Headline | None:
        return (
            Headline("ladders", "Ladders thrown down", f"from {self.target_name}", 1) if self.thrown else None
        )

    def redacted(self, knows: Listener) -> Self | None:
        return self.without_secret_bonus(knows).if_target_seen(knows)


class OilPoured(Event):
    """The blows follow as events of their own."""

    TYPE = "oil"
    left: int = 0

    def words(self) -> Told:
        left = f"{counted(self.left, 'cauldron')} left" if self.left else "The last cauldron"
        return Told(f"{self.actor_name}: burning oil from {self.target_name}", result=left)

    def headline(self) -> Headline:
        return Headline("oil", "Burning oil!", f"from {self.target_name}")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_target_seen(knows)


class Barricaded(Remark):
    TYPE = "barricade"

    def sentence(self) -> str:
        return f"{self.actor_name}: a barricade across the breach in {self.target_name}"

    def headline(self) -> Headline:
        return Headline("barricade", "The breach is barricaded", f"in {self.target_name}", 1)

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_target_seen(knows)


class _MineNews(Remark):
    heard: bool = False

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_target_seen(knows) if self.heard else self.if_orders_known(knows)


class Dug(_MineNews):
    TYPE = "digs"
    turns: int = 1  # so far

    def sentence(self) -> str:
        return f"{self.actor_name}: digging under {self.target_name}, turn {self.turns} of {DIGGING_TURNS}"


class MineStopped(_MineNews):
    TYPE = "mine-stopped"

    def sentence(self) -> str:
        return f"{self.actor_name}: the mine under {self.target_name} is abandoned"

    def headline(self) -> Headline:
        return Headline("mine", "The digging stops", f"under {self.target_name}")


class MineHeard(Remark):
    TYPE = "mine-heard"
    turns: int = 1  # of digging still to do

    def sentence(self) -> str:
        return f"Digging is heard under {self.target_name}: it falls in {counted(self.turns, 'turn')}"

    def headline(self) -> Headline:
        return Headline("mine", "Sappers!", f"digging is heard under {self.target_name}")

    def redacted(self, knows: Listener) -> Self:
        return self


class MineFell(Harmed):
    TYPE = "mine-falls"

    def words(self) -> Told:
        return Told(f"{self.actor_name}: the mine under {self.target_name} is fired", result="Breached")

    def headline(self) -> Headline:
        return Headline("breach", "Undermined!", f"{capitalised(self.target_name)} comes down", 3)
