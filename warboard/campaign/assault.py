"""One assault of the faction war.

The rules are written once, against a `Throw` that gives what some dice come to. Rolling supplies
real faces; the odds supply every face in turn.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Protocol

from warboard.campaign.tables import (
    ABILITY,
    COVER_BONUS,
    FAILURE_MARGINS,
    FAILURES,
    OUTNUMBERED,
    ROUTS,
    Failure,
    Grade,
    roll_needed,
)

Role = Literal["attacker", "defender"]
Initiative = Literal["won", "unready", "tied"]  # "won" is any assault on a ready defender
Named = tuple[tuple[str, int], ...]


class Force(NamedTuple):
    """What the assault rules know of one side."""

    name: str
    men: int = 1
    thac0: int = 19
    ac: int = 5
    morale: int = 50
    grade: Grade = "average"
    commander: str = ""
    assault_bonus: int = 0  # the GM's modifiers
    morale_penalty: int = 0
    captive: bool = False  # its commander is a prisoner already


class Matchup(NamedTuple):
    attacker: Force
    defender: Force
    cover: int = 0  # percent
    sallies: bool = False  # the defender has declared an assault of its own
    pursues: bool = True

    def force(self, role: Role) -> Force:
        return self.attacker if role == "attacker" else self.defender

    def outnumbered(self, role: Role) -> bool:
        return self.force(other(role)).men >= OUTNUMBERED * self.force(role).men


class AssaultOutcome(NamedTuple):
    loser: Literal["attacker", "defender", "neither"]
    failure: Failure = "fall-back"
    captured: bool = False  # the loser's commander


STALEMATE = AssaultOutcome("neither")


class Die(NamedTuple):
    purpose: Literal["assault", "morale", "pursuit", "capture"]
    roller: Role
    sides: int
    against: int
    modifiers: Named = ()

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.modifiers)

    def margin(self, face: Any) -> Any:
        """Of one face, or of an array of them."""
        # A natural 20 meets a needed 20, whatever the penalties.
        lift = max(0, self.against - 20 - self.bonus) if self.sides == 20 and self.against <= 20 else 0
        return face + self.bonus - self.against + (face == 20) * lift


class Throw(Protocol):
    def __call__(self, read: Callable[..., Any], *dice: Die) -> int:
        """Throw the dice, and give what `read` makes of their margins."""


class AssaultState(NamedTuple):
    """How a fight stands between exchanges. No count ever falls."""

    attacker_hits: int = 0  # taken
    attacker_failures: int = 0
    defender_hits: int = 0
    defender_failures: int = 0
    begun: bool = False


def other(role: Role) -> Role:
    return "defender" if role == "attacker" else "attacker"


def initiative_from(attacker: int, defender: int) -> Initiative:
    if attacker == defender:
        return "tied"
    return "unready" if defender <= 2 and defender < attacker else "won"


@lru_cache(maxsize=1024)
def assault_die(matchup: Matchup, role: Role, pitched: bool = False) -> Die:
    force, foe = matchup.force(role), matchup.force(other(role))
    covered = role == "attacker" and not (pitched and matchup.sallies)
    needed = roll_needed(force.thac0, foe.ac - COVER_BONUS[matchup.cover] * covered)
    modifiers = (
        (f"{force.grade} commander", ABILITY[force.grade].assault),
        ("outnumbered", -matchup.outnumbered(role)),
        ("the GM", force.assault_bonus),
    )
    return Die("assault", role, 20, needed, tuple(line for line in modifiers if line[1]))


@lru_cache(maxsize=1024)
def morale_die(matchup: Matchup, role: Role, hits: int = 0, pitched: bool = False) -> Die:
    """The check of a force that had taken so many hits before this one."""
    force = matchup.force(role)
    modifiers = (
        ("earlier hits", 10 * hits),
        (f"{force.grade} commander", ABILITY[force.grade].morale),
        ("outnumbered", 20 * (matchup.outnumbered(role) and (pitched or role == "defender"))),
        ("the GM", force.morale_penalty),
    )
    return Die("morale", role, 100, force.morale, tuple(line for line in modifiers if line[1]))


# Readings take margins, singly or as arrays.
def hits(margin: Any) -> Any:
    return (margin >= 0) * 1


def exactly(margin: Any) -> Any:
    return (margin == 0) * 1


def failure(margin: Any) -> Any:
    """0 when morale holds, or the row of the failure table from 1."""
    return sum((margin > least) * 1 for least in FAILURE_MARGINS)


def _failures(attacker: Any, defender: Any) -> Any:
    """Both rows and whose margin is the worse, as the digits of one number."""
    return failure(attacker) * 100 + failure(defender) * 10 + (attacker >= defender)


def fight(matchup: Matchup, initiative: Initiative, throw: Throw) -> AssaultOutcome:
    state: AssaultState | AssaultOutcome = AssaultState()
    while isinstance(state, AssaultState):
        state = exchange(matchup, initiative, state, throw)
    return aftermath(matchup, state, throw)


def exchange(
    matchup: Matchup, initiative: Initiative, now: AssaultState, throw: Throw
) -> AssaultState | AssaultOutcome:
    """One assault roll, or one each in a pitched battle, and the checks that follow."""
    pitched = initiative == "tied"
    if not now.begun and _deadlocked(matchup, pitched):
        return STALEMATE
    strike = assault_die(matchup, "attacker", pitched)
    struck = throw(hits, strike)
    if not struck and initiative == "unready" and not now.begun:
        struck = throw(hits, strike)
    struck_back = throw(hits, assault_die(matchup, "defender", True)) if pitched else 0
    attacker_checks = struck_back if pitched else not struck

    ours = morale_die(matchup, "attacker", now.attacker_hits, pitched)
    theirs = morale_die(matchup, "defender", now.defender_hits, pitched)
    if attacker_checks and struck:
        digits = throw(_failures, ours, theirs)
        attacker_row, defender_row, attacker_worse = digits // 100, digits // 10 % 10, digits % 10
    else:
        attacker_row = throw(failure, ours) if attacker_checks else 0
        defender_row = throw(failure, theirs) if struck else 0
        attacker_worse = 0
    after = AssaultState(
        now.attacker_hits + struck_back,
        now.attacker_failures + bool(attacker_row),
        now.defender_hits + struck,
        now.defender_failures + bool(defender_row),
        True,
    )
    attacker_breaks = after.attacker_failures >= ABILITY[matchup.attacker.grade].failures
    defender_breaks = after.defender_failures >= ABILITY[matchup.defender.grade].failures
    if attacker_breaks and (attacker_worse or not defender_breaks):
        return AssaultOutcome("attacker", FAILURES[attacker_row - 1])
    return AssaultOutcome("defender", FAILURES[defender_row - 1]) if defender_breaks else after


def aftermath(matchup: Matchup, outcome: AssaultOutcome, throw: Throw) -> AssaultOutcome:
    """The pursuit, and whether a routed army's commander is taken."""
    if outcome.loser == "neither" or outcome.failure not in ROUTS or matchup.force(outcome.loser).captive:
        return outcome
    if outcome.loser == "attacker":
        pursuit = assault_die(matchup, "defender")._replace(purpose="pursuit")
        if not (matchup.pursues and throw(hits, pursuit)):
            return outcome
    return outcome._replace(captured=bool(throw(exactly, Die("capture", other(outcome.loser), 6, 1))))


def _deadlocked(matchup: Matchup, pitched: bool) -> bool:
    """Whoever can hit wins in the end, since checks escalate."""
    if hits(assault_die(matchup, "attacker", pitched).margin(20)):
        return False
    if pitched:
        return not hits(assault_die(matchup, "defender", True).margin(20))
    return not failure(morale_die(matchup, "attacker").margin(100))
