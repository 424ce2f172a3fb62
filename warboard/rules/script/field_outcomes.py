"""The outcomes that change the field or the battle as a whole."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import shorten
from typing import Annotated, ClassVar

from warboard.model import Battle, Section, Unit
from warboard.model.battle import Light, Weather
from warboard.model.events.combat import GateSet
from warboard.model.events.script import Collapsed, Said, Scored
from warboard.model.wording import counted
from warboard.rules.play import Play
from warboard.rules.position.sight import face_cell
from warboard.rules.script.references import sections_named
from warboard.rules.script.vocabulary import Gates, Outcome, Scope, Sections, SideId
from warboard.rules.turn.sky import change_sky
from warboard.rules.turn.victory import declare, is_undecided, with_allies
from warboard.timeline.limits import Between

_QUOTED = 40  # letters of a speech that its sentence shows


@dataclass(frozen=True, slots=True)
class Say(Outcome):
    """Words to read aloud. They wait in the header until the GM has read them."""

    KEY: ClassVar[str] = "say"
    LABEL: ClassVar[str] = "Say something"
    FORM: ClassVar[str] = "say {text}"
    BLANKS: ClassVar[dict[str, str]] = {"text": "Words to read aloud"}
    text: str = ""

    def apply(self, play: Play, scope: Scope) -> None:
        header = play.battle.header
        if self.text.strip():
            play.set(header, "unread", (*header.unread, self.text))
            play.log(Said(text=self.text))

    def sentence(self, battle: Battle) -> str:
        return f"say “{shorten(self.text, _QUOTED, placeholder='…')}”"

    def faults(self, battle: Battle) -> Iterator[str]:
        if not self.text.strip():
            yield "has nothing to say"


@dataclass(frozen=True, slots=True)
class Breach(Outcome):
    KEY: ClassVar[str] = "breach"
    LABEL: ClassVar[str] = "Breach a wall"
    NEEDS: ClassVar[str] = "a wall that stands"
    FORM: ClassVar[str] = "breach {sections}"
    sections: Sections = ()

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return isinstance(thing, Section) and not thing.breached

    def apply(self, play: Play, scope: Scope) -> None:
        battle = play.battle
        for section in sections_named(battle, self.sections, scope):
            if not section.breached:
                play.set(section, "lost", section.steps)
                play.log(Collapsed(cells=(face_cell(battle, 0, section.id),)), target=section)


@dataclass(frozen=True, slots=True)
class OpenGate(Outcome):
    KEY: ClassVar[str] = "open"
    LABEL: ClassVar[str] = "Open a gate"
    NEEDS: ClassVar[str] = "a gate"
    FORM: ClassVar[str] = "open {gates}"
    gates: Gates = ()

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return (
            isinstance(thing, Section)
            and thing.gate
            and not thing.breached
            and thing.open != (self.KEY == "open")
        )

    def apply(self, play: Play, scope: Scope) -> None:
        opened = self.KEY == "open"
        for gate in self.subjects(play.battle, scope):
            play.set(gate, "open", opened)
            play.log(GateSet(open=opened), target=gate)


@dataclass(frozen=True, slots=True)
class ShutGate(OpenGate):
    KEY: ClassVar[str] = "shut"
    LABEL: ClassVar[str] = "Shut a gate"
    FORM: ClassVar[str] = "shut {gates}"


@dataclass(frozen=True, slots=True)
class SetLight(Outcome):
    KEY: ClassVar[str] = "light"
    LABEL: ClassVar[str] = "Change the light"
    FORM: ClassVar[str] = "make it {light}"
    light: Light = "day"

    def apply(self, play: Play, scope: Scope) -> None:
        change_sky(play, "light", self.light)


@dataclass(frozen=True, slots=True)
class SetWeather(Outcome):
    KEY: ClassVar[str] = "weather"
    LABEL: ClassVar[str] = "Change the weather"
    FORM: ClassVar[str] = "turn the weather to {weather}"
    weather: Weather = "clear"

    def apply(self, play: Play, scope: Scope) -> None:
        change_sky(play, "weather", self.weather)


@dataclass(frozen=True, slots=True)
class Score(Outcome):
    """With no side named, it goes to that of whoever does it."""

    KEY: ClassVar[str] = "score"
    LABEL: ClassVar[str] = "Score points"
    FORM: ClassVar[str] = "give {side} {points} points"
    BLANKS: ClassVar[dict[str, str]] = {"side": "its side"}
    points: Annotated[int, Between(-1000, 1000)] = 1
    side: SideId = ""

    def apply(self, play: Play, scope: Scope) -> None:
        if side := play.battle.sides.get(self.side or (scope.actor.side if scope.actor else "")):
            play.set(side, "score", side.score + self.points)
            play.log(Scored(side=side.id, actor_name=side.name, points=self.points))

    def sentence(self, battle: Battle) -> str:
        side = self.in_words(battle, "side") if self.side else "its side"
        return f"give {side} {counted(self.points, 'point')}"


@dataclass(frozen=True, slots=True)
class Wins(Outcome):
    KEY: ClassVar[str] = "wins"
    LABEL: ClassVar[str] = "End the battle"
    FORM: ClassVar[str] = "give {side} the victory"
    side: SideId = ""

    def apply(self, play: Play, scope: Scope) -> None:
        battle = play.battle
        if self.side in battle.sides and is_undecided(battle):
            winners = dict.fromkeys((self.side, *with_allies(battle, self.side)))
            play.set(battle.header, "play_on", True)  # so that no later ruling reopens it
            declare(play, winners, "scripted")
