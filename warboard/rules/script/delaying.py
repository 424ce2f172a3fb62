"""Putting a trigger off, by the GM's hand or as an outcome."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from warboard.model import Battle, Trigger
from warboard.model.wording import counted
from warboard.rules.play import Play
from warboard.rules.script.triggers import due_turn, is_waiting
from warboard.rules.script.vocabulary import Outcome, Scope, StepId
from warboard.timeline.limits import Between


def delay(play: Play, trigger: Trigger, turns: int = 1) -> None:
    """Count from when it was due or, if that is not known, from now."""
    battle = play.battle
    due = max(due_turn(battle, trigger) or 0, trigger.not_before, battle.header.turn, 1)
    play.set(trigger, "not_before", due + turns)


@dataclass(frozen=True, slots=True)
class Delay(Outcome):
    KEY: ClassVar[str] = "delay"
    LABEL: ClassVar[str] = "Delay a trigger"
    FORM: ClassVar[str] = "delay {trigger} by {turns} turns"
    trigger: StepId = ""
    turns: Annotated[int, Between(1, 100)] = 1

    def apply(self, play: Play, scope: Scope) -> None:
        if (trigger := play.battle.triggers.get(self.trigger)) and is_waiting(trigger):
            delay(play, trigger, self.turns)

    def sentence(self, battle: Battle) -> str:
        return f"delay {self.in_words(battle, 'trigger')} by {counted(self.turns, 'turn')}"

    def faults(self, battle: Battle) -> Iterator[str]:
        yield from Outcome.faults(self, battle)
        if self.trigger in battle.plans and self.trigger not in battle.triggers:
            yield f"delays “{self.in_words(battle, 'trigger')}”, which is a phase and not a trigger"
