"""An assault rolled with real dice, and told in words."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from warboard.campaign.assault import AssaultOutcome, Die, Initiative, Matchup, exactly, failure, hits, other
from warboard.campaign.needed_rolls import AssaultRoll
from warboard.campaign.tables import ABILITY, Failure
from warboard.dice import Dice
from warboard.rules.words import signed

GAVE_WAY: dict[Failure, str] = {
    "fall-back": "fell back fighting",
    "disengage": "disengaged",
    "flee": "fled in panic",
    "surrender": "surrendered",
}
WAYS: dict[Failure, str] = {
    "fall-back": "Fall back fighting",
    "disengage": "Disengage",
    "flee": "Flee in panic",
    "surrender": "Surrender",
}
INITIATIVE_WORDS: dict[Initiative, str] = {
    "won": "The defenders stood ready.",
    "unready": "The defenders were caught unready.",
    "tied": "Both armies committed to a pitched battle.",
}


class Roll(NamedTuple):
    text: str
    sides: int
    face: int
    typed: str = ""  # its key, if it was typed in


class Roller:
    """A `Throw` that rolls, or takes typed faces, and keeps a line for each die."""

    def __init__(
        self, matchup: Matchup, dice: Dice, seed: int, key: str, marked: tuple[str, ...] = ()
    ) -> None:
        self.rolls: list[Roll] = []
        self._matchup, self._dice, self._seed, self._key = matchup, dice, seed, key
        self._marked = marked  # the roles whose dice are typed in
        self._count: Counter[tuple[str, str]] = Counter()

    def __call__(self, read: Callable[..., Any], *dice: Die) -> int:
        return int(read(*[self._roll(die) for die in dice]))

    def _roll(self, die: Die) -> int:
        self._count[die.roller, die.purpose] += 1
        key = f"{self._key}|{die.roller}|{die.purpose}|{self._count[die.roller, die.purpose]}"
        named = ", ".join(f"{name} {signed(value)}" for name, value in die.modifiers)
        against = "needing a 1" if die.purpose == "capture" else f"against {die.against}"
        against += f" ({named})" if named else ""
        name = self._matchup.force(die.roller).name
        needed = AssaultRoll(army_name=name, purpose=die.purpose, sides=die.sides, needs=against)
        face, typed = self._dice.roll(die.sides, self._seed, key, needed, die.roller in self._marked)
        margin: int = die.margin(face)
        total = f" {signed(die.bonus)[0]} {abs(die.bonus)} = {face + die.bonus}" if die.bonus else ""
        text = f"{needed.question()}: {face}{total} {against}, {self._verdict(die, margin)}"
        self.rolls.append(Roll(text, die.sides, face, key * typed))
        return margin

    def _verdict(self, die: Die, margin: int) -> str:
        if die.purpose == "capture":
            return "caught" if exactly(margin) else "got away"
        if die.purpose != "morale":
            return "a hit" if hits(margin) else "a miss"
        if not failure(margin):
            return "held"
        self._count[die.roller, "failure"] += 1
        allowed = ABILITY[self._matchup.force(die.roller).grade].failures
        tally = f" ({self._count[die.roller, 'failure']} of {allowed})" if allowed > 1 else ""
        return f"failed by {margin}{tally}"


def outcome_clauses(matchup: Matchup, outcome: AssaultOutcome, place: str) -> tuple[str, str]:
    """Who has the ground, and how the loser gave way. A stalemate has no loser."""
    attacker, defender = matchup.attacker.name, matchup.defender.name
    if outcome.loser == "neither":
        return f"Neither {attacker} nor {defender} could force the issue at {place}: a stalemate.", ""
    if outcome.loser == "defender":
        return f"{attacker} took {place}", f"{defender} {GAVE_WAY[outcome.failure]}"
    # The text has even surrendering attackers run and be pursued, so only part of them can have yielded.
    gave_way = "broke, some throwing down their arms" if outcome.failure == "surrender" else ""
    return f"{defender} held {place}", f"{attacker} {gave_way or GAVE_WAY[outcome.failure]}"


def tell_outcome(matchup: Matchup, outcome: AssaultOutcome, place: str) -> str:
    ground, loser_fate = outcome_clauses(matchup, outcome, place)
    if outcome.loser == "neither":
        return ground
    text = f"{ground}; {loser_fate}."
    if outcome.captured:
        prisoner = matchup.force(outcome.loser).commander or "their commander"
        text += f" {matchup.force(other(outcome.loser)).name} captured {prisoner}."
    return text
