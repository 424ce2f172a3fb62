"""What the unit editor is opened for: placed units, a library type, a new unit or a new hero."""

from typing import Any

from warboard.editing.setup import Put
from warboard.files.library import library
from warboard.library.armies import unnumbered
from warboard.library.classes import hero_type
from warboard.library.ratings import Basis, derived_type
from warboard.model import Unit, UnitType
from warboard.rules.play import Command
from warboard.timeline import Batch, Edit
from warboard.ui.battle.board import Board
from warboard.ui.battle.library import fields, keeping
from warboard.ui.battle.library.draft import UnitDraft
from warboard.ui.battle.library.unit_editor import UnitEditor
from warboard.ui.battle.play.rulings import who
from warboard.ui.widgets.common import Form, button, label


def new_unit(board: Board) -> None:
    _edit_and_keep(board, derived_type("", Basis(cr=1), kind="troop"), "New unit")


def new_hero(board: Board) -> None:
    party = [kind.level for kind in library().own.types.values() if "pc" in kind.tags and kind.level]
    _edit_and_keep(board, hero_type("", "fighter", party[-1] if party else 5), "New hero")


def edit_type(board: Board, kind: UnitType) -> None:
    own = library().is_own("types", kind.id)
    _edit_and_keep(
        board, kind, f"Edit {kind.name}" if own else f"A copy of {kind.name}", kind.id if own else ""
    )


def edit_selected(board: Board) -> None:
    battle, units = board.battle, board.selected
    if not units:
        return
    first, several = units[0], len(units) > 1
    draft = UnitDraft(
        first.copy(name=unnumbered(first.name)) if several else first, battle.dials.lift_to_benchmarks
    )
    title = (
        f"Edit {len(units)} units: showing {first.name}, and applying only what you change"
        if several
        else f"Edit {first.name}"
    )
    editor = UnitEditor(board, draft, title, "OK", battle.sides[first.side])
    if several:
        editor.look.setFocus()  # a stray key must not rename them all
    placed = {
        "side": fields.one_of({side.id: side.name for side in battle.sides.values()}),
        "asks": fields.flag("Types its own rolls", "Its player rolls a real die, and you type the face."),
        "hidden": fields.flag("Hidden", "The players do not see it."),
    }
    touched: dict[str, Any] = {}
    editor.extras.addWidget(label("Side"))
    for key, field in placed.items():
        field.put(getattr(first, key))
        field.edited.connect(lambda _, key=key: touched.update({key: placed[key].get()}))
        editor.extras.addWidget(field.widget)
    placed["side"].widget.setAccessibleName("Side")

    def keep() -> None:
        if kind := keeping.keep_type(
            editor, battle, draft.unit.copy(name=unnumbered(draft.unit.name) or first.name)
        ):
            editor.warning.clear()
            keeper.setText("Kept")
            board.say(f"“{kind.name}” is in your library.", at_cursor=False)

    editor.buttons.addButton(
        keeper := button("Keep in my library", keep, does="Store it, to use in other battles."),
        editor.buttons.ButtonRole.ResetRole,
    )
    if editor.run() and (draft.touched or touched):
        board.do(_changes(board, draft, units, touched))


def change_side(board: Board) -> None:
    """To the other side, or with more than two, to the one that the GM picks. Heroes go with their hosts."""
    battle, chosen = board.battle, board.selection
    units = [unit for unit in battle.units.values() if unit.id in chosen or unit.joined in chosen]
    others = {id_: side.name for id_, side in battle.sides.items() if any(u.side != id_ for u in units)}
    side = next(iter(others), "")
    if len(others) > 1:
        form, field = Form(board, "Change side"), fields.one_of(others)
        form.add("Side", field.widget)
        side = field.get() if form.run() else ""
    if side:
        edits = tuple(Edit("units", unit.id, {"side": side}) for unit in units if unit.side != side)
        board.do(Batch(f"Give {who(battle, units)} to {others[side]}", edits))


def _changes(board: Board, draft: UnitDraft, units: list[Unit], more: dict[str, Any]) -> Command:
    battle, shelves = board.battle, library()
    needed = shelves.needed_by([draft.unit])
    commands: list[Command] = [Put(each) for each in needed if each.id not in battle.tables[each.TABLE]]
    for number, unit in enumerate(units, 1):
        values = draft.changes_for(unit) | more
        if "name" in values and len(units) > 1:
            values["name"] += f" {number}"
        commands.append(Edit("units", unit.id, values))
    return Batch(f"Edit {who(battle, units)}", tuple(commands))


def _edit_and_keep(board: Board, start: UnitType, title: str, editing: str = "") -> None:
    """The editor comes back with the GM's work if the library will not take it."""
    draft = UnitDraft(start)
    while UnitEditor(board, draft, title, "Keep" if editing else "Keep and place").run():
        if kind := keeping.keep_type(board, board.battle, draft.unit, editing):
            if not editing:
                panel: Any = board.sidebar.open("Library")
                panel.offer(kind.name)
            return
