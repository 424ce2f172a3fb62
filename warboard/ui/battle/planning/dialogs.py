"""The dialogs for phases."""

from warboard.editing.plans import SetPhase
from warboard.model import Plan
from warboard.rules.script.conditions import Falls
from warboard.rules.script.phase_order import first_phases, later_phases, phases_of
from warboard.rules.script.plans import walls_attacked
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.controls import side_options
from warboard.ui.battle.sentences import NameSource, when_editor
from warboard.ui.widgets.common import Form
from warboard.ui.widgets.fields import Fields


def edit_phase(board: Board, phase: Plan, title: str = "Change the phase") -> bool:
    battle, form = board.battle, Form(board, title)
    barred = {phase.id, *(each.id for each in later_phases(battle, phase))}
    others = [(each.name, each.id) for each in battle.plans.values() if each.id not in barred]
    fields = Fields(form, phase)
    fields.text("name", "Name")
    follows = fields.one_of("after", "Follows", [("Nothing: it starts a plan", ""), *others])
    whose = fields.one_of("side", "Whose plan", side_options(battle, "The GM’s"))
    follows.currentIndexChanged.connect(lambda: whose.setEnabled(not follows.currentData()))
    whose.setEnabled(not phase.after)
    form.add("Begins when", when := when_editor(NameSource(board, itself=phase.id), phase.when))
    fields.tick("hidden", "Hidden from the players")
    return form.run() and bool(board.do(SetPhase(phase.copy(**fields.values(), when=when.words))))


def new_phase(board: Board, after: Plan | None) -> str:
    """Returns its id, or nothing. After an attack on a wall, it starts out waiting for that wall to fall."""
    battle = board.battle
    phase = Plan(id=battle.free_id("plans", "phase"))
    if after:
        walls = walls_attacked(battle, after)
        phase.name = f"Phase {len(phases_of(battle, after)) + 1}"
        phase.side, phase.after, phase.hidden = after.side, after.id, after.hidden
        phase.when = (Falls(walls, need=int(len(walls) > 1)),) * bool(walls)
    else:
        phase.name = f"Plan {len(first_phases(battle)) + 1}"
        phase.side = board.selected[0].side if board.selection else ""
    return phase.id if edit_phase(board, phase, "Next phase" if after else "New plan") else ""
