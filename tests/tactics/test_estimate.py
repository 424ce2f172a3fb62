"""Auto-play's estimate of an attack, held against the true odds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.battles import begun, box, line, unit
from warboard.geometry.cells import cell_of
from warboard.model.units import TAGS
from warboard.rules.combat import modifiers
from warboard.rules.combat.resolver import chances
from warboard.rules.combat.targeting import plain_strike
from warboard.rules.commands.gm import AddEffect
from warboard.rules.odds import odds, strike_odds
from warboard.tactics import choose_commands, ready_units
from warboard.tactics.estimate import foresee, strike_from
from warboard.timeline import Edit

OVERLOOKED_NAMES = {"leader"}  # of those a pair can have
ratings = st.integers(1, 20)
damages = st.sampled_from(["physical", "fire", "cold"])
fighters = st.fixed_dictionaries(
    dict.fromkeys(("mo", "ro", "mgo", "pd", "mgd"), ratings)
    | dict.fromkeys(("resistant", "immune", "vulnerable"), st.lists(damages, max_size=1))
    | dict.fromkeys(("next_offense", "next_defense"), st.integers(-3, 3))
    | {"damage": damages, "smite": damages, "steps": st.integers(1, 6), "range": st.just(200)}
    | {"size": st.sampled_from(["medium", "huge"])}
    | {"tags": st.lists(st.sampled_from(sorted(TAGS.keys() - {"civilian"})), max_size=3, unique=True)}
)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(
    attacker=fighters,
    target=fighters,
    using=st.sampled_from(["melee", "ranged", "magic"]),
    ground=st.sampled_from(["open", "woods", "town", "hill"]),
    work=st.sampled_from(["stakes", "stockade", "earthwork", "wall"]),
    dials=st.dictionaries(st.sampled_from(["bloodier", "vulnerable_step", "low_magic"]), st.just(True)),
    light=st.sampled_from(["day", "dusk", "night"]),
    weather=st.sampled_from(["clear", "rain", "storm"]),
    effect=st.integers(-4, 4),
    column=st.sampled_from([2, 5, 7]),
)
def test_the_estimate_is_the_odds_from_that_cell_less_what_it_overlooks(
    attacker, target, using, ground, work, dials, light, weather, effect, column
):
    field = {"zones": [box(ground, 6, 3, 6, 5)], "works": [line(work, 6)], "light": light, "weather": weather}
    game = begun([unit("a", 0, 0, **attacker)], [unit("b", 6, 4, **target)], dials=dials, **field)
    game.do(AddEffect(("a", "b"), "Omen", offense=effect, defense=2 * effect))
    battle, cell = game.battle, cell_of(column, 4)
    a, b = battle.units.values()
    estimate = foresee(battle, strike_from(a, cell, b, using))
    assert a.cell == cell_of(0, 0)

    battle.assign(a, "cell", cell)
    true = strike_odds(battle, plain_strike(battle, a, b, using))
    overlooked = sum(value for name, value, _ in true.modifiers if name in OVERLOOKED_NAMES)
    assert estimate.edge + overlooked == true.offense - true.target
    assert chances(estimate._replace(edge=estimate.edge + overlooked)) == true.steps


def two_targets():
    """The left one is the weaker, and so the one that auto-play strikes."""
    game = begun([unit("a", 5, 5, stance="hold")], [unit("weak", 4, 5, pd=2), unit("stout", 6, 5)])
    assert struck(game) == ["weak"]
    return game


def struck(game):
    return [next(choose_commands(game.battle, ready_units(game.battle))).target]


@pytest.mark.parametrize("by", ["tag", "effect"])
def test_something_new_worth_20_defense_changes_the_odds_and_auto_plays_choice(by, monkeypatch):
    game = two_targets()
    if by == "effect":
        game.do(AddEffect(("weak",), "Ward", defense=20))
    else:
        monkeypatch.setitem(TAGS, "warded", "+20 Defense")
        monkeypatch.setattr(modifiers, "_DEFENSE", [*modifiers._DEFENSE])
        modifiers.defense(lambda battle, strike, target: ("warded", 20) if "warded" in target.tags else None)
        game.do(Edit("units", "weak", {"tags": ("warded",)}))
    assert odds(game.battle, "a", "weak").hits == 0
    assert struck(game) == ["stout"]
