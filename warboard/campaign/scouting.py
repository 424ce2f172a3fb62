"""What a battle or a campaign assault already says about its war-zone DC, and the rolls on a battle."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from warboard.campaign import marching, zone
from warboard.campaign.field import site_of
from warboard.campaign.model import Army, Campaign, Fort, Land
from warboard.campaign.survivors import heads_left
from warboard.campaign.zone import Hero, Host, Leader, Lines, WarZone
from warboard.dice import new_seed
from warboard.geometry.cells import cell_at, centre
from warboard.geometry.ground import SWIM
from warboard.model import Battle, Unit
from warboard.model.events.rulings import WrittenRemark
from warboard.rules.play import Command, Play
from warboard.timeline import Refused

BASE_DC = 15  # only where the panel starts: the text leaves the base to the GM

# Within the text's ranges: +2 for makeshift barriers, +10 for impregnable walls.
_WORKS = {"stakes": 2, "stockade": 3, "earthwork": 4, "wall": 6}
_FORTS: dict[Fort, int] = {"stakes": 2, "stockade": 3, "keep": 6, "castle": 8}
_LANDS: dict[Land, Lines] = {
    "hills": (("high ground", 2),),
    "mountains": (("high ground", 3), ("difficult ground", 2)),
    "forest": (("difficult ground", 1),),
    "marsh": (("difficult ground", 2),),
    "snow": (("difficult ground", 1),),
}


def our_side(battle: Battle) -> str | None:
    """The side that the player characters are on, if anything says so."""
    with_pcs = {unit.side for unit in battle.units.values() if "pc" in unit.tags}
    likely = max(battle.sides.values(), key=lambda side: (side.id in with_pcs, side.players))
    return likely.id if with_pcs or likely.players else None


def heroes_of(battle: Battle, side: str) -> tuple[Hero, ...]:
    friends = [unit for unit in battle.fighting() if unit.side not in battle.foes[side]]
    return tuple(Hero(unit.name) for unit in friends if "pc" in unit.tags)


def from_battle(battle: Battle, side: str) -> WarZone:
    ours = [unit for unit in battle.fighting() if unit.side not in battle.foes[side]]
    theirs = [unit for unit in battle.fighting() if unit.side in battle.foes[side]]
    our_ground, their_ground = _ground(battle, ours), _ground(battle, theirs)
    we_defend = _worth(our_ground) > _worth(their_ground)
    terrain = our_ground if we_defend else their_ground
    if ours and theirs and _river_between(battle, ours, theirs):
        terrain = (*terrain, ("river", 1))
    return WarZone(BASE_DC, _host(battle, ours), _host(battle, theirs), we_defend, terrain)


def from_assault(campaign: Campaign, army: Army, we_defend: bool) -> WarZone:
    hex_ = campaign.targets[army.id].hex
    site = site_of(campaign, hex_)
    terrain = _LANDS.get(site.terrain, ())
    terrain += ((site.fort, _FORTS[site.fort]),) if site.fort else ()
    terrain += (("river", 1),) if site.river else ()
    attackers, defenders = _armies([army]), _armies(marching.defenders(campaign, army.faction, hex_))
    ours, theirs = (defenders, attackers) if we_defend else (attackers, defenders)
    return WarZone(BASE_DC, ours, theirs, we_defend, terrain)


def updated(typed: WarZone, was: WarZone, now: WarZone) -> WarZone:
    """Follow what is known from `was` to `now`, in every line that the GM has left alone."""

    def follow(*versions: tuple[Any, ...]) -> list[Any]:
        return [new if own == old else own for own, old, new in zip(*versions, strict=True)]

    return WarZone(*follow(typed, was, now))._replace(
        ours=Host(*follow(typed.ours, was.ours, now.ours)),
        theirs=Host(*follow(typed.theirs, was.theirs, now.theirs)),
    )


def _armies(armies: list[Army]) -> Host:
    leaders = [Leader(army.leader, level=army.leader_level, military=True) for army in armies if army.leader]
    return Host(max(1, sum(army.men for army in armies)), *_in_command(leaders))


def _host(battle: Battle, units: list[Unit]) -> Host:
    leaders = [
        Leader(u.name, level=u.level or int(u.cr or 0), military=True) for u in units if "leader" in u.tags
    ]
    return Host(max(1, sum(heads_left(battle, unit) for unit in units)), *_in_command(leaders))


def _in_command(leaders: list[Leader]) -> tuple[Leader | None, Leader | None]:
    """The general and the officer."""
    general, officer, *_ = *sorted(leaders, key=lambda leader: -leader.level), None, None
    return general, officer


def _ground(battle: Battle, units: list[Unit]) -> Lines:
    """What at least a quarter of these units have under or before them."""
    terrain, enough = battle.terrain, max(1, len(units) / 4)
    plots = [terrain.plot(unit.cell) for unit in units]
    behind = Counter(battle.works[id_].kind for u in units for id_ in terrain.along.get(u.cell, ()))
    lines: list[tuple[str, int]] = []
    if behind.total() >= enough:
        kind = behind.most_common(1)[0][0]
        lines.append((kind, _WORKS[kind]))
    if sum(plot.high for plot in plots) >= enough:
        lines.append(("high ground", 2))
    if sum(plot.cost > 1 for plot in plots) >= enough:
        lines.append(("difficult ground", 1))
    return tuple(lines)


def _worth(lines: Lines) -> int:
    return sum(value for _, value in lines)


def _river_between(battle: Battle, ours: list[Unit], theirs: list[Unit]) -> bool:
    """Whether water lies across the way between the two sides' middles, or beside a bridge on it."""
    (x, y), (far_x, far_y) = (
        (fmean(centre(u.cell)[0] for u in units), fmean(centre(u.cell)[1] for u in units))
        for units in (ours, theirs)
    )
    cells = {cell_at((x + (far_x - x) * i / 200, y + (far_y - y) * i / 200)) for i in range(201)}
    return any(step.needs & SWIM for cell in cells for step in battle.terrain.steps(cell).values())


@dataclass(frozen=True)
class RollOnTheBoard(Command):
    """The player characters' war-zone rolls, for a battle's log."""

    war_zone: WarZone
    heroes: tuple[Hero, ...]

    def apply(self, play: Play) -> str:
        if not self.heroes:
            raise Refused("Add a player character to roll for.")
        header = play.battle.header
        # The DC's lines may count hidden units, so only the rolls are public.
        for line in zone.tell_zone(self.war_zone):
            play.ruling(line, hidden=True)
        play.update(header, stunts=header.stunts + 1, seed=header.seed or new_seed())
        dc, key = zone.difficulty(self.war_zone), f"zone|{header.stunts}"
        for roll in zone.roll_heroes(dc, self.heroes, play.dice, header.seed, key):
            play.log(WrittenRemark(text=f"{roll}.", face=roll.face, typed=roll.typed))
        return "War-zone rolls"
