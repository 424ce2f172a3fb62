"""Spells as data, and the effects that they leave on the board."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from warboard.geometry.cells import Points
from warboard.timeline import Thing
from warboard.timeline.limits import Between

Shape = Literal["circle", "cone", "line", "cube", "wall", "units"]
SpellEffect = Literal["blast", "barrier", "hazard", "obscure", "fear", "slow", "buff", "debuff", "heal"]
AttackKind = Literal["", "melee", "ranged", "magic"]
Grant = Literal["fearless", "stunned", "surefooted", "pinning", "beast"]

# What an effect may do to a unit, beyond its figures.
GRANTS: dict[Grant, str] = {
    "fearless": "no morale checks",
    "stunned": "stunned",
    "surefooted": "rough ground costs as open",
    "pinning": "enemies in contact cannot move",
    "beast": "a Huge beast that casts no spells",
}


@dataclass(slots=True, kw_only=True)
class Spell(Thing):
    """A spell or breath; its id is the slug of its name."""

    TABLE: ClassVar[str] = "spells"
    name: str = ""
    effect: SpellEffect = "blast"
    shape: Shape = "circle"  # "units" picks up to `targets` units in range
    size: Annotated[float, Between(0, 2000)] = (
        20  # 5e feet: a circle's radius, a cube's side, the length of the others
    )
    width: Annotated[float, Between(0, 2000)] = 5  # 5e feet, of a line
    range: Annotated[float, Between(0, 20_000)] = 0  # yards; cones and lines start at the caster
    damage: str = "force"
    targets: Annotated[int, Between(1, 100)] = 1
    offense: int = 0  # signed; with `quality` too, the caster chooses one
    quality: int = 0
    steps: Annotated[int, Between(1, 99)] = 1  # that it heals
    breath: bool = False  # not two turns running, and spends no spell
    uses: Annotated[int | None, Between(0, 1000)] = None  # by each caster in a battle

    @property
    def for_friends(self) -> bool:
        return self.effect in ("buff", "heal")


@dataclass(slots=True, kw_only=True)
class Effect(Thing):
    """A lasting spell, or a modifier that an outcome or the GM laid on some units or on the ground."""

    TABLE: ClassVar[str] = "effects"
    name: str = ""
    effect: SpellEffect = "buff"
    caster: str = ""  # empty for the GM's own
    units: tuple[str, ...] = ()
    points: Points = ()  # a wall's two ends, or an area's outline
    offense: int = 0
    defense: int = 0
    quality: int = 0
    mgo: int = 0  # what a hazard rolls with
    damage: str = "force"
    until: int = 0  # its last turn; 0 until removed
    only: AttackKind = ""  # its Offense and Defense count in such attacks alone
    grants: tuple[Grant, ...] = ()
    # Whose exploit or deed it is. It then lasts until that side next acts, and on the ground a buff is for
    # that side's friends and anything else for its enemies.
    side: str = ""
