"""The map editor's commands. Each is one undo step, and each is allowed in mid-battle."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from warboard.editing import walls
from warboard.editing.drawings import (
    Drawing,
    Ref,
    carried,
    check,
    find,
    is_area,
    middle,
    nouns,
    tidy,
)
from warboard.editing.towers import move_towers
from warboard.geometry.cells import Point, Points
from warboard.geometry.shapes import defending_inside, is_ring
from warboard.model import Battle, Section, Work, Zone
from warboard.model.map import WorkKind
from warboard.rules.play import Command, Play
from warboard.rules.script.triggers import named_by_script
from warboard.timeline import Refused

_UNTOUCHED: dict[str, Any] = {"lost": 0, "ablaze": 0, "ladders": "", "barricade": False, "worked": ()}


@dataclass(frozen=True)
class Draw(Command):
    """Add a drawing. It is given an id; a ring defends its inside; a wall is cut into sections."""

    thing: Drawing

    def apply(self, play: Play) -> str:
        thing = self.thing.copy()
        if hasattr(thing, "points"):
            thing.points = tidy(thing.points, is_area(thing))
        if isinstance(thing, Work):
            thing.points = defending_inside(thing.points)
        thing = _add(play, thing)
        if isinstance(thing, Work):
            _set_sections(play, thing, walls.cut(thing, taken=_targets(play.battle)))
        return _logged(play, thing, "Draw", "draws")


@dataclass(frozen=True)
class Reshape(Command):
    table: str
    id: str
    points: Points

    def apply(self, play: Play) -> str:
        thing = find(play.battle, self.table, self.id)
        points = tidy(self.points, is_area(thing))
        if isinstance(thing, Work) and is_ring(points):
            # Dragging a corner across the ring must not turn it inside out.
            outward = is_ring(thing.points) and defending_inside(thing.points) != thing.points
            points = defending_inside(points)[:: -1 if outward else 1]
        _change(play, thing, {"points": points})
        return _logged(play, thing, "Reshape", "reshapes")


@dataclass(frozen=True)
class MoveDrawings(Command):
    """Turn drawings clockwise about their common middle, then shift them."""

    things: tuple[Ref, ...]
    shift: Point = (0, 0)
    angle: float = 0

    def apply(self, play: Play) -> str:
        things = _find_all(play.battle, self.things)
        about = middle(things)
        # Worked out first, since a wall takes its towers along and they may be selected too.
        for thing, values in [(thing, carried(thing, self.shift, self.angle, about)) for thing in things]:
            _change(play, thing, values)
        return _logged(play, things, *(("Turn", "turns") if self.angle else ("Move", "moves")))


@dataclass(frozen=True)
class Flip(Command):
    """Make works defend their other side."""

    works: tuple[str, ...]

    def apply(self, play: Play) -> str:
        works = _find_all(play.battle, tuple(("works", id_) for id_ in self.works))
        for work in works:
            _change(play, work, {"points": work.points[::-1]})
        return _logged(play, works, "Flip", "flips")


@dataclass(frozen=True)
class Amend(Command):
    """Change what drawings or wall sections are: a kind, a name, a width, an owner, a rating."""

    things: tuple[Ref, ...]
    values: Mapping[str, Any]

    def apply(self, play: Play) -> str:
        things = _find_all(play.battle, self.things)
        for thing in things:
            if isinstance(thing, Section):
                _amend_section(play, thing, self.values)
            else:
                _change(play, thing, self.values)
        return _logged(play, things, "Change", "changes")


@dataclass(frozen=True)
class Reorder(Command):
    """Raise or lower drawings among their own kind. The topmost zone decides a cell's ground."""

    things: tuple[Ref, ...]
    to: Literal["top", "up", "down", "bottom"]

    def apply(self, play: Play) -> str:
        things = _find_all(play.battle, self.things)
        rising = self.to in ("top", "up")
        for table in dict.fromkeys(thing.TABLE for thing in things):
            chosen = {thing.id for thing in things if table == thing.TABLE}
            stack = list(play.battle.tables[table].values())
            places = [thing.order for thing in stack]
            if self.to in ("top", "bottom"):
                stack.sort(key=lambda thing: (thing.id in chosen) == rising)
            else:
                for below in range(len(stack) - 1)[:: -1 if rising else 1]:
                    if [t.id in chosen for t in stack[below : below + 2]] == [rising, not rising]:
                        stack[below], stack[below + 1] = stack[below + 1], stack[below]
            for thing, place in zip(stack, places, strict=True):
                play.set(thing, "order", place)
        if not play.changes:
            raise Refused(f"That is already {'on top' if rising else 'at the bottom'}.")
        return _logged(play, things, *(("Raise", "raises") if rising else ("Lower", "lowers")))


@dataclass(frozen=True)
class Paste(Command):
    """Add copies of drawings, perhaps from another battle. A wall brings its gates, but not its damage."""

    things: tuple[Drawing, ...]
    sections: tuple[Section, ...] = ()
    shift: Point = (0, 0)

    def apply(self, play: Play) -> str:
        if not self.things:
            raise Refused("Copy something first.")
        copies = []
        for original in self.things:
            thing = original.copy(**carried(original, self.shift))
            if isinstance(thing, Work) and thing.owner not in play.battle.sides:
                thing.owner = ""
            copies.append(thing := _add(play, thing))
            if isinstance(thing, Work):
                own = sorted((s for s in self.sections if s.work == original.id), key=lambda s: s.start)
                fresh = [section.copy(id="", order=0, work=thing.id, **_UNTOUCHED) for section in own]
                _set_sections(play, thing, walls.recut(thing.points, thing, fresh, _targets(play.battle)))
        return _logged(play, copies, "Copy", "copies")


@dataclass(frozen=True)
class Erase(Command):
    """Delete drawings. A deleted gate is walled up."""

    things: tuple[Ref, ...]

    def apply(self, play: Play) -> str:
        things = _find_all(play.battle, self.things)
        title = _logged(play, things, "Delete", "deletes")
        for thing in sorted(things, key=lambda thing: not isinstance(thing, Section)):
            if isinstance(thing, Section):
                play.update(thing, gate=False, open=False, name="", ablaze=0)
                continue
            if isinstance(thing, Work):
                _set_sections(play, thing, [])
                move_towers(play, thing.points, ())
            if thing.id in play.battle.tables[thing.TABLE]:
                play.remove(thing)
        return title


@dataclass(frozen=True)
class AddGate(Command):
    """Put a gate into a wall: at a point or, given a second, along the stretch between them."""

    work: str
    at: Point
    to: Point | None = None

    def apply(self, play: Play) -> str:
        work = find(play.battle, "works", self.work)
        if work.kind != "wall":
            raise Refused("Only a wall takes a gate: other works can be crossed anywhere.")
        gate = walls.gate_between(work, self.at, self.to) if self.to else walls.gate_at(work, self.at)
        sections = walls.with_gate(work, play.battle.sections_of(work.id), gate, _targets(play.battle))
        _set_sections(play, work, sections)
        return _logged(play, work, "Put a gate in", "puts a gate in")


@dataclass(frozen=True)
class MoveGate(Command):
    """Slide a gate along its wall, to as near a point as it can go. It keeps its name, ratings and damage."""

    section: str
    to: Point

    def apply(self, play: Play) -> str:
        battle, gate = play.battle, play.battle.sections.get(self.section)
        if gate is None or not gate.gate:
            raise Refused("That is not a gate.")
        work = battle.works[gate.work]
        sections = walls.with_gate_moved(work, battle.sections_of(work.id), gate, self.to, _targets(battle))
        _set_sections(play, work, sections)
        return _logged(play, [gate], "Move", "moves")


def _find_all(battle: Battle, refs: tuple[Ref, ...]) -> list[Any]:
    if not refs:
        raise Refused("Select something on the map first.")
    return [find(battle, *ref) for ref in dict.fromkeys(refs)]


def _targets(battle: Battle) -> set[str]:
    """Units and sections are both attacked by id, so they may not share one."""
    return {*battle.sections, *battle.units}


def _add(play: Play, thing: Drawing) -> Drawing:
    check(play.battle, thing)
    stem = getattr(thing, "kind", thing.TABLE.removesuffix("s"))
    return play.add(thing.copy(id=play.battle.free_id(thing.TABLE, stem), order=0))


def _change(play: Play, thing: Drawing, values: Mapping[str, Any]) -> None:
    battle = play.battle
    if isinstance(thing, Work) and values.get("kind", thing.kind) not in get_args(WorkKind):
        raise Refused(f"There is no kind of work called “{values['kind']}”.")
    after = thing.copy(**play.checked(thing, values))
    check(battle, after)
    if isinstance(thing, Work) and isinstance(after, Work) and values.keys() & {"points", "kind"}:
        aimed_at = {
            id_ for o in battle.objectives.values() for id_ in (o.target, *o.units)
        } | named_by_script(battle)
        sections = walls.recut(thing.points, after, battle.sections_of(thing.id), _targets(battle), aimed_at)
        before = thing.points
        play.update(thing, **values)
        _set_sections(play, thing, sections)
        move_towers(play, before, after.points)
    else:
        play.update(thing, **values)


def _amend_section(play: Play, section: Section, values: Mapping[str, Any]) -> None:
    after = section.copy(**values)
    if not (0 <= after.pd <= 20 and 0 <= after.mgd <= 20):
        raise Refused("PD and MgD are 0 to 20.")
    if after.steps < 1:
        raise Refused("A section has at least 1 Step.")
    bounded = {"lost": min(max(after.lost, 0), after.steps), "open": after.open and after.gate}
    bounded["ablaze"] = after.ablaze if after.gate else 0
    play.update(section, **play.checked(section, {**values, **bounded}))


def _set_sections(play: Play, work: Work, sections: list[Section]) -> None:
    battle = play.battle
    wanted = {section.id for section in sections}
    for section in battle.sections_of(work.id):
        if section.id not in wanted:
            for objective in [o for o in battle.objectives.values() if o.target == section.id]:
                play.remove(objective)
            play.remove(section)
    for section in sections:
        if standing := battle.sections.get(section.id):
            play.update(standing, start=section.start, end=section.end)
        else:
            play.add(section)


def _logged(play: Play, things: Drawing | list[Any], verb: str, does: str) -> str:
    """The entry's title. Once battle is joined, a change to the ground goes into the log too."""
    things = things if isinstance(things, list) else [things]
    ground = [thing for thing in things if isinstance(thing, Zone | Work | Section)]
    if ground and play.battle.header.turn:
        play.ruling(f"The GM {does} {nouns(ground)}.")
    return f"{verb} {nouns(things)}"
