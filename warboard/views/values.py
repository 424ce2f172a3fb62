"""A view: plain values that can be drawn, with no way back to the battle that they came from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from warboard.geometry.cells import Cell, Point, Points


class TokenFace(NamedTuple):
    """How a token looks, apart from its name and place. Many tokens share one."""

    colour: str
    shape: str
    glyph: str
    picture: str = ""
    steps: int = 0  # 0 when they are not known
    left: int = 0
    rank: str = ""  # "", hero or pc
    cover: int = 0
    ready: bool = False  # it can still act
    spent: bool = False  # its side is acting and it is done
    states: tuple[str, ...] = ()  # such as hidden, down or airborne; `render.tokens` has a badge for each
    bulk: str = ""  # "", small, large or huge
    civilian: bool = False


class TokenName(NamedTuple):
    """A name in the parts that a token letters: “Hill Giant”, or with less room “Giant”, and “2”."""

    stem: str
    word: str
    tab: str = ""


class Token(NamedTuple):
    id: str
    side: str
    cell: Cell
    name: str
    face: TokenFace
    slot: int = 0  # 0 for the unit that holds the cell, then 1, 2... for the heroes who have joined it
    company: int = 0  # how many heroes have; with none, one in a later slot lies at another's feet
    short: TokenName | None = None  # if others' names have a bearing on how this one is cut down


class FallenView(NamedTuple):
    """Where a unit was destroyed."""

    cell: Cell
    colour: str
    hero: bool


class ZoneView(NamedTuple):
    """A zone of terrain."""

    kind: str
    look: str  # the built-in kind that it is drawn like
    colour: str
    points: Points
    width: float


class SectionView(NamedTuple):
    """A wall section or a gate."""

    id: str
    name: str
    points: Points
    middle: Point
    gate: bool
    open: bool
    steps: int
    left: int


class Defence(NamedTuple):
    """A work."""

    kind: str
    points: Points
    sections: tuple[SectionView, ...]


class Backdrop(NamedTuple):
    picture: str  # a key of `View.pictures`
    at: Point
    scale: float


class LabelView(NamedTuple):
    """A label."""

    text: str
    at: Point
    size: float
    angle: float
    hidden: bool


class FogView(NamedTuple):
    """A stroke of fog."""

    points: Points
    width: float
    reveal: bool


class HeightView(NamedTuple):
    """A zone that stands above the plain."""

    levels: int
    points: Points
    width: float


class FireView(NamedTuple):
    """A cell that fire has reached. One that is neither burning nor a ruin was put out."""

    cell: Cell
    at: Point  # the middle of what burns
    fuel: str
    houses: tuple[Points, ...]  # those that are drawn one by one
    age: int
    burning: bool
    ruin: bool

    @property
    def is_small(self) -> bool:
        return self.fuel == "stockade" or len(self.houses) == 1


class Land(NamedTuple):
    """Everything that lies under the tokens."""

    size: Point
    backdrop: Backdrop | None = None
    areas: tuple[ZoneView, ...] = ()
    scenery: tuple[tuple[str, tuple[Points, ...]], ...] = ()  # one row for each kind
    defences: tuple[Defence, ...] = ()
    captions: tuple[LabelView, ...] = ()
    fog: tuple[FogView, ...] = ()
    fog_is_thick: bool = False  # the GM sees through it
    heights: tuple[HeightView, ...] = ()
    fires: tuple[FireView, ...] = ()
    light: str = "day"
    weather: str = "clear"
    wind: str = ""
    grid: bool = True


class Sketch(NamedTuple):
    """A mark of a plan."""

    plan: str
    kind: str
    points: Points
    text: str
    colour: str
    hidden: bool
    stops: Points = ()  # for an arrow from a unit, where each turn's march ends
    arrival: str = ""
    from_unit: bool = False
    unit_name: str = ""
    number: int = 0  # of its phase, in a plan that has several
    units: int = 0  # how many a broad arrow stands for
    aimed: bool = False  # it ends on a target
    shoots: bool = False  # it is a line of fire


class ObjectiveView(NamedTuple):
    """An objective: an area to hold, or the place of a target."""

    kind: str
    text: str
    colour: str
    points: Points


class Aura(NamedTuple):
    """A lasting spell that has a place on the map."""

    name: str
    effect: str
    damage: str
    points: Points


class SiegeMark(NamedTuple):
    """Something that siege craft has put at a wall section."""

    kind: str  # ladders, barricade, oil or mine
    line: Points  # the section's
    number: int = 0  # cauldrons left, turns dug, or 1 once ladders are up
    mouth: Point | None = None  # where a mine starts, if its sappers are in view
    secret: bool = False  # the mine has not been heard


class SideView(NamedTuple):
    """A side and its strength; `total` is 0 when its Steps are not known."""

    id: str
    name: str
    colour: str
    shape: str
    left: int
    total: int


@dataclass(slots=True)
class View:
    land: Land
    title: str = ""
    turn: int = 0
    acting: str = ""  # a side's id
    status: str = ""  # “Turn 4 · Crown to act”
    sides: tuple[SideView, ...] = ()
    tokens: dict[str, Token] = field(default_factory=dict)
    at: dict[Cell, tuple[Token, ...]] = field(default_factory=dict)  # in drawing order
    sketches: tuple[Sketch, ...] = ()
    goals: tuple[ObjectiveView, ...] = ()
    auras: tuple[Aura, ...] = ()
    siege: tuple[SiegeMark, ...] = ()
    blazes: Points = ()  # gates and units that are on fire
    fallen: tuple[FallenView, ...] = ()
    pictures: dict[str, bytes] = field(default_factory=dict)
