"""The dialogs for phases, objectives, the turn limit and reinforcements."""

from PySide6.QtWidgets import QCheckBox

from warboard.editing.plans import SetPhase, SetTurnLimit
from warboard.model import Objective, Plan
from warboard.reports.places import square_at
from warboard.rules.commands.gm import Reserve
from warboard.rules.status import name_of
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.controls import side_options
from warboard.ui.widgets.common import Form, choice, entry, label, spin
from warboard.ui.widgets.fields import Fields


def edit_phase(board: Board, plan: Plan, title: str = "Change the phase") -> bool:
    form = Form(board, title)
    fields = Fields(form, plan)
    fields.text("name", "Name")
    fields.one_of("side", "Whose plan", side_options(board.battle, "The GM’s"))
    fields.tick("hidden", "Hidden from the players")
    return form.run() and bool(board.do(SetPhase(plan.copy(**fields.values()))))


def new_phase(board: Board, after: Plan | None) -> str:
    """Returns its id, or nothing. It starts as the same side's as the phase before it."""
    battle = board.battle
    side = after.side if after else board.selected[0].side if board.selection else ""
    number = 1 + sum(plan.side == side for plan in battle.plans.values())
    plan = Plan(id=battle.free_id("plans", "phase"), name=f"Phase {number}", side=side)
    plan.hidden = after.hidden if after else True
    return plan.id if edit_phase(board, plan, "New phase") else ""


def new_objective(board: Board) -> Objective | None:
    """An objective as the GM describes it. One to hold ground has no points yet."""
    battle = board.battle
    form = Form(board, "New objective")
    side = choice(side_options(battle))
    kind = choice((("hold some ground", "hold"), ("destroy", "destroy"), ("protect", "protect")))
    target, turns, meaning = choice(()), spin(1, 1, 99), label(role="dim", wrap=True)
    name = entry(placeholder="Optional")
    for text, field in (("Side", side), ("Must", kind), ("Target", target), ("Turns", turns), ("Name", name)):
        form.add(text, field)
    form.add("", meaning)

    def show() -> None:
        holding, hostile = kind.currentData() == "hold", kind.currentData() == "destroy"
        form.fields.setRowVisible(target, not holding)
        form.fields.setRowVisible(turns, holding)
        foes = battle.foes.get(side.currentData(), frozenset())
        target.clear()
        for unit in battle.units.values():
            if unit.fate in ("fighting", "reserve") and (unit.side in foes) == hostile:
                target.addItem(unit.name, unit.id)
        for section in sorted(battle.sections.values(), key=lambda s: not s.gate):
            if not section.breached:
                place = square_at(battle, battle.terrain.middles[section.id])
                target.addItem(f"{name_of(battle, section)} at {place}", section.id)
        target.setCurrentIndex(max(0, target.findData(board.selection[0] if board.selection else "")))
        meaning.setText(
            "It wins by ending that many turns running there, with no enemy. Mark the ground next."
            if holding
            else f"It {'wins' if hostile else 'loses'} as soon as the target falls."
        )

    side.currentIndexChanged.connect(show)
    kind.currentIndexChanged.connect(show)
    show()
    if not form.run():
        return None
    objective = Objective(kind=kind.currentData(), side=side.currentData() or "", name=name.text().strip())
    if objective.kind == "hold":
        return objective.copy(turns=turns.value())
    return objective.copy(target=target.currentData() or "")


def set_turn_limit(board: Board) -> None:
    form = Form(board, "Turn limit")
    fields = Fields(form, board.battle.header)
    fields.whole("turn_limit", "Last turn", 0, 999).setSpecialValueText("No limit")
    fields.one_of("holder", "Then the winner is", side_options(board.battle, "Nobody: a draw"))
    if form.run() and fields.changes():
        board.do(SetTurnLimit(*fields.values().values()))


def hold_in_reserve(board: Board, ids: tuple[str, ...]) -> None:
    battle = board.battle
    form = Form(board, "Reinforcements")
    soonest = battle.header.turn + 1
    turn = spin(battle.units[ids[0]].arrives or soonest + 2, soonest, 999)
    cue = QCheckBox("On the GM’s cue instead")
    cue.toggled.connect(turn.setDisabled)
    form.add("They arrive on turn", turn)
    form.add("", cue)
    form.add("", label("They come on where they now stand, or as near as there is room.", "dim"))
    if form.run():
        board.do(Reserve(ids, 0 if cue.isChecked() else turn.value()))
