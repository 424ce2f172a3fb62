"""War, neutrality and alliance between factions."""

from collections.abc import Mapping
from dataclasses import dataclass

from warboard.campaign import marching
from warboard.campaign.editing import keep_enemies_apart
from warboard.campaign.model import Faction, Relation
from warboard.campaign.turn import Command, Turn
from warboard.timeline import Refused

_NEWS: dict[Relation, str] = {
    "war": "went to war",
    "neutral": "agreed to be neutral",
    "allied": "became allies",
}


@dataclass(frozen=True)
class SetRelations(Command):
    """Set how a faction stands with some of the others. Every other pair stays as it was."""

    faction: str
    relations: Mapping[str, Relation]

    def apply(self, turn: Turn) -> str:
        campaign = turn.campaign
        if unknown := {self.faction, *self.relations} - campaign.factions.keys():
            raise Refused(f"There is no faction “{min(unknown)}”.")
        faction = campaign.factions[self.faction]
        if faction.id in self.relations:
            raise Refused(f"Name two different factions, not {faction.name} twice.")
        for id_, relation in self.relations.items():
            if campaign.relation(faction.id, id_) != relation:
                other = campaign.factions[id_]
                _set_stand(turn, faction, other, relation)
                _set_stand(turn, other, faction, relation)
                turn.tell("note", f"{faction.name} and {other.name} {_NEWS[relation]}.", faction=faction.id)
        keep_enemies_apart(campaign)
        for target in list(campaign.targets.values()):
            army = campaign.armies[target.id]
            if marching.at_peace(campaign, army.faction, target.hex):
                turn.drop_target(army, "there was peace")
        return f"Set the relations of {faction.name}"


def _set_stand(turn: Turn, faction: Faction, other: Faction, relation: Relation) -> None:
    """One half of a relation, which holds if either faction names it."""
    allies, neutral_to = (
        tuple(id_ for id_ in ids if id_ != other.id) for ids in (faction.allies, faction.neutral_to)
    )
    if relation == "allied":
        allies += (other.id,)
    elif relation == "neutral":
        neutral_to += (other.id,)
    elif faction.neutral:  # it has an enemy now, and keeps out of the other wars
        neutral_to = tuple(id_ for id_ in turn.campaign.factions if id_ not in (faction.id, other.id))
        turn.set(faction, "neutral", False)
    turn.update(faction, allies=allies, neutral_to=neutral_to)
