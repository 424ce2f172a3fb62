"""The war-zone panel, as a battle and a campaign each fill it in."""

from functools import partial

from warboard.campaign import marching, scouting
from warboard.campaign.assault import AssaultOutcome
from warboard.campaign.resolving import RollZone
from warboard.campaign.zone import Hero, WarZone
from warboard.ui.battle.board import Board
from warboard.ui.campaign.assault_forms import call_assault
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.campaign.zone_panel import Fight, ZonePanel

PANEL, ICON = "Zone", "mdi6.fire-circle"


def on_battle(board: Board) -> ZonePanel:
    """The war-zone panel, filled in from the open battle."""
    return ZonePanel(board, lambda: _battle(board))


def on_campaign(page: CampaignPage) -> ZonePanel:
    """The war-zone panel, filled in from the selected army's assault."""
    panel = ZonePanel(page, lambda: _assault(page))
    page.selection_changed.connect(panel.follow)
    return panel


def _unknown(side: object) -> tuple[WarZone, tuple[Hero, ...]]:
    return WarZone(scouting.BASE_DC), ()


def _battle(board: Board) -> Fight:
    battle, title = board.battle, "The war zone: one roll for each character"
    if not battle.sides:
        return Fight("", title, [("nobody", "")], _unknown, scouting.RollOnTheBoard)
    likely = scouting.our_side(battle)
    return Fight(
        "battle",
        title,
        [(side.name, side.id) for side in sorted(battle.sides.values(), key=lambda side: side.id != likely)],
        lambda side: (scouting.from_battle(battle, side), scouting.heroes_of(battle, side)),
        scouting.RollOnTheBoard,
        sure=likely is not None or len(battle.sides) == 1,
    )


def _assault(page: CampaignPage) -> Fight:
    """The selected army's own, or else the one that it is to meet."""
    campaign, chosen = page.campaign, page.campaign.armies.get(page.selection)
    threats = (target for target in campaign.targets.values() if chosen and target.hex == chosen.hex)
    for target in filter(None, (campaign.targets.get(page.selection), *threats)):
        army = campaign.armies[target.id]
        if foes := marching.defenders(campaign, army.faction, target.hex):
            break
    else:
        return Fight("", "Select an army that has an assault to fight", [("nobody", "")], _unknown, RollZone)

    def call(we_defend: bool, we_won: bool) -> None:
        # Only where the choice starts: the rolls inform the GM, who calls it.
        call_assault(page, army.id, AssaultOutcome("attacker" if we_won == we_defend else "defender"))

    attacking = campaign.with_the_players(army.faction)
    defending = max(campaign.with_the_players(foe.faction) for foe in foes)
    sides = [(army.name, False), (" and ".join(foe.name for foe in foes), True)]
    if defending > attacking:
        sides.reverse()
    return Fight(
        f"{army.id} {target.hex}",
        f"The war zone at {campaign.hex(target.hex).place}",
        sides,
        lambda we_defend: (scouting.from_assault(campaign, army, we_defend), ()),
        partial(RollZone, hex=target.hex, army=army.id),
        call,
        sure=attacking != defending,
    )
