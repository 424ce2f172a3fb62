"""Targets for armies that the GM has given none."""

from dataclasses import dataclass

from warboard.campaign import marching
from warboard.campaign.model import Army, Campaign, Hex, Target
from warboard.campaign.odds import assault_odds
from warboard.campaign.orders import Declare, March, cannot_assault, usual_pace
from warboard.campaign.turn import Command, Turn
from warboard.timeline import Refused

_WORTH = {"": 0, "village": 1, "town": 2, "city": 4}
_LEAST_CHANCE = 0.25


@dataclass(frozen=True)
class Suggest(Command):
    """Each idle army takes the best enemy hex in reach, or marches towards the enemy.

    Hidden armies stay put, and so does the last idle army in a keep or castle. An army that is about to be
    assaulted stands its ground, and strikes only at its neighbours.
    """

    def apply(self, turn: Turn) -> str:
        campaign = turn.campaign
        for army in campaign.afield():
            if army.id in campaign.targets or army.hidden or _garrisons(campaign, army):
                continue
            pinned = any(target.hex == army.hex for target in campaign.targets.values())
            if land := _best_target(campaign, army, pinned):
                reason, pace = _reason(campaign, army, land), usual_pace(campaign, land)
                Declare(army.id, land.id, reason, pace).apply(turn)
            elif not pinned and (to := _towards_the_enemy(campaign, army)) != army.hex:
                March(army.id, to).apply(turn)
        if not turn.changes:
            raise Refused("No idle army has anything worth trying.")
        return "Suggest targets"


def _garrisons(campaign: Campaign, army: Army) -> bool:
    """An army with a target is no garrison: it leaves if it wins."""
    staying = [one for one in campaign.armies_at(army.hex) if one.id not in campaign.targets]
    return campaign.hex(army.hex).fort in ("keep", "castle") and staying == [army]


def _best_target(campaign: Campaign, army: Army, pinned: bool) -> Hex | None:
    stands = [army.hex] if pinned else list(marching.routes(campaign, army))
    near = {hex_ for there in stands for hex_ in campaign.grid.around(there)}
    taken = {
        target.hex
        for target in campaign.targets.values()
        if campaign.relation(army.faction, campaign.armies[target.id].faction) == "allied"
    }
    scored = []
    for hex_ in near - taken:
        land = campaign.hex(hex_)
        matchup = marching.matchup(campaign, army, Target(hex=hex_))
        if matchup or campaign.hostile(army.faction, land.holder):
            chance = assault_odds(matchup, "won").takes if matchup else 1
            worth = 1 + _WORTH[land.settlement] + bool(land.fort) + 4 * bool(matchup)
            if chance >= _LEAST_CHANCE:
                scored.append((chance * worth - campaign.grid.distance(army.hex, hex_) / 20, hex_))
    ranked = (hex_ for _, hex_ in sorted(scored, reverse=True))
    return next((campaign.hex(hex_) for hex_ in ranked if not cannot_assault(campaign, army, hex_)), None)


def _towards_the_enemy(campaign: Campaign, army: Army) -> str:
    distance = campaign.grid.distance
    foes = [foe.hex for foe in campaign.afield() if campaign.hostile(army.faction, foe.faction)]
    goal = min(foes, key=lambda hex_: distance(army.hex, hex_), default=army.hex)
    return min(marching.routes(campaign, army), key=lambda hex_: distance(hex_, goal))


def _reason(campaign: Campaign, army: Army, land: Hex) -> str:
    if foes := marching.defenders(campaign, army.faction, land.id):
        return f"to drive out {foes[0].name}"
    return f"to seize the {land.settlement or 'fort'}" if land.settlement or land.fort else "to gain ground"
