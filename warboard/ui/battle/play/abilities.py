"""What a unit can do with its action, as the numbered rows of its card."""

from typing import NamedTuple

from warboard.geometry.cells import CELL, range_in_cells
from warboard.model import Battle, Exploit, Spell, Unit
from warboard.rules.combat.targeting import attack_range, targets, walls_in_contact, why_unarmed
from warboard.rules.commands.heroes import UseExploit
from warboard.rules.exploits.aiming import why_not_use
from warboard.rules.exploits.offers import Offer, offers
from warboard.rules.magic.aiming import FROM_THE_CASTER, is_signature, spells_left, why_not_cast, yards
from warboard.rules.magic.sentences import spell_sentence
from warboard.rules.status import why_no_action
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.aim import AimTool
from warboard.ui.battle.play.aim_exploit import ExploitTool, ways_to_use
from warboard.ui.battle.play.aim_template import SpellTool
from warboard.ui.battle.play.aim_units import SpellTargetTool
from warboard.ui.battle.play.deeds import ask_deed
from warboard.ui.battle.play.intent import ATTACK_NAMES
from warboard.ui.battle.play.select import SelectTool
from warboard.views import Knowledge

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
    "heal": "mdi6.heart-plus",
}
_EXPLOIT_ICONS = {
    "self": "mdi6.star-four-points",
    "friend": "mdi6.hand-heart",
    "enemy": "mdi6.target",
    "ground": "mdi6.map-marker-radius",
}
_ATTACK_SENTENCES = {
    "melee": "A blow at an enemy in contact: MO against PD.",
    "ranged": "A shot: RO against PD.",
    "magic": "A magic attack that costs no spell: MgO against MgD.",
}
DEED = "deed"
NUMBERED = 9  # rows with a digit of their own; 0 is a deed's


class Ability(NamedTuple):
    """One row of a unit's card: an attack, an exploit, a spell or a deed."""

    id: str  # melee, ranged, magic or deed, or a spell's or an exploit's
    name: str
    icon: str
    note: str = ""
    does: str = ""
    why_not: str = ""  # empty if it can be used now
    left: int | None = None  # uses of its own
    spell: Spell | None = None
    exploit: Exploit | None = None
    key: str = ""

    @property
    def short_note(self) -> str:
        free = bool(self.exploit and self.exploit.cost == "free")
        return ("free " * free + f"×{self.left}" * (self.left is not None)).strip()

    @property
    def in_full(self) -> str:
        note = f" ({self.note})" * bool(self.note)
        return f"{self.name}{note}: {self.does} {self.why_not}".strip()


def abilities(knows: Knowledge, unit: Unit) -> list[Ability]:
    """Exploits that are spent by themselves are not among them."""
    battle = knows.battle
    found = _attacks(battle, unit)
    found += [_exploit(knows, unit, offer) for offer in offers(battle, unit) if not offer.exploit.reaction]
    spells = [battle.spells[id_] for id_ in unit.spells if id_ in battle.spells]
    if unit.classes:
        # A class learns its weakest spells first, and the digits should go to its best heals and blasts.
        spells.reverse()
        spells.sort(key=lambda spell: (spell.effect != "heal", spell.effect != "blast"))
    found += [_spell(battle, unit, spell) for spell in spells if not is_signature(battle, unit, spell)]
    found[:NUMBERED] = [each._replace(key=str(n)) for n, each in enumerate(found[:NUMBERED], 1)]
    if unit.is_hero:
        does = "Whatever else its player thinks of, by a 5e check."
        why_not = why_no_action(battle, unit)
        found.append(Ability(DEED, "A deed…", "mdi6.dice-d20", "any 5e check", does, why_not, key="0"))
    return found


def _attacks(battle: Battle, unit: Unit) -> list[Ability]:
    found = []
    for using, name in ATTACK_NAMES.items():
        if {"melee": True, "ranged": unit.ro, "magic": unit.mgo}[using]:
            if using == "melee":
                count = len(targets(battle, unit, using)) if unit.fate == "fighting" else 0
                walls = walls_in_contact(battle, unit) if unit.fate == "fighting" else []
                otherwise = f"at the {'gate' if any(w.gate for w in walls) else 'wall'}" if walls else ""
                note = f"{count} in contact" if count else otherwise or "none in contact"
            elif why_unarmed(battle, unit, using):
                note = "engaged"
            else:
                note = f"{attack_range(unit, using) * CELL} yd"
            why_not = why_no_action(battle, unit) or why_unarmed(battle, unit, using)
            found.append(Ability(using, name, _ATTACK_ICONS[using], note, _ATTACK_SENTENCES[using], why_not))
    return found


def _exploit(knows: Knowledge, unit: Unit, offer: Offer) -> Ability:
    exploit, why_not = offer.exploit, offer.why_not
    if exploit.target in ("friend", "enemy") and not why_not_use(knows.battle, unit, exploit):
        # A move may bring a target into reach, and fog may hide the only one.
        why_not = "" if ways_to_use(knows, unit, exploit) else why_not or "Nobody is in reach."
    notes = ["free"] * (exploit.cost == "free") + [f"{offer.uses_left} left"] * (offer.uses_left is not None)
    return Ability(
        exploit.id,
        exploit.name,
        _EXPLOIT_ICONS[exploit.target],
        note=" · ".join(notes),
        does=offer.does,
        why_not=why_not,
        left=offer.uses_left,
        exploit=exploit,
    )


def _spell(battle: Battle, unit: Unit, spell: Spell) -> Ability:
    return Ability(
        spell.id,
        spell.name,
        _SPELL_ICONS.get(spell.damage if spell.effect == "blast" else spell.effect, "mdi6.creation"),
        note=_spell_note(battle, unit, spell),
        does=spell_sentence(battle, spell),
        why_not=why_no_action(battle, unit) or why_not_cast(battle, unit, spell),
        left=None if spell.uses is None else spells_left(battle, unit, spell),
        spell=spell,
    )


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
    """Whether the next click would use it."""
    tool = board.tool
    if isinstance(tool, ExploitTool):
        return tool.exploit is ability.exploit
    if isinstance(tool, AimTool) and tool.spell:
        return tool.spell is ability.spell
    plain = not (ability.spell or ability.exploit)
    return isinstance(tool, SelectTool) and plain and tool.using == ability.id


def choose(board: Board, index: int) -> None:
    """Pick up what is in this place on the selected unit's card, or put it down again."""
    select = board.default_tool
    assert isinstance(select, SelectTool)
    offered = abilities(board.knows, board.selected[0]) if len(board.selection) == 1 else []
    if index >= len(offered):
        return
    unit, ability = board.selected[0], offered[index]
    if board.setting_up:
        board.say("Switch to Play first.", at_cursor=False)
    elif not (ability.spell or ability.exploit or ability.id == DEED):
        select.pick_attack(ability.id)
        board.use(select)
    elif is_chosen(board, ability):
        board.use(select)
    elif ability.why_not:
        board.say(ability.why_not, at_cursor=False)
    elif spell := ability.spell:
        board.use((SpellTargetTool if spell.shape == "units" else SpellTool)(board, unit, spell))
    elif ability.exploit:
        _take_up(board, unit, ability.exploit)
    else:
        ask_deed(board)
    board.refresh()


def _take_up(board: Board, unit: Unit, exploit: Exploit) -> None:
    """One that is for its user alone, or for the unit that it is with, has nothing to aim or to show."""
    if exploit.target == "self" and exploit.radius < CELL / 2:
        board.use(board.default_tool)
        board.do(UseExploit(unit.id, exploit.id))
    else:
        board.use(ExploitTool(board, unit, exploit))
