"""The figures that the faction war takes from its text and from the AD&D tables."""

import re
from typing import Literal, NamedTuple

Grade = Literal["useless", "poor", "average", "good", "excellent"]
Failure = Literal["fall-back", "disengage", "flee", "surrender"]


class CommanderAbility(NamedTuple):
    assault: int
    failures: int  # the morale checks that the army must fail before it gives way
    morale: int


ABILITY: dict[Grade, CommanderAbility] = {
    "useless": CommanderAbility(-2, 1, 10),
    "poor": CommanderAbility(-1, 1, 5),
    "average": CommanderAbility(0, 1, 0),
    "good": CommanderAbility(1, 2, -5),
    "excellent": CommanderAbility(2, 3, -10),
}
COVER_BONUS = {0: 0, 25: 2, 50: 4, 75: 7, 90: 10}  # percent of cover, and how much it lowers AC
FAILURES: tuple[Failure, ...] = ("fall-back", "disengage", "flee", "surrender")
FAILURE_MARGINS = (0, 15, 30, 50)  # each failure starts above its margin
ROUTS: tuple[Failure, ...] = ("flee", "surrender")
OUTNUMBERED = 3  # to one
UNARMOURED = 10  # on both scales of Armour class

_THAC0_FROM_DICE = ((16, 7), (14, 8), (12, 9), (10, 10), (8, 12), (6, 13), (4, 15), (2, 16))


class HitDice(NamedTuple):
    """A monster's hit dice, or with `men` the level of men and fighters."""

    dice: float
    plus: int = 0
    men: bool = False

    @property
    def thac0(self) -> int:
        if self.men:
            return max(4, 20 - (int(self.dice) - 1) // 2 * 2) if self.dice else 21
        if self.dice < 1 or (self.dice == 1 and self.plus < -1):
            return 21
        if self.dice == 1:
            return 19 - (self.plus > 0) + (self.plus < 0)
        return next(thac0 for least, thac0 in _THAC0_FROM_DICE if self.dice >= least)

    @property
    def morale(self) -> int:
        return 50 + 5 * max(0, int(self.dice) - 1) + max(0, self.plus)

    def __str__(self) -> str:
        if self.men:
            return f"level {self.dice:g}"
        return "1/2" if self.dice < 1 else f"{self.dice:g}{self.plus:+}".removesuffix("+0")


def read_hit_dice(text: str) -> HitDice:
    """“2”, “4+1”, “1-1” or “1/2” for monsters; “level 0” for men, “level 3” for fighters."""
    words = re.sub(r"\s|hd", "", text.casefold()).replace("−", "-").replace("–", "-")
    if words in ("1/2", "½", "0.5", "0,5", ".5", "1/4", "¼", "0.25"):
        return HitDice(0.5)
    if found := re.fullmatch(r"(?:level|lvl|l|f)([0-2]?[0-9])|(0)", words):
        return HitDice(int(found[1] or found[2]), men=True)
    if (found := re.fullmatch(r"([1-9]|[12][0-9]|30)(?:\.0)?([+-][0-9]{1,2})?", words)) is not None:
        return HitDice(int(found[1]), int(found[2] or 0))
    raise ValueError(f"“{text}” is not Hit Dice. Write 1 to 30, 4+1, 1-1, 1/2, or “level 0” for men.")


def descending(ac: int) -> int:
    """No descending AC is above 10, so a higher one is ascending, as in 5e."""
    return other_scale(ac) if ac > UNARMOURED else ac


def other_scale(ac: int) -> int:
    return 2 * UNARMOURED - ac


def roll_needed(thac0: int, ac: int) -> int:
    """The attack matrix repeats its 20 six times."""
    needed = thac0 - ac
    return needed if needed <= 20 else max(20, needed - 5)
