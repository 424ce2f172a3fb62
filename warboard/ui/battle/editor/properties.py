"""The dialogs that change what a drawing or a wall section is."""

from collections.abc import Callable
from typing import Any, get_args

from PySide6.QtWidgets import QCheckBox

from warboard.editing.drawings import WIDEST, Drawing, noun, ref
from warboard.editing.map import Amend
from warboard.model import Area, Label, Mark, Objective, Scenery, Section, Work, Zone
from warboard.model.map import WorkKind
from warboard.model.wording import capitalised
from warboard.rules.script.arrows import target_of
from warboard.rules.status import name_of
from warboard.timeline import Batch
from warboard.timeline.limits import ranges
from warboard.ui.battle.board import Board
from warboard.ui.battle.editor.controls import kind_name, side_options
from warboard.ui.widgets.common import Form, label
from warboard.ui.widgets.fields import Fields

MOST_LEVELS = int(ranges(Zone)["height"].high)
_OUTLINED_SCENERY = ("houses", "halls", "fields", "greens", "squares", "piers")


def _label_fields(fields: Fields) -> None:
    fields.text("text", "Text")
    fields.number("size", "Height", 1, 500, " yd")
    fields.number("angle", "Angle", -180, 180, "°")
    fields.tick("hidden", "Hidden from the players")


def _order_fields(board: Board, fields: Fields, mark: Mark) -> None:
    if target := target_of(board.battle, mark):
        fields.one_of(
            "target", "Target", [(capitalised(name_of(board.battle, target)), target.id), ("None", "")]
        )
    stances = [(stance.capitalize(), stance) for stance in ("advance", "guard", "hold", "skirmish")]
    fields.one_of("stance", "At its end", [("As suits the plan", ""), *stances])
    fields.tick("retreat", "A retreat: they break off from the enemy")


def label_values(board: Board, start: Label, title: str) -> dict[str, Any]:
    """A new label's fields; none if the GM thinks better of it."""
    form = Form(board, title)
    _label_fields(fields := Fields(form, start))
    return fields.values() if form.run() else {}


def edit(board: Board, thing: Drawing | Section, section: Section | None = None) -> None:
    """For a wall, `section` is the part of it that was clicked."""
    battle = board.battle
    if isinstance(thing, Section):
        section = thing
        thing = battle.works[section.work]
    title = f"Change {noun(thing)}"
    form = Form(board, title)
    fields = Fields(form, thing)
    if isinstance(thing, Zone):
        fields.one_of("kind", "Terrain", [(kind_name(id_), id_) for id_ in battle.kinds])
        fields.text("name", "Name")
        fields.whole("height", "Height in levels", 0, MOST_LEVELS)
        if thing.width:
            fields.number("width", "Width", 1, WIDEST, " yd")
    elif isinstance(thing, Work):
        fields.one_of("kind", "Kind", [(kind_name(kind), kind) for kind in get_args(WorkKind)])
        fields.text("name", "Name")
        fields.one_of("owner", "Its gates let in", side_options(battle, "Nobody"))
    elif isinstance(thing, Label):
        _label_fields(fields)
    elif isinstance(thing, Mark):
        fields.text("text", "Text")
        fields.one_of("plan", "Phase", [(plan.name, plan.id) for plan in battle.plans.values()])
        if thing.is_order:
            _order_fields(board, fields, thing)
    elif isinstance(thing, Area):
        fields.text("name", "Name")
    elif isinstance(thing, Objective):
        fields.text("name", "Name")
        if thing.kind == "hold":
            fields.one_of("side", "Side", side_options(battle))
            fields.whole("turns", "Turns to hold it", 1, 99)
    elif isinstance(thing, Scenery) and thing.kind in _OUTLINED_SCENERY:
        fields.one_of("kind", "Drawn as", [(kind_name(kind), kind) for kind in _OUTLINED_SCENERY])
    else:
        form.deleteLater()
        board.say("There is nothing to change about that.")
        return
    amend_sections = _section_fields(board, form, section) if section else list
    if form.run():
        # The sections first: a wall that becomes a stockade has none afterwards.
        commands = [*amend_sections(), Amend((ref(thing),), fields.changes())]
        if commands := [command for command in commands if command.values]:
            board.do(Batch(title, tuple(commands)))


def _section_fields(board: Board, form: Form, section: Section) -> Callable[[], list[Amend]]:
    form.add("", label("This gate" if section.gate else "This section", "heading"))
    fields = Fields(form, section)
    fields.text("name", "Called")
    fields.whole("pd", "PD", 0, 20)
    fields.whole("mgd", "MgD", 0, 20)
    fields.whole("steps", "Steps", 1, 99)
    fields.whole("lost", "Steps lost", 0, 99)
    if section.gate and board.battle.dials.siege_craft:
        fields.whole("oil", "Cauldrons of oil", 0, 99)
    fields.tick("gate", "It is a gate")
    everywhere = QCheckBox(f"Give every {'gate' if section.gate else 'section'} of the wall these ratings")
    form.add("", everywhere)

    def commands() -> list[Amend]:
        found = [Amend((ref(section),), fields.changes())]
        if everywhere.isChecked():
            alike = tuple(ref(s) for s in board.battle.sections_of(section.work) if s.gate == section.gate)
            found.append(Amend(alike, {field: fields.values()[field] for field in ("pd", "mgd", "steps")}))
        return found

    return commands
