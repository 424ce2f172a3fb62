"""A campaign's whole state: no rules."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from warboard.campaign.dates import MONTHS, Months, date_of, sound_calendar
from warboard.campaign.hexes import MAX_HEXES, Grid, read_number
from warboard.campaign.tables import ABILITY, COVER_BONUS, Grade, read_hit_dice
from warboard.geometry.cells import Point
from warboard.model import Spell, UnitType, slug
from warboard.model.battle import ONLY, SIDE_COLOURS, SideShape
from warboard.timeline import Thing, World
from warboard.timeline.limits import Among, Between, IdIn, PictureHash, Satisfies, ranges
from warboard.timeline.world import WHOLE

Land = Literal["plains", "farmland", "forest", "hills", "mountains", "marsh", "desert", "snow", "water"]
Settlement = Literal["", "village", "town", "city"]
Fort = Literal["", "stakes", "stockade", "keep", "castle"]
Relation = Literal["war", "neutral", "allied"]
# War-Mode unit types, with the heads of each.
Roster = tuple[tuple[str, Annotated[int, Satisfies(lambda heads: heads > 0, "at least one head")]], ...]
Day = Annotated[int, Between(0, 10**9 - 1)]  # counted from the start of year 0
HexNumber = Annotated[str, Satisfies(lambda text: read_number(text) == text, "a hex number, like 0304")]

FORT_COVER: dict[Fort, int] = {"": 0, "stakes": 25, "stockade": 50, "keep": 75, "castle": 90}
MAX_MEN = 10_000_000
TYPED_AC = (-10, 30)  # on either scale


@dataclass(slots=True, kw_only=True)
class CampaignHeader(Thing):
    """The one row that says what the campaign is, where it has got to, and its dials."""

    TABLE: ClassVar[str] = "header"
    name: str = "Untitled campaign"
    notes: str = ""
    seed: int = 0
    months: Annotated[Months, Satisfies(sound_calendar, "different months of 1 to 999 days")] = MONTHS
    day: Day = 365  # on which this period began
    elapsed: Annotated[int, Between(0, 365)] = 0  # days of it that the chronicle has reached
    period: Annotated[int, Between(1, 10**6)] = 1
    period_days: Annotated[int, Between(1, 365)] = 14
    siege_days: Annotated[int, Between(1, 365)] = 30
    march: Annotated[int, Between(0, 30)] = 4  # hexes a period
    counterattacks: bool = True  # are declared unasked
    casualties: bool = False  # assaults that are rolled or called cost heads
    players_see_numbers: bool = False  # of factions that are not theirs
    board_units: Annotated[int, Between(2, 1000)] = 24  # about, for the larger side on the board
    zone_rolls: int = 0  # so far, so that each gets new dice


@dataclass(slots=True, kw_only=True)
class HexMap(Thing):
    TABLE: ClassVar[str] = "map"
    columns: Annotated[int, Between(1, MAX_HEXES)] = 20
    rows: Annotated[int, Between(1, MAX_HEXES)] = 12
    tops: Literal["flat", "pointed"] = "flat"
    shifted: Literal["even", "odd"] = "even"  # the columns (or rows) that are set half a hex along
    picture: PictureHash = ""  # in `World.pictures`
    picture_at: Point = (0, 0)  # its top left corner, in map units
    picture_scale: Annotated[float, Between(0.001, 1000)] = 1  # map units to a pixel
    show_terrain: bool = True  # off lets the picture's own art show
    show_numbers: bool = True

    @property
    def grid(self) -> Grid:
        return Grid(self.columns, self.rows, self.tops == "pointed", self.shifted == "odd")


@dataclass(slots=True, kw_only=True)
class Hex(Thing):
    """Its id is its number. Bare, unheld plains have no row."""

    TABLE: ClassVar[str] = "hexes"
    terrain: Land = "plains"
    holder: Annotated[str, IdIn("factions")] = ""
    settlement: Settlement = ""
    fort: Fort = ""
    name: str = ""

    @property
    def place(self) -> str:
        return f"{self.name} ({self.id})" if self.name else f"hex {self.id}"


@dataclass(slots=True, kw_only=True)
class Way(Thing):
    """A river or a road. It shapes the fields fought over, and no faction rule."""

    TABLE: ClassVar[str] = "ways"
    kind: Literal["river", "road"] = "road"
    hexes: tuple[HexNumber, ...] = ()


@dataclass(slots=True, kw_only=True)
class Faction(Thing):
    TABLE: ClassVar[str] = "factions"
    name: str = ""
    colour: str = SIDE_COLOURS[0]
    shape: SideShape = "square"
    allies: tuple[Annotated[str, IdIn("factions")], ...] = ()  # it holds if either faction names it
    neutral_to: tuple[str, ...] = ()  # and so does neutrality
    neutral: bool = False  # to every faction that is not its ally
    home: HexNumber = ""  # the hex that its armies retreat towards
    players: bool = False  # the players' own: they always see its numbers and targets
    asks: bool = False  # its rolls are typed in

    def relation_to(self, other: "Faction") -> Relation:
        """A faction counts as its own ally."""
        if self.id == other.id or other.id in self.allies or self.id in other.allies:
            return "allied"
        neutral = self.neutral or other.neutral or other.id in self.neutral_to or self.id in other.neutral_to
        return "neutral" if neutral else "war"


@dataclass(slots=True, kw_only=True)
class Army(Thing):
    TABLE: ClassVar[str] = "armies"
    name: str = ""
    faction: Annotated[str, IdIn("factions")] = ""
    hex: HexNumber = "0101"
    men: Annotated[int, Between(1, MAX_MEN)] = 100
    troops: str = ""  # what the bulk of them are
    hd: Annotated[str, Satisfies(read_hit_dice, "Hit Dice, like 2, 4+1 or 1/2")] = "1"
    thac0: Annotated[int | None, Between(-10, 30)] = None  # None: from the Hit Dice
    ac: Annotated[int, Between(-10, 10)] = 6  # descending
    morale: Annotated[int | None, Between(0, 250)] = None
    commander: str = ""
    grade: Grade = "average"
    captor: str = ""  # the name of the faction that holds its commander
    roster: Roster = ()
    glyph: str = ""
    hidden: bool = False
    fate: Literal["afield", "surrendered", "destroyed"] = "afield"
    notes: str = ""
    marched: Annotated[int, Between(0, 30)] = 0  # hexes, this period
    fought: bool = False  # it has made its assault or been thrown back, this period
    assaults: int = 0  # ever, so that each gets new dice

    @property
    def rolls_with(self) -> int:
        return read_hit_dice(self.hd).thac0 if self.thac0 is None else self.thac0

    @property
    def morale_score(self) -> int:
        return read_hit_dice(self.hd).morale if self.morale is None else self.morale

    @property
    def led(self) -> Grade:
        return "average" if self.captor else self.grade

    @property
    def leader(self) -> str:
        """Its commander's name, if he is with it."""
        return "" if self.captor else self.commander

    @property
    def leader_level(self) -> int:
        """What his ability comes to on the board and in a war zone."""
        return 5 + 2 * ABILITY[self.led].assault


@dataclass(slots=True, kw_only=True)
class Target(Thing):
    """An army's declared objective; its id is the army's."""

    TABLE: ClassVar[str] = "targets"
    hex: HexNumber = "0101"
    reason: str = ""
    due: Day = 0  # the day of the assault
    every: Annotated[int, Between(0, 365)] = 0  # days between assaults, on a front with its own pace
    cover: Annotated[int | None, Among(COVER_BONUS)] = None  # None: the fort's
    assault_bonus: Annotated[int, Between(-20, 20)] = 0  # the GM's modifiers
    attacker_morale: Annotated[int, Between(-100, 100)] = 0
    defender_bonus: Annotated[int, Between(-20, 20)] = 0
    defender_morale: Annotated[int, Between(-100, 100)] = 0
    pursues: bool = True
    battle: str = ""  # the `assault` of the battle that will settle it, once one is made


@dataclass(slots=True, kw_only=True)
class Ban(Thing):
    """A faction that fled from a hex cannot counterattack it; its id is `faction hex`."""

    TABLE: ClassVar[str] = "bans"
    until: Day = 0  # its last day


# The least and the most of each figure, by table, for forms and the command line.
LIMITS = {kind.TABLE: ranges(kind) for kind in (CampaignHeader, HexMap, Army, Target)}

NewsKind = Literal[
    "period",  # a period ends
    "march",
    "declare",
    "assault",  # an assault begins; its rolls follow
    "roll",
    "result",
    "note",  # something else that the rules did
    "ruling",  # something that the GM did
]


class News(NamedTuple):
    """A line of the chronicle."""

    kind: NewsKind
    day: int = 0
    text: str = ""
    faction: str = ""
    army: str = ""
    hex: str = ""
    sides: int = 0  # of the die, if one was rolled
    face: int = 0
    typed: str = ""  # the die's key if it was typed in, so that an overruling can keep it
    hidden: bool = False  # the players could not know of it
    outcome: tuple[Any, ...] = ()  # the `Outcome` of a fight
    # The facts behind some lines, so that nothing need read `text`.
    toll: tuple[str, int, int] | None = None  # an army's name, the heads that it lost, and those that it had
    dc: int | None = None  # the war-zone DC that `text` itemises
    initiative: str = ""  # how the defenders' initiative went
    call: tuple[str, str, str] | None = None  # the title, roll and result to announce to the table

    def record(self) -> dict[str, Any]:
        """Its fields as they are saved. Defaults are left out, so a new field needs no migration."""
        defaults = self._field_defaults
        return {name: v for name, v in self._asdict().items() if name not in defaults or v != defaults[name]}


class Campaign(World):
    KINDS = (CampaignHeader, HexMap, Hex, Way, Faction, Army, Target, Ban, UnitType, Spell)

    def __init__(self) -> None:
        """An empty shell: a campaign needs a Header and a HexMap too, which `blank` gives it."""
        super().__init__()
        tables = self.tables
        self.hexes: dict[str, Hex] = tables["hexes"]
        self.ways: dict[str, Way] = tables["ways"]
        self.factions: dict[str, Faction] = tables["factions"]
        self.armies: dict[str, Army] = tables["armies"]
        self.targets: dict[str, Target] = tables["targets"]
        self.bans: dict[str, Ban] = tables["bans"]
        self.types: dict[str, UnitType] = tables["types"]
        self.spells: dict[str, Spell] = tables["spells"]
        self.header, self.map = CampaignHeader(id=ONLY), HexMap(id=ONLY)
        self._at: dict[str, list[Army]] | None = None

    @classmethod
    def blank(cls) -> "Campaign":
        campaign = cls()
        campaign.insert(campaign.header)
        campaign.insert(campaign.map)
        return campaign

    @property
    def grid(self) -> Grid:
        return self.map.grid

    @property
    def period_end(self) -> int:
        return self.header.day + self.header.period_days

    @property
    def period_word(self) -> str:
        return {7: "week", 10: "tenday", 14: "fortnight", 30: "month"}.get(self.header.period_days, "period")

    @property
    def today(self) -> int:
        """The day that the chronicle has reached."""
        return self.header.day + self.header.elapsed

    def day_if_settled(self, target: Target) -> int:
        """The date that an assault would bear if it were settled now: the calendar stays in this period."""
        return max(self.today, min(target.due, self.period_end))

    def date(self, day: int | None = None) -> str:
        return date_of(self.header.day if day is None else day, self.header.months)

    def hex(self, number: str) -> Hex:
        """Read-only, since a bare hex is made up on the spot."""
        return self.hexes.get(number) or Hex(id=number)

    def id_for(self, table: str, name: str) -> str:
        stem = slug(name) or table
        return self.free_id(table, stem) if stem in self.tables[table] else stem

    def afield(self) -> list[Army]:
        return [army for army in self.armies.values() if army.fate == "afield"]

    def armies_at(self, hex_: str) -> list[Army]:
        if self._at is None:
            self._at = {}
            for army in self.afield():
                self._at.setdefault(army.hex, []).append(army)
        return self._at.get(hex_, [])

    def relation(self, a: str, b: str) -> Relation:
        return self.factions[a].relation_to(self.factions[b])

    def hostile(self, a: str, b: str) -> bool:
        """Whether two factions are at war. Nobody is hostile to an unheld hex."""
        return bool(a and b) and a != b and self.relation(a, b) == "war"

    def shows_numbers(self, faction: str) -> bool:
        """Whether the players may know its armies' numbers."""
        return self.header.players_see_numbers or (
            faction in self.factions and self.factions[faction].players
        )

    def with_the_players(self, faction: str) -> int:
        """2 for their own faction, 1 for an ally of it, and otherwise 0."""
        theirs = [one.id for one in self.factions.values() if one.players]
        return (faction in theirs) + any(self.relation(faction, id_) == "allied" for id_ in theirs)

    def _append(self, thing: Thing) -> bool:
        if type(thing) is not Hex:
            return super()._append(thing)
        self.hexes[thing.id] = thing  # hexes have no order to keep, and come by the thousand
        return True

    def changed(self, thing: Thing, field: str, before: Any) -> None:
        if type(thing) is Army and field in (WHOLE, "hex", "fate"):
            self._at = None
        elif field == WHOLE and isinstance(thing, CampaignHeader | HexMap):
            setattr(self, thing.TABLE, thing)
