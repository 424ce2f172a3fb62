"""Bringing the GM's party into a battle, and making the enemy a match for it."""

from dataclasses import dataclass
from statistics import fmean

from warboard.editing.setup import AddUnits, RemoveUnits
from warboard.geometry.cells import AROUND, Cell, distance
from warboard.model import Battle, Exploit, Spell, Unit, UnitType
from warboard.model.wording import listed, signed
from warboard.rules.play import Command, Play
from warboard.rules.position.reach import free_cell_near
from warboard.rules.script.forgetting import hand_on
from warboard.timeline import Refused

MOST_RANKS = 20  # by which the enemy may be made stronger or weaker
_RANKS_A_LEVEL, _RANKS_A_HERO = 1.3, 3  # a first guess, which a forecast then corrects
_PLACE = ("cell", "fate", "arrives", "joined", "group", "hidden", "sneaking", "stance", "guards", "escape")


def players_side(battle: Battle) -> str:
    """The players' own side or, if none is marked so, the first."""
    return next((id_ for id_, side in battle.sides.items() if side.players), next(iter(battle.sides), ""))


def stand_ins(battle: Battle) -> list[Unit]:
    """The ready-made heroes whose places the GM's own would take."""
    return [unit for unit in battle.units.values() if unit.stand_in and unit.fate in ("fighting", "reserve")]


@dataclass(frozen=True, slots=True)
class BringParty(Command):
    """Add heroes to the players' side: in place of any stand-ins, or else among its troops."""

    heroes: tuple[Unit, ...]
    types: tuple[UnitType, ...] = ()
    spells: tuple[Spell | Exploit, ...] = ()

    def apply(self, play: Play) -> str:
        battle, old = play.battle, stand_ins(play.battle)
        side = old[0].side if old else players_side(battle)
        if not side:
            raise Refused("Add a side first: every unit belongs to one.")
        if not any(each.players for each in battle.sides.values()):
            play.set(battle.sides[side], "players", True)
        places = _places(old, self.heroes)
        leaving = {unit.id for unit in old}
        led = [(unit, unit.player) for unit in battle.units.values() if unit.player in leaving]
        for unit in old:
            play.update(unit, fate="reserve")  # which frees its cell, and keeps its side in the battle
        added = []
        for hero, place in zip(self.heroes, places, strict=True):
            values = {field: getattr(place, field) for field in _PLACE} if place else {}
            values = values or {"cell": _among_friends(battle, hero, side)}
            AddUnits((hero.copy(side=side, **values),), self.types, self.spells).apply(play)
            added.append(next(reversed(battle.units)))
        heirs = {place.id: id_ for place, id_ in zip(places, added, strict=True) if place and place.id}
        for unit, leader in led:
            play.set(unit, "player", heirs.get(leader, added[0]))
        hand_on(play, {id_: heirs.get(id_, added[0]) for id_ in leaving}, added)
        for objective in battle.objectives.values():
            if not leaving.isdisjoint(objective.units):
                others = (id_ for id_ in objective.units if id_ not in leaving)
                play.set(objective, "units", (*others, *added))
        if old:
            RemoveUnits(tuple(unit.id for unit in old)).apply(play)
        return "Bring the party in"


def _places(old: list[Unit], heroes: tuple[Unit, ...]) -> list[Unit | None]:
    """A copy of the stand-in whose place each hero takes, its own class first. The rest share, with no id."""
    free, taken = [unit.copy() for unit in old], dict[int, Unit]()
    for same_class in (True, False):
        for index, hero in enumerate(heroes):
            classes = {name for name, _ in hero.classes}
            fits = (u for u in free if not same_class or classes.intersection(name for name, _ in u.classes))
            if index not in taken and (place := next(fits, None)):
                taken[index] = place
                free.remove(place)
    spare: list[Unit | None] = [unit.copy(id="", joined="") for unit in old]
    spare = spare or [None]
    return [taken.get(index) or spare[index % len(spare)] for index in range(len(heroes))]


def _among_friends(battle: Battle, hero: Unit, side: str) -> Cell:
    """Near the middle of its side, and out of contact."""
    friends = [unit.cell for unit in battle.fighting(side) if not unit.hidden and not unit.is_civilian]
    middle = min(friends, key=lambda cell: sum(distance(cell, other) for other in friends[:200]), default=0)
    fray = {u.cell + way for u in battle.fighting() if u.side in battle.foes[side] for way in AROUND}
    cell = free_cell_near(battle, hero, middle, fray)
    return middle if cell is None else cell


def likely_rank(old: list[Unit], heroes: list[Unit]) -> int:
    """By how much to strengthen an enemy that was a match for the stand-ins, before any forecast."""
    levels = fmean(hero.level or 1 for hero in heroes) - fmean(unit.level or 1 for unit in old)
    rank = round(_RANKS_A_LEVEL * levels + _RANKS_A_HERO * (len(heroes) - len(old)))
    return max(-MOST_RANKS, min(MOST_RANKS, rank))


def _gains(rank: int) -> tuple[int, int, int]:
    """What a rank adds to Offense, to Defense and to Steps."""
    return (rank + 1) // 2, rank // 2, round(rank / 4)


def rank_in_words(rank: int) -> str:
    gains = _gains(rank)
    named = zip(("Offense", "Defense", "Step" if abs(gains[2]) == 1 else "Steps"), gains, strict=True)
    return listed([f"{signed(gain)} {what}" for what, gain in named if gain]) or "no change"


@dataclass(frozen=True, slots=True)
class ScaleEnemy(Command):
    """Make the players' enemies so many ranks stronger than they were written, or weaker.

    Each rank is +1 to Offense or to Defense by turns, and every fourth is a Step. No unit is added or
    removed, so every trigger and objective still fits.
    """

    rank: int

    def apply(self, play: Play) -> str:
        battle, header = play.battle, play.battle.header
        foes = battle.foes.get(players_side(battle), frozenset())
        offense, defense, steps = (
            a - b for a, b in zip(_gains(self.rank), _gains(header.scaled), strict=True)
        )
        gains = {"mo": offense, "ro": offense, "mgo": offense, "pd": defense, "mgd": defense}
        for unit in battle.units.values():
            if unit.side in foes and not unit.is_civilian and unit.fate in ("fighting", "reserve"):
                # A rating of 0 means no such attack, and must neither be gained nor reached.
                had = {key: now for key in gains if (now := getattr(unit, key))}
                play.update(unit, **{key: max(1, min(20, now + gains[key])) for key, now in had.items()})
                play.set(unit, "steps", max(unit.lost + 1, min(unit.steps, 2), min(99, unit.steps + steps)))
        play.update(header, **play.checked(header, {"scaled": self.rank}))
        return "Scale the enemy"
