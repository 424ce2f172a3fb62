"""What an assault costs when it is settled off the board, with the `casualties` dial on."""

from collections.abc import Sequence

from warboard.campaign import rosters
from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.model import Army
from warboard.campaign.tables import OUTNUMBERED, Failure
from warboard.campaign.turn import Turn
from warboard.library.ratings import half_up

LOSER_SHARE: dict[Failure, float] = {"fall-back": 0.1, "disengage": 0.15, "flee": 0.3, "surrender": 0.4}
WINNER_SHARE = 0.05  # and each side's, in a stalemate


def heads_lost(men: int, enemy_men: int, failure: Failure | None) -> int:
    """By a side that gave way like this, or held. A small enemy can bring only so many to battle."""
    engaged = min(men, OUTNUMBERED * enemy_men)
    return half_up(engaged * (LOSER_SHARE[failure] if failure else WINNER_SHARE))


def tell_losses(turn: Turn, army: Army, lost: int, hex_: str) -> None:
    lost = min(lost, army.men)
    text = f"{army.name} lost {lost:,} of {army.men:,}."
    turn.tell("note", text, army, hex=hex_, toll=(army.name, lost, army.men))


def take_casualties(
    turn: Turn, attacker: Army, defenders: Sequence[Army], outcome: AssaultOutcome, hex_: str
) -> None:
    """After the result is carried out. Armies on one side share its losses by their numbers."""
    sides = {"attacker": [attacker], "defender": defenders}
    numbers = {role: sum(army.men for army in armies) for role, armies in sides.items()}
    for role, armies in sides.items():
        men = numbers[role]
        total = heads_lost(
            men, sum(numbers.values()) - men, outcome.failure if role == outcome.loser else None
        )
        for army in armies:
            lost = min(army.men - 1, half_up(total * army.men / men))
            if lost and army.fate == "afield":
                tell_losses(turn, army, lost, hex_)
                fallen = rosters.share_of(army.roster, lost / army.men)
                turn.update(army, men=army.men - lost, roster=rosters.without(army.roster, fallen))
