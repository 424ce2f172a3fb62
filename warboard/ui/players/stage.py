"""A stage: the players' own copy of a page's map, and what is announced round it."""

from typing import Any, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from warboard.model import Event
from warboard.render.battle.action import ActionFilm
from warboard.render.battle.results import result_of
from warboard.render.camera import Camera
from warboard.render.ink import BRIGHT, GOLD, PLAIN
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import RULER, Canvas
from warboard.ui.canvas.surface import Surface
from warboard.views import GM, PLAYERS
from warboard.views.news import known_events
from warboard.views.values import SideView


class Heading(NamedTuple):
    status: str = ""
    sides: tuple[SideView, ...] = ()
    acting: str = ""


class AnnouncedRoll(NamedTuple):
    """One roll and its result, to be read across the room."""

    title: str
    roll: str = ""
    result: str = ""
    face: int = 0  # of the die
    colour: str = GOLD  # of whoever rolled
    verdict: str = ""  # the result's colour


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

    def act_out(self, entry: Entry[Any]) -> QRectF | None:
        """Play a new entry on the surface, and say where it happens."""
        return None

    def come_to_rest(self) -> None:
        """End whatever is being acted out."""

    def calls(self, entry: Entry[Any]) -> list[AnnouncedRoll]:
        return []

    def set_look(self, bright: bool, text_size: float) -> None: ...

    def hidden_unit_selected(self) -> bool:
        """Whether the GM is busy with something secret, which their camera would give away."""
        return False


class BattleStage(Stage):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._own: Canvas | None = None
        self._secrets: frozenset[str] = frozenset()

    @property
    def _canvas(self) -> Canvas:
        return self._own or self._board.canvas

    def make_surface(self) -> Canvas:
        self._own = canvas = Canvas()
        canvas.show_battle(self._board.battle, PLAYERS)
        canvas.overlays.append(self._paint_tool)
        canvas.tool_pieces = lambda: self._board.tool.pieces(canvas.view)
        self._note_secrets()
        return canvas

    def drop_surface(self) -> None:
        self._own = None

    def take_over(self, players: bool) -> None:
        board = self._board
        if board.is_open:
            self._note_secrets()
            board.canvas.show_battle(board.battle, PLAYERS if players else GM)
            board.select(token.id for token in board.canvas.tokens(board.selection) if players)
            board.tool.changed()
            board.place.clear()
            board.mode_changed.emit()
        if not players:
            board.canvas.set_look(PLAIN)

    def heading(self) -> Heading:
        view = self._canvas.view
        replay = "Replay · " * (self._board.document.bookmark is not None)
        return Heading(replay + view.status, view.sides, view.acting)

    def catch_up(self, crossed: list[Entry[Event]]) -> None:
        if self._own:
            self._own.refresh(crossed)
        # A replay may go back to before the GM hid a unit that is still a secret.
        if not self._board.locked:
            self._note_secrets()
        audience = PLAYERS._replace(unaware=self._secrets) if self._board.locked else PLAYERS
        if (watcher := self._canvas.watcher) and watcher.audience != audience:
            self._canvas.show_battle(self._board.battle, audience)

    def _note_secrets(self) -> None:
        self._secrets = frozenset(
            id_ for id_, unit in self._board.battle.units.items() if unit.hidden and not unit.sneaking
        )

    def act_out(self, entry: Entry[Event]) -> QRectF | None:
        action: ActionFilm | None = self._own.play(entry.events) if self._own else None
        return action.area() if action else None

    def come_to_rest(self) -> None:
        self._canvas.stop_playing()

    def calls(self, entry: Entry[Event]) -> list[AnnouncedRoll]:
        battle, watcher = self._board.battle, self._canvas.watcher
        assert watcher
        return [
            AnnouncedRoll(
                *event.words(),
                event.face,
                battle.sides[event.side].colour if event.side in battle.sides else GOLD,
                result.colour if (result := result_of(event)) else "",
            )
            for event in known_events(watcher.knows, entry.events)
            if event.face or event.kind in ("attack", "effect", "reveal", "arrive", "victory")
        ]

    def set_look(self, bright: bool, text_size: float) -> None:
        self._canvas.set_look(BRIGHT if bright else PLAIN, max(RULER, text_size * 1.25))

    def hidden_unit_selected(self) -> bool:
        return len(self._canvas.tokens(self._board.selection)) < len(self._board.selection)

    def _paint_tool(self, painter: QPainter, camera: Camera) -> None:
        if self._board.is_open:
            self._board.tool.paint_public(painter, camera, self._canvas.view)
