"""A command, and the context in which it is carried out."""

from typing import Any, TypeAlias

from warboard import timeline
from warboard.dice import Dice, RollNeeded
from warboard.model import Battle, Event, Section, Side, Unit
from warboard.model.events import EventKind
from warboard.rules.status import find_target, find_unit, is_secret, name_of
from warboard.timeline import Draft


class Play(Draft[Battle, Event]):
    __slots__ = ("battle", "dice")

    def __init__(self, battle: Battle, dice: Dice) -> None:
        super().__init__(battle)
        self.battle = battle
        self.dice = dice

    def unit(self, id_: str) -> Unit:
        return find_unit(self.battle, id_)

    def target(self, id_: str) -> Unit | Section:
        return find_target(self.battle, id_)

    def d20(self, roller: Unit | Side | None, purpose: str, target: str, prompt: str) -> tuple[int, bool]:
        """The face, and whether it was typed."""
        header = self.battle.header
        if type(roller) is Unit:
            who, asks = f"{roller.id}|{roller.repeat}", roller.asks or self.battle.sides[roller.side].asks
        else:
            who, asks = (roller.id, roller.asks) if roller else ("", False)
        try:
            return self.dice.roll(20, header.seed, f"{header.turn}|{who}|{purpose}|{target}", prompt, asks)
        except RollNeeded as needed:
            needed.parties = (roller.id if type(roller) is Unit else "", target)
            raise

    def log(
        self, kind: EventKind, actor: Unit | None = None, target: Unit | Section | None = None, **facts: Any
    ) -> None:
        if "hidden" not in facts:
            facts["hidden"] = is_secret(actor) or is_secret(target)
        if target:
            facts["target"], facts["target_name"] = target.id, name_of(self.battle, target)
        if actor:
            self.events.append(Event(kind, actor.side, actor.id, actor.name, **facts))
        else:
            self.events.append(Event(kind, **facts))

    def ruling(self, sentence: str, unit: Unit | Section | None = None, *, hidden: bool = False) -> None:
        """Log something that the GM did. Name the unit concerned, so that a hidden one stays secret."""
        self.log("ruling", None, unit, what=sentence, hidden=hidden or is_secret(unit))


Command: TypeAlias = timeline.Command[Play]
