"""What armies are told between assaults: march, merge, split, and declare a target."""

from dataclasses import dataclass

from warboard.campaign import marching, rosters
from warboard.campaign.model import MAX_MEN, Army, Campaign, Hex, Target
from warboard.campaign.relations import SetRelations
from warboard.campaign.tables import ABILITY
from warboard.campaign.turn import Command, Turn
from warboard.timeline import Refused


@dataclass(frozen=True)
class March(Command):
    army: str
    to: str
    free: bool = False  # the GM puts it there, whatever the rules say

    def apply(self, turn: Turn) -> str:
        campaign, army = turn.campaign, turn.army(self.army)
        place = turn.on_map(self.to).place
        if self.to == army.hex:
            raise Refused(f"{army.name} is there already.")
        if self.free:
            if foes := marching.defenders(campaign, army.faction, self.to):
                raise Refused(f"{foes[0].name} stands there, and enemies cannot share a hex.")
            turn.tell("ruling", f"The GM moved {army.name} to {place}.", army, hex=self.to)
        else:
            route = marching.routes(campaign, army).get(self.to)
            if route is None:
                raise Refused(marching.barred(campaign, army.faction, self.to) or _too_far(campaign, army))
            start = campaign.hex(army.hex).place
            turn.tell("march", f"{army.name} marched from {start} to {place}.", army, hex=self.to)
            turn.set(army, "marched", army.marched + len(route))
        turn.set(army, "hex", self.to)
        if (target := campaign.targets.get(army.id)) and campaign.grid.distance(target.hex, self.to) != 1:
            turn.drop_target(army, "it marched away")
        return f"March {army.name}"


@dataclass(frozen=True)
class Merge(Command):
    """One army joins another, marching to it if need be."""

    army: str
    into: str

    def apply(self, turn: Turn) -> str:
        joining, host = turn.army(self.army), turn.army(self.into)
        if joining is host or joining.faction != host.faction:
            raise Refused("Only two armies of one faction can merge.")
        if joining.men + host.men > MAX_MEN:
            raise Refused(f"An army holds at most {MAX_MEN:,}.")
        if joining.hex != host.hex:
            March(joining.id, host.hex).apply(turn)
        bulk = max(host, joining, key=lambda army: army.men)
        chief = max(host, joining, key=lambda a: (bool(a.leader), ABILITY[a.led].assault))
        turn.update(
            host,
            **{field: getattr(bulk, field) for field in ("troops", "hd", "thac0", "ac", "morale", "glyph")},
            **{field: getattr(chief, field) for field in ("commander", "grade", "captor")},
            men=host.men + joining.men,
            roster=rosters.joined(host.roster, joining.roster),
            marched=max(host.marched, joining.marched),
            fought=host.fought or joining.fought,
        )
        under = f" under {host.leader}" if host.leader else ""
        text = f"{joining.name} joined {host.name}{under}."
        turn.tell("march", text, host, hidden=host.hidden or joining.hidden)
        turn.drop_target(joining)
        turn.remove(joining)
        return f"Merge {joining.name} into {host.name}"


@dataclass(frozen=True)
class Split(Command):
    """Some of an army become a new one, with an Average commander, and may march off."""

    army: str
    men: int
    name: str = ""
    to: str = ""

    def apply(self, turn: Turn) -> str:
        army = turn.army(self.army)
        if not 0 < self.men < army.men:
            raise Refused(f"{army.name} numbers {army.men:,}, and each part needs at least one.")
        name = self.name.strip() or detachment_name(turn.campaign, army)
        going = rosters.share_of(army.roster, self.men / army.men)
        part = turn.add(
            army.copy(
                id=turn.campaign.id_for("armies", name),
                order=0,
                name=name,
                men=self.men,
                commander="",
                grade="average",
                captor="",
                roster=going,
                notes="",
            )
        )
        turn.update(army, men=army.men - self.men, roster=rosters.without(army.roster, going))
        turn.tell("march", f"{army.name} detached {name}.", army)
        if self.to and self.to != army.hex:
            March(part.id, self.to).apply(turn)
        return f"Split {army.name}"


@dataclass(frozen=True)
class Declare(Command):
    """An army names its target, first marching next to it if it must."""

    army: str
    hex: str
    reason: str = ""
    every: int = 0  # days between assaults, for a siege
    free: bool = False  # the GM allows a forbidden counterattack, or war on a neutral

    def apply(self, turn: Turn) -> str:
        campaign, army = turn.campaign, turn.army(self.army)
        land = turn.on_map(self.hex)
        if why := cannot_assault(campaign, army, self.hex, self.free):
            raise Refused(why)
        if route := marching.approach(campaign, army, self.hex):
            March(army.id, route[-1]).apply(turn)
        turn.drop_target(army)
        if marching.at_peace(campaign, army.faction, self.hex):
            SetRelations(army.faction, {land.holder: "war"}).apply(turn)
        due = first_assault(campaign, army, self.every)
        turn.add(Target(id=army.id, hex=self.hex, reason=self.reason.strip(), due=due, every=self.every))
        verb = "laid siege to" if self.every > campaign.header.period_days else "made ready to assault"
        secret = army.hidden or not campaign.factions[army.faction].players
        turn.tell("declare", f"{army.name} {verb} {land.place}.", army, hex=self.hex, hidden=secret)
        return f"{army.name} targets {land.place}"


@dataclass(frozen=True)
class CallOff(Command):
    army: str

    def apply(self, turn: Turn) -> str:
        turn.target(self.army)
        army = turn.army(self.army)
        turn.drop_target(army, "it was called off")
        return f"Call off {army.name}"


@dataclass(frozen=True)
class Pace(Command):
    """Set how often a front sees an assault; 0 is once, at the end of the period."""

    army: str
    every: int

    def apply(self, turn: Turn) -> str:
        army = turn.army(self.army)
        due = first_assault(turn.campaign, army, self.every)
        turn.update(turn.target(self.army), every=self.every, due=due)
        return f"Set the pace of {army.name}"


def cannot_assault(campaign: Campaign, army: Army, hex_: str, free: bool = False) -> str:
    """Why an army cannot declare this target, if it cannot."""
    land = campaign.hex(hex_)
    if hex_ == army.hex:
        return f"{army.name} stands there already."
    if land.terrain == "water":
        return "Armies cannot assault water."
    if marching.at_peace(campaign, army.faction, hex_):
        if not marching.neutral_holder(campaign, army.faction, hex_):
            return f"There is no enemy in {land.place}, and it is in friendly hands."
        if not free:
            return f"{land.place} belongs to {campaign.factions[land.holder].name}, and they are neutral."
    if marching.approach(campaign, army, hex_) is None:
        return f"{army.name} cannot get next to {land.place} this {campaign.period_word}."
    ban = campaign.bans.get(f"{army.faction} {hex_}")
    if ban and not free and (campaign.period_end + army.fought <= ban.until):
        name = campaign.factions[army.faction].name
        return (
            f"{name} lost {land.place} in a rout, and cannot counterattack before {campaign.date(ban.until)}."
        )
    return ""


def first_assault(campaign: Campaign, army: Army, every: int) -> int:
    """The day of an assault declared now. An army that has fought this period waits for the next."""
    start = campaign.period_end if army.fought else campaign.header.day
    return start + (every or campaign.header.period_days)


def detachment_name(campaign: Campaign, army: Army) -> str:
    taken = {other.name for other in campaign.armies.values()}
    return next(name for n in range(2, len(taken) + 3) if (name := f"{army.name} {n}") not in taken)


def _too_far(campaign: Campaign, army: Army) -> str:
    left = max(0, campaign.header.march - army.marched)
    march = f"only {left} more hex{'es' * (left != 1)}" if left else "no farther"
    return f"{army.name} can march {march} this {campaign.period_word}, and not through the enemy or water."


def usual_pace(campaign: Campaign, land: Hex) -> int:
    """Manned walls call for a siege."""
    return (
        campaign.header.siege_days if land.fort in ("keep", "castle") and campaign.armies_at(land.id) else 0
    )
