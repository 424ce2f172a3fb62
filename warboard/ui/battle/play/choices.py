"""What a unit's plight offers just now: to stand or fall back, to help the fallen, or to fight a duel."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from warboard.model import Battle, Unit
from warboard.rules.combat.reactions import exploits_of
from warboard.rules.commands.fates import BeginDuel, CarryHero, ChooseGround, SteadyHero
from warboard.rules.commands.heroes import UseExploit
from warboard.rules.commands.unit import Cast
from warboard.rules.exploits.aiming import why_not_use
from warboard.rules.exploits.offers import aimed, describe
from warboard.rules.magic.aiming import why_not_cast, why_not_on
from warboard.rules.magic.sentences import spell_sentence
from warboard.rules.play import Command
from warboard.rules.script.unit_outcomes import Heal
from warboard.rules.status import can_act, units_within, why_idle
from warboard.rules.turn.dying import fallen_beside, heroes_down
from warboard.ui.battle.board import Board
from warboard.ui.battle.play.duels import may_duel
from warboard.ui.battle.play.wall_jobs import wall_offers
from warboard.ui.battle.play.wavering import STAND, FallBackTool

_MOST = 4  # buttons under a card
_HEALERS_WITHIN = 8  # cells
_STEADY = "Its action: no more death saves."
_CARRY = "Free, but the bearer fights at −2."


class CardChoice(NamedTuple):
    text: str
    does: str
    run: Callable[[], object]


class _Help(NamedTuple):
    """Something that one unit can do for a hero who is down."""

    what: str  # “Steady”, or a spell's name
    does: str
    command: Command


def choices(board: Board, unit: Unit) -> list[CardChoice]:
    if board.setting_up or board.battle.header.over or not board.knows.ratings(unit.side):
        return []
    if unit.fate == "down":
        return _rescues(board, unit)[:_MOST]
    return list(_own_choices(board, unit))[:_MOST] if unit.fate == "fighting" else []


def _own_choices(board: Board, unit: Unit) -> Iterator[CardChoice]:
    battle = board.battle
    if unit.wavering:
        yield CardChoice("Stand", STAND, partial(board.do, ChooseGround(unit.id)))
        yield CardChoice(
            "Fall back…", "To a cell that you pick.", lambda: board.use(FallBackTool(board, unit))
        )
    for hero in filter(board.knows.unit, heroes_down(battle)):
        for what, does, command in _help_for(battle, unit, hero):
            yield CardChoice(f"{what}: {hero.name}", does, partial(board.do, command))
    for text, does, command in wall_offers(board.knows, unit):
        yield CardChoice(text, does, partial(board.do, command))
    if unit.is_hero and can_act(battle, unit):
        near = filter(board.knows.unit, units_within(battle, unit.cell, 1))
        foes = [u for u in near if u.side in battle.foes[unit.side] and may_duel(u) and not u.hidden]
        # Only the likeliest has a button.
        if foe := max(foes, key=lambda u: (u.is_hero, u.is_huge, u.is_large), default=None):
            does = "Set the two aside for an ordinary 5e fight."
            yield CardChoice(f"Duel: {foe.name}", does, partial(board.do, BeginDuel(unit.id, foe.id)))


def _rescues(board: Board, hero: Unit) -> list[CardChoice]:
    """Each kind of help once, healing first, and from troops rather than at the cost of a hero's action."""
    battle = board.battle
    near = filter(board.knows.unit, units_within(battle, hero.cell, _HEALERS_WITHIN))
    found: dict[str, CardChoice] = {}
    for helper in sorted(near, key=lambda unit: (unit.is_hero, unit.order)):
        for what, does, command in _help_for(battle, helper, hero):
            found.setdefault(what, CardChoice(f"{what}, by {helper.name}", does, partial(board.do, command)))
    return sorted(found.values(), key=lambda choice: choice.does in (_STEADY, _CARRY))


def _help_for(battle: Battle, helper: Unit, hero: Unit) -> Iterator[_Help]:
    if why_idle(battle, helper) or hero.side in battle.foes[helper.side]:
        return
    yield from islice(_healing_spells(battle, helper, hero), 1)
    yield from islice(_healing_exploits(battle, helper, hero), 1)
    if any(each is hero for each in fallen_beside(battle, helper)):
        if can_act(battle, helper) and not hero.steady:
            yield _Help("Steady", _STEADY, SteadyHero(helper.id, hero.id))
        if hero.carried_by in ("", helper.id):
            yield _Help("Put down" if hero.carried_by else "Carry", _CARRY, CarryHero(helper.id, hero.id))


def _healing_spells(battle: Battle, healer: Unit, hero: Unit) -> Iterator[_Help]:
    """The spells that would get the hero up, the strongest first."""
    spells = [battle.spells[id_] for id_ in healer.spells if id_ in battle.spells and can_act(battle, healer)]
    for spell in sorted(spells, key=lambda spell: (-spell.steps, spell.targets)):
        if spell.effect == "heal" and not (
            why_not_cast(battle, healer, spell) or why_not_on(battle, healer, spell, hero)
        ):
            cast = Cast(healer.id, spell.id, targets=(hero.id,))
            yield _Help(spell.name, spell_sentence(battle, spell), cast)


def _healing_exploits(battle: Battle, healer: Unit, hero: Unit) -> Iterator[_Help]:
    for exploit in exploits_of(battle, healer):
        heals = [outcome for outcome in exploit.then if isinstance(outcome, Heal)]
        if heals and not why_not_use(battle, healer, exploit):
            refusal, scope = aimed(battle, healer, exploit, hero)
            if not refusal and any(each is hero for each in heals[0].subjects(battle, scope)):
                use = UseExploit(healer.id, exploit.id, hero.id)
                yield _Help(exploit.name, describe(battle, exploit), use)
