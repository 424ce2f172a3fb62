"""Giving Steps back."""

from warboard.model import Section, Unit
from warboard.model.events.script import Healed
from warboard.rules.play import Play


def can_be_healed(target: Unit | Section) -> bool:
    return target.lost > 0 and (isinstance(target, Section) or target.fate == "fighting")


def heal(play: Play, target: Unit | Section, steps: int, what: str, healer: Unit | None) -> None:
    """Give back up to so many Steps, if it can take any. `what` is the spell, exploit or trigger."""
    if can_be_healed(target):
        steps = min(steps, target.lost)
        play.set(target, "lost", target.lost - steps)
        cells = (target.cell,) if isinstance(target, Unit) else ()
        play.log(Healed(what=what, steps=steps, cells=cells), healer, target)
