"""Where armies can go, and whom they would meet."""

from collections import deque

from warboard.campaign.assault import Force, Matchup
from warboard.campaign.model import FORT_COVER, Army, Campaign, Target


def defenders(campaign: Campaign, faction: str, hex_: str) -> list[Army]:
    """The armies that would meet this faction in a hex, the largest first."""
    foes = [army for army in campaign.armies_at(hex_) if campaign.hostile(faction, army.faction)]
    return sorted(foes, key=lambda army: -army.men)


def barred(campaign: Campaign, faction: str, hex_: str) -> str:
    """Why a faction's armies cannot march into a hex, if they cannot."""
    land = campaign.hex(hex_)
    if land.terrain == "water":
        return "Armies cannot march over water."
    if foes := defenders(campaign, faction, hex_):
        return f"{foes[0].name} stands in {land.place}; it takes an assault."
    if campaign.hostile(faction, land.holder):
        return f"{campaign.factions[land.holder].name} holds {land.place}; it takes an assault."
    return ""


def at_peace(campaign: Campaign, faction: str, hex_: str) -> bool:
    """Whether a hex is the faction's own, an ally's or a neutral's, with no enemy in it."""
    holder = campaign.hex(hex_).holder
    return bool(holder) and not campaign.hostile(faction, holder) and not defenders(campaign, faction, hex_)


def neutral_holder(campaign: Campaign, faction: str, hex_: str) -> str:
    """The faction that holds a hex, if it is neutral towards this one."""
    holder = campaign.hex(hex_).holder
    return holder if holder and campaign.relation(faction, holder) == "neutral" else ""


def routes(campaign: Campaign, army: Army) -> dict[str, tuple[str, ...]]:
    """Each hex that an army can still reach this period, with the hexes entered on the way."""
    grid, left = campaign.grid, campaign.header.march - army.marched
    found: dict[str, tuple[str, ...]] = {army.hex: ()}
    waiting = deque([army.hex])
    while waiting and len(found[waiting[0]]) < left:
        here = waiting.popleft()
        for there in grid.around(here):
            if there not in found and not barred(campaign, army.faction, there):
                found[there] = (*found[here], there)
                waiting.append(there)
    return found


def approach(campaign: Campaign, army: Army, hex_: str) -> tuple[str, ...] | None:
    """The shortest march that ends next to a hex, if the army can make one."""
    reach = routes(campaign, army)
    return min((reach[near] for near in campaign.grid.around(hex_) if near in reach), key=len, default=None)


def retreat(campaign: Campaign, army: Army, away_from: str) -> str | None:
    """The neighbouring hex that a beaten army falls back to: homeward, and its own ground if it can."""
    grid, home = campaign.grid, campaign.factions[army.faction].home
    open_ = [h for h in grid.around(army.hex) if h != away_from and not barred(campaign, army.faction, h)]
    return min(
        open_,
        key=lambda h: (
            grid.distance(h, home) if home else 0,
            not campaign.hex(h).holder,
            -grid.distance(h, away_from),
        ),
        default=None,
    )


def matchup(campaign: Campaign, army: Army, target: Target) -> Matchup | None:
    """None for an empty hex. Defenders add their numbers, and fight as the largest army among them."""
    foes = defenders(campaign, army.faction, target.hex)
    if not foes:
        return None
    return Matchup(
        _force([army], target.assault_bonus, target.attacker_morale),
        _force(foes, target.defender_bonus, target.defender_morale),
        FORT_COVER[campaign.hex(target.hex).fort] if target.cover is None else target.cover,
        sallies=(own := campaign.targets.get(foes[0].id)) is not None and own.due <= campaign.period_end,
        pursues=target.pursues,
    )


def _force(armies: list[Army], bonus: int, penalty: int) -> Force:
    bulk = armies[0]
    return Force(
        name=" and ".join(army.name for army in armies),
        men=sum(army.men for army in armies),
        thac0=bulk.rolls_with,
        ac=bulk.ac,
        morale=bulk.morale_score,
        grade=bulk.led,
        commander=bulk.leader,
        assault_bonus=bonus,
        morale_penalty=penalty,
        captive=bool(bulk.captor),
    )
