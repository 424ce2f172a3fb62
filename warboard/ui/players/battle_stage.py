"""A battle on the players' screen."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtGui import QPainter

from warboard.geometry.cells import Point, centre
from warboard.model import Event
from warboard.model.events.turn import SideBegan
from warboard.render.camera import Camera
from warboard.render.ink import BRIGHT, PLAIN
from warboard.render.pieces import Piece
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import RULER, Canvas
from warboard.ui.players.hero_panel import card_pieces
from warboard.ui.players.rolls import rolls_of
from warboard.ui.players.stage import Heading, Scene, Stage
from warboard.ui.players.story import Story, Storyteller, banners_of
from warboard.views import GM, PLAYERS, Knowledge
from warboard.views.framing import fighting_places
from warboard.views.objectives import known_scores
from warboard.views.party import HeroCard, hero_card, party_of


class BattleStage(Stage):
    def __init__(self, board: Board) -> None:
        self._board = board
        self._own: Canvas | None = None
        self._secrets: frozenset[str] = frozenset()
        self._teller = Storyteller()
        self._card: HeroCard | None = None
        board.opened.connect(self._teller.forget)

    @property
    def _canvas(self) -> Canvas:
        return self._own or self._board.canvas

    @property
    def _knows(self) -> Knowledge:
        assert self._canvas.watcher
        return self._canvas.watcher.knows

    def make_surface(self) -> Canvas:
        self._own = canvas = Canvas()
        canvas.show_battle(self._board.battle, PLAYERS)
        canvas.overlays.append(self._paint_tool)
        canvas.tool_pieces = self._pieces
        self._note_secrets()
        return canvas

    def drop_surface(self) -> None:
        if self._own:
            self._own.tool_pieces = tuple
        self._own = self._card = None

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
        return Heading(
            replay + view.status, view.sides, view.acting, tuple(known_scores(self._knows).items())
        )

    def story(self) -> Story:
        board, knows = self._board, self._knows
        chosen = board.selected if len(board.selection) == 1 and not board.setting_up else []
        card = hero_card(knows, chosen[0]) if chosen else None
        return self._teller.tell(knows, self._canvas.view, board.history, card)

    def show_card(self, card: HeroCard | None) -> None:
        self._card = card

    def card_places(self) -> list[Point]:
        if not (card := self._card):
            return []
        targets = self._canvas.tokens(opening.target for opening in card.openings)
        return [*map(centre, (card.start, *card.reach, *(token.cell for token in targets)))]

    def fighting(self, room: Point) -> list[Point]:
        battle, view = self._board.battle, self._canvas.view
        party = {hero.id for hero in party_of(self._knows)}
        return fighting_places(battle, view, party, room) if battle.header.turn else []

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
        units = self._board.battle.units
        self._secrets = frozenset(id_ for id_, unit in units.items() if unit.hidden and not unit.sneaking)

    def act_out(self, entry: Entry[Event]) -> Scene:
        events = self._teller.hear(self._knows, entry)
        film = self._own.play(entry.events) if self._own else None
        return Scene(
            rolls_of(self._board.battle, events),
            area=film.area() if film and film.places else None,
            lands=self._canvas.playback.time_to_land(),
            banners=banners_of(self._knows, events),
            ends_turn=any(isinstance(event, SideBegan) for event in events),
        )

    def come_to_rest(self) -> None:
        self._canvas.stop_playing()

    def set_look(self, bright: bool, text_size: float) -> None:
        self._canvas.set_look(BRIGHT if bright else PLAIN, max(RULER, text_size * 1.25))

    def hidden_unit_selected(self) -> bool:
        return len(self._canvas.tokens(self._board.selection)) < len(self._board.selection)

    def _pieces(self) -> Iterator[Piece[Any]]:
        board, view = self._board, self._canvas.view
        yield from board.tool.pieces(view)
        if self._card and board.tool is board.default_tool:
            yield from card_pieces(self._card, view)

    def _paint_tool(self, painter: QPainter, camera: Camera) -> None:
        if self._board.is_open:
            self._board.tool.paint_public(painter, camera, self._canvas.view)
