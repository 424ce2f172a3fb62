"""A hero has failed a morale check, and its player picks: stand, or fall back to a cell."""

from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from warboard.geometry.cells import centre
from warboard.model import Event, Unit
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.commands.fates import ChooseGround, wavering
from warboard.rules.position.reach import reach
from warboard.timeline import Entry
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import Elided, button, holding, row
from warboard.ui.widgets.keys import ARROWS, ENTER
from warboard.views import View

STAND = "It stays where it is, with −2 Offense for a turn."


class FallBackTool(Tool):
    def __init__(self, board: Board, hero: Unit) -> None:
        self.board, self.hero = board, hero
        self._moves = reach(board.battle, hero, fleeing=True)
        self._steered = False  # the arrow keys have moved the cursor, so Enter is a click

    def changed(self) -> None:
        board, hero = self.board, self.hero
        if any(each is hero for each in wavering(board.battle)) and not board.battle.header.over:
            self._moves = reach(board.battle, hero, fleeing=True)
        else:
            board.use(board.default_tool)

    def options(self) -> QWidget:
        words = Elided(f"{self.hero.name} wavers. Click a lit cell to fall back and sit a turn out, or")
        stand = button("Stand, at −2 Offense", self._stand, primary=True, does=STAND)
        return holding(row(words, stand, margin=2))

    def hint(self) -> str:
        return "Click a lit cell to fall back  ·  Enter stands  ·  Esc leaves the choice on its card"

    def key(self, event: QKeyEvent) -> bool:
        self._steered |= event.key() in ARROWS
        if stands := event.key() in ENTER and not self._steered:
            self._stand()
        return stands

    def released(self, pointer: Pointer) -> None:
        stays = pointer.cell == self.hero.cell
        self.board.do(ChooseGround(self.hero.id, None if stays else pointer.at))

    def _stand(self) -> None:
        self.board.do(ChooseGround(self.hero.id))

    def paint_under(self, painter: QPainter, camera: Camera) -> None:
        # A hole where a hidden friend stands would give it away.
        empty = self._moves.costs.keys() - self.board.canvas.view.at.keys()
        overlays.cells(painter, camera, empty | self._moves.ends.keys(), overlays.REACH, 0.26)

    def paint(self, painter: QPainter, camera: Camera) -> None:
        canvas = self.board.canvas
        self.paint_public(painter, camera, canvas.view)
        if canvas.pointer and canvas.pointer.cell in self._moves.ends:
            overlays.path(painter, camera, self._moves.path(canvas.pointer.cell), "falls back")

    def paint_public(self, painter: QPainter, camera: Camera, view: View) -> None:
        overlays.rings(painter, camera, [view.tokens[self.hero.id]] if self.hero.id in view.tokens else [])


def ask_next_to_waver(board: Board, entry: Entry[Event]) -> None:
    """After a command in which a hero began to waver or made its choice, ask whoever has yet to."""
    if board.locked or board.battle.header.over or all(change[2] != "wavering" for change in entry.changes):
        return
    if hero := next(filter(board.knows.unit, wavering(board.battle)), None):
        board.select([hero.id])
        board.canvas.ensure_visible(centre(hero.cell), 90)
        board.use(FallBackTool(board, hero))
