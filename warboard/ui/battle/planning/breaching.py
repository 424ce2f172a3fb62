"""The tool that says how long the selected attackers would take to breach a gate or section."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from warboard.analysis.breach import MOST_TURNS, BreachOdds, time_to_breach
from warboard.geometry.cells import Point
from warboard.render import ink
from warboard.render.battle import overlays
from warboard.render.camera import Camera
from warboard.rules.status import name_of, steps_left
from warboard.timeline import Refused
from warboard.ui.battle.board import Board
from warboard.ui.canvas.battle import Pointer
from warboard.ui.canvas.tool import Tool
from warboard.ui.widgets.common import column, label

_MOST_LISTED = 6
_REST = 90  # milliseconds


def _turns(turns: int | None) -> str:
    return f"over {MOST_TURNS} turns" if turns is None else f"{turns} turn{'s' * (turns != 1)}"


def summary(breach: BreachOdds) -> str:
    if not breach.parts:
        return "They cannot get at it"
    return f"Median {_turns(breach.turns(0.5))}; nine times in ten, {_turns(breach.turns(0.9))}"


def details(breach: BreachOdds) -> str:
    """What each attacker adds, a line each."""
    lines = [
        f"{part.name}: {part.using}, {part.steps:.1f} Steps a turn"
        + (f" from its {_nth(part.turn)} turn" if part.turn > 1 else "")
        for part in breach.parts[:_MOST_LISTED]
    ]
    if (more := len(breach.parts) - _MOST_LISTED) > 0:
        lines.append(f"and {more} more")
    if idle := breach.idle:
        lines.append(
            f"No part in it: {', '.join(idle[:4])}" + (f" and {len(idle) - 4} more" if idle[4:] else "")
        )
    return "\n".join([*lines, "The march is counted; the defenders are not."])


def _nth(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


class BreachTool(Tool):
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, board: Board) -> None:
        self._board = board
        self._section = ""
        self._answers: dict[str, tuple[str, str]] = {}
        self._box: tuple[Point, Point] | None = None
        # A whole army takes a moment to work out, so sweeping the mouse along a wall asks nothing.
        self._pointed = ""
        self._rest = QTimer(board, singleShot=True, interval=_REST)
        self._rest.timeout.connect(lambda: board.dispatch_to_tool(self._show, self._pointed))

    def ask_about(self, section: str) -> None:
        self._board.use(self)
        self._show(section)

    def start(self) -> None:
        self._answers, self._section = {}, ""

    def stop(self) -> None:
        self._rest.stop()

    def changed(self) -> None:
        self._rest.stop()
        self._answers = {}
        self._show(self._section if self._section in self._board.battle.sections else "")

    def abort(self) -> bool:
        box, self._box = self._box, None
        return box is not None

    def hint(self) -> str:
        return "Point at a gate or wall section · click or box the attackers, with Shift to add"

    def options(self) -> QWidget:
        battle, made = self._board.battle, QWidget()
        if section := battle.sections.get(self._section):
            answer, workings = self._answer(section.id)
            name = name_of(battle, section)
            title = f"Breaching {name}, with {steps_left(battle, section)} Steps left"
            lines = [label(title), label(answer, "heading"), *([label(workings, "dim")] if workings else [])]
        else:
            count = len(self._board.selection)
            lines = [
                label(f"{count} selected: point at a gate or wall." if count else "Select the attackers.")
            ]
        made.setLayout(column(*lines, margin=3, gap=2))
        return made

    def _answer(self, id_: str) -> tuple[str, str]:
        if id_ not in self._answers:
            battle = self._board.battle
            try:
                breach = time_to_breach(battle, self._board.selected, battle.sections[id_])
                self._answers[id_] = summary(breach), details(breach)
            except Refused as refusal:
                self._answers[id_] = str(refusal), ""
        return self._answers[id_]

    def _show(self, section: str) -> None:
        self._section = section
        self._board.options.hold(self.options())

    def pressed(self, pointer: Pointer) -> None:
        self._box = (pointer.at, pointer.at)

    def moved(self, pointer: Pointer) -> None:
        if self._box and pointer.down:
            self._box = (self._box[0], pointer.at)
        elif (stretch := self._board.canvas.section_at(pointer.at)) and stretch.id != self._section:
            self._pointed = stretch.id
            self._rest.start()
        else:
            self._rest.stop()

    def released(self, pointer: Pointer) -> None:
        box, self._box, board = self._box, None, self._board
        token = board.canvas.token_at(pointer.at)
        if found := board.canvas.tokens_in(*box) if box and pointer.dragged else [token] if token else []:
            board.select([*(board.selection if pointer.shift else ()), *(each.id for each in found)])

    def paint(self, painter: QPainter, camera: Camera) -> None:
        board = self._board
        overlays.rings(painter, camera, board.canvas.tokens(board.selection))
        if self._section:
            points = board.battle.terrain.section_points[self._section]
            overlays.line(painter, camera, points, ink.GOLD, max(5, 4 * camera.scale))
        if self._box and self._box[0] != self._box[1]:
            overlays.box(painter, camera, *self._box)
