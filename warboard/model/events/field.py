"""Fire, the sky, and what monsters do unbidden."""

from dataclasses import replace
from typing import Literal, Self

from warboard.geometry.cells import Cell, centre, square_name
from warboard.model.events.base import Check, Listener, Remark
from warboard.model.wording import Told, capitalised, some_of

_MOST_NAMED = 6  # squares
_SKIES = {
    "day": "Day breaks",
    "dusk": "The light is dim",
    "night": "Night falls",
    "clear": "The sky clears",
    "rain": "Rain sets in",
    "fog": "Fog comes down",
    "storm": "A storm breaks",
    "snow": "Snow covers the ground",
}
_FIRE_NEWS = {
    "lit": "Fire breaks out in {}",
    "spread": "The fire spreads to {}",
    "out": "The fire is put out in {}",
    "ruined": "The fire burns out in {}",
}


def _squares(cells: tuple[Cell, ...]) -> str:
    """“C4, D4 and D5”."""
    return some_of(list(dict.fromkeys(map(square_name, cells))), most=_MOST_NAMED, rest="more squares")


class FireChanged(Remark):
    """Some cells caught fire, or stopped burning."""

    TYPE = "fire"
    change: Literal["lit", "spread", "out", "ruined"]

    def sentence(self) -> str:
        return _FIRE_NEWS[self.change].format(_squares(self.cells))

    def redacted(self, knows: Listener) -> Self | None:
        seen = tuple(cell for cell in self.cells if knows.point(centre(cell)))
        return replace(self, cells=seen) if seen else None


class AblazeChanged(Remark):
    """The target, a gate or a unit, caught fire or was put out."""

    TYPE = "ablaze"
    ablaze: bool

    def sentence(self) -> str:
        return f"{capitalised(self.target_name)}: {'on fire' if self.ablaze else 'the fire is out'}"

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class FireChecked(Check):
    """A unit's roll to set a fire or to fight one. What it changed follows as events of their own."""

    TYPE = "fire-check"
    what: str = ""
    result: Literal["succeeds", "fails"] = "fails"

    @property
    def uneventful(self) -> bool:
        return self.result == "fails"

    def words(self) -> Told:
        return Told(f"{self.actor_name}: {self.what}", self.roll_in_words(), self.result.capitalize())

    def redacted(self, knows: Listener) -> Self | None:
        return self.without_secret_bonus(knows).if_seen(knows)


class SkyChanged(Remark):
    TYPE = "sky"
    part: Literal["light", "weather", "wind"]
    now: str = ""

    def sentence(self) -> str:
        if self.part == "wind":
            return f"The wind blows towards the {self.now}" if self.now else "The wind drops"
        return _SKIES[self.now]

    def redacted(self, knows: Listener) -> Self:
        return self


class Grounded(Remark):
    TYPE = "grounded"

    def sentence(self) -> str:
        return f"{self.actor_name}: forced down by the storm"

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows)


class Regenerated(Remark):
    TYPE = "regeneration"
    stopped: bool = False  # by fire or acid

    def sentence(self) -> str:
        if self.stopped:
            return f"{self.actor_name}: burnt, and no regeneration this turn"
        return f"{self.actor_name}: regeneration, 1 Step regained"

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_seen(knows) if knows.steps(self.side) else None
