"""The GM's hand on the script: firing, delaying and skipping triggers, and outcomes made up on the spot."""

from dataclasses import dataclass

from warboard.geometry.cells import Points
from warboard.model import Trigger
from warboard.model.script import Then
from warboard.rules.play import Command, Play
from warboard.rules.script.delaying import delay
from warboard.rules.script.triggers import fire, is_waiting
from warboard.rules.script.vocabulary import Scope, carry_out
from warboard.rules.turn.victory import check_victory
from warboard.timeline import Refused


def _waiting(play: Play, id_: str) -> Trigger:
    trigger = play.battle.triggers.get(id_)
    if trigger is None:
        raise Refused(f"There is no trigger “{id_}”.")
    if not is_waiting(trigger):
        raise Refused(f"“{trigger.name or id_}” has already {'fired' if trigger.fired else 'been skipped'}.")
    return trigger


@dataclass(frozen=True, slots=True)
class FireTrigger(Command):
    """Fire it now, whatever it was waiting for."""

    trigger: str

    def apply(self, play: Play) -> str:
        trigger = _waiting(play, self.trigger)
        if not play.battle.header.turn:
            raise Refused("The battle has not begun.")
        fire(play, trigger, by_hand=True)
        return f"Fire {trigger.name or 'a trigger'}"


@dataclass(frozen=True, slots=True)
class DelayTrigger(Command):
    """Put it off until a turn later than it was due, or at least until the next turn."""

    trigger: str

    def apply(self, play: Play) -> str:
        delay(play, trigger := _waiting(play, self.trigger))
        return f"Delay {trigger.name or 'a trigger'}"


@dataclass(frozen=True, slots=True)
class SkipTrigger(Command):
    trigger: str

    def apply(self, play: Play) -> str:
        trigger = _waiting(play, self.trigger)
        play.set(trigger, "skipped", True)
        return f"Skip {trigger.name or 'a trigger'}"


@dataclass(frozen=True, slots=True)
class ReadAloud(Command):
    """Put the words that have waited longest on the players' screen, or be done with them."""

    show: bool = False

    def apply(self, play: Play) -> str:
        header = play.battle.header
        if not header.unread:
            raise Refused("There is nothing to read aloud.")
        if self.show:
            play.set(header, "on_wall", header.unread[0])
            return "Show the players the words"
        play.update(header, unread=header.unread[1:], on_wall="")
        return "Read the words aloud"


@dataclass(frozen=True, slots=True)
class CarryOut(Command):
    """Outcomes that the GM makes up on the spot. Those that name nobody fall on `targets`."""

    name: str
    then: tuple[Then, ...]
    targets: tuple[str, ...] = ()
    unit: str = ""  # whose doing it is, if anyone's
    points: Points = ()  # the outline of a template

    def apply(self, play: Play) -> str:
        header, before = play.battle.header, len(play.changes) + len(play.events)
        scope = Scope(
            name=self.name,
            key=f"stunt {header.stunts + 1}",
            actor=play.unit(self.unit) if self.unit else None,
            targets=tuple(map(play.target, self.targets)),
            points=self.points,
        )
        carry_out(play, self.then, scope)
        if len(play.changes) + len(play.events) == before:
            raise Refused(f"{self.name} would change nothing.")
        play.set(header, "stunts", header.stunts + 1)
        check_victory(play)
        return self.name
