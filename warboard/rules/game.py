"""A battle with its history: the one way in for every command."""

from warboard.dice import Dice
from warboard.model import Battle, Event
from warboard.rules.play import Command, Play
from warboard.timeline import Entry, History

_ROLL_FOR_ME = Dice()


class Game:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.history: History[Battle, Event] = History(battle)

    def do(self, command: Command, dice: Dice = _ROLL_FOR_ME) -> Entry[Event]:
        """Carry out a command as one step of history.

        Raises Refused if the rules forbid it, or RollNeeded for a typed roll; then nothing has changed.
        """
        play = Play(self.battle, dice)
        try:
            title = command.apply(play)
        except BaseException:
            play.roll_back()
            raise
        return self.history.commit(title, play)

    def undo(self) -> Entry[Event] | None:
        return self.history.undo()

    def redo(self) -> Entry[Event] | None:
        return self.history.redo()
