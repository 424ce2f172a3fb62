"""The rolls that a battle may ask somebody to make with a real die."""

from abc import abstractmethod
from dataclasses import replace
from typing import Self

from warboard.model.events.base import Listener, Record


class NeededRoll(Record):
    """A d20 that is wanted. A type has its own fields and a `question`."""

    bonus: int = 0
    against: int | None = None  # None if it has no figures, or the audience may not know them
    parties: tuple[str, ...] = ()  # the ids of the roller and the target; `Play.d20` fills them in

    @abstractmethod
    def question(self) -> str:
        """Say who rolls and what for, with no figures, naming no unit but the roller and the target."""

    def prompt(self) -> str:
        figures = "" if self.against is None else f", d20 {self.bonus:+} against {self.against}"
        return f"{self.question()}{figures}"

    def redacted(self, knows: Listener) -> Self | None:
        """Return as much of it as an audience may be asked, or None if it must be rolled in secret."""
        units = [unit for id_ in self.parties if (unit := knows.battle.units.get(id_))]
        if not all(map(knows.unit, units)):
            return None
        return (
            self if all(knows.ratings(unit.side) for unit in units) else replace(self, bonus=0, against=None)
        )


class InitiativeRoll(NeededRoll):
    side_name: str
    tied: bool = False

    def question(self) -> str:
        return f"{self.side_name}: initiative{', to break a tie' if self.tied else ''}"


class StrikeRoll(NeededRoll):
    attacker_name: str  # empty for a blow that is nobody's
    what: str
    target_name: str

    def question(self) -> str:
        blow = f"{self.what} on {self.target_name}"
        return f"{self.attacker_name}: {blow}" if self.attacker_name else blow


class CheckRoll(NeededRoll):
    """A unit's roll for itself, such as for morale or concentration."""

    unit_name: str
    what: str
    why: str = ""

    def question(self) -> str:
        return f"{self.unit_name}: {self.what}{f' ({self.why})' if self.why else ''}"
