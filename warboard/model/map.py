"""What is drawn on a battlefield."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from warboard.geometry.cells import CELL, MAX_YARDS, Point, Points
from warboard.model.script import When
from warboard.timeline import Thing
from warboard.timeline.limits import Between, IdIn, PictureHash

DIGGING_TURNS = 3  # for a mine to bring a section down

Cover = Literal["none", "light", "moderate", "heavy", "full"]
WorkKind = Literal["stakes", "stockade", "earthwork", "wall"]
MapSide = Annotated[float, Between(CELL, MAX_YARDS)]
Width = Annotated[float, Between(0, 20_000)]


@dataclass(slots=True, kw_only=True)
class Map(Thing):
    """The one row that holds the map's size and background."""

    TABLE: ClassVar[str] = "map"
    size: tuple[MapSide, MapSide] = (600, 400)  # yards
    picture: PictureHash = ""  # in `World.pictures`
    picture_at: Point = (0, 0)  # its top left corner
    picture_scale: Annotated[float, Between(0.0001, 1000)] = 1  # yards to a pixel
    show_zones: bool = True  # off lets the picture's own art show
    show_grid: bool = True  # over the picture; a map without one always has its grid


@dataclass(slots=True, kw_only=True)
class TerrainKind(Thing):
    """A row of the terrain table; its id is the name that zones use."""

    TABLE: ClassVar[str] = "kinds"
    cost: Annotated[float | None, Between(0.25, 100)] = 1  # None: as the ground under it
    cover: Cover = "none"
    needs: Literal["", "swim", "climb", "impassable"] = ""
    high: bool = False  # sees over walls
    blocks_sight: bool = False
    # "always": clears the water near it. "over-water": does so where it is drawn on top of water.
    bridges: Literal["", "always", "over-water"] = ""
    look: str = ""  # the built-in kind that it is drawn like, if not itself
    colour: str = ""


@dataclass(slots=True, kw_only=True)
class Zone(Thing):
    """A polygon of terrain or, given a width, a line. Later ones lie on top."""

    TABLE: ClassVar[str] = "zones"
    kind: Annotated[str, IdIn("kinds")] = "open"
    points: Points = ()
    width: Width = 0
    name: str = ""
    height: Annotated[int, Between(0, 9)] = 0  # levels


@dataclass(slots=True, kw_only=True)
class Work(Thing):
    """A line that defends its right-hand side. A ring ends on its first point."""

    TABLE: ClassVar[str] = "works"
    kind: WorkKind = "stakes"
    points: Points = ()
    name: str = ""
    owner: str = ""  # the side that its gates let through


@dataclass(slots=True, kw_only=True)
class Section(Thing):
    """A stretch of a wall, or a gate in it, with Steps of its own."""

    TABLE: ClassVar[str] = "sections"
    work: Annotated[str, IdIn("works")] = ""
    start: float = 0  # yards along the wall
    end: float = 0
    name: str = ""
    gate: bool = False
    open: bool = False
    pd: Annotated[int, Between(0, 40)] = 18
    mgd: Annotated[int, Between(0, 40)] = 18
    steps: Annotated[int, Between(1, 99)] = 6
    lost: Annotated[int, Between(0, 99)] = 0
    ablaze: int = 0

    # Under the siege craft dial.
    ladders: Literal["", "rising", "up"] = ""  # they are up once the side that raised them has acted
    oil: Annotated[int, Between(0, 99)] = 3  # a gate's cauldrons
    barricade: bool = False
    worked: tuple[str, ...] = ()  # the jobs done on it since the acting side began

    @property
    def barricaded(self) -> bool:
        return self.barricade and self.lost >= self.steps

    @property
    def breached(self) -> bool:
        return self.lost >= self.steps

    @property
    def gap(self) -> bool:
        return self.open or self.lost >= self.steps


@dataclass(slots=True, kw_only=True)
class Scenery(Thing):
    """Outlines that are only drawn; the rules never see them. A tree is an outline of one point."""

    TABLE: ClassVar[str] = "scenery"
    kind: Literal["houses", "halls", "fields", "greens", "squares", "piers", "trees", "towers"] = "houses"
    shapes: tuple[Points, ...] = ()


@dataclass(slots=True, kw_only=True)
class Label(Thing):
    TABLE: ClassVar[str] = "labels"
    text: str = ""
    at: Point = (0, 0)
    size: Annotated[float, Between(0.5, 2000)] = 12  # yards high
    angle: float = 0  # degrees clockwise
    hidden: bool = False  # from the players


@dataclass(slots=True, kw_only=True)
class Fog(Thing):
    """A stroke or polygon of the players' fog of war. Later ones lie on top."""

    TABLE: ClassVar[str] = "fog"
    points: Points = ()
    width: Width = 0
    reveal: bool = False


@dataclass(slots=True, kw_only=True)
class Plan(Thing):
    """One named phase of a plan: a layer of marks."""

    TABLE: ClassVar[str] = "plans"
    name: str = ""
    side: str = ""  # empty for the GM's
    shown: bool = True
    hidden: bool = True  # from the players
    after: Annotated[str, IdIn("plans")] = ""  # the phase that it follows; a plan is named by its first
    when: tuple[When, ...] = ()  # it begins once all of these hold or, with none, once that phase is done
    begun: int = 0  # the turn in which it did
    adopted: bool = False  # a first phase's: its side is carrying this plan out


@dataclass(slots=True, kw_only=True)
class Mark(Thing):
    TABLE: ClassVar[str] = "marks"
    plan: str = ""
    kind: Literal["arrow", "area", "note"] = "arrow"
    points: Points = ()  # for an arrow from a unit, the waypoints after the unit's own cell
    text: str = ""
    unit: str = ""
    units: tuple[str, ...] = ()  # those of a broad arrow: ids, `group:NAME` or `side:ID`
    target: str = ""  # a unit or a section at its end: an enemy's to attack, a friend's to guard
    stance: Literal["", "advance", "hold", "skirmish", "guard"] = ""  # that they take at its end
    retreat: bool = False  # they break off from the enemy to follow it

    @property
    def is_order(self) -> bool:
        """Whether it is an arrow from some units, which they could follow."""
        return self.kind == "arrow" and bool(self.unit or self.units)
