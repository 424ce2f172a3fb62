"""What can be done to the selected drawings from the Map menu."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from warboard.editing.drawings import Drawing, middle, ref
from warboard.editing.map import Erase, Flip, MoveDrawings, Paste, Reorder
from warboard.editing.plans import Follow
from warboard.geometry.cells import CELL
from warboard.model import Mark, Section, Work
from warboard.timeline.world import WHOLE
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.properties import edit
from warboard.ui.battle.editor.select import KEYS, MapTool
from warboard.ui.battle.editor.snapping import on_grid
from warboard.ui.widgets.actions import Action
from warboard.ui.widgets.keys import key_name


class SelectionActions:
    def __init__(self, board: Board, tool: MapTool) -> None:
        self._board, self._tool = board, tool
        self._copied: Paste | None = None

    def actions(self) -> list[Action]:
        board, tool = self._board, self._tool

        def action(
            id_: str,
            text: str,
            run: Callable[[], object],
            icon: str = "",
            when: Callable[[], object] = lambda: tool.drawings,
            *,
            tip: str,
        ) -> Action:
            key = key_name(KEYS.get(id_, ""))
            shown = f"{text}\t{key}" if key else text
            tip += f" Key: {key}." * bool(key)
            return Action(
                id_, "Map/Selection", text, run, icon=icon, enabled=when, tip=tip, retitle=lambda: shown
            )

        def carry(angle: float) -> Callable[[], object]:
            return lambda: board.do(MoveDrawings(tuple(map(ref, tool.drawings)), angle=angle))

        def reorder(to: Literal["top", "up", "down", "bottom"]) -> Callable[[], object]:
            return lambda: board.do(Reorder(tuple(map(ref, tool.drawings)), to))

        return [
            action(
                "map-change",
                "Change…",
                self._change,
                "mdi6.tune",
                lambda: len(tool.things) == 1,
                tip="Change the selected drawing’s kind, name or figures.",
            ),
            action(
                "map-flip",
                "Flip the defended side",
                lambda: board.do(Flip(self._works())),
                "mdi6.swap-horizontal",
                self._works,
                tip="Make the work protect those on its other side.",
            ),
            action(
                "map-order",
                "Make it a standing order",
                lambda: board.do(Follow(self._arrows())),
                when=self._arrows,
                tip="The arrow’s units follow it by themselves.",
            ),
            action("map-turn-right", "Turn right", carry(90), tip="Turn the selection a quarter clockwise."),
            action(
                "map-turn-left", "Turn left", carry(-90), tip="Turn the selection a quarter anticlockwise."
            ),
            action(
                "map-raise",
                "Bring to the top",
                reorder("top"),
                "mdi6.arrange-bring-to-front",
                tip="Lay it over every other zone.",
            ),
            action("map-up", "Raise one place", reorder("up"), tip="Lay it over the zone above it."),
            action("map-down", "Lower one place", reorder("down"), tip="Lay it under the zone below it."),
            action(
                "map-lower",
                "Send to the bottom",
                reorder("bottom"),
                "mdi6.arrange-send-to-back",
                tip="Lay it under every other zone.",
            ),
            action(
                "map-copy",
                "Copy",
                lambda: setattr(self, "_copied", self._copy()),
                tip="Copy the selected drawings, to paste them.",
            ),
            action(
                "map-paste",
                "Paste",
                self._paste,
                when=lambda: self._copied,
                tip="Put down the drawings that were copied.",
            ),
            action(
                "map-duplicate",
                "Duplicate",
                lambda: self._put(self._copy()),
                "mdi6.content-duplicate",
                tip="Make a copy beside the selection.",
            ),
            action(
                "map-delete",
                "Delete",
                lambda: board.do(Erase(tuple(tool.chosen))),
                "mdi6.delete-outline",
                lambda: tool.things,
                tip="Rub out the selected drawings.",
            ),
        ]

    def _works(self) -> tuple[str, ...]:
        return tuple(thing.id for thing in self._tool.things if isinstance(thing, Work))

    def _arrows(self) -> tuple[str, ...]:
        return tuple(thing.id for thing in self._tool.things if isinstance(thing, Mark) and thing.is_order)

    def _change(self) -> None:
        (thing,) = self._tool.things
        sections: list[Section] = self._board.battle.sections_of(thing.id) if isinstance(thing, Work) else []
        clicked = [section for section in sections if section.id == self._tool.section]
        edit(self._board, thing, next(iter(clicked or sections), None))

    def _copy(self) -> Paste:
        battle = self._board.battle
        things: list[Drawing] = sorted((t.copy() for t in self._tool.drawings), key=lambda t: t.order)
        sections = (s.copy() for work in self._works() for s in battle.sections_of(work))
        return Paste(tuple(things), tuple(sections), (CELL, CELL))

    def _paste(self) -> None:
        if paste := self._copied:
            canvas = self._board.canvas
            (x, y), to = middle(paste.things), canvas.pointer.at if canvas.pointer else canvas.camera.centre
            self._put(replace(paste, shift=on_grid((to[0] - x, to[1] - y))))

    def _put(self, paste: Paste) -> None:
        if entry := self._board.do(paste):
            if self._board.tool is not self._tool:
                self._board.use(self._tool)
            added = [(table, id_) for table, id_, field, _, _ in entry.changes if field == WHOLE]
            self._tool.select([each for each in added if each[0] != "sections"])
