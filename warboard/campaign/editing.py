"""The GM's own changes: the map, the factions and the armies."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from warboard.campaign import marching
from warboard.campaign.hexes import Grid
from warboard.campaign.model import Army, Campaign, Faction, Way
from warboard.campaign.turn import Command, Turn
from warboard.model import Spell, UnitType
from warboard.timeline import Refused, Thing

_ARMY_WORDS = {
    "men": "numbers",
    "hd": "Hit Dice",
    "thac0": "THAC0",
    "ac": "AC",
    "grade": "commander's ability",
}


def edit(turn: Turn, thing: Thing, changed: Mapping[str, Any]) -> str:
    """Set fields of the header, the map, a faction, an army or a target, and give a title."""
    campaign = turn.campaign
    if changed.get("faction") == "":
        raise Refused("Every army belongs to a faction.")
    for hex_ in filter(None, (changed.get("hex"), changed.get("home"))):
        turn.on_map(hex_)
    today = campaign.header.day
    turn.update(thing, **changed)
    if shift := campaign.header.day - today:
        turn.day += shift
        for target in campaign.targets.values():
            turn.set(target, "due", target.due + shift)
        for ban in campaign.bans.values():
            turn.set(ban, "until", ban.until + shift)
    if thing.TABLE == "map":
        _fit_to_grid(turn)
    if isinstance(thing, Army):
        if "commander" in changed and "captor" not in changed:
            turn.set(thing, "captor", "")  # a new commander replaces the prisoner
        if "faction" in changed or "fate" in changed:
            turn.drop_target(thing)
        if changed:
            what = ", ".join(_ARMY_WORDS.get(name, name) for name in changed)
            turn.tell("ruling", f"The GM changed {thing.name}: {what}.", thing, hidden=True)
    if isinstance(thing, Faction) and "allies" in changed:
        _tell_alliances(turn, thing)
    keep_enemies_apart(campaign)
    return f"Edit {getattr(thing, 'name', 'the ' + thing.TABLE.removesuffix('s'))}"


@dataclass(frozen=True)
class Paint(Command):
    hexes: tuple[str, ...]
    values: Mapping[str, Any]

    def apply(self, turn: Turn) -> str:
        holder = self.values.get("holder")
        if holder and holder not in turn.campaign.factions:
            raise Refused(f"There is no faction “{holder}”.")
        for hex_ in self.hexes:
            turn.paint(hex_, **turn.checked(turn.on_map(hex_), self.values))
        return f"Paint hex {self.hexes[0]}" if len(self.hexes) == 1 else f"Paint {len(self.hexes)} hexes"


@dataclass(frozen=True)
class DrawWay(Command):
    way: Way

    def apply(self, turn: Turn) -> str:
        if len(self.way.hexes) < 2:
            raise Refused(f"Drag through at least two hexes to draw a {self.way.kind}.")
        turn.add(self.way.copy(id=turn.campaign.free_id("ways", self.way.kind)))
        return f"Draw a {self.way.kind}"


@dataclass(frozen=True)
class EraseWays(Command):
    hexes: tuple[str, ...]

    def apply(self, turn: Turn) -> str:
        _cut_ways(turn, set(self.hexes))
        return "Erase roads and rivers"


@dataclass(frozen=True)
class AddFaction(Command):
    faction: Faction

    def apply(self, turn: Turn) -> str:
        turn.add(self.faction.copy(id=turn.campaign.id_for("factions", self.faction.name), order=0))
        return f"Add {self.faction.name}"


@dataclass(frozen=True)
class RemoveFaction(Command):
    """Its armies go with it, and its holdings fall to nobody."""

    faction: str

    def apply(self, turn: Turn) -> str:
        campaign = turn.campaign
        faction = campaign.factions[self.faction]
        for army in [army for army in campaign.armies.values() if army.faction == faction.id]:
            RemoveArmy(army.id).apply(turn)
        for hex_ in [hex_ for hex_ in campaign.hexes.values() if hex_.holder == faction.id]:
            turn.paint(hex_.id, holder="")
        for ban in [ban for ban in campaign.bans.values() if ban.id.rpartition(" ")[0] == faction.id]:
            turn.remove(ban)
        for other in campaign.factions.values():
            for named in ("allies", "neutral_to"):
                turn.set(other, named, tuple(id_ for id_ in getattr(other, named) if id_ != faction.id))
        turn.remove(faction)
        return f"Remove {faction.name}"


@dataclass(frozen=True)
class KeepTypes(Command):
    """Hold a copy of what a roster uses, so that the campaign opens the same anywhere."""

    types: tuple[UnitType, ...] = ()
    spells: tuple[Spell, ...] = ()
    pictures: Mapping[str, bytes] = field(default_factory=dict)

    def apply(self, turn: Turn) -> str:
        turn.campaign.pictures.update(self.pictures)
        for thing in (*self.types, *self.spells):
            if thing.id not in turn.campaign.tables[thing.TABLE]:
                turn.add(thing.copy(order=0))
        return "Keep unit types"


@dataclass(frozen=True)
class AddArmy(Command):
    army: Army

    def apply(self, turn: Turn) -> str:
        campaign = turn.campaign
        if self.army.faction not in campaign.factions:
            raise Refused("Add a faction first: every army belongs to one.")
        place = turn.on_map(self.army.hex).place
        army = turn.add(self.army.copy(id=campaign.id_for("armies", self.army.name), order=0))
        keep_enemies_apart(campaign)
        turn.tell("note", f"{army.name} mustered at {place}.", army)
        return f"Muster {army.name}"


@dataclass(frozen=True)
class RemoveArmy(Command):
    army: str

    def apply(self, turn: Turn) -> str:
        army = turn.campaign.armies[self.army]
        turn.tell("ruling", f"The GM disbanded {army.name}.", army)
        turn.drop_target(army)
        turn.remove(army)
        return f"Disband {army.name}"


@dataclass(frozen=True)
class Note(Command):
    """A line of the GM's own in the chronicle."""

    text: str

    def apply(self, turn: Turn) -> str:
        turn.tell("note", self.text.strip())
        return "Write in the chronicle"


def keep_enemies_apart(campaign: Campaign) -> None:
    """Refuse a change that has left two enemy armies in one hex."""
    for army in campaign.afield():
        if foes := marching.defenders(campaign, army.faction, army.hex):
            raise Refused(f"{army.name} and {foes[0].name} would be enemies in one hex. Move one first.")


def _tell_alliances(turn: Turn, faction: Faction) -> None:
    factions = turn.campaign.factions
    # An alliance holds if either names it, so ending one must strike out both.
    for other in factions.values():
        if other.id not in faction.allies:
            turn.set(other, "allies", tuple(ally for ally in other.allies if ally != faction.id))
    allies = " and ".join(factions[ally].name for ally in faction.allies)
    turn.tell("note", f"{faction.name} stood {f'with {allies}' if allies else 'alone'}.", faction=faction.id)


def _fit_to_grid(turn: Turn) -> None:
    campaign = turn.campaign
    grid: Grid = campaign.grid
    for army in campaign.armies.values():
        if not grid.holds(army.hex):
            raise Refused(f"{army.name} would be off the map, in hex {army.hex}. Move or disband it first.")
        target = campaign.targets.get(army.id)
        if target and not (grid.holds(target.hex) and grid.distance(army.hex, target.hex) == 1):
            turn.drop_target(army, "the map changed")
    for hex_ in [hex_ for hex_ in campaign.hexes.values() if not grid.holds(hex_.id)]:
        turn.remove(hex_)
    for ban in [ban for ban in campaign.bans.values() if not grid.holds(ban.id.rpartition(" ")[2])]:
        turn.remove(ban)
    for faction in campaign.factions.values():
        if faction.home and not grid.holds(faction.home):
            turn.set(faction, "home", "")
    _cut_ways(turn, {hex_ for way in campaign.ways.values() for hex_ in way.hexes if not grid.holds(hex_)})


def _cut_ways(turn: Turn, gone: set[str]) -> None:
    for way in [way for way in turn.campaign.ways.values() if not gone.isdisjoint(way.hexes)]:
        turn.remove(way)
        pieces: list[list[str]] = [[]]
        for hex_ in way.hexes:
            if hex_ in gone:
                pieces.append([])
            else:
                pieces[-1].append(hex_)
        for piece in pieces:
            if len(piece) > 1:
                DrawWay(Way(kind=way.kind, hexes=tuple(piece))).apply(turn)
