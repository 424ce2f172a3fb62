"""The Plans panel: each plan's phases, and what can be done with the chosen one."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from warboard.editing.map import Erase
from warboard.editing.plans import (
    AdoptPlan,
    BeginPhase,
    DeletePhase,
    DropPlan,
    Follow,
    MovePhase,
    SetPhase,
    ShowPlan,
)
from warboard.model import Mark, Plan
from warboard.rules.play import Command
from warboard.rules.script.phase_order import first_phase, phases_of
from warboard.rules.script.plans import arrows_of
from warboard.timeline import Batch
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.properties import edit
from warboard.ui.battle.planning import dialogs
from warboard.ui.battle.planning.drawing import PlanTool
from warboard.ui.battle.planning.phase_list import PhaseList
from warboard.ui.battle.planning.rehearsing import RehearsalTool
from warboard.ui.battle.planning.trials import Trials
from warboard.ui.battle.sentences import NameSource, SentenceEditor, when_editor
from warboard.ui.battle.sentences.gaps import icon_button
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import button, clear, column, label, row


class PlansPanel(QWidget):
    def __init__(self, board: Board, pen: PlanTool, rehearsal: RehearsalTool) -> None:
        super().__init__()
        self._board, self._pen = board, pen
        self.phases, self.trials = PhaseList(), Trials(board, self._choose)
        self._drawing_in = ""  # the pen's phase, when the list was last made
        self.when: SentenceEditor | None = None
        self._when_of, self._when_box = "", column(gap=2)
        tools: dict[str, tuple[str, Callable[[], object]]] = {
            "plus": ("New plan", pen.new_plan),
            "tune": ("Change", self._change),
            "arrow-up": ("Earlier", partial(self._shift, "earlier")),
            "arrow-down": ("Later", partial(self._shift, "later")),
            "delete-outline": ("Delete", self._delete),
        }
        self._icons = {icon: icon_button(icon, text, run) for icon, (text, run) in tools.items()}
        self._empty = label(
            "Press Draw, and drag an arrow from some units to where they go.", "dim", wrap=True
        )
        draw = button("Draw", lambda: board.use(pen), does="Drag arrows from units, in the chosen phase.")
        self._next = button("Next phase…", pen.new_phase, does="Add a phase that follows the chosen one.")
        self._rehearse = button(
            "Rehearse",
            lambda: rehearsal.rehearse(self._phase_id),
            does="Scrub through the plan turn by turn.",
        )
        self._adopt = button(
            "Adopt",
            self._adopt_or_drop,
            does="An adopted plan’s phases begin by themselves, and give their orders.",
        )
        self._order = button(
            "Give the orders", self._give_orders, does="Have these arrows followed from now."
        )
        self._lull = button(
            "Call a lull…", lambda: board.table["lull"].trigger(), does="Pause between two waves of a siege."
        )
        layout = column(
            row(label("Plans", "heading"), None, *self._icons.values(), gap=2),
            self._empty,
            self.phases,
            self._when_box,
            row(draw, self._next, self._rehearse, gap=4),
            row(self._adopt, self._order, self._lull, gap=4),
            self.trials,
            gap=5,
        )
        layout.setStretchFactor(self.phases, 1)
        self.setLayout(layout)
        self.phases.currentItemChanged.connect(self._show_chosen)
        self.phases.itemChanged.connect(self._ticked)
        self.phases.itemClicked.connect(self._clicked)
        self.phases.itemDoubleClicked.connect(lambda: self._later(self._change))
        for signal in (board.opened, board.changed, board.tool_changed):
            signal.connect(self._fill)
        pen.on_phase_picked = self._fill

    def _later(self, run: Callable[[], object]) -> None:
        """A command lists everything anew, which must not happen inside a row's own signal."""
        QTimer.singleShot(0, self, run)

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()

    @property
    def _chosen(self) -> Plan | Mark | None:
        table, id_ = self.phases.key_of(self.phases.currentItem())
        return self._board.battle.tables.get(table, {}).get(id_)

    @property
    def _phase(self) -> Plan | None:
        """The chosen one, or that of the chosen mark."""
        chosen = self._chosen
        return self._board.battle.plans[chosen.plan] if isinstance(chosen, Mark) else chosen

    @property
    def _phase_id(self) -> str:
        return self._phase.id if self._phase else ""

    def _fill(self) -> None:
        if not (self.isVisible() and self._board.is_open):
            return
        for icon, made in self._icons.items():
            made.setIcon(theme.icon(f"mdi6.{icon}"))
        phase = self._pen.phase
        self.phases.show_plans(self._board.battle, choose=phase * (phase != self._drawing_in))
        self._drawing_in = phase
        self._show_chosen()

    def _show_chosen(self) -> None:
        if not self._board.is_open:
            return
        battle, phase = self._board.battle, self._phase
        plan = phases_of(battle, phase) if phase else []
        adopted, has_orders = bool(plan and plan[0].adopted), bool(arrows_of(battle, *plan))
        self._empty.setVisible(not battle.plans)
        self._next.setVisible(bool(phase))
        self._rehearse.setVisible(has_orders)
        self._adopt.setVisible(has_orders or adopted)
        self._adopt.setText("Drop the plan" if adopted else "Adopt")
        self._order.setVisible(self._orders() is not None)
        self._order.setText("Begin it now" if adopted else "Give the orders")
        self._lull.setVisible(bool(battle.header.acting))
        self.trials.choose_side(phase.side if phase else "")
        self._show_condition(phase if phase and (phase.after or phase.when) and not phase.begun else None)

    def _show_condition(self, phase: Plan | None) -> None:
        if self._when_of != (phase.id if phase else ""):
            clear(self._when_box)
            self._when_of, self.when = phase.id if phase else "", None
            if phase:
                self.when = when_editor(NameSource(self._board, live=True, itself=phase.id), phase.when)
                self.when.changed.connect(partial(self._set_condition, phase.id))
                self._when_box.addWidget(label("This phase begins when", "dim"))
                self._when_box.addWidget(self.when)
        elif phase and self.when:
            self.when.set_words(phase.when)

    def _set_condition(self, id_: str, when: tuple[Any, ...]) -> None:
        self._board.do(SetPhase(self._board.battle.plans[id_].copy(when=when)))

    def _orders(self) -> Command | None:
        """What sets the chosen arrow or phase going now."""
        battle, chosen, phase = self._board.battle, self._chosen, self._phase
        if phase is None:
            return None
        if first_phase(battle, phase).adopted:
            return BeginPhase(phase.id) if battle.header.acting and not phase.begun else None
        arrows = [mark.id for mark in arrows_of(battle, phase) if chosen in (mark, phase)]
        return Follow(tuple(arrows)) if arrows else None

    def _give_orders(self) -> None:
        if (command := self._orders()) and (entry := self._board.do(command)):
            self._board.say(entry.title, at_cursor=False)

    def _adopt_or_drop(self) -> None:
        if phase := self._phase:
            adopted = first_phase(self._board.battle, phase).adopted
            adopt = Batch("Adopt a plan", (AdoptPlan(phase.id), ShowPlan(phase.id)))
            if self._board.do(DropPlan(phase.id) if adopted else adopt) and not adopted:
                self._board.say(
                    "Adopted. Its units march by themselves; F7 has them attack.", at_cursor=False
                )

    def _choose(self, phase: str) -> None:
        self._pen.draw_in(phase)
        self._fill()

    def _clicked(self, item: QTreeWidgetItem) -> None:
        """The pen draws in that phase. A plan that was put away is shown, in place of its side's others."""
        phase = self._phase
        self._drawing_in = self._phase_id
        self._pen.draw_in(self._drawing_in)
        # A click on the tick has changed it already, and is dealt with as such.
        ticked = item.checkState(0) == Qt.CheckState.Checked
        if phase and item.parent() is None and not (phase.shown or ticked):
            self._later(partial(self._board.do, ShowPlan(phase.id)))

    def _ticked(self, item: QTreeWidgetItem) -> None:
        """The tick of a plan's first phase is for the whole plan."""
        battle, shown = self._board.battle, item.checkState(0) == Qt.CheckState.Checked
        phase = battle.plans[self.phases.key_of(item)[1]]
        changes = (
            SetPhase(each.copy(shown=shown))
            for each in ([phase] if phase.after else phases_of(battle, phase))
        )
        self._later(
            partial(self._board.do, Batch(f"{'Show' if shown else 'Hide'} {phase.name}", tuple(changes)))
        )
        self._later(self._fill)  # a refusal must put the tick back

    def _change(self) -> None:
        if isinstance(chosen := self._chosen, Plan):
            dialogs.edit_phase(self._board, chosen)
        elif chosen:
            edit(self._board, chosen)

    def _shift(self, to: Literal["earlier", "later"]) -> None:
        if phase := self._phase:
            self._board.do(MovePhase(phase.id, to))

    def _delete(self) -> None:
        if chosen := self._chosen:
            self._board.do(
                DeletePhase(chosen.id) if isinstance(chosen, Plan) else Erase((("marks", chosen.id),))
            )
