"""A command, and the context in which it is carried out."""

from dataclasses import replace
from typing import TypeAlias

from warboard import timeline
from warboard.dice import Dice, RollNeeded
from warboard.model import Battle, Event, Section, Side, Unit
from warboard.model.events.rolls import NeededRoll
from warboard.model.events.rulings import WrittenRuling
from warboard.rules.status import find_target, find_unit, is_secret, name_of
from warboard.timeline import Draft
from warboard.timeline.progress import Progress, unheeded


class Play(Draft[Battle, Event]):
    __slots__ = ("battle", "dice", "progress")

    def __init__(self, battle: Battle, dice: Dice, progress: Progress = unheeded) -> None:
        super().__init__(battle)
        self.battle = battle
        self.dice = dice
        self.progress = progress

    def unit(self, id_: str) -> Unit:
        return find_unit(self.battle, id_)

    def target(self, id_: str) -> Unit | Section:
        return find_target(self.battle, id_)

    def d20(
        self, roller: Unit | Side | None, purpose: str, target: str, request: NeededRoll
    ) -> tuple[int, bool]:
        """Roll, and return the face and whether it was typed.

        The same roller, purpose and target give the same die all turn. `target` is the id of a unit that the
        request names, if there is one.
        """
        header = self.battle.header
        if type(roller) is Unit:
            who, asks = f"{roller.id}|{roller.repeat}", roller.asks or self.battle.sides[roller.side].asks
        else:
            who, asks = (roller.id, roller.asks) if roller else ("", False)
        try:
            return self.dice.roll(20, header.seed, f"{header.turn}|{who}|{purpose}|{target}", request, asks)
        except RollNeeded as needed:
            needed.parties = (roller.id if type(roller) is Unit else "", target)
            needed.request = replace(request, parties=needed.parties)
            raise

    def log(self, event: Event, actor: Unit | None = None, target: Unit | Section | None = None) -> None:
        """Record a new event, filling in who did it and to whom, and whether either was a secret."""
        fields = vars(event)  # it is new, and making it afresh would be a twentieth of a forecast's time
        if actor:
            fields["side"], fields["actor"], fields["actor_name"] = actor.side, actor.id, actor.name
        if target:
            fields["target"], fields["target_name"] = target.id, name_of(self.battle, target)
        if (actor and is_secret(self.battle, actor)) or (target and is_secret(self.battle, target)):
            fields["hidden"] = True
        self.events.append(event)

    def ruling(self, sentence: str, unit: Unit | Section | None = None, *, hidden: bool = False) -> None:
        """Log free text on something that the GM did. It may name only the unit that is given with it."""
        self.log(WrittenRuling(text=sentence, hidden=hidden), target=unit)


Command: TypeAlias = timeline.Command[Play]
