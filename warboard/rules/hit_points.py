"""Steps read as 5e hit points, and back."""

from warboard.model import Battle, Unit
from warboard.rules.status import full_steps, steps_left


def hit_points(full_hp: int, steps_left: int, full_steps: int) -> int:
    """A hero's Steps read as hit points. Typing the result back gives the same Steps."""
    return full_hp * steps_left // full_steps if steps_left > 0 else 0


def steps_from(full_hp: int, hp: int, full_steps: int) -> int:
    """Hit points read as Steps left, rounded up: a hero with one hit point is still in the battle."""
    return max(0, min(full_steps, -(-hp * full_steps // full_hp)))


def hit_points_left(battle: Battle, hero: Unit) -> int:
    """What was last typed, so that wounds of less than a Step add up; once the Steps change, their share."""
    left, full = steps_left(battle, hero), full_steps(battle, hero)
    typed = 0 < hero.hp_left <= hero.hp and steps_from(hero.hp, hero.hp_left, full) == left
    return hero.hp_left if typed else hit_points(hero.hp, left, full)
