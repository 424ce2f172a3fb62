"""An objective or a trigger in the Story panel: a few lines, which open into its sentence."""

from functools import partial
from string import Formatter
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from warboard.analysis.flight import soonest_escape
from warboard.editing.map import Erase
from warboard.editing.story import AddObjective, DeleteTrigger, about
from warboard.model import Objective, Trigger
from warboard.model.wording import capitalised, counted
from warboard.rules.play import Command
from warboard.rules.script.faults import objective_faults
from warboard.rules.script.references import as_group, things_named
from warboard.rules.script.triggers import is_waiting, trigger_in_words
from warboard.rules.script.vocabulary import conditions, outcomes
from warboard.rules.turn.objectives import objective_name, subjects
from warboard.timeline import Edit
from warboard.timeline.limits import ranges
from warboard.ui.battle.board import Board
from warboard.ui.battle.sentences import NameGap, NameSource, then_editor, when_editor
from warboard.ui.battle.sentences.gaps import ChoiceGap, Gap, NumberGap, icon_button
from warboard.ui.battle.story.author import OBJECTIVES
from warboard.ui.widgets import theme
from warboard.ui.widgets.common import Elided, button, column, holding, label, row
from warboard.ui.widgets.flow import Flow
from warboard.ui.widgets.keys import ENTER


class StoryCard(QFrame):
    """Its form is made when it is first opened."""

    TABLE = ""
    clicked = Signal()

    def __init__(self, board: Board, id_: str) -> None:
        super().__init__()
        self.board, self.id, self.is_open = board, id_, False
        self.setProperty("role", "well")
        self.setStyleSheet(f"QLineEdit, QPlainTextEdit {{ border: 1px solid {theme.current.line}; }}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.title, self.name = Elided(role="highlight"), QLineEdit(maxLength=200)
        self.name.setAccessibleName("Name")
        self.name.editingFinished.connect(lambda: self.change("name", self.name.text().strip()))
        self.summary, self.faults = label(role="dim", wrap=True), label(role="bad", wrap=True)
        self._fold = icon_button("chevron-up", "Close", self.clicked.emit)
        self._delete = icon_button("delete-outline", "Delete", lambda: board.do(self.deletion()))
        self._form: QWidget | None = None
        self._box = column(
            row(self.title, self.name, self._delete, self._fold, gap=2),
            self.summary,
            self.faults,
            margin=6,
            gap=3,
        )
        self.setLayout(self._box)

    @property
    def thing(self) -> Any:
        """None once it has been deleted."""
        return self.board.battle.tables[self.TABLE].get(self.id) if self.board.is_open else None

    def make_form(self) -> QWidget:
        raise NotImplementedError

    def fill_form(self) -> None:
        raise NotImplementedError

    def describe(self) -> tuple[str, str]:
        """Its title, and what it says while closed."""
        raise NotImplementedError

    def names(self) -> tuple[str, ...]:
        """What it is about, to be marked on the map."""
        raise NotImplementedError

    def deletion(self) -> Command:
        raise NotImplementedError

    def amendment(self, field: str, value: Any) -> Command:
        raise NotImplementedError

    def change(self, field: str, value: Any) -> None:
        differs = self.thing and getattr(self.thing, field, None) != value
        if differs and not self.board.do(self.amendment(field, value)):
            self.fill_form()

    def refresh(self, faults: list[str], *, is_open: bool) -> None:
        self.is_open = is_open
        title, summary = self.describe()
        self.setAccessibleName(title)
        self.title.setText(title)
        self.summary.setText(summary)
        self.faults.setText("\n".join(f"It {fault}." for fault in faults))
        self.faults.setVisible(bool(faults))
        self.setCursor(Qt.CursorShape.ArrowCursor if is_open else Qt.CursorShape.PointingHandCursor)
        if is_open:
            if not self._form:
                self._box.insertWidget(2, form := self.make_form())
                self._form = form
            self.fill_form()
            self.name.setPlaceholderText(title)
            if not (self.name.hasFocus() and self.name.isModified()):
                self.name.setText(self.thing.name)
        for widget in filter(None, (self.name, self._delete, self._fold, self._form)):
            widget.setVisible(is_open)
        for widget in (self.title, self.summary):
            widget.setVisible(not is_open)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.is_open:
            self.clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.hasFocus() and event.key() in (*ENTER, Qt.Key.Key_Space):
            self.clicked.emit()
        else:
            super().keyPressEvent(event)


class TriggerCard(StoryCard):
    TABLE = Trigger.TABLE

    def describe(self) -> tuple[str, str]:
        trigger: Trigger = self.thing
        state = f" · fired on turn {trigger.fired}" if trigger.fired else " · skipped" * trigger.skipped
        if is_waiting(trigger) and trigger.not_before:
            state = f" · put off to turn {trigger.not_before}"
        return f"{trigger.name or 'A trigger'}{state}", trigger_in_words(self.board.battle, trigger)

    def names(self) -> tuple[str, ...]:
        return tuple(
            f"area:{name}" if pick == "area" else name
            for word in (*conditions(self.thing.when), *outcomes(self.thing.then))
            for _, pick, name in word.references()
            if pick not in ("side", "step")
        )

    def make_form(self) -> QWidget:
        source = NameSource(self.board, live=True, itself=self.id)
        self.when, self.then = when_editor(source), then_editor(source)
        self.when.changed.connect(partial(self.change, "when"))
        self.then.changed.connect(partial(self.change, "then"))
        again = Edit(self.TABLE, self.id, {"fired": 0, "skipped": False, "not_before": 0})
        self._again = button(
            "Let it fire again",
            lambda: self.board.do(again),
            does="Make this trigger wait for its condition once more.",
        )
        return holding(
            column(label("When", "dim"), self.when, label("Then", "dim"), self.then, self._again, gap=3)
        )

    def fill_form(self) -> None:
        trigger: Trigger = self.thing
        self.when.set_words(trigger.when)
        self.then.set_words(trigger.then)
        self._again.setText("Let it fire again" if trigger.fired else "Put it back as it was")
        self._again.setVisible(not is_waiting(trigger) or trigger.not_before > 0)

    def deletion(self) -> Command:
        return DeleteTrigger(self.id)

    def amendment(self, field: str, value: Any) -> Command:
        return Edit(self.TABLE, self.id, {field: value})


class ObjectiveCard(StoryCard):
    TABLE = Objective.TABLE

    def describe(self) -> tuple[str, str]:
        battle, objective = self.board.battle, self.thing
        worth = counted(objective.score, "point") if objective.score else "sudden death"
        facts = f"{battle.sides[objective.side].name} · {worth}{' · secret' * objective.secret}"
        return capitalised(objective_name(battle, objective)), facts

    def own_faults(self) -> list[str]:
        battle, objective = self.board.battle, self.thing
        faults = list(objective_faults(battle, objective))
        if objective.kind == "escape" and not (faults or battle.header.turn):
            soonest, limit = soonest_escape(battle, objective), battle.header.turn_limit
            if soonest is None:
                return ["cannot be met yet: too few of them have a way there"]
            if 0 < limit < soonest:
                return [f"cannot be met before turn {soonest}, and the battle ends on turn {limit}"]
        return faults

    def names(self) -> tuple[str, ...]:
        return (*subjects(self.board.battle, self.thing), f"area:{self.thing.area}")

    def make_form(self) -> QWidget:
        objective: Objective = self.thing
        source, limits = NameSource(self.board, live=True), ranges(Objective)
        anywhere = "the whole map" if objective.kind in ("save", "burn") else ""
        self.gaps: dict[str, Gap] = {}
        makers: dict[str, Any] = {
            "side": lambda: NameGap("Side", "", "side", source),
            "who": lambda: NameGap(
                "Who", (), "who" if objective.kind == "escape" else "target", source, crowds=False
            ),
            "area": lambda: NameGap(
                "Area", "", "area", source, blank="its ground" if objective.points else anywhere
            ),
            "need": lambda: NumberGap("How many", 0, *limits["need"], (0, "all")),
            "share": lambda: NumberGap("Share", 0, *limits["share"]),
            "turns": lambda: NumberGap("Turns", 1, 1, 99),
            "at_end": lambda: ChoiceGap("When", False, (("at any time", False), ("at the end", True))),
            "score": lambda: NumberGap("Score", 0, *limits["score"], (0, "sudden death")),
            "secret": lambda: ChoiceGap("Secrecy", False, (("openly", False), ("in secret", True))),
        }
        flow = Flow()
        sentence = f"{{side}} {OBJECTIVES[objective.kind].sentence} {{secret}} to score {{score}}"
        for text, field, _, _ in Formatter().parse(sentence):
            flow.add(text)
            if field:
                flow.add(gap := makers[field]())
                gap.changed.connect(partial(self.change, field))
                self.gaps[field] = gap
        return flow

    def fill_form(self) -> None:
        battle, objective = self.board.battle, self.thing
        for field, gap in self.gaps.items():
            gap.value = (
                as_group(battle, tuple(subjects(battle, objective)))
                if field == "who"
                else getattr(objective, field)
            )
            gap.refresh()

    def deletion(self) -> Command:
        return Erase(((self.TABLE, self.id),))

    def amendment(self, field: str, value: Any) -> Command:
        battle = self.board.battle
        if field == "who":
            return AddObjective(about(battle, self.thing, tuple(t.id for t in things_named(battle, value))))
        return AddObjective(self.thing.copy(**{field: value} | ({"points": ()} if field == "area" else {})))
