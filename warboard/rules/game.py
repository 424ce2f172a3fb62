"""A battle with its history: the one way in for every command."""

from warboard.dice import Dice, RollNeeded
from warboard.model import Battle, Event
from warboard.rules.play import Command, Play
from warboard.rules.words import tell
from warboard.timeline import Entry, History

_ROLL_FOR_ME = Dice()
_RECALLED = 3


def _results_so_far(play: Play) -> list[str]:
    """Nothing shows until the last die is in, so each prompt says what the ones before it did."""
    told = [tell(event) for event in play.events if event.typed and not event.hidden]
    return [f"{each.title}: {each.result}" if each.result else each.title for each in told[-_RECALLED:]]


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
            if dice.salt:
                play.ruling("The GM has the dice rolled again")
            title = command.apply(play)
        except BaseException as error:
            if isinstance(error, RollNeeded):
                error.prompt = "\n".join((*_results_so_far(play), error.prompt))
            play.roll_back()
            raise
        return self.history.commit(title, play)

    def undo(self) -> Entry[Event] | None:
        return self.history.undo()

    def redo(self) -> Entry[Event] | None:
        return self.history.redo()
