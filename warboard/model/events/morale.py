"""Morale checks and routs."""

from typing import Literal, Self

from warboard.model.events.base import Check, Listener, Remark
from warboard.model.wording import Told

MoraleResult = Literal["holds", "falls back", "routs"]


class MoraleChecked(Check):
    TYPE = "morale"
    what: str = ""  # why it had to check
    result: MoraleResult | Literal["rolls again", "wavers"] = "holds"

    @property
    def uneventful(self) -> bool:
        return self.result == "holds"

    def words(self) -> Told:
        return Told(f"{self.actor_name}: morale, {self.what}", self.roll_in_words(), self.result.capitalize())

    def redacted(self, knows: Listener) -> Self | None:
        return self.without_secret_bonus(knows).if_seen(knows)


class SideRouted(Remark):
    TYPE = "side-routs"
    side_name: str

    def sentence(self) -> str:
        return f"{self.side_name} has lost 60% of its Steps, and routs"

    def redacted(self, knows: Listener) -> Self:
        return self
