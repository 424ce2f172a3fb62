"""Opening the war-zone panel on a battle or a campaign."""

from typing import Any
from weakref import WeakKeyDictionary

from warboard.campaign import marching, scouting
from warboard.campaign.assault import Outcome
from warboard.campaign.resolving import RollZone
from warboard.campaign.zone import Hero, WarZone
from warboard.document import Document
from warboard.ui.board import Board
from warboard.ui.campaign.army_forms import call_assault
from warboard.ui.campaign.page import CampaignPage
from warboard.ui.campaign.zone_panel import ZonePanel
from warboard.ui.widgets import button

# The side chosen and the lines typed, for each thing that the panel has been opened on.
_earlier: WeakKeyDictionary[Document, dict[str, tuple[Any, WarZone]]] = WeakKeyDictionary()


def on_battle(board: Board) -> None:
    battle = board.battle

    def fill(side: str | None) -> tuple[WarZone, tuple[Hero, ...]]:
        if side is None:
            return WarZone(scouting.BASE_DC), ()
        return scouting.from_battle(battle, side), scouting.heroes_of(battle, side)

    def roll(war_zone: WarZone, heroes: tuple[Hero, ...]) -> list[str] | None:
        entry = board.do(scouting.RollOnTheBoard(war_zone, heroes))
        return [event.what for event in entry.events[-len(heroes) :]] if entry else None

    side, earlier = _earlier.setdefault(board.document, {}).get("", (None, None))
    if side not in battle.sides:
        side, earlier = scouting.our_side(battle) if battle.sides else None, None
    sides: list[tuple[str, Any]] = [
        (s.name, s.id) for s in sorted(battle.sides.values(), key=lambda s: s.id != side)
    ]
    _run(ZonePanel(board, sides or [("Nobody", None)], fill, roll, earlier), board.document, "")


def on_campaign(page: CampaignPage) -> None:
    """On the selected army's assault, if it has one."""
    campaign, army = page.campaign, page.selected
    target = campaign.targets.get(page.selection)
    foes = marching.defenders(campaign, army.faction, target.hex) if army and target else []

    def fill(we_defend: bool) -> tuple[WarZone, tuple[Hero, ...]]:
        return scouting.from_assault(campaign, army, we_defend) if army and foes else WarZone(
            scouting.BASE_DC
        ), ()

    def roll(war_zone: WarZone, heroes: tuple[Hero, ...]) -> list[str] | None:
        entry = page.do(RollZone(war_zone, heroes, target.hex if target else ""))
        return [news.text for news in entry.events[-len(heroes) :]] if entry else None

    key = f"{target.id} {target.hex}" if target and foes else ""
    likely = bool(
        army and foes and campaign.factions[foes[0].faction].players > campaign.factions[army.faction].players
    )
    we_defend, earlier = _earlier.setdefault(page.document, {}).get(key, (likely, None))
    sides: list[tuple[str, Any]] = (
        [(army.name, False), (foes[0].name, True)] if army and foes else [("Their own side", False)]
    )
    panel = ZonePanel(page, sides[::-1] if we_defend else sides, fill, roll, earlier)
    if foes:
        panel.foot.insertWidget(0, button("Call the result…", panel.accept))
    if _run(panel, page.document, key) and army:
        # Only where the choice starts: the rolls inform the GM, who calls it.
        we_won = 2 * sum(panel.passed) >= len(panel.passed)
        call_assault(page, army.id, Outcome("attacker" if we_won == panel.side.currentData() else "defender"))


def _run(panel: ZonePanel, document: Document, key: str) -> bool:
    accepted = bool(panel.exec())
    _earlier[document][key] = panel.side.currentData(), panel.read()
    panel.deleteLater()
    return accepted
