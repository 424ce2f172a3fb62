"""A stage: the players' own copy of a page's map, and what is announced round it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF

from warboard.geometry.cells import Point
from warboard.render.ink import GOLD
from warboard.timeline import Entry
from warboard.ui.canvas.surface import Surface
from warboard.ui.players.story import Banner, Story
from warboard.views.party import HeroCard
from warboard.views.values import SideView


class Heading(NamedTuple):
    status: str = ""
    sides: tuple[SideView, ...] = ()
    acting: str = ""
    scores: tuple[tuple[str, int], ...] = ()  # by side


class AnnouncedRoll(NamedTuple):
    """One roll and its result, to be read across the room."""

    title: str
    roll: str = ""
    result: str = ""
    face: int = 0  # of the die
    colour: str = GOLD  # of whoever rolled
    verdict: str = ""  # the result's colour


class Scene(NamedTuple):
    """What a new entry gives the wall to show."""

    rolls: Sequence[AnnouncedRoll] = ()
    area: QRectF | None = None  # where it happens
    lands: float = 0  # seconds until its moves and blows are over
    banners: Sequence[Banner] = ()
    ends_turn: bool = False  # a side's


class Stage:
    """Each kind of page has one. Nothing that it gives may depend on what the players do not know."""

    def make_surface(self) -> Surface:
        """A new map of the open document as the players know it, which the stage then keeps up."""
        raise NotImplementedError

    def drop_surface(self) -> None:
        raise NotImplementedError

    def take_over(self, players: bool) -> None:
        """Turn the page's own map into the players' view, or back into the GM's."""
        raise NotImplementedError

    def heading(self) -> Heading:
        raise NotImplementedError

    def catch_up(self, crossed: list[Entry[Any]]) -> None:
        """Bring the surface, if there is one, up to date."""

    def act_out(self, entry: Entry[Any]) -> Scene:
        """Play a new entry on the surface."""
        return Scene()

    def story(self) -> Story | None:
        return None

    def show_card(self, card: HeroCard | None) -> None:
        """Mark on the surface what the hero on this card can reach."""

    def card_places(self) -> list[Point]:
        """Where that hero stands, can go, and has targets."""
        return []

    def fighting(self, room: Point) -> list[Point]:
        """What the camera rests on, if so many yards across and down are to hold it; empty for everything."""
        return []

    def come_to_rest(self) -> None:
        """End whatever is being acted out."""

    def set_look(self, bright: bool, text_size: float) -> None: ...

    def hidden_unit_selected(self) -> bool:
        """Whether the GM is busy with something secret, which their camera would give away."""
        return False
