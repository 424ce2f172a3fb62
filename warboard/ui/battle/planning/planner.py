"""The planning tools, put on the board's rail and in its menus."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from warboard.analysis.journeys import next_arrows
from warboard.editing.plans import Follow, Halt
from warboard.rules.script.arrows import is_under_orders
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.snapping import Snap
from warboard.ui.battle.planning.breaching import BreachTool
from warboard.ui.battle.planning.drawing import PlanTool
from warboard.ui.battle.planning.lull import call_lull
from warboard.ui.battle.planning.overlays import Overlays
from warboard.ui.battle.planning.panel import PlansPanel
from warboard.ui.battle.planning.rehearsing import RehearsalTool
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.actions import Action


class Planner(QObject):
    """Adds the planning tools, their actions and the Plans panel to a board."""

    def __init__(self, board: Board, snap: Snap) -> None:
        super().__init__(board)
        self.board = board
        self._snap = snap
        self.pen, self.breach = PlanTool(board, self._snap), BreachTool(board)
        self.rehearsal = RehearsalTool(board)
        self.overlays = overlays = Overlays(board)

        def overlay(mode: str, menu: str, text: str, key: str = "", *, tip: str) -> Action:
            toggle = partial(overlays.toggle, mode)
            return Action(
                f"overlay-{mode}", menu, text, toggle, key, checked=lambda: overlays.mode == mode, tip=tip
            )

        board.add_actions(
            board.tool_action(
                "plan",
                "Plan",
                "Draw a plan",
                self.pen,
                "A",
                "mdi6.arrow-top-right-thick",
                tip="Draw arrows, areas and notes, and see when each unit would arrive.",
            ),
            Action(
                "overlays",
                "Plan",
                "Overlays",
                overlays.toggle,
                "Q",
                "mdi6.layers-outline",
                checked=lambda: overlays.mode,
                place="rail",
                tip="Fields of fire, sight, reach, and what the rules make of the map.",
                public=True,
            ),
            board.tool_action(
                "breach",
                "Plan",
                "Turns to breach",
                self.breach,
                "Shift+Q",
                "mdi6.timer-sand",
                tip="Point at a wall to see how long the selected units would need.",
            ),
        )
        board.add_actions(
            overlay(
                "fire",
                "Plan",
                "Field of fire and dead ground",
                tip="Shade the ground that can be shot at, and what is out of reach.",
            ),
            overlay(
                "sight", "Plan", "What the selected units see", tip="Shade the ground that is in their sight."
            ),
            overlay(
                "reach",
                "Plan",
                "Reach in three turns",
                tip="Shade where the selected units could be in one, two and three turns.",
            ),
        )
        board.add_actions(
            overlay(
                "rules",
                "Map",
                "Show costs, cover and blocked ways",
                "O",
                tip="Show what the rules make of each cell of the map.",
            )
        )
        board.add_actions(
            Action("new-plan", "Plan", "New plan…", self.pen.new_plan, tip="Start another plan, to compare."),
            Action(
                "new-phase",
                "Plan",
                "Next phase…",
                self.pen.new_phase,
                tip="Add a phase to the plan being drawn.",
            ),
            Action(
                "rehearse",
                "Plan",
                "Rehearse",
                self._rehearse,
                enabled=lambda: any(mark.is_order for mark in board.battle.marks.values()),
                tip="Scrub through the chosen plan turn by turn.",
            ),
            Action(
                "weak-point",
                "Plan",
                "Find the weak point",
                self._find_weak_point,
                enabled=lambda: board.battle.sections,
                tip="Try an assault on each gate and stretch of wall, and draw the best three as plans.",
            ),
            Action(
                "follow",
                "Plan",
                "Follow the arrow",
                lambda: board.do(Follow(self._arrows())),
                enabled=self._arrows,
                place="unit",
                public=self._orders_known,
                tip="The unit marches along its arrow by itself, turn after turn.",
            ),
            Action(
                "halt",
                "Plan",
                "Cancel the standing order",
                lambda: board.do(Halt(board.selection)),
                enabled=lambda: any(
                    unit.stance == "follow" or is_under_orders(board.battle, unit) for unit in board.selected
                ),
                place="unit",
                public=self._orders_known,
                tip="The unit stops following its arrow.",
            ),
        )
        board.add_actions(
            Action(
                "lull",
                "Battle",
                "Call a lull…",
                partial(call_lull, board),
                enabled=lambda: board.battle.header.acting,
                tip="Pause the fighting, to rally, rest and regroup.",
            ),
        )
        board.add_panel("Plans", "mdi6.map-marker-path", lambda: PlansPanel(board, self.pen, self.rehearsal))
        board.context_menus.append(self._add_to_menu)

    def _rehearse(self) -> None:
        self.pen.start()
        self.rehearsal.rehearse(self.pen.phase)

    def _find_weak_point(self) -> None:
        panel = self.board.sidebar.open("Plans")
        assert isinstance(panel, PlansPanel)
        panel.trials.find_weak_point()

    def _arrows(self) -> tuple[str, ...]:
        return next_arrows(self.board.battle, set(self.board.selection))

    def _orders_known(self) -> bool:
        board, knows = self.board, self.board.knows
        arrows = (board.battle.marks[id_] for id_ in self._arrows())
        return all(knows.orders(unit.side) for unit in board.selected) and all(map(knows.mark, arrows))

    def _add_to_menu(self, menu: QMenu, pointer: Pointer) -> None:
        canvas = self.board.canvas
        if self.board.players_watching:
            return
        if not canvas.token_at(pointer.at) and (stretch := canvas.section_at(pointer.at)) and stretch.left:
            menu.addAction("Turns to breach it", partial(self.breach.ask_about, stretch.id))
