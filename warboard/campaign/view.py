"""What the GM or the players may know of a campaign: all that the renderer is given."""

from collections.abc import Mapping
from typing import NamedTuple

from warboard.campaign.hexes import Grid
from warboard.campaign.model import Army, Campaign, Fort, HexMap, Land, Settlement
from warboard.model import UnitType
from warboard.views.emblems import glyph_for


class Tile(NamedTuple):
    terrain: Land = "plains"
    holder: str = ""
    settlement: Settlement = ""
    fort: Fort = ""
    name: str = ""


class Colours(NamedTuple):
    """A faction, as the map shows it."""

    name: str
    colour: str
    shape: str
    foes: frozenset[str]


class Country(NamedTuple):
    """The part of the map that stays still while armies move."""

    grid: Grid
    tiles: Mapping[str, Tile]
    ways: tuple[tuple[str, tuple[str, ...]], ...]
    factions: Mapping[str, Colours]
    map: HexMap
    picture: bytes | None


class ArmyView(NamedTuple):
    """An army."""

    id: str
    name: str
    faction: str
    hex: str
    glyph: str
    men: int | None
    ability: str  # its commander's, where that may be known
    captive: bool
    spent: bool  # it can neither march nor make another assault this period
    hidden: bool


class Arrow(NamedTuple):
    army: str
    faction: str
    start: str
    end: str
    label: str  # what sets it apart: a siege, a later date, a battle on the board
    secret: bool


class CampaignView(NamedTuple):
    name: str
    date: str
    period: str
    country: Country
    banners: tuple[ArmyView, ...]
    arrows: tuple[Arrow, ...]
    gm: bool

    def holdings(self, faction: str) -> int:
        return sum(tile.holder == faction for tile in self.country.tiles.values())


def country_of(campaign: Campaign) -> Country:
    factions = campaign.factions
    return Country(
        campaign.grid,
        {id_: Tile(h.terrain, h.holder, h.settlement, h.fort, h.name) for id_, h in campaign.hexes.items()},
        tuple((way.kind, way.hexes) for way in campaign.ways.values()),
        {
            id_: Colours(
                f.name, f.colour, f.shape, frozenset(o for o in factions if campaign.hostile(id_, o))
            )
            for id_, f in factions.items()
        },
        campaign.map.copy(),
        campaign.pictures.get(campaign.map.picture),
    )


def view_of(campaign: Campaign, gm: bool = True) -> CampaignView:
    known = [army for army in campaign.afield() if gm or not army.hidden]
    header = campaign.header
    return CampaignView(
        header.name,
        campaign.date(campaign.today),
        f"{campaign.period_word.capitalize()} {header.period}",
        country_of(campaign),
        tuple(_banner(campaign, army, gm) for army in known),
        tuple(
            _arrow(campaign, army, gm)
            for army in known
            if army.id in campaign.targets and (gm or campaign.factions[army.faction].players)
        ),
        gm,
    )


def army_glyph(army: Army) -> str:
    return glyph_for(UnitType(name=army.troops, glyph=army.glyph, mo=1))


def _banner(campaign: Campaign, army: Army, gm: bool) -> ArmyView:
    read = gm or campaign.shows_numbers(army.faction)
    return ArmyView(
        *(army.id, army.name, army.faction, army.hex, army_glyph(army)),
        men=army.men if read else None,
        ability=army.led if read else "",
        captive=bool(army.captor),
        spent=gm and army.fought,
        hidden=army.hidden,
    )


def _arrow(campaign: Campaign, army: Army, gm: bool) -> Arrow:
    target = campaign.targets[army.id]
    later = f"in {target.due - campaign.today} days" if target.due > campaign.period_end else ""
    label = "on the board" if target.battle else later
    secret = gm and (army.hidden or not campaign.factions[army.faction].players)
    return Arrow(army.id, army.faction, army.hex, target.hex, label, secret)
