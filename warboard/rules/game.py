"""A battle with its history: the one way in for every command."""

from collections.abc import Mapping
from typing import Any

from warboard.dice import Dice, RollNeeded
from warboard.model import Battle, Event
from warboard.rules.play import Command, Play
from warboard.rules.script.plans import begin_due_phases
from warboard.rules.script.triggers import run_script
from warboard.rules.turn.duels import end_decided_duels
from warboard.rules.turn.dying import carry_along
from warboard.rules.turn.edits import edit
from warboard.rules.turn.siege import stop_spoilt_mines
from warboard.timeline import BaseGame, Entry, Thing
from warboard.timeline.progress import Progress, unheeded

_ROLL_FOR_ME = Dice()
_RECALLED = 3


def _results_so_far(play: Play) -> list[str]:
    """Nothing shows until the last die is in, so each prompt says what the ones before it did."""
    told = [event.words() for event in play.events if event.typed and not event.hidden]
    return [f"{each.title}: {each.result}" if each.result else each.title for each in told[-_RECALLED:]]


class Game(BaseGame[Battle, Event, Play]):
    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self.battle = battle

    def do(self, command: Command, dice: Dice = _ROLL_FOR_ME, progress: Progress = unheeded) -> Entry[Event]:
        """Carry out a command as one step of history.

        Raises Refused if the rules forbid it, or RollNeeded for a typed roll; then nothing has changed.
        """
        play = Play(self.battle, dice, progress)
        if dice.salt:
            play.ruling("The GM has the dice rolled again")
        return self.carry_out(command, play)

    def edit(self, draft: Play, thing: Thing, changed: Mapping[str, Any]) -> str:
        return edit(draft, thing, changed)

    def interrupted(self, draft: Play, error: BaseException) -> None:
        if isinstance(error, RollNeeded):
            error.prompt = "\n".join((*_results_so_far(draft), error.prompt))

    def after_command(self, draft: Play) -> None:
        if draft.battle.aside:
            carry_along(draft)
            end_decided_duels(draft)
        run_script(draft)
        while begin_due_phases(draft):
            run_script(draft)
        if draft.battle.aside:  # a trigger may have moved or felled a bearer
            carry_along(draft)
        stop_spoilt_mines(draft)
