"""Setting a battle up, or changing its set-up in mid-battle: units, sides, spells and settings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import get_args

from warboard.model import Exploit, Side, Spell, Unit, UnitType, slug
from warboard.model.battle import SIDE_COLOURS, SideShape
from warboard.model.units import IN_THE_FIGHT
from warboard.rules.combat.losses import leave
from warboard.rules.play import Command, Play
from warboard.rules.position.reach import free_cell_near, may_join
from warboard.rules.turn.edits import reconsider
from warboard.rules.words import possessive, who
from warboard.timeline import Refused, Thing
from warboard.timeline.progress import reporting


@dataclass(frozen=True, slots=True)
class Put(Command):
    """Add a thing, such as a spell or an objective, or replace the one that has its id."""

    thing: Thing

    def apply(self, play: Play) -> str:
        old = play.battle.tables[self.thing.TABLE].get(self.thing.id)
        if old is not None:
            play.remove(old)
        play.add(self.thing.copy(order=old.order if old else 0))
        return f"{'Edit' if old else 'Add'} {getattr(self.thing, 'name', '') or self.thing.id}"


class _Namer:
    """Gives a second “Orcs” the name “Orcs 2”."""

    def __init__(self, taken: set[str]) -> None:
        self._taken = taken
        self._numbers: dict[str, Iterator[int]] = {}

    def name(self, wanted: str) -> str:
        stem = re.sub(r" \d+$", "", wanted)
        while wanted in self._taken:
            wanted = f"{stem} {next(self._numbers.setdefault(stem, count(2)))}"
        self._taken.add(wanted)
        return wanted


@dataclass(frozen=True, slots=True)
class AddUnits(Command):
    """Add units, each at its `cell` or the nearest free one, with a name and an id that are not yet taken.

    `types` and `spells` (exploits too) are what they use; a battle keeps its own of the same name.
    """

    units: tuple[Unit, ...]
    types: tuple[UnitType, ...] = ()
    spells: tuple[Spell | Exploit, ...] = ()

    def apply(self, play: Play) -> str:
        battle = play.battle
        for thing in (*self.types, *self.spells):
            if thing.id not in battle.tables[thing.TABLE]:
                play.add(thing.copy(order=0))
        namer, units = _Namer({unit.name for unit in battle.units.values()}), []
        for unit in reporting(self.units, play.progress):
            play.checked(Unit(), unit.record())  # before the rules read it, to find it a place
            if unit.side not in battle.sides:
                raise Refused("Add a side first: every unit belongs to one.")
            if not battle.terrain.holds(unit.cell):
                raise Refused("That is off the map.")
            if unknown := [id_ for id_ in unit.spells if id_ not in battle.spells]:
                raise Refused(f"This battle has no spell “{unknown[0]}”.")
            cell: int | None = unit.cell
            holder = battle.host_at(unit.cell)
            joins = holder is not None and unit.joined == holder.id and may_join(battle, unit, holder)
            if unit.fate == "fighting" and not joins:
                cell = free_cell_near(battle, unit, unit.cell)
            if cell is None:
                raise Refused("The map has no room for them all.")
            name = namer.name(unit.name)
            id_ = slug(name) or "unit"
            if id_ in battle.units or id_ in battle.sections:
                id_ = battle.free_id("units", f"{id_}-unit")
            kind = unit.type if unit.type in battle.types else ""
            added = play.add(
                unit.copy(
                    id=id_, order=0, name=name, cell=cell, type=kind, joined=unit.joined if joins else ""
                )
            )
            units.append(added)
            if battle.header.acting:
                play.ruling(f"The GM adds {name} to {battle.sides[unit.side].name}", added)
        if not units:
            raise Refused("There is nobody to add.")
        reconsider(play)
        return f"Add {who(units)}"


@dataclass(frozen=True, slots=True)
class Duplicate(Command):
    """Fresh copies of units, beside them."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        copies = tuple(
            Unit(
                **unit.profile(),
                type=unit.type,
                side=unit.side,
                cell=unit.cell,
                hidden=unit.hidden,
                sneaking=unit.sneaking,
                escape=unit.escape,
                asks=unit.asks,
            )
            for unit in map(play.unit, self.units)
        )
        return AddUnits(copies).apply(play)


@dataclass(frozen=True, slots=True)
class RemoveUnits(Command):
    """Delete units as if they had never been, with whatever refers to them."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        battle, gone = play.battle, set(self.units)
        units = [play.unit(id_) for id_ in dict.fromkeys(self.units)]
        for unit in units:
            if battle.header.acting:
                play.ruling(f"The GM removes {unit.name}", unit)
            if unit.fate in IN_THE_FIGHT:
                leave(play, unit, "reserve")
            play.remove(unit)
        for effect in list(battle.effects.values()):
            if not gone.isdisjoint(effect.units):
                play.set(effect, "units", tuple(id_ for id_ in effect.units if id_ not in gone))
                if not effect.units:
                    play.remove(effect)
        for thing in [o for o in battle.objectives.values() if o.target in gone]:
            play.remove(thing)
        for mark in [mark for mark in battle.marks.values() if mark.unit in gone]:
            play.remove(mark)
        for unit in battle.units.values():
            for field in ("guards", "charged", "joined", "player", "keeps_for"):
                if getattr(unit, field) in gone:
                    play.set(unit, field, "")
        reconsider(play)
        return f"Delete {who(units)}"


def new_side(name: str, others: Sequence[Side]) -> Side:
    """A side with an id, a colour and a shape that none of the others has."""
    shapes, ids = get_args(SideShape), (slug(name), *(f"side-{n}" for n in range(len(others) + 1)))
    return Side(
        id=next(id_ for id_ in ids if all(side.id != id_ for side in others)),
        name=name,
        colour=next((c for c in SIDE_COLOURS if all(side.colour != c for side in others)), SIDE_COLOURS[0]),
        shape=next((s for s in shapes if all(side.shape != s for side in others)), shapes[0]),
    )


@dataclass(frozen=True, slots=True)
class AddSide(Command):
    name: str

    def apply(self, play: Play) -> str:
        sides = play.battle.sides.values()
        if not self.name.strip() or any(slug(side.name) == slug(self.name) for side in sides):
            raise Refused("Every side needs a name of its own.")
        play.add(new_side(self.name.strip(), list(sides)))
        return f"Add {self.name}"


@dataclass(frozen=True, slots=True)
class RemoveSide(Command):
    """Delete a side with its units, objectives and plans."""

    side: str

    def apply(self, play: Play) -> str:
        battle, header = play.battle, play.battle.header
        side = battle.sides[self.side]
        if header.acting == side.id:
            raise Refused(f"End {possessive(side.name)} turn before removing it.")
        if units := tuple(unit.id for unit in battle.units.values() if unit.side == side.id):
            RemoveUnits(units).apply(play)
        plans = [plan for plan in battle.plans.values() if plan.side == side.id]
        marks = [mark for mark in battle.marks.values() if any(mark.plan == plan.id for plan in plans)]
        objectives = [objective for objective in battle.objectives.values() if objective.side == side.id]
        effects = [effect for effect in battle.effects.values() if effect.side == side.id]
        for thing in (*marks, *plans, *objectives, *effects):
            play.remove(thing)
        for work in battle.works.values():
            if work.owner == side.id:
                play.set(work, "owner", "")
        for owner, field in (
            (header, "initiative"),
            (header, "winners"),
            *((s, "allies") for s in battle.sides.values()),
        ):
            play.set(owner, field, tuple(id_ for id_ in getattr(owner, field) if id_ != side.id))
        if header.holder == side.id:
            play.set(header, "holder", "")
        play.remove(side)
        return f"Remove {side.name}"
