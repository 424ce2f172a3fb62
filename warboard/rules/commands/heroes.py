"""What a hero does beyond striking and casting: an exploit, or a deed."""

from dataclasses import dataclass, replace

from warboard.geometry.cells import Point
from warboard.model import Battle, Deed, Exploit, Unit
from warboard.model.events.heroes import DeedTried, ExploitRolled, ExploitUsed
from warboard.model.script import Then
from warboard.rules.checks import MOST_MEASURES, measures_of
from warboard.rules.combat.losses import break_cover, end_strike, reveal, roll_strike
from warboard.rules.combat.reactions import spend
from warboard.rules.combat.resolver import weigh
from warboard.rules.commands.unit import refuse
from warboard.rules.exploits.aiming import Target, find_exploit, rolls_to_take_hold, scope_of, why_not_use
from warboard.rules.exploits.offers import aimed
from warboard.rules.play import Command, Play
from warboard.rules.script.vocabulary import Scope, carry_out, outcomes
from warboard.rules.status import why_no_action
from warboard.rules.turn.victory import check_victory
from warboard.timeline import Refused


@dataclass(frozen=True, slots=True)
class UseExploit(Command):
    """Use an exploit: on its user, on a `target`, or on the ground `at` a point, as the exploit says."""

    unit: str
    exploit: str
    target: str = ""
    at: Point | None = None

    def apply(self, play: Play) -> str:
        battle, unit = play.battle, play.unit(self.unit)
        exploit = find_exploit(battle, unit, self.exploit)
        refuse(why_not_use(battle, unit, exploit))
        target = play.target(self.target) if self.target else None
        refusal, scope = aimed(battle, unit, exploit, target, self.at)
        refuse(refusal)
        spend(play, unit, exploit)
        if exploit.cost == "action":
            play.set(unit, "acted", True)
        rolls = exploit.roll or any(outcome.strikes(battle, scope) for outcome in outcomes(exploit.then))
        if rolls:
            break_cover(play, unit)
        single = scope.targets[0] if exploit.target in ("friend", "enemy") and not exploit.radius else None
        play.log(ExploitUsed(what=exploit.name, shape=scope.points, cells=(unit.cell,)), unit, single)
        missed = _missed(play, exploit, scope)
        hit = tuple(each for each in scope.targets if each.id not in missed)
        carry_out(play, exploit.then, replace(scope, targets=hit))
        if rolls:
            end_strike(play, unit)
        check_victory(play)
        return f"{unit.name}: {exploit.name}"


def _missed(play: Play, exploit: Exploit, scope: Scope) -> set[str]:
    """Make the rolls that the exploit depends on, and return the ids of those who resist."""
    missed = set()
    for strike in rolls_to_take_hold(play.battle, exploit, scope):
        weighed, target = weigh(play.battle, strike), play.unit(strike.target.id)
        reveal(play, target)
        face, typed = roll_strike(play, strike, weighed, f"{scope.key} roll")
        event = ExploitRolled(
            what=exploit.name,
            hit=face + weighed.offense >= weighed.against,
            cells=(target.cell,),
            face=face,
            typed=typed,
            bonus=weighed.offense,
            against=weighed.against,
            modifiers=weighed.modifiers,
        )
        play.log(event, scope.actor, target)
        if not event.hit:
            missed.add(target.id)
    return missed


def deed_outcomes(deed: Deed, measures: int) -> tuple[Then, ...]:
    if not measures:
        return deed.on_failure
    then = tuple(outcome.measured(measures) for outcome in outcomes(deed.then))
    return deed.at_best if measures == MOST_MEASURES and deed.at_best else then


def deed_scope(
    battle: Battle,
    hero: Unit,
    deed: Deed,
    measures: int,
    targets: tuple[Target, ...] = (),
    at: Point | None = None,
) -> Scope:
    """All that a deed falls on. Each measure widens its radius, and the GM's own picks always count."""
    widened = deed.copy(radius=deed.radius * max(1, measures), only=() if targets else deed.only)
    return scope_of(battle, hero, widened, targets, at)


@dataclass(frozen=True, slots=True)
class TryDeed(Command):
    """A hero spends its action on a deed, for which its player has rolled this `total`.

    It falls on `targets`, on the ground `at` a point, or on the hero. The GM judges what is in reach.
    """

    unit: str
    deed: Deed
    total: int
    targets: tuple[str, ...] = ()
    at: Point | None = None

    def apply(self, play: Play) -> str:
        battle, hero, deed = play.battle, play.unit(self.unit), self.deed
        refuse(why_no_action(battle, hero))
        if not deed.name.strip():
            raise Refused("Say in a few words what the deed is.")
        if deed.then and deed.target != "self" and not self.targets and self.at is None:
            raise Refused(f"{deed.name} needs {'a point' if deed.target == 'ground' else 'a target'}.")
        measures = measures_of(self.total, deed.dc)
        scope = deed_scope(battle, hero, deed, measures, tuple(map(play.target, self.targets)), self.at)
        play.set(hero, "acted", True)
        event = DeedTried(
            what=deed.name,
            skill=deed.skill,
            total=self.total,
            dc=deed.dc,
            measures=measures,
            shape=scope.points if measures else (),
            cells=(hero.cell,),
        )
        play.log(event, hero)
        then = deed_outcomes(deed, measures)
        if any(outcome.strikes(battle, scope) for outcome in outcomes(then)):
            break_cover(play, hero)
        carry_out(play, then, scope)
        play.set(hero, "ambushing", False)
        check_victory(play)
        return f"{hero.name}: {deed.name}"
