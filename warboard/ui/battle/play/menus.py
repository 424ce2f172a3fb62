"""The menu of whatever is right-clicked on the map."""

from functools import partial

import shapely
from PySide6.QtWidgets import QMenu

from warboard.geometry import templates
from warboard.model import Section, Unit
from warboard.rules.commands.unit import Dismiss, SetGate
from warboard.rules.status import effects_on, name_of
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.abilities import abilities, choose
from warboard.ui.battle.play.choices import choices
from warboard.ui.battle.play.rulings import ask_steps
from warboard.ui.canvas.battle import Pointer
from warboard.ui.widgets.actions import fill
from warboard.ui.widgets.common import caption

_MOST_LISTED = 4
_ON_OPEN_GROUND = ("next", "fight", "volley", "improvise", "end-turn")


def add_unit_actions(board: Board, menu: QMenu) -> None:
    table, battle, knows = board.table, board.battle, board.knows
    table.refresh()
    groups = (
        [
            (a.menu.partition("/")[2], table[a.id])
            for a in group
            if a.place == "unit" and table[a.id].isEnabled()
        ]
        for group in table.groups
    )
    fill(menu, groups)
    if len(board.selection) == 1:
        unit = board.selected[0]
        if not board.setting_up and knows.ratings(unit.side):
            menu.addSeparator()
            for choice in choices(board, unit):
                menu.addAction(caption(choice.text), choice.run)
            _add_abilities(board, menu, unit)
        sustained = [effect for effect in battle.effects.values() if effect.caster == unit.id]
        for effect in {e.id: e for e in (*effects_on(battle, unit), *sustained) if knows.effect(e)}.values():
            menu.addAction(caption(f"End {effect.name}"), partial(board.do, Dismiss(effect.id)))


def _add_abilities(board: Board, menu: QMenu, unit: Unit) -> None:
    """The spells and exploits that it can use now; a long list has a submenu."""
    rows = enumerate(abilities(board.knows, unit))
    usable = [(index, each) for index, each in rows if (each.spell or each.exploit) and not each.why_not]
    if len(usable) > _MOST_LISTED:
        menu.addMenu(submenu := QMenu("Exploits and spells", menu))
        menu = submenu
    for index, ability in usable:
        text = f"Cast {ability.name}" if ability.spell else ability.name
        menu.addAction(caption(text), partial(choose, board, index))


def add_map_actions(board: Board, menu: QMenu, pointer: Pointer) -> None:
    battle, canvas = board.battle, board.canvas
    if canvas.token_at(pointer.at):
        add_unit_actions(board, menu)
        # Tokens can cover a gate altogether.
        for section in battle.sections.values():
            if section.gate and pointer.cell in battle.terrain.beside[section.id]:
                menu.addSeparator()
                _add_section_actions(board, menu, section)
        return
    if stretch := canvas.section_at(pointer.at):
        _add_section_actions(board, menu, battle.sections[stretch.id])
    for effect in filter(board.knows.effect, battle.effects.values()):
        if effect.points and templates.area(effect.points).distance(shapely.Point(pointer.at)) < 6:
            menu.addAction(caption(f"End {effect.name}"), partial(board.do, Dismiss(effect.id)))
    if menu.isEmpty():
        board.table.refresh()
        menu.addActions([board.table[id_] for id_ in _ON_OPEN_GROUND])


def _add_section_actions(board: Board, menu: QMenu, section: Section) -> None:
    name = caption(name_of(board.battle, section))
    if section.gate and not section.breached:
        verb = "Shut" if section.open else "Open"
        menu.addAction(f"{verb} {name}", partial(board.do, SetGate(section.id, not section.open)))
    menu.addAction(f"Set the Steps of {name}…", partial(ask_steps, board, [section]))
