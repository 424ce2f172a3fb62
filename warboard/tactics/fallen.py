"""Auto-play's choices for a hero who wavers, and for those beside one who is down."""

from warboard.geometry.cells import centre
from warboard.model import Battle, Unit
from warboard.rules.commands.fates import ChooseGround, SteadyHero
from warboard.rules.position.contact import is_engaged
from warboard.rules.status import steps_left
from warboard.rules.turn.dying import fallen_beside
from warboard.rules.turn.retreat import retreat

STEADYING = 1  # Steps that it is worth, and as much again for each death save failed


def choose_ground(battle: Battle, hero: Unit) -> ChooseGround:
    """It stands, unless it is alone in a melee on its last Step."""
    doomed = not hero.joined and steps_left(battle, hero) == 1 and is_engaged(battle, hero)
    end = retreat(battle, hero)[-1] if doomed else hero.cell
    return ChooseGround(hero.id, None if end == hero.cell else centre(end))


def steadying(battle: Battle, unit: Unit, to_beat: float) -> SteadyHero | None:
    """Steadying the friend who is nearest to death, if that is worth more than a figure."""
    dying = [hero for hero in fallen_beside(battle, unit) if not hero.steady]
    hero = max(dying, key=lambda hero: hero.saves_failed, default=None)
    return SteadyHero(unit.id, hero.id) if hero and STEADYING * (1 + hero.saves_failed) > to_beat else None
