"""A player's choices when things go badly, and duels."""

from dataclasses import dataclass

from warboard.geometry.cells import Point, cell_at
from warboard.model import Battle, Unit
from warboard.model.events.fates import DuelBegan, HeroTended, StoodFirm
from warboard.model.units import SITTING_OUT
from warboard.rules.combat.losses import reveal, step_out
from warboard.rules.commands.unit import refuse
from warboard.rules.play import Command, Play
from warboard.rules.position.reach import reach
from warboard.rules.status import why_idle, why_no_action, why_no_turn
from warboard.rules.turn.duels import end_duel
from warboard.rules.turn.dying import fallen_beside
from warboard.rules.turn.morale import fall_back
from warboard.rules.turn.sneaking import can_sneak, sneak
from warboard.rules.turn.victory import check_victory
from warboard.rules.words import who
from warboard.timeline import Refused


def _beside(play: Play, helper: Unit, id_: str) -> Unit:
    hero = play.unit(id_)
    if hero.fate != "down":
        raise Refused(f"{hero.name} is not down.")
    if not any(other is hero for other in fallen_beside(play.battle, helper)):
        raise Refused(f"{helper.name} must be a friend, on the ground beside {hero.name}.")
    return hero


@dataclass(frozen=True, slots=True)
class SteadyHero(Command):
    """Spend the action to end a fallen friend's death saves."""

    unit: str
    hero: str

    def apply(self, play: Play) -> str:
        helper = play.unit(self.unit)
        refuse(why_no_action(play.battle, helper))
        hero = _beside(play, helper, self.hero)
        if hero.steady:
            raise Refused(f"{hero.name} is already out of danger.")
        play.set(helper, "acted", True)
        play.set(hero, "steady", True)
        play.log(HeroTended(how="steadies", cells=(hero.cell,)), helper, hero)
        return f"Steady {hero.name}"


@dataclass(frozen=True, slots=True)
class CarryHero(Command):
    """Pick a fallen friend up, or put down one that it carries. It is free, but the bearer fights at −2."""

    unit: str
    hero: str

    def apply(self, play: Play) -> str:
        bearer = play.unit(self.unit)
        refuse(why_idle(play.battle, bearer))
        hero = _beside(play, bearer, self.hero)
        lifts = hero.carried_by != bearer.id
        play.update(hero, carried_by=bearer.id if lifts else "", cell=bearer.cell)
        play.log(HeroTended(how="carries" if lifts else "puts down", cells=(hero.cell,)), bearer, hero)
        return f"{'Carry' if lifts else 'Put down'} {hero.name}"


def wavering(battle: Battle) -> list[Unit]:
    """The heroes whose players have yet to choose between standing and falling back."""
    return [unit for unit in battle.fighting() if unit.wavering]


@dataclass(frozen=True, slots=True)
class ChooseGround(Command):
    """A wavering hero falls back `to` a cell of its player's choosing or, with none, stands."""

    unit: str
    to: Point | None = None

    def apply(self, play: Play) -> str:
        hero = play.unit(self.unit)
        if not hero.wavering or hero.fate != "fighting":
            raise Refused(f"{hero.name} has no such choice to make.")
        play.set(hero, "wavering", False)
        if self.to is None:
            play.log(StoodFirm(cells=(hero.cell,)), hero)
            return f"{hero.name} stands"
        moves = reach(play.battle, hero, fleeing=True)
        if (cell := cell_at(self.to)) not in moves.ends:
            raise Refused(f"{hero.name} cannot fall back there: pick a free cell within one move.")
        play.set(hero, "shaken", False)
        fall_back(play, hero, moves.path(cell))
        if hero.side == play.battle.header.acting and hero.fall_back:
            play.set(hero, "fall_back", SITTING_OUT)  # the turn that it sits out is this one
        check_victory(play)
        return f"{hero.name} falls back"


@dataclass(frozen=True, slots=True)
class Sneak(Command):
    """The GM lets units go unseen, at no cost."""

    units: tuple[str, ...]

    def apply(self, play: Play) -> str:
        units = [unit for unit in map(play.unit, self.units) if can_sneak(unit)]
        if not units:
            raise Refused("Only a unit that is on the ground and in plain sight can go unseen.")
        for unit in units:
            sneak(play, unit)
        return f"Sneak {who(units)}"


@dataclass(frozen=True, slots=True)
class BeginDuel(Command):
    """Set two enemies aside, wherever they are. `SetHitPoints` keeps the score, and at 0 the duel ends."""

    unit: str
    opponent: str

    def apply(self, play: Play) -> str:
        first, second = play.unit(self.unit), play.unit(self.opponent)
        refuse(why_no_turn(play.battle))
        if second.side not in play.battle.foes[first.side]:
            raise Refused(f"{second.name} is not an enemy.")
        for unit, other in ((first, second), (second, first)):
            if unit.fate != "fighting":
                raise Refused(f"{unit.name} is not on the board.")
            if unit.count > 1 and not unit.is_hero:
                raise Refused(f"A duel is between two creatures, and {unit.name} is {unit.count}.")
            reveal(play, unit)
            step_out(play, unit)
            play.update(unit, fate="duelling", opponent=other.id, airborne=False, wavering=False)
            play.set(unit, "acted", unit.acted or unit.side == play.battle.header.acting)
        play.log(DuelBegan(cells=(first.cell, second.cell)), first, second)
        return f"Duel of {first.name} and {second.name}"


@dataclass(frozen=True, slots=True)
class EndDuel(Command):
    """End a unit's duel while both stand: `loser` yields or, with none, it is broken off."""

    unit: str
    loser: str = ""

    def apply(self, play: Play) -> str:
        first = play.unit(self.unit)
        if first.fate != "duelling" or self.loser not in ("", first.id, first.opponent):
            raise Refused(f"{first.name} is in no such duel.")
        end_duel(play, first, play.unit(first.opponent), play.unit(self.loser) if self.loser else None)
        check_victory(play)
        return "End the duel"
