"""What the GM did by hand, and free text. The unit or wall section concerned is the target."""

from typing import Self

from warboard.geometry.cells import Cell, square_name
from warboard.model.events.base import Listener, Remark, Ruling
from warboard.model.wording import effect_in_words


class WrittenRuling(Ruling):
    """Free text, for an edit and for what old files hold. It must name no unit but its target."""

    TYPE = "ruling"
    text: str

    def sentence(self) -> str:
        return self.text


class WrittenRemark(Remark):
    """Free text, for what old files hold and for words that are meant for the whole table."""

    TYPE = "note"
    text: str

    def sentence(self) -> str:
        return self.text

    def redacted(self, knows: Listener) -> Self | None:
        return self.if_orders_known(knows)


class LullCalled(Ruling):
    TYPE = "lull"

    def sentence(self) -> str:
        return "The GM calls a lull"

    def redacted(self, knows: Listener) -> Self:
        return self


class PlayedOn(Ruling):
    TYPE = "plays-on"

    def sentence(self) -> str:
        return "The GM plays on"

    def redacted(self, knows: Listener) -> Self:
        return self


class Placed(Ruling):
    TYPE = "placed"
    to: Cell

    def sentence(self) -> str:
        return f"The GM moves {self.target_name} to {square_name(self.to)}"


def _sets(name: str, in_a_duel: bool) -> str:
    return f"The duel leaves {name} with" if in_a_duel else f"The GM sets {name} to"


class StepsSet(Ruling):
    TYPE = "steps-set"
    left: int
    full: int
    before: int
    in_a_duel: bool = False

    def sentence(self) -> str:
        who = _sets(self.target_name, self.in_a_duel)
        return f"{who} {self.left} of {self.full} Steps (was {self.before})"


class HitPointsSet(Ruling):
    TYPE = "hit-points-set"
    left: int
    full: int
    in_a_duel: bool = False

    def sentence(self) -> str:
        return f"{_sets(self.target_name, self.in_a_duel)} {self.left} of {self.full} hit points"


class RalliedByRuling(Ruling):
    TYPE = "gm-rallies"

    def sentence(self) -> str:
        return f"The GM rallies {self.target_name}"


class ShakenByRuling(Ruling):
    TYPE = "gm-shakes"
    routs: bool = False  # or else it falls back

    def sentence(self) -> str:
        return (
            f"The GM routs {self.target_name}" if self.routs else f"The GM makes {self.target_name} fall back"
        )


class Refreshed(Ruling):
    TYPE = "refreshed"

    def sentence(self) -> str:
        return f"The GM lets {self.target_name} move and act again"


class AirborneSet(Ruling):
    TYPE = "airborne-set"
    airborne: bool

    def sentence(self) -> str:
        return f"{self.target_name} {'takes off' if self.airborne else 'lands'}"


class EffectLaid(Ruling):
    TYPE = "effect-laid"
    name: str
    offense: int = 0
    defense: int = 0
    quality: int = 0
    slow: bool = False

    def sentence(self) -> str:
        effect = effect_in_words(
            self.name, offense=self.offense, defense=self.defense, quality=self.quality, slow=self.slow
        )
        return f"The GM lays {effect} on {self.target_name}"


class EffectLifted(Ruling):
    TYPE = "effect-lifted"
    name: str

    def sentence(self) -> str:
        return f"The GM lifts {self.name} from {self.target_name}"


class HeldBack(Ruling):
    TYPE = "held-back"
    until: int = 0  # a turn, or 0 for the GM's cue

    def sentence(self) -> str:
        when = f"turn {self.until}" if self.until else "the GM’s cue"
        return f"{self.target_name} waits in reserve for {when}"


class Improvised(Ruling):
    TYPE = "improvised"
    name: str
    offense: int
    damage_type: str

    def sentence(self) -> str:
        return f"The GM improvises {self.name}: Offense {self.offense:+}, {self.damage_type}"
