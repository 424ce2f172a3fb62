"""What a unit can do with its action, as the numbered rows of its card."""

from typing import NamedTuple

from warboard.geometry.cells import CELL, range_in_cells
from warboard.model import Battle, Spell, Unit
from warboard.rules.combat.targeting import attack_range, targets, walls_in_contact, why_unarmed
from warboard.rules.magic.aiming import FROM_THE_CASTER, is_signature, spells_left, why_not_cast, yards
from warboard.rules.status import why_no_action
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.aim import AimTool
from warboard.ui.battle.play.aim_template import SpellTool
from warboard.ui.battle.play.aim_units import SpellTargetTool
from warboard.ui.battle.play.intent import ATTACK_NAMES
from warboard.ui.battle.play.select import SelectTool

_ATTACK_ICONS = {"melee": "mdi6.sword-cross", "ranged": "mdi6.bow-arrow", "magic": "mdi6.shimmer"}
_SPELL_ICONS = {
    "fire": "mdi6.fire",
    "cold": "mdi6.snowflake",
    "lightning": "mdi6.lightning-bolt",
    "barrier": "mdi6.wall",
    "hazard": "mdi6.wall-fire",
    "obscure": "mdi6.weather-fog",
    "fear": "mdi6.ghost",
    "slow": "mdi6.timer-sand",
    "buff": "mdi6.chevron-double-up",
    "debuff": "mdi6.chevron-double-down",
}


class Ability(NamedTuple):
    """One numbered row of a unit's card: an attack or a spell."""

    id: str  # melee, ranged, magic, or a spell's
    name: str
    icon: str
    note: str
    spell: Spell | None = None


def abilities(battle: Battle, unit: Unit) -> list[Ability]:
    found = []
    for using, name in ATTACK_NAMES.items():
        if {"melee": True, "ranged": unit.ro, "magic": unit.mgo}[using]:
            count = len(targets(battle, unit, using)) if unit.fate == "fighting" else 0
            if using == "melee":
                walls = walls_in_contact(battle, unit) if unit.fate == "fighting" else []
                otherwise = f"at the {'gate' if any(w.gate for w in walls) else 'wall'}" if walls else ""
                note = f"{count} in contact" if count else otherwise or "none in contact"
            elif why_unarmed(battle, unit, using):
                note = "engaged"
            else:
                note = f"{attack_range(unit, using) * CELL} yd"
            found.append(Ability(using, name, _ATTACK_ICONS[using], note))
    for spell in (battle.spells[id_] for id_ in unit.spells if id_ in battle.spells):
        if is_signature(battle, unit, spell):
            continue
        icon = _SPELL_ICONS.get(spell.damage if spell.effect == "blast" else spell.effect, "mdi6.creation")
        found.append(Ability(spell.id, spell.name, icon, _spell_note(battle, unit, spell), spell))
    return found


def _spell_note(battle: Battle, unit: Unit, spell: Spell) -> str:
    if spell.breath and why_not_cast(battle, unit, spell):
        return "not yet"
    if spell.shape in FROM_THE_CASTER:
        note = f"{yards(battle, spell.size):.0f} yd {spell.shape}"
    else:
        note = f"{range_in_cells(spell.range) * CELL} yd"
    left = spells_left(battle, unit, spell)
    return note if left is None else f"{note} · {left} left"


def is_chosen(board: Board, ability: Ability) -> bool:
    """Whether the next click would use this attack or spell."""
    tool = board.tool
    if isinstance(tool, AimTool) and tool.spell:
        return tool.spell is ability.spell
    return isinstance(tool, SelectTool) and not ability.spell and tool.using == ability.id


def choose(board: Board, index: int) -> None:
    """Pick up the selected unit's attack or spell with this number, or put it down again."""
    select, battle = board.default_tool, board.battle
    assert isinstance(select, SelectTool)
    offered = abilities(battle, board.selected[0]) if len(board.selection) == 1 else []
    if index >= len(offered):
        return
    unit, ability = board.selected[0], offered[index]
    if board.setting_up:
        board.say("Switch to Play first.", at_cursor=False)
    elif ability.spell is None:
        select.pick_attack(ability.id)
        board.use(select)
    elif is_chosen(board, ability):
        board.use(select)
    elif reason := why_no_action(battle, unit) or why_not_cast(battle, unit, ability.spell):
        board.say(reason, at_cursor=False)
    else:
        board.use(
            (SpellTargetTool if ability.spell.shape == "units" else SpellTool)(board, unit, ability.spell)
        )
    board.refresh()
