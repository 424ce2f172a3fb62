"""The outcomes that light a fire and put one out."""

from dataclasses import dataclass
from typing import ClassVar

from warboard.geometry.cells import Cell
from warboard.geometry.templates import footprints_under
from warboard.model import Battle, Exploit, Section, Trigger, Unit
from warboard.rules.combat.kindling import douse, ignite, set_ablaze
from warboard.rules.play import Play
from warboard.rules.position.areas import cells_of
from warboard.rules.position.flames import is_timber
from warboard.rules.script.references import Scope, outlines_named, things_named
from warboard.rules.script.vocabulary import Outcome, Targets


def _touched(battle: Battle, names: tuple[str, ...], scope: Scope) -> tuple[set[Cell], list[Unit | Section]]:
    """The cells meant, and the gates and units. Of those in an area, only gates and engines burn with it."""
    outlines = outlines_named(battle, names, scope)
    cells = {cell for points in outlines for cell in cells_of(battle, points) or footprints_under(points)}
    named = tuple(name for name in names if not name.startswith("area:"))
    things = things_named(battle, named, scope) if named or not outlines else []
    things += [unit for cell in sorted(cells) for unit in battle.at.get(cell, ()) if is_timber(unit)]
    things += [s for s in battle.sections.values() if not cells.isdisjoint(battle.terrain.beside[s.id])]
    return cells, [t for t in things if (t.fate == "fighting" if isinstance(t, Unit) else is_timber(t))]


@dataclass(frozen=True, slots=True)
class IgniteOutcome(Outcome):
    """It turns the fire dial on, so that what it lights can spread."""

    KEY: ClassVar[str] = "ignite"
    LABEL: ClassVar[str] = "Start a fire"
    FORM: ClassVar[str] = "set fire to {on}"
    on: Targets = ()

    def would_tell(self, battle: Battle, scope: Scope) -> bool:
        return any(_touched(battle, self.on, scope))

    def apply(self, play: Play, scope: Scope) -> None:
        play.set(play.battle.dials, "fire", True)
        cells, things = _touched(play.battle, self.on, scope)
        ignite(play, cells)
        for thing in things:
            if isinstance(thing, Section) or "fire" not in thing.immune:
                set_ablaze(play, thing)


@dataclass(frozen=True, slots=True)
class DouseOutcome(Outcome):
    KEY: ClassVar[str] = "douse"
    LABEL: ClassVar[str] = "Put out a fire"
    FORM: ClassVar[str] = "put out the fire at {on}"
    on: Targets = ()

    def touches(self, battle: Battle, thing: Unit | Section) -> bool:
        return bool(thing.ablaze)

    def would_tell(self, battle: Battle, scope: Scope) -> bool:
        cells, things = _touched(battle, self.on, scope)
        return not cells.isdisjoint(battle.flames) or any(thing.ablaze for thing in things)

    def apply(self, play: Play, scope: Scope) -> None:
        cells, things = _touched(play.battle, self.on, scope)
        douse(play, cells | {thing.cell for thing in things if isinstance(thing, Unit)})
        for thing in (*things, *(unit for cell in sorted(cells) for unit in play.battle.at.get(cell, ()))):
            set_ablaze(play, thing, ablaze=False)


def may_burn(battle: Battle) -> bool:
    """Whether the fire dial is on, or a trigger or an exploit may turn it on."""
    rows: list[Trigger | Exploit] = [*battle.triggers.values(), *battle.exploits.values()]
    return battle.dials.fire or any(isinstance(word, IgniteOutcome) for row in rows for word in row.then)
