"""Unit types, and units on the board."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, ClassVar, Literal

from warboard.geometry.cells import STRIDE, Cell, Points
from warboard.timeline import Thing, Value
from warboard.timeline.limits import LARGEST, Among, Between, IdIn, PictureHash

Size = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Quality = Literal["militia", "trained", "veteran", "elite", "monstrous", "legendary"]
Fate = Literal["fighting", "reserve", "destroyed", "routed", "escaped", "down", "duelling"]
FALLEN: frozenset[Fate] = frozenset(("destroyed", "routed", "down"))
IN_THE_FIGHT: frozenset[Fate] = frozenset(("fighting", "duelling"))
Stance = Literal["advance", "hold", "skirmish", "guard", "follow"]

QUALITY_BONUS: dict[Quality, int] = {
    "militia": 2,
    "trained": 4,
    "veteran": 6,
    "elite": 8,
    "monstrous": 10,
    "legendary": 10,
}
DAMAGE_TYPES = (
    *("physical", "acid", "cold", "fire", "force", "lightning"),
    *("necrotic", "poison", "psychic", "radiant", "thunder"),
)
TAGS = {
    "leader": "+2 melee and ranged Offense to itself and allies within 50 yd",
    "pack-tactics": "+1 in melee when an ally could melee the target too",
    "shield-wall": "+1 PD while an adjacent ally has it too",
    "brace": "+2 against a Large or bigger enemy that has just charged it, if it stood still",
    "charge": "+2 in melee after a run of 50 yd or more",
    "reach": "may melee an enemy two cells away in a line, over an ally",
    "evasion": "+2 MgD against areas, and a light hit from one costs nothing",
    "medic": "stops one Step a turn for itself or an adjacent ally, and gives them +2 morale",
    "fearless": "never checks morale",
    "mounted": "+1.5 Move, and counts as Large",
    "hero": "may join a friendly unit",
    "pc": "a player character: a hero that auto-play leaves to its player",
    "ladders": "may cross a wall for a whole move, and melee those along it; with siege craft, once raised",
    "siege": "harms walls, with +4 Offense against them",
    "siege-tower": "lets friends cross the wall section next to it, and cancels its cover",
    "indirect": "shoots without line of sight",
    "civilian": "counts in no side’s strength, never attacks, and flees to safety",
    "sapper": "may dig under a wall, which falls after three turns",
    "darkvision": "shoots at dusk and by night as by day",
    "frightful-presence": "each enemy checks morale once, when it first ends a turn within 50 yd",
    "regeneration": "regains a Step each turn, unless fire or acid has hurt it",
    "flammable": "vulnerable to fire, as the printed troll is",
}
MAX_CR = 50  # 5e stops at 30, and homebrew does not
Rating = Annotated[int, Between(0, 20)]
DamageType = Annotated[str, Among(DAMAGE_TYPES)]

# A unit's `fall_back`, unless it is 0.
FALLING_BACK = 2  # until its side next acts
SITTING_OUT = 1  # while its side does


@dataclass(frozen=True, slots=True)
class AttackFigures(Value):
    """One of a creature's 5e attacks, for a duel."""

    KEY: ClassVar[str] = "attack"
    name: str = ""
    to_hit: int = 0
    damage: str = ""  # “2d10+8 piercing”
    times: int = 1  # in a round
    range: int = 0  # its long range in feet; 0 if it is made only in melee


@dataclass(slots=True, kw_only=True)
class Profile(Thing):
    """What a library type and a unit have in common."""

    name: str = ""
    kind: str = ""  # for the library's filter: troop, hero, engine, or a 5e creature type
    cr: Annotated[float | None, Between(0, MAX_CR)] = None
    level: Annotated[int | None, Between(1, 30)] = None
    traits: tuple[str, ...] = ()  # what its ratings were derived with; they change nothing in play
    mo: Rating = 0
    ro: Rating = 0
    pd: Rating = 0
    mgo: Rating = 0
    mgd: Rating = 0
    steps: Annotated[int, Between(1, 99)] = 3
    move: Annotated[float, Between(0, 40)] = 1  # on foot; the mounted tag adds to it
    fly: Annotated[float, Between(0, 40)] = 0
    climb: Annotated[float | None, Between(0, 40)] = (
        None  # None: cannot; otherwise the bonus Move, which may be 0
    )
    swim: Annotated[float | None, Between(0, 40)] = None
    range: Annotated[float, Between(0, 20_000)] = 0  # yards
    quality: Quality = "trained"
    size: Size = "medium"
    count: Annotated[int, Between(1, 100_000)] = 10  # heads; changes no rating
    hp: Annotated[int, Between(0, 100_000)] = (
        0  # one creature's full hit points, for reading Steps as hit points
    )
    ac: int = 0  # with `attacks`, shown in a duel; neither changes a rating
    attacks: tuple[AttackFigures, ...] = ()
    classes: tuple[tuple[str, int], ...] = ()  # a player character's, each with its level
    exploits: tuple[str, ...] = ()  # ids
    tags: tuple[Annotated[str, Among(TAGS)], ...] = ()
    resistant: tuple[DamageType, ...] = ()
    immune: tuple[DamageType, ...] = ()
    vulnerable: tuple[DamageType, ...] = ()
    damage: DamageType = "physical"  # of its weapons
    smite: DamageType = "force"  # of its plain magical attack
    spells: tuple[str, ...] = ()  # ids
    uses: Annotated[int | None, Between(0, 1000)] = None  # spells a battle; None leaves it to the dial
    glyph: str = ""
    picture: PictureHash = ""  # in `World.pictures`
    benchmark: bool = False  # its ratings are printed in the rules, not derived
    notes: str = ""

    def profile(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in PROFILE_FIELDS}

    @property
    def is_hero(self) -> bool:
        return "hero" in self.tags or "pc" in self.tags

    @property
    def is_character(self) -> bool:
        """A player character with a class, who goes down rather than dies, and never routs."""
        return bool(self.classes) and "pc" in self.tags

    @property
    def has_hit_points(self) -> bool:
        """Whether its Steps can be read as `hp`, which for a band of ten is only one creature's."""
        return bool(self.hp) and (self.count == 1 or self.is_hero)

    @property
    def is_civilian(self) -> bool:
        return "civilian" in self.tags

    @property
    def is_large(self) -> bool:
        return self.size in ("large", "huge", "gargantuan") or "mounted" in self.tags

    @property
    def is_huge(self) -> bool:
        return self.size in ("huge", "gargantuan")


PROFILE_FIELDS = tuple(field.name for field in fields(Profile) if field.name not in ("id", "order"))


@dataclass(slots=True, kw_only=True)
class UnitType(Profile):
    """A library entry; its id is the slug of its name. A battle keeps a copy of each that it uses."""

    TABLE: ClassVar[str] = "types"

    def unit(self, **values: Any) -> "Unit":
        return Unit(**(self.profile() | dict[str, Any](type=self.id) | values))


@dataclass(slots=True, kw_only=True)
class Unit(Profile):
    TABLE: ClassVar[str] = "units"
    type: str = ""
    side: Annotated[str, IdIn("sides")] = ""
    cell: Cell = 0
    fate: Fate = "fighting"
    arrives: Annotated[int, Between(0, LARGEST)] = (
        0  # in reserve: the turn it comes on, or 0 for the GM's cue
    )
    lost: Annotated[int, Between(0, LARGEST)] = 0  # Steps
    hp_left: int = 0  # a hero's, as last typed; it holds while it agrees with the Steps left
    joined: str = ""  # a hero's host
    hidden: bool = False
    sneaking: bool = False  # it is hidden from the enemy, and not from its own players
    stealth: int = 0  # added to its rolls to stay so
    airborne: bool = False
    player: str = ""  # the hero whose player leads it, so that auto-play leaves it alone
    stand_in: bool = False  # a ready-made hero, whose place one of the GM's own party takes
    keeps_for: str = ""  # a medic's: the one unit, or `heroes`, for whom it keeps its Step
    opponent: str = ""  # in a duel
    asks: bool = False  # its rolls are typed in

    group: str = ""  # a name that it shares with others, such as “Wave two”
    escape: str = ""  # the area in which it leaves the board, if no objective names one
    stance: Stance = "advance"
    guards: str = ""  # the unit it guards; with none, it guards the end of `route`
    route: Points = ()  # a standing order's waypoints still ahead
    arrow: str = ""  # the arrow of a plan that gave the order, which may have a target

    # Since its side last began to act.
    origin: Annotated[Cell | None, Between(0, STRIDE**2)] = None  # where it started, once it has moved
    spent: float = 0  # cells of movement, unrounded
    bonus: float = 0  # cells of Climb or Swim bonus that it has earned
    halted: bool = False  # it may move no farther
    started_engaged: bool = False
    acted: bool = False
    charged: str = ""  # whom
    moved_last: bool = False  # it moved the time before
    fall_back: int = 0  # FALLING_BACK, then SITTING_OUT

    # A character's, from a failed morale check until its side has next acted.
    shaken: bool = False  # −2 Offense
    wavering: bool = False  # its player may still choose to fall back

    # While it is down.
    saves_passed: int = 0
    saves_failed: int = 0
    steady: bool = False  # it makes no more death saves
    carried_by: str = ""

    # Since the turn began.
    ambushing: bool = False  # it is striking from hiding
    lost_now: int = 0
    healed: bool = False  # a medic has stopped its one Step
    used_now: tuple[str, ...] = ()  # exploits
    burned: tuple[str, ...] = ()  # the hazards that have rolled against it

    ablaze: int = 0  # the turns for which it will go on burning
    seared: bool = False  # fire or acid has hurt it since it could last regenerate

    # A sapper's mine.
    digs: str = ""  # the section over it
    dug: int = 0  # turns
    dig_cell: Cell = 0  # where the unit stood, and the Steps that it had lost, when it began
    dig_lost: int = 0
    dig_heard: bool = False

    # Since the battle began.
    faced: tuple[str, ...] = ()  # the monsters whose Frightful Presence it has checked against
    cast: tuple[str, ...] = ()
    used: tuple[str, ...] = ()  # exploits, one id to each use
    breathed: int = 0  # the turn of its last breath
    entered: tuple[str, ...] = ()  # the areas that it has been in
    rerolled: bool = False
    repeat: int = 0  # extra actions granted by the GM, so that each gets a new die
    # The GM's one-off modifiers, spent by the next roll that uses them.
    next_offense: int = 0
    next_defense: int = 0
    next_morale: int = 0
