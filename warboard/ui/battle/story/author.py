"""Adding to the story from menus. Each entry takes the selection, or asks on the map for what it needs."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu

from warboard.editing.story import READY_MADE, AddObjective, AddReadyMade, AddTrigger, usual_objective
from warboard.rules.play import Command
from warboard.rules.script.references import things_named
from warboard.rules.script.vocabulary import PickKind
from warboard.timeline.world import WHOLE
from warboard.ui.battle.board import Board
from warboard.ui.battle.sentences.gaps import offer
from warboard.ui.battle.sentences.picking import WITH_UNITS, MapPicker
from warboard.ui.battle.story import dialogs
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.actions import Action


class ObjectiveForm(NamedTuple):
    label: str
    sentence: str
    who: str = ""  # the question that asks for its subjects
    where: str = ""  # and for its area


OBJECTIVES = {
    "escape": ObjectiveForm(
        "Get people to safety", "must get {need} of {who} to {area}", "Who must get away?", "To where?"
    ),
    "destroy": ObjectiveForm("Destroy a unit or a gate", "must destroy {need} of {who}", "Destroy what?"),
    "protect": ObjectiveForm("Protect a unit or a gate", "must keep {need} of {who}", "Protect what?"),
    "hold": ObjectiveForm(
        "Hold some ground", "must hold {area} for {turns} turns {at_end}", where="Hold what?"
    ),
    "save": ObjectiveForm("Save the buildings", "must save {share} % of the buildings in {area}"),
    "burn": ObjectiveForm("Burn the buildings", "must burn {share} % of the buildings in {area}"),
}


_ASKS = "It takes the selected units, or asks on the map for what it needs."


class Author(QObject):
    added = Signal(str, str)  # the table and id of a new objective or trigger

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        board.add_actions(
            *(
                Action(
                    f"objective-{kind}",
                    "Battle/Add an objective",
                    form.label,
                    partial(self.objective, kind),
                    tip=_ASKS,
                )
                for kind, form in OBJECTIVES.items()
            ),
            *(
                Action(
                    f"trigger-{kind}",
                    "Battle/Add a trigger",
                    made.label,
                    partial(self.ready_made, kind),
                    tip=_ASKS,
                )
                for kind, made in READY_MADE.items()
            ),
            Action(
                "trigger",
                "Battle/Add a trigger",
                "One of your own",
                self.trigger,
                tip="Start with an empty sentence.",
            ),
        )

        def for_units(id_: str, text: str, run: Callable[[], object]) -> Action:
            def present() -> bool:
                return any(unit.fate in ("fighting", "reserve") for unit in board.selected)

            return Action(
                id_,
                "Unit/Story",
                text,
                run,
                enabled=present,
                place="unit",
                tip="For the selected units; the Story panel then lists it.",
            )

        board.add_actions(
            *(
                for_units(f"units-{kind}", made.label, partial(self.ready_made, kind))
                for kind, made in READY_MADE.items()
                if made.pick in WITH_UNITS
            ),
            for_units("units-escape", "They must get to safety", partial(self.objective, "escape")),
            for_units("units-destroy", "The enemy must destroy them", partial(self.objective, "destroy")),
            for_units("reserve", "Hold back as reinforcements…", partial(dialogs.hold_in_reserve, board)),
            Action(
                "group",
                "Unit",
                "Name as a group…",
                partial(dialogs.name_group, board),
                "Ctrl+G",
                enabled=lambda: board.selection,
                place="unit",
                tip="A plan’s arrow or a trigger can then call on them all.",
            ),
        )
        board.context_menus.append(self._add_to_menu)

    def _add_to_menu(self, menu: QMenu, pointer: Pointer) -> None:
        board = self._board
        wall = None if board.canvas.token_at(pointer.at) else board.canvas.section_at(pointer.at)
        if wall and wall.left and not board.players_watching:
            kind = "traitor" if wall.gate else "mine"
            offer(
                menu,
                f"Story: {READY_MADE[kind].label.lower()}",
                lambda: self._add(AddReadyMade(kind, (wall.id,))),
            )

    def _ask(self, pick: PickKind, question: str, then: Callable[[tuple[str, ...]], object]) -> None:
        """Give `then` the ids of the selected units or, with none, of what the GM picks."""
        board = self._board

        def picked(names: tuple[str, ...]) -> None:
            if pick == "area":
                then((names[-1].removeprefix("area:"),))
            else:
                then(tuple(thing.id for thing in things_named(board.battle, names)))

        if pick in WITH_UNITS and board.selection:
            then(board.selection)
        else:
            board.use(MapPicker(board, pick, picked, why=question, areas=pick == "area"))

    def _add(self, command: Command) -> None:
        board = self._board
        if entry := board.do(command):
            board.select(())  # or the next thing added would be about the same units
            board.sidebar.open("Story")
            for table, id_, field, _, _ in entry.changes:
                if field == WHOLE and table in ("objectives", "triggers"):
                    self.added.emit(table, id_)

    def trigger(self) -> None:
        self._add(AddTrigger(""))

    def ready_made(self, kind: str) -> None:
        made, sections = READY_MADE[kind], self._board.battle.sections.values()
        fit = tuple(section.id for section in sections if section.gate or made.pick != "gate")
        if made.pick in WITH_UNITS or len(fit) > 1:
            self._ask(made.pick, made.question, lambda ids: self._add(AddReadyMade(kind, ids)))
        elif fit:
            self._add(AddReadyMade(kind, fit))
        else:
            self._board.say(f"Draw a {'gate' if made.pick == 'gate' else 'wall'} first.", at_cursor=False)

    def objective(self, kind: str) -> None:
        form = OBJECTIVES[kind]

        def finish(ids: tuple[str, ...], area: tuple[str, ...]) -> None:
            self._add(AddObjective(usual_objective(self._board.battle, kind, ids, *area)))

        def place(ids: tuple[str, ...]) -> None:
            if form.where:
                self._ask("area", form.where, partial(finish, ids))
            else:
                finish(ids, ())

        if form.who:
            self._ask("who" if kind == "escape" else "target", form.who, place)
        else:
            place(())
