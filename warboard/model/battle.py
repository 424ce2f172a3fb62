"""A battle's whole state, with the indexes that keep the rules quick."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from warboard.geometry.cells import Cell, Points
from warboard.geometry.fuel import Fuel, compile_fuel
from warboard.geometry.ground import Patch
from warboard.geometry.ruins import burnt_terrain
from warboard.geometry.terrain import Terrain, compile_terrain
from warboard.geometry.works import WorkLine
from warboard.model.exploits import Exploit
from warboard.model.fire import Fire
from warboard.model.map import Fog, Label, Map, Mark, Plan, Scenery, Section, TerrainKind, Work, Zone
from warboard.model.script import Area, Trigger
from warboard.model.spells import Effect, Spell
from warboard.model.units import Unit, UnitType
from warboard.timeline import Thing, World
from warboard.timeline.limits import LARGEST, Between, IdIn
from warboard.timeline.world import WHOLE

ONLY = "only"  # the id of the single row in the header, dials and map tables

# Blue, vermilion, green, purple, ochre, teal: white text reads on each.
SIDE_COLOURS = ("#2563a8", "#b8431c", "#2f7a45", "#7a3f9d", "#8a6a12", "#14757d")
SideShape = Literal["square", "round", "shield", "hexagon", "octagon", "banner"]
Margin = Literal["", "narrow", "costly", "clear", "rout"]
SideId = Annotated[str, IdIn("sides")]
Light = Literal["day", "dusk", "night"]
Weather = Literal["clear", "rain", "fog", "storm", "snow"]
Wind = Literal["", "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


@dataclass(slots=True, kw_only=True)
class Header(Thing):
    """The one row that says what the battle is and where it has got to."""

    TABLE: ClassVar[str] = "header"
    name: str = "Untitled battle"
    notes: str = ""  # the GM's
    briefing: str = ""  # for the players
    light: Light = "day"
    weather: Weather = "clear"
    wind: Wind = ""  # the way that it blows
    seed: int = 0
    turn: Annotated[int, Between(0, LARGEST)] = 0  # 0 is set-up
    initiative: tuple[SideId, ...] = ()  # sides, in the order that they act
    acting: SideId = ""
    turn_limit: Annotated[int, Between(0, LARGEST)] = 0
    holder: SideId = ""  # the side that wins if the limit is reached
    over: bool = False
    winners: tuple[SideId, ...] = ()  # none when over is a draw
    margin: Margin = ""  # of a victory on points
    unread: tuple[str, ...] = ()  # words that wait for the GM to read them aloud
    on_wall: str = ""  # those that the GM has put on the players' screen
    play_on: bool = False  # the GM has set victory aside
    stunts: int = 0  # improvised rolls so far, so that each gets a new die
    players_see_ratings: bool = False  # of sides that are not theirs
    players_see_steps: bool = True
    scaled: Annotated[int, Between(-20, 20)] = 0  # the ranks by which the enemy is fitted to the party
    minutes: Annotated[int, Between(0, 10_000)] = 0  # how long it takes to play
    assault: str = ""  # the campaign assault that this battle settles


@dataclass(slots=True, kw_only=True)
class Dials(Thing):
    TABLE: ClassVar[str] = "dials"
    initiative: Literal["once", "every-turn", "fixed"] = "once"
    cheap_diagonals: bool = False  # diagonals cost 1
    monster_steps: Annotated[int, Between(0, 2)] = 0
    auto_rout: bool = False  # a side routs at 60% lost
    bloodier: bool = False  # MOS 15+ is 4 Steps
    low_magic: bool = False  # -2 MgO
    hero_reroll: bool = False
    pcs_never_check: bool = False
    check_every_turn: bool = False  # while a side is below half
    vulnerable_step: bool = False  # +1 Step instead of -4 Defense
    area_scale: Annotated[float, Between(1, 3)] = 2
    limited_spells: bool = False  # level // 2 a battle
    lift_to_benchmarks: bool = False
    fire: bool = False  # things catch fire, and it spreads
    siege_craft: bool = False  # ladders take a turn to raise; oil, sappers, mending and barricades
    signatures: bool = False  # Frightful Presence, regeneration, and fire against a troll
    seek_shelter: bool = False  # a unit that falls back prefers its own works, cover and friends


# The dials that a battle made in the window starts with. A file has only those that it names.
NEW_BATTLE_DIALS = {"fire": True, "siege_craft": True, "signatures": True, "seek_shelter": True}


@dataclass(slots=True, kw_only=True)
class Side(Thing):
    TABLE: ClassVar[str] = "sides"
    name: str = ""
    colour: str = SIDE_COLOURS[0]
    shape: SideShape = "square"
    allies: tuple[str, ...] = ()  # an alliance holds if either side names it
    players: bool = False  # the players' own: they always see its ratings and Steps
    asks: bool = False  # its rolls are typed in
    shaken: bool = False  # it has had its check for falling below half
    score: int = 0  # from outcomes; its objectives' points are added to this


@dataclass(slots=True, kw_only=True)
class Objective(Thing):
    """What a side fights for. With a `score` it adds to the side's total; without, it is sudden death."""

    TABLE: ClassVar[str] = "objectives"
    kind: Literal["hold", "destroy", "protect", "escape", "save", "burn"] = "hold"
    side: str = ""
    name: str = ""
    target: str = ""  # a unit or a wall section
    points: Points = ()
    turns: Annotated[int, Between(1, LARGEST)] = 1  # ends of turn running for which the area must be held
    held: int = 0
    area: str = ""  # a named area, in place of `points`
    units: tuple[str, ...] = ()  # who must escape, or several targets
    need: Annotated[int, Between(0, 20_000)] = 0  # how many of them; 0 is all
    share: Annotated[int, Between(1, 100)] = 50  # the percentage of the buildings to save or burn
    at_end: bool = False  # an area counts only if it is still held when the battle ends
    score: Annotated[int, Between(0, 1000)] = 0
    secret: bool = False  # from the players
    settled: Literal["", "met", "failed"] = ""  # as last announced


_PLACING = frozenset((WHOLE, "cell", "fate"))
_INDEXED = _PLACING | {"order", "side", "hidden", "tags"}
_SHAPING = {
    "header": frozenset((WHOLE, "weather")),
    "map": frozenset((WHOLE, "size")),
    "kinds": frozenset((WHOLE, "cost", "cover", "needs", "high", "blocks_sight", "bridges")),
    "zones": frozenset((WHOLE, "order", "kind", "points", "width", "height")),
    "works": frozenset((WHOLE, "kind", "points")),
    "sections": frozenset((WHOLE, "work", "start", "end")),
}


class Battle(World):
    KINDS = (
        *(Header, Dials, Map, TerrainKind, Zone, Work, Section, Scenery, Label, Fog),
        *(Plan, Mark, Side, Objective, Spell, UnitType, Unit, Effect, Area, Trigger, Fire),
        Exploit,
    )

    def __init__(self) -> None:
        """An empty shell: a battle needs a Header, Dials and a Map too, which `blank` gives it."""
        super().__init__()
        tables = self.tables
        self.kinds: dict[str, TerrainKind] = tables["kinds"]
        self.zones: dict[str, Zone] = tables["zones"]
        self.works: dict[str, Work] = tables["works"]
        self.sections: dict[str, Section] = tables["sections"]
        self.scenery: dict[str, Scenery] = tables["scenery"]
        self.labels: dict[str, Label] = tables["labels"]
        self.fog: dict[str, Fog] = tables["fog"]
        self.plans: dict[str, Plan] = tables["plans"]
        self.marks: dict[str, Mark] = tables["marks"]
        self.sides: dict[str, Side] = tables["sides"]
        self.objectives: dict[str, Objective] = tables["objectives"]
        self.spells: dict[str, Spell] = tables["spells"]
        self.exploits: dict[str, Exploit] = tables["exploits"]
        self.types: dict[str, UnitType] = tables["types"]
        self.units: dict[str, Unit] = tables["units"]
        self.effects: dict[str, Effect] = tables["effects"]
        self.areas: dict[str, Area] = tables["areas"]
        self.triggers: dict[str, Trigger] = tables["triggers"]
        self.fires: dict[str, Fire] = tables["fires"]
        self.header, self.dials, self.map = Header(id=ONLY), Dials(id=ONLY), Map(id=ONLY)
        self.at: dict[Cell, list[Unit]] = {}  # the fighting units in each occupied cell, in table order
        self.aside: dict[str, Unit] = {}  # those who are down or in a duel: in view, but holding no cell
        self.foes: dict[str, frozenset[str]] = {}  # each side's enemies
        self.flames: set[Cell] = set()  # the cells that are burning
        self.ruins: set[Cell] = set()  # and those that have burnt down
        self.effects_by_kind: dict[str, list[Effect]] = {}  # only the kinds that are at work
        self.grants: set[str] = set()  # all that any effect grants
        self.wall_cache: dict[object, Any] = {}  # as `query_cache`, but no unit but a siege tower clears it
        self._fuel: Fuel | None = None
        self._placed: dict[str, Cell] = {}
        # These fill on demand.
        self._fighting: dict[str | None, dict[str, Unit]] = {}
        self._foe_cells: dict[str, set[Cell]] = {}
        self._has_hidden: dict[str, bool] = {}
        self._tagged: dict[str, list[Unit]] = {}

    @classmethod
    def blank(cls) -> "Battle":
        battle = cls()
        for row in (battle.header, battle.dials, battle.map):
            battle.insert(row)
        return battle

    @property
    def diagonal(self) -> float:
        return 1 if self.dials.cheap_diagonals else 1.5

    @cached_property
    def terrain(self) -> Terrain:
        snow = self.header.weather == "snow"
        terrain = compile_terrain(self.map.size, self._patches(), self._lines(), snow=snow)
        return burnt_terrain(terrain, frozenset(self.ruins)) if self.ruins else terrain

    @property
    def fuel(self) -> Fuel:
        if self._fuel is None:
            patches = tuple(p._replace(kind=self.kinds[p.kind].look or p.kind) for p in self._patches())
            works = tuple((work.kind, work.points) for work in self.works.values())
            houses, fields = self._outlines("houses", "halls"), self._outlines("fields")
            self._fuel = compile_fuel(self.map.size, patches, works, houses, fields)
        return self._fuel

    def flies(self, unit: Unit) -> bool:
        """Whether a unit can fly just now: nothing does in a storm."""
        return unit.fly > 0 and self.header.weather != "storm"

    def fighting(self, side: str | None = None) -> list[Unit]:
        if side not in self._fighting:
            units = (u for u in self.units.values() if u.fate == "fighting" and side in (None, u.side))
            self._fighting[side] = {unit.id: unit for unit in units}
        return list(self._fighting[side].values())

    def tagged(self, tag: str) -> Sequence[Unit]:
        """The fighting units of every side that have a tag."""
        if tag not in self._tagged:
            self._tagged[tag] = [u for u in self.fighting() if tag in u.tags]
        return self._tagged[tag]

    def foe_cells(self, side: str) -> Set[Cell]:
        """Where a side's enemies stand, hidden or not. It changes as they move."""
        if side not in self._foe_cells:
            placed = self._placed
            self._foe_cells[side] = {placed[u.id] for foe in self.foes[side] for u in self.fighting(foe)}
        return self._foe_cells[side]

    def has_hidden_foes(self, side: str) -> bool:
        if side not in self._has_hidden:
            self._has_hidden[side] = any(u.hidden for foe in self.foes[side] for u in self.fighting(foe))
        return self._has_hidden[side]

    def host_at(self, cell: Cell) -> Unit | None:
        """The unit that holds a cell, rather than a hero who has joined it."""
        for unit in self.at.get(cell, ()):
            if not unit.joined:
                return unit
        return None

    def sections_of(self, work: str) -> list[Section]:
        return sorted((s for s in self.sections.values() if s.work == work), key=lambda s: s.start)

    def changed(self, thing: Thing, field: str, before: Any) -> None:
        if type(thing) is Unit:
            if field in _INDEXED:
                self._index_unit(thing, field, removed=before is thing)
            if "siege-tower" in thing.tags:
                self.wall_cache.clear()
            return
        self.wall_cache.clear()
        if type(thing) is Fire:
            self._index_fire(thing, removed=before is thing)
        elif type(thing) is Effect:
            self._index_effects()
        elif field in _SHAPING.get(thing.TABLE, ()):
            vars(self).pop("terrain", None)
            self._fuel = None
        elif thing.TABLE in ("scenery", "kinds"):
            self._fuel = None
        elif type(thing) is Side and field in (WHOLE, "allies"):
            self._find_foes()
        if field == WHOLE and thing.id == ONLY and isinstance(thing, Header | Dials | Map):
            setattr(self, thing.TABLE, thing)

    def _index_unit(self, unit: Unit, field: str, *, removed: bool) -> None:
        if field in _PLACING:
            self._place(unit, removed)
        if field == "tags":
            self._tagged.clear()
            self.wall_cache.clear()
        elif field == "fate" and unit.fate != "fighting":
            for units in self._fighting.values():
                units.pop(unit.id, None)
            for tag in unit.tags:
                self._tagged.pop(tag, None)
            if unit.hidden:
                self._has_hidden.clear()
        elif field == "hidden":
            self._has_hidden.clear()
        elif field != "cell":
            self._forget_the_muster()

    def _forget_the_muster(self) -> None:
        self._fighting.clear()
        self._foe_cells.clear()
        self._has_hidden.clear()
        self._tagged.clear()

    def _index_effects(self) -> None:
        self.effects_by_kind = {}
        for effect in self.effects.values():
            self.effects_by_kind.setdefault(effect.effect, []).append(effect)
        self.grants = {grant for effect in self.effects.values() for grant in effect.grants}

    def _place(self, unit: Unit, removed: bool) -> None:
        if (old := self._placed.pop(unit.id, None)) is not None:
            if len(self.at[old]) > 1:
                self.at[old] = [other for other in self.at[old] if other is not unit]
            else:
                del self.at[old]
            for side, cells in self._foe_cells.items():
                if old not in self.at or self.foes[side].isdisjoint([other.side for other in self.at[old]]):
                    cells.discard(old)
        self.aside.pop(unit.id, None)
        if not removed and unit.fate in ("down", "duelling"):
            self.aside[unit.id] = unit
        elif not removed and unit.fate == "fighting":
            self._placed[unit.id] = unit.cell
            others = self.at.get(unit.cell)
            self.at[unit.cell] = sorted([*others, unit], key=lambda u: u.order) if others else [unit]
            for side, cells in self._foe_cells.items():
                if unit.side in self.foes[side]:
                    cells.add(unit.cell)

    def _index_fire(self, fire: Fire, *, removed: bool) -> None:
        if fire.ruin or fire.cell in self.ruins:
            vars(self).pop("terrain", None)
        for cells, belongs in ((self.flames, fire.burning), (self.ruins, fire.ruin)):
            if belongs and not removed:
                cells.add(fire.cell)
            else:
                cells.discard(fire.cell)

    def _outlines(self, *kinds: str) -> tuple[Points, ...]:
        rows = (row for row in self.scenery.values() if row.kind in kinds)
        return tuple(shape for row in rows for shape in row.shapes if len(shape) > 2)

    def _find_foes(self) -> None:
        self._forget_the_muster()
        sides = self.sides.values()
        self.foes = {
            a.id: frozenset(
                b.id for b in sides if b is not a and b.id not in a.allies and a.id not in b.allies
            )
            for a in sides
        }

    def _patches(self) -> tuple[Patch, ...]:
        return tuple(
            Patch(
                k.id, z.points, z.width, k.cost, k.cover, k.needs, k.high, k.blocks_sight, k.bridges, z.height
            )
            for z in self.zones.values()
            for k in (self.kinds[z.kind],)
        )

    def _lines(self) -> tuple[WorkLine, ...]:
        return tuple(
            WorkLine(w.id, w.kind, w.points, tuple((s.id, s.start, s.end) for s in self.sections_of(w.id)))
            for w in self.works.values()
        )
