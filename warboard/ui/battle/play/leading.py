"""The players' units: who leads which, whose go it is, and whom a medic keeps its Step for."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QCursor

from warboard.geometry.cells import centre
from warboard.model import Battle, Unit
from warboard.model.names import natural
from warboard.rules.status import player_of
from warboard.rules.words import possessive
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.rulings import edit_each, who
from warboard.ui.battle.play.turn_bar import ready_units
from warboard.ui.widgets.common import caption, popup_menu


def _seat(battle: Battle, unit: Unit) -> tuple[object, ...]:
    """Its place round the table: each player's hero and then its troops, and the GM's units last."""
    hero = player_of(battle, unit)
    return (not hero, natural(hero.name) if hero else (), unit is not hero, natural(unit.name), unit.order)


def next_unit(board: Board, step: int = 1) -> None:
    """Select the next unit that can still act; with a `step` of -1, the previous one."""
    battle, seen, before = board.battle, board.canvas.view.tokens, board.whose_go
    ready = [unit for unit in ready_units(board) if unit.id in seen]
    if not ready:
        board.say("Everyone has acted. E ends the turn.", at_cursor=False)
        return
    ours = [unit for unit in board.selected if len(board.selection) == 1 and unit.side == ready[0].side]
    order = sorted({unit.id: unit for unit in ready + ours}.values(), key=partial(_seat, battle))[::step]
    here = next((index for index, unit in enumerate(order) if ours and unit is ours[0]), -1)
    unit = order[(here + 1) % len(order)]
    board.use(board.default_tool)
    board.select([unit.id])
    board.canvas.ensure_visible(centre(unit.cell), 90)
    if (hero := board.whose_go) and (hero is not before or hero is not unit):
        board.say(f"{possessive(hero.name)} go{f': {unit.name}' * (unit is not hero)}", at_cursor=False)
    elif before and not hero:
        board.say(f"Your go: {unit.name}", at_cursor=False)


def leaders(board: Board) -> list[Unit]:
    """The player characters whose players could be given the selected units."""
    if not (unit := next((unit for unit in board.selected if "pc" not in unit.tags), None)):
        return []
    battle = board.battle
    friends = (u for u in battle.units.values() if "pc" in u.tags and u.side not in battle.foes[unit.side])
    return [hero for hero in friends if board.knows.unit(hero)]


def ask_player(board: Board) -> None:
    units = [unit for unit in board.selected if "pc" not in unit.tags]
    heroes = {hero.id: f"{possessive(hero.name)} player" for hero in leaders(board)}
    _ask_field(board, units, "player", f"Say who leads {who(board.battle, units)}", heroes | {"": "The GM"})


def ask_keeps_for(board: Board) -> None:
    battle, medics = board.battle, [unit for unit in board.selected if "medic" in unit.tags]
    friends = (u for u in battle.fighting() if u.is_hero and u.side not in battle.foes[medics[0].side])
    options = {"": "Whoever is hit first", "heroes": "Any hero"}
    options |= {hero.id: hero.name for hero in friends if board.knows.unit(hero)}
    _ask_field(board, medics, "keeps_for", f"Keep the Step of {who(battle, medics)}", options)


def _ask_field(board: Board, units: list[Unit], field: str, title: str, options: Mapping[str, str]) -> None:
    """A menu at the cursor, of the values that one field of these units can take."""
    menu = popup_menu(board)
    for value, text in options.items():
        edits = {unit.id: {field: value} for unit in units}
        action = menu.addAction(caption(text), partial(edit_each, board, title, edits))
        action.setCheckable(True)
        action.setChecked(all(getattr(unit, field) == value for unit in units))
    menu.popup(QCursor.pos())
