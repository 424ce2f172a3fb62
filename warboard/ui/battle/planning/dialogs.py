"""The dialogs for phases."""

from warboard.editing.plans import SetPhase
from warboard.model import Plan
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.controls import side_options
from warboard.ui.widgets.common import Form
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
