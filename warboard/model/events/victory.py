"""How a battle ends."""

from dataclasses import replace
from typing import Literal, Self

from warboard.model.events.base import UNSEEN, Event, Listener, Remark, unseen
from warboard.model.wording import Told, capitalised

Reason = Literal[
    "unopposed", "fallen", "achieved", "held", "time", "stalemate", "called", "scripted", "failed", "points"
]

# `{}` is the event's `subject_name`.
REASONS: dict[Reason, str] = {
    "unopposed": "no enemy is left fighting",
    "fallen": "{} has fallen",
    "achieved": "“{}” is achieved",
    "held": "it holds its objective",
    "time": "time has run out",
    "stalemate": "neither side can get at the other",
    "called": "the GM ends the battle",
    "points": "the GM ends the battle on points",
    "failed": "an objective is lost",
    "scripted": "events have decided it",
}


class BattleEnded(Event):
    """`side` is the first of the winners; with none it is a draw."""

    TYPE = "victory"
    winner_names: tuple[str, ...] = ()
    reason: Reason
    subject: str = ""  # the unit or wall section that has fallen, or the objective achieved
    subject_name: str = ""
    scores: tuple[tuple[str, int], ...] = ()  # each side's name and points, if the battle has a score

    @property
    def what(self) -> str:
        """Who won."""
        return (
            f"Victory for {' and '.join(self.winner_names)}" if self.winner_names else "The battle is a draw"
        )

    @property
    def result(self) -> str:
        """Why."""
        return REASONS[self.reason].format(self.subject_name)

    def words(self) -> Told:
        points = ", ".join(f"{name} {score}" for name, score in self.scores)
        return Told(self.what, points, result=capitalised(self.result))

    def redacted(self, knows: Listener) -> Self:
        if self.reason == "achieved" and self.subject:
            objective = knows.battle.objectives.get(self.subject)
            if not (objective and knows.objective(objective)):
                return replace(self, subject="", subject_name="A secret objective")
        if self.reason != "fallen":
            return self
        # An old file has only the name.
        named = (unit.id for unit in knows.battle.units.values() if unit.name == self.subject_name)
        if any(unseen(knows, id_) for id_ in ((self.subject,) if self.subject else named)):
            return replace(self, subject="", subject_name=UNSEEN.lower())
        return self


class ChargeFell(Remark):
    """A side has lost the target that it had to protect, and the battle goes on."""

    TYPE = "charge-falls"
    side_name: str

    def sentence(self) -> str:
        return f"{self.side_name} can no longer win: {self.target_name} has fallen"

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)
