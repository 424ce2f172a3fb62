"""Units that move, arrive or are found."""

from dataclasses import replace
from typing import Self

from warboard.geometry.cells import square_name
from warboard.model.events.base import Event, Listener, Remark, unseen
from warboard.model.wording import Told


class Moved(Event):
    """The actor went along `cells`, and joined the target if there is one."""

    TYPE = "move"
    falling_back: bool = False

    @property
    def what(self) -> str:
        return "falls back" if self.falling_back else ""

    def words(self) -> Told:
        start, end = square_name(self.cells[0]), square_name(self.cells[-1])
        way = f"{start} to {end}" if start != end else f"within {end}"
        joining = f", joining {self.target_name}" if self.target_name else ""
        return Told(f"{self.actor_name}: {'falling back, ' if self.falling_back else ''}{way}{joining}")

    def redacted(self, knows: Listener) -> Self | None:
        actor = knows.battle.units.get(self.actor)
        seen = tuple(cell for cell in self.cells if knows.place(self.side, cell))
        if len(seen) < 2 or (actor and not knows.exists(actor)):
            return None
        told = replace(self, cells=seen)
        return replace(told, target="", target_name="") if unseen(knows, self.target) else told


class Revealed(Event):
    TYPE = "reveal"

    def words(self) -> Told:
        return Told(f"{self.actor_name} revealed at {square_name(self.cells[0])}")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class Arrived(Event):
    TYPE = "arrive"

    def words(self) -> Told:
        return Told(f"{self.actor_name}: onto the field at {square_name(self.cells[0])}")

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class LeftContact(Remark):
    TYPE = "leaves-contact"

    def sentence(self) -> str:
        return f"{self.actor_name}: leaving contact costs the action"

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_orders_known(knows)


class RouteEnded(Remark):
    """A standing order is over."""

    TYPE = "route-ends"
    met_enemy: bool = False

    def sentence(self) -> str:
        return f"{self.actor_name}: {'met the enemy' if self.met_enemy else 'in position'}"

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_orders_known(knows)
