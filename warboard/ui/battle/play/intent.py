"""What a click on a target would do with the units selected: the command, its odds and its words."""

from dataclasses import dataclass, field

from warboard.geometry.cells import Cell
from warboard.model import Section, Unit
from warboard.rules.combat.targeting import best_attack, plain_strike, why_not
from warboard.rules.commands.group import AttackWith, approach, attack_after, group_odds
from warboard.rules.commands.unit import Attack
from warboard.rules.odds import Odds, strike_odds
from warboard.rules.play import Command
from warboard.rules.position.reach import Reach
from warboard.rules.status import can_act, name_of, steps_left, why_idle, why_no_action
from warboard.ui.battle.play import odds_card
from warboard.ui.battle.play.odds_card import OddsRow
from warboard.ui.widgets.keys import CTRL
from warboard.views.audience import Knowledge

ATTACK_NAMES = {"melee": "Melee", "ranged": "Shoot", "magic": "Smite"}


@dataclass(slots=True)
class Intent:
    """What a click would do. With no `command` it does nothing, and `hint` says why."""

    hint: str
    command: Command | None = None
    card: list[OddsRow] = field(default_factory=list)
    path: tuple[Cell, ...] = ()  # of the move that comes first


def may_read(knows: Knowledge, *parties: Unit | Section | None) -> bool:
    """Whether odds between these would give no secret ratings away."""
    return all(knows.ratings(party.side) for party in parties if isinstance(party, Unit))


def single(knows: Knowledge, unit: Unit, target: Unit | Section, moves: Reach, using: str = "") -> Intent:
    """`using` is the attack that the GM has picked; otherwise it is the best one."""
    battle = knows.battle
    name = name_of(battle, target)
    idle = why_no_action(battle, unit)

    def card(kind: str, odds: Odds, first: str = "") -> list[OddsRow]:
        title = odds_card.heading(
            f"{first}{ATTACK_NAMES[kind].lower() if first else ATTACK_NAMES[kind]}: {name}"
        )
        return [title, *(odds_card.describe(odds) if may_read(knows, unit, target) else ())]

    kind = (
        using
        if using and not why_not(battle, unit, target, using)
        else ""
        if using
        else best_attack(battle, unit, target)
    )
    if kind:
        lines = card(kind, strike_odds(battle, plain_strike(battle, unit, target, kind)))
        if idle:
            return Intent(idle, None, [*lines, odds_card.remark(idle, warn=True)])
        return Intent(
            f"Click to attack {name}  ·  {CTRL}+click to type the roll",
            Attack(unit.id, target.id, kind),
            lines,
        )
    if idle:
        return Intent(idle)
    if found := approach(battle, unit, target, moves, using):
        path = moves.path(found[0])
        lines = card(found[1], attack_after(battle, unit, found[0], target, found[1]), "Move, then ")
        return Intent(
            f"Click to move and attack {name}", AttackWith((unit.id,), target.id, using), lines, path
        )
    reason = why_not(battle, unit, target, using or ("ranged" if unit.ro else "melee"))
    return Intent(
        reason, None, [odds_card.remark(reason)] if using or unit.ro or isinstance(target, Section) else []
    )


def group(knows: Knowledge, units: list[Unit], target: Unit | Section) -> Intent:
    """What a click on a target would do with several units selected."""
    battle = knows.battle
    able = [unit for unit in units if can_act(battle, unit)]
    if not able:
        return Intent(why_idle(battle, units[0]) or "They have all acted this turn.")
    name = name_of(battle, target)
    lines = [odds_card.heading(f"Send {len(able)} at {name}")]
    odds = group_odds(battle, able, target)
    if rolls := [(unit.name, each) for unit, each in odds.rolls]:
        who = rolls[0][0] if len(rolls) == 1 else f"{len(rolls)} attack"
        after = (
            "after moving"
            if odds.movers == len(rolls)
            else f"{odds.movers} after moving"
            if odds.movers
            else "now"
        )
        lines.append(odds_card.remark(f"{who}, {after}"))
    if rolls and may_read(knows, able[0], target):
        lines += odds_card.describe_many(rolls)
        if len(rolls) > 1:
            mean = sum(steps * chance for _, each in rolls for steps, chance in enumerate(each.steps))
            left = steps_left(battle, target) if isinstance(target, Unit) else target.steps - target.lost
            verdict = (
                f"About {mean:.1f} of its {left} Steps in all"
                if mean < left
                else "On average, enough to finish it"
            )
            lines.append(odds_card.remark(verdict, warn=True))
        if len(rolls) > 1 and isinstance(target, Unit) and target.next_defense:
            lines.append(odds_card.remark("The GM’s modifier is spent by the first roll", warn=True))
    others = (
        (odds.short, "will close in, but not attack this turn"),
        (odds.unweighed, "more will close in, and attack if they can"),
        (odds.stuck, "cannot get at it, and will stay"),
    )
    lines += [odds_card.remark(f"{count} {what}") for count, what in others if count]
    return Intent(f"Click to send them at {name}", AttackWith(tuple(u.id for u in able), target.id), lines)
