"""Blows, and the gates that they fall on."""

from typing import Literal, Self

from warboard.model.events.base import Check, Listener, Remark
from warboard.model.wording import Told, capitalised, count_steps

TIERS = ("Light hit", "Solid strike", "Devastating blow")
_PLAIN_ATTACKS = {"melee": "melee on", "ranged": "shot at", "magic": "smite on"}

AttackResult = Literal["", "destroyed", "down", "breached", "slowed"]


class Attacked(Check):
    TYPE = "attack"
    what: str = ""  # melee, ranged, magic, or the name of a spell or stunt
    damage: str = ""
    steps: int = 0  # lost by the target
    result: AttackResult = ""
    finishing: bool = False  # it took the last Step; older histories do not say, and keep their words
    notes: tuple[str, ...] = ()  # what changed the loss: immunity, Evasion, a parapet, a medic

    @property
    def uneventful(self) -> bool:
        if "immune" in self.notes:
            return False
        if self.against:
            return self.face + self.bonus < self.against
        return not (self.steps or self.notes or self.result)

    def words(self) -> Told:
        blow = f"{_PLAIN_ATTACKS.get(self.what, f'{self.what} on')} {self.target_name}"
        title = f"{self.actor_name}: {blow}" if self.actor_name else blow
        return Told(title, self.roll_in_words(), self._outcome())

    def redacted(self, knows: Listener) -> Self | None:
        told = self.without_secret_bonus(knows).without_secret_defense(knows)
        return told.if_target_seen(knows)

    def _outcome(self) -> str:
        if "immune" in self.notes:
            return f"Immune to {self.damage}"
        if self.uneventful:
            return "Miss"
        if self.result == "slowed":
            return "Slowed to half movement"
        # The tier would give the margin away, and with it the target's Defense.
        tier = TIERS[min((self.face + self.bonus - self.against) // 5, 2)] if self.against else "Hit"
        if self.finishing and tier != TIERS[-1]:
            tier = "Finishing blow"
        notes = f" ({'; '.join(self.notes)})" if self.notes else ""
        ending = f", {self.result}" if self.result else ""
        return f"{tier}: {count_steps(self.steps) if self.steps else 'no loss'}{notes}{ending}"


class GateSet(Remark):
    TYPE = "gate"
    open: bool

    def sentence(self) -> str:
        return f"{capitalised(self.target_name)} is {'opened' if self.open else 'shut'}"

    def redacted(self, knows: Listener) -> Self:
        return self
