"""The order in which sides act."""

from itertools import groupby

from warboard.model import Battle
from warboard.model.events.rolls import InitiativeRoll
from warboard.model.events.turn import InitiativeRolled
from warboard.rules.play import Play


def roll_initiative(play: Play, sides: list[str], tie: int = 0) -> list[str]:
    """Highest first; those that tie roll again."""
    faces = {}
    for id_ in sides:
        side = play.battle.sides[id_]
        needed = InitiativeRoll(side_name=side.name, tied=tie > 0)
        faces[id_], typed = play.d20(side, "initiative", str(tie), needed)
        play.log(InitiativeRolled(side=id_, actor_name=side.name, face=faces[id_], typed=typed))
    order: list[str] = []
    for _, group in groupby(sorted(sides, key=lambda id_: -faces[id_]), key=faces.get):
        tied = list(group)
        order += roll_initiative(play, tied, tie + 1) if len(tied) > 1 else tied
    return order


def acting_order(battle: Battle) -> list[str]:
    """Sides added since initiative was rolled act last."""
    rolled = [side for side in battle.header.initiative if side in battle.sides]
    return rolled + [side for side in battle.sides if side not in rolled]


def set_initiative(play: Play) -> None:
    battle, header = play.battle, play.battle.header
    if battle.dials.initiative == "fixed":
        play.set(header, "initiative", tuple(battle.sides))
    elif battle.dials.initiative == "every-turn" or not header.initiative:
        play.set(header, "initiative", tuple(roll_initiative(play, list(battle.sides))))
