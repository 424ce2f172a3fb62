"""Between the campaign and the board: an assault as a battle, and its result."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from warboard.campaign import marching, rosters
from warboard.campaign.assault import STALEMATE, AssaultOutcome
from warboard.campaign.casualties import tell_losses
from warboard.campaign.deploy import Array, Stock, deployed
from warboard.campaign.field import site_of
from warboard.campaign.model import Army, Campaign
from warboard.campaign.resolving import open_assault, settle
from warboard.campaign.survivors import heads_left
from warboard.campaign.tables import ABILITY, Failure, read_hit_dice
from warboard.campaign.turn import Command, Turn
from warboard.campaign.view import army_glyph
from warboard.dice import die
from warboard.library.armies import Recruit
from warboard.library.ratings import Basis, derived_type, half_up
from warboard.model import Battle, Side, Unit, UnitType, slug
from warboard.model.units import FALLEN
from warboard.timeline import Refused

CommanderFate = Literal["safe", "captured", "killed"]
_COMMANDER = "commander"
_SHORT = 5  # letters that fit on a token beside a number
_ARMS = {
    "spear": "Spear",
    "pike": "Pike",
    "axe": "Axes",
    "peasant": "Levy",
    "horse": "Horse",
    "lance": "Horse",
}


class Toll(NamedTuple):
    """What a battle cost one army."""

    army: str
    lost: int
    by_type: Mapping[str, int]  # of those, the heads lost from each type in its roster
    commander: CommanderFate = "safe"


class BoardResult(NamedTuple):
    outcome: AssaultOutcome
    tolls: tuple[Toll, ...]


def assault_name(campaign: Campaign, army: Army) -> str:
    """What ties a battle to the assault that it settles. Once given, it outlasts the campaign's name."""
    target = campaign.targets[army.id]
    return target.battle or f"{slug(campaign.header.name)}/{army.id}/{target.hex}/{army.assaults}"


def battle_for(campaign: Campaign, army: Army, stock: Stock) -> Battle:
    """Where the larger side has too many units to play, each unit of both stands for more men."""
    target = campaign.targets[army.id]
    foes = marching.defenders(campaign, army.faction, target.hex)
    land = campaign.hex(target.hex)
    if not foes:
        raise Refused(f"Nobody defends {land.place}, so there is no battle to fight.")
    sides = [army], foes
    companies = {one.id: _companies(campaign, one) for one in (army, *foes)}
    largest = max(
        sum(heads / kind.count for one in side for kind, heads in companies[one.id]) for side in sides
    )
    scale = max(1.0, largest / campaign.header.board_units)
    arrays = []
    for side in sides:
        faction = campaign.factions[side[0].faction]
        recruits: list[Recruit] = []
        ids: list[str] = []  # they say which army each unit belongs to, however the GM renames it
        for one in side:
            raised = [unit for kind, heads in companies[one.id] for unit in _units(kind, heads, scale)]
            ids += [f"{one.id}-{number + 1}" for number in range(len(raised))]
            if one.leader:
                raised.append(Recruit(_commander(one), 1))
                ids.append(f"{one.id}-{_COMMANDER}")
            recruits += raised
        look = {
            field: getattr(faction, field) for field in ("id", "name", "colour", "shape", "players", "asks")
        }
        arrays.append(Array(Side(**look), recruits, ids))
    stock = stock._replace(
        spells={**stock.spells, **campaign.spells}, pictures={**stock.pictures, **campaign.pictures}
    )
    name = f"Battle {'of ' + land.name if land.name else 'for hex ' + land.id}"
    # A hex always gives the same field, so that a second battle there is fought on known ground.
    seed = die(2**32, 0, f"{campaign.header.name}|{land.id}")
    battle = deployed(name, site_of(campaign, land.id), arrays[0], arrays[1], stock, seed)
    battle.header.assault = assault_name(campaign, army)
    battle.header.notes = (
        f"{campaign.header.name}, {campaign.date(campaign.day_if_settled(target))}: "
        f"{army.name} against {' and '.join(foe.name for foe in foes)}."
        + (f" A unit stands for about {scale:.2g} times its usual numbers." if scale > 1.05 else "")
        + f" {battle.header.notes}"
    ).strip()
    return battle


def army_for(campaign: Campaign, battle: Battle) -> Army:
    """The army whose assault a battle settles."""
    for target in campaign.targets.values():
        army = campaign.armies[target.id]
        if battle.header.assault == assault_name(campaign, army):
            return army
    raise Refused(f"“{battle.header.name}” settles no assault that is still open in {campaign.header.name}.")


def result_of(campaign: Campaign, battle: Battle) -> BoardResult:
    """What the board says, for the GM to confirm. An unfinished battle goes to the side less hurt."""
    army = army_for(campaign, battle)
    foes = marching.defenders(campaign, army.faction, campaign.targets[army.id].hex)
    ours = [unit for unit in battle.units.values() if unit.side == army.faction]
    theirs = [unit for unit in battle.units.values() if unit.side in battle.foes.get(army.faction, ())]
    header = battle.header
    if header.over and not header.winners:
        outcome = STALEMATE
    elif army.faction in header.winners if header.over else _standing(ours) > _standing(theirs):
        outcome = AssaultOutcome("defender", _failure(theirs))
    else:
        outcome = AssaultOutcome("attacker", _failure(ours))
    tolls = [_toll(battle, army, outcome.loser == "attacker")]
    tolls += [_toll(battle, foe, outcome.loser == "defender") for foe in foes]
    return BoardResult(outcome, tuple(tolls))


@dataclass(frozen=True)
class ToTheBoard(Command):
    """Hold an assault back from the faction rules until its battle is fought."""

    army: str

    def apply(self, turn: Turn) -> str:
        target = turn.target(self.army)
        turn.set(target, "battle", assault_name(turn.campaign, turn.army(self.army)))
        return f"Take {turn.campaign.hex(target.hex).place} to the board"


@dataclass(frozen=True)
class BringBack(Command):
    army: str
    result: BoardResult

    def apply(self, turn: Turn) -> str:
        campaign, army, target = turn.campaign, turn.army(self.army), turn.target(self.army)
        hex_, title = target.hex, f"Battle for {campaign.hex(target.hex).place}"
        turn.day = min(target.due, campaign.period_end)
        if not open_assault(turn, army, target):
            return title
        enemy = marching.defenders(campaign, army.faction, hex_)[0].faction
        turn.tell("note", "It was fought out on the board.", army, hex=hex_)
        tolls = [(turn.army(toll.army), toll) for toll in self.result.tolls]
        for hurt, toll in tolls:
            tell_losses(turn, hurt, toll.lost, hex_)
        wiped_out = {hurt.id for hurt, toll in tolls if toll.lost >= hurt.men}
        settle(turn, army, target, self.result.outcome._replace(captured=False), wiped_out)
        for hurt, toll in tolls:
            if hurt.id not in wiped_out:
                left = rosters.without(hurt.roster, tuple(toll.by_type.items()))
                turn.update(hurt, men=hurt.men - toll.lost, roster=left)
            if toll.commander == "killed":
                turn.tell("note", f"{hurt.commander} fell in the battle.", hurt, hex=hex_)
                turn.update(hurt, commander="", grade="average")
            elif toll.commander == "captured":
                captor = campaign.factions[enemy if hurt is army else army.faction].name
                turn.tell("note", f"{captor} took {hurt.commander} prisoner.", hurt, hex=hex_)
                turn.set(hurt, "captor", captor)
        return title


def _companies(campaign: Campaign, army: Army) -> list[tuple[UnitType, int]]:
    """Its roster, cut down to its numbers; those beyond the roster are derived from their Hit Dice."""
    listed = sum(heads for _, heads in army.roster)
    share = min(1.0, army.men / listed) if listed else 0
    companies = [(campaign.types[id_], max(1, half_up(heads * share))) for id_, heads in army.roster]
    if (rest := army.men - listed) > 0:
        dice = read_hit_dice(army.hd)
        level, hd = (max(1, int(dice.dice)), None) if dice.men else (None, max(1, int(dice.dice)))
        foot = derived_type(
            _short_name(army),
            Basis(level=level, hd=hd),
            id=f"{army.id}-foot",
            glyph=army_glyph(army),
            kind="troop",
        )
        bows = rest // 4 // foot.count * foot.count
        companies.append((foot, rest - bows))
        if bows:
            basis = Basis(level=level, hd=hd, traits=("archer",))
            companies.append(
                (derived_type("Bows", basis, id=f"{army.id}-bows", glyph="bow", kind="troop"), bows)
            )
    return companies


def _short_name(army: Army) -> str:
    """For the rank and file. Monsters keep their name however long, since it says more than “Foot”."""
    name, glyph = army.troops[:1].upper() + army.troops[1:], army_glyph(army)
    if 0 < len(name) <= _SHORT:
        return name
    soldiers = not name or name.endswith("men") or read_hit_dice(army.hd).men
    return _ARMS.get(glyph) or ("Foot" if soldiers else name)


def _units(kind: UnitType, heads: int, scale: float) -> list[Recruit]:
    number = min(heads, 12) if kind.is_hero else max(1, half_up(heads / max(1, kind.count) / scale))
    each, spare = divmod(heads, number)
    return [Recruit(kind, each + (place < spare)) for place in range(number)]


def _commander(army: Army) -> UnitType:
    tags = ("hero", "leader") if ABILITY[army.led].assault >= 0 else ("hero",)
    values = {"id": f"{army.id}-{_COMMANDER}", "tags": tags, "count": 1, "glyph": "banner", "kind": "hero"}
    return derived_type(army.commander, Basis(level=army.leader_level), lift=False, **values)


def _standing(units: list[Unit]) -> float:
    """The share of their Steps that is still in the fight."""
    left = sum(unit.steps - unit.lost for unit in units if unit.fate not in FALLEN)
    return left / max(1, sum(unit.steps for unit in units))


def _failure(units: list[Unit]) -> Failure:
    standing = _standing(units)
    return "fall-back" if standing >= 0.5 else "disengage" if standing else "flee"


def _toll(battle: Battle, army: Army, beaten: bool) -> Toll:
    by_type: Counter[str] = Counter()
    for unit in battle.units.values():
        stem, _, number = unit.id.rpartition("-")
        if stem == army.id and number.isdecimal():
            by_type[unit.type] += unit.count - heads_left(battle, unit)
    chief = battle.units.get(f"{army.id}-{_COMMANDER}")
    down = bool(chief and chief.fate == "destroyed" and army.commander)
    fate: CommanderFate = "safe" if not down else "captured" if beaten else "killed"
    return Toll(army.id, min(army.men, by_type.total()), dict(by_type), fate)
