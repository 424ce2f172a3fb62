import pytest

from tests.rules.battles import at, begun, ends, finish_turn, modifiers, move, rolling, unit
from warboard.rules.commands.gm import Lull, SetSteps
from warboard.rules.commands.unit import Attack, Cast, Dismiss, EndTurn
from warboard.rules.turn.morale import level_bonus, morale_modifiers
from warboard.timeline import Refused

FAR = unit("far", 19, 11)
BLOCK = [unit(f"b{x}{y}", x, y, steps=9) for x in range(4, 8) for y in range(4, 8)]


def casting(spells, blue=(), red=(), caster=None, **keys):
    mage = unit("a", 3, 5, level=9, mgo=15, spells=spells, **(caster or {}))
    return begun([mage, *red], [*blue, FAR], **keys)


def struck(entry):
    return {event.target for event in entry.events if event.kind == "attack"}


@pytest.mark.parametrize(
    ("spell", "aim", "scale", "caught"),
    [
        ("fireball", at(5, 5), 2, {"b55"}),
        ("fireball", (125, 137.5), 2, {"b45", "b55"}),
        ("fireball", (125, 150), 2, {"b45", "b55", "b46", "b56"}),
        ("fireball", at(5, 5), 3, {f"b{x}{y}" for x in (4, 5, 6) for y in (4, 5, 6)}),
        ("lightning-bolt", at(9, 5), 2, {"b45", "b55", "b65"}),
        ("cone-of-cold", at(9, 5), 2, {"b45", "b54", "b55", "b56"}),
        ("cone-of-cold", at(9, 5), 1, {"b45"}),
        ("ice-storm", at(7, 5), 2, {"b75"}),
    ],
)
def test_whom_a_template_catches(spell, aim, scale, caught):
    game = casting(spell, BLOCK, dials={"area_scale": scale})
    assert struck(game.do(Cast("a", spell, aim))) == caught


def test_a_blast_has_a_range_catches_friends_and_reveals():
    game = casting("fireball", [unit("lurker", 5, 5, hidden=True, steps=9)], [unit("f", 4, 3)])
    with pytest.raises(Refused, match="Out of range"):
        game.do(Cast("a", "fireball", at(6, 5)))
    assert struck(game.do(Cast("a", "fireball", at(4, 3)))) == {"f"}
    game.undo()
    game.do(Cast("a", "fireball", at(5, 5)))
    assert not game.battle.units["lurker"].hidden


@pytest.mark.parametrize(
    ("spell", "caster", "dials", "turns"),
    [
        ("fire-breath", {}, {}, [1, 3, 5]),
        ("fireball", {}, {}, [1, 2, 3, 4, 5, 6]),
        ("fireball", {"uses": 2}, {}, [1, 2]),
        ("fireball", {}, {"limited_spells": True}, [1, 2, 3, 4]),
    ],
)
def test_how_often(spell, caster, dials, turns):
    game, cast = casting(spell, caster=caster, dials=dials), []
    for turn in range(1, 7):
        if turn in turns:
            cast.append(game.do(Cast("a", spell, at(5, 5))))
        else:
            with pytest.raises(Refused):
                game.do(Cast("a", spell, at(5, 5)))
        finish_turn(game)
    assert len(game.battle.units["a"].cast) == len(cast)


def test_wall_of_force():
    red = [unit("f", 4, 5), unit("bow", 1, 5, ro=7, range=200), unit("side", 4, 0, ro=7, range=200)]
    game = casting("wall-of-force", [unit("b", 5, 5)], red)
    game.do(Cast("a", "wall-of-force", (125, 137.5)))
    for id_ in ("f", "bow"):
        with pytest.raises(Refused, match="Wall of Force"):
            game.do(Attack(id_, "b"))
    assert not {(3, 4), (3, 6)} & ends(game, "b")
    assert modifiers(game, "side", "b", "ranged") == {"Wall of Force": 4}


def test_wall_of_fire_rolls_once_a_turn_on_starting_in_it_or_crossing():
    game = casting("wall-of-fire", [unit("b", 5, 5, steps=9), unit("c", 6, 6, steps=9)])
    assert not struck(game.do(Cast("a", "wall-of-fire", at(5, 5))))
    assert struck(game.do(EndTurn(), rolling(1))) == {"b"}
    assert not struck(move(game, "b", 5, 4))
    assert struck(move(game, "c", 5, 6)) == {"c"}


@pytest.mark.parametrize("spell", ["fog-cloud", "darkness"])
def test_fog_hampers_shots_through_it(spell):
    bows = [unit(id_, 1, row, ro=7, range=200) for id_, row in (("f", 5), ("g", 0))]
    game = casting(spell, [unit("b", 7, 5)], bows)
    game.do(Cast("a", spell, at(4, 5)))
    assert [list(modifiers(game, id_, "b", "ranged").values()) for id_ in "fg"] == [[-4], []]


def test_fear_is_a_check_at_once():
    game = casting("fear", [unit("b", 4, 5)])
    game.do(Cast("a", "fear", at(4, 5)), rolling(1))
    assert game.battle.units["b"].fate == "routed"


@pytest.mark.parametrize(("face", "slowed"), [(1, False), (5, True)])
def test_slow(face, slowed):
    game = casting("slow", [unit("b", 4, 5, mgd=10, move=2.5)])
    game.do(Cast("a", "slow", targets=("b",)), rolling(face))
    assert modifiers(game, "b", "a") == ({"Slow": -2} if slowed else {})
    assert (max(ends(game, "b"))[0], game.battle.units["b"].lost) == (6 if slowed else 9, 0)


@pytest.mark.parametrize(
    ("spell", "target", "choice", "offense", "morale"),
    [
        ("bless", "f", "offense", 1, 0),
        ("haste", "f", "offense", 2, 0),
        ("heroism", "f", "offense", 0, 2),
        ("bane", "b", "offense", -2, 0),
        ("bestow-curse", "b", "offense", -2, 0),
        ("bestow-curse", "b", "quality", 0, -2),
    ],
)
def test_buffs_and_debuffs(spell, target, choice, offense, morale):
    game = casting(spell, [unit("b", 4, 5)], [unit("f", 3, 4)])
    other = "b" if target == "f" else "f"
    with pytest.raises(Refused, match="is for"):
        game.do(Cast("a", spell, targets=(other,)))
    game.do(Cast("a", spell, targets=(target,), choice=choice))
    assert sum(modifiers(game, target, other).values()) == offense
    assert (
        sum(value for _, value, _ in morale_modifiers(game.battle, game.battle.units[target])) == 6 + morale
    )


def test_the_same_buff_counts_once_and_on_at_most_three():
    red = [unit("f", 3, 4, spells="bless"), unit("g", 2, 4), unit("h", 2, 5)]
    game = casting("bless", [unit("b", 4, 5)], red)
    with pytest.raises(Refused, match="one to 3"):
        game.do(Cast("a", "bless", targets=tuple("afgh")))
    for id_ in "af":
        game.do(Cast(id_, "bless", targets=("a",)))
    assert modifiers(game, "a", "b") == {"Bless": 1}


@pytest.mark.parametrize(
    ("then", "lasts"),
    [
        (lambda game: [finish_turn(game) for _ in range(9)], True),
        (lambda game: [finish_turn(game) for _ in range(10)], False),
        (lambda game: (game.do(SetSteps("a", 1)), finish_turn(game, 10)), True),
        (lambda game: (game.do(SetSteps("a", 1)), finish_turn(game, 9)), False),
        (lambda game: game.do(SetSteps("a", 0)), False),
        (lambda game: game.do(Dismiss(*game.battle.effects)), False),
        (lambda game: game.do(Lull()), False),
        (lambda game: (finish_turn(game), game.do(Cast("a", "haste", targets=("a",)))), False),
        (lambda game: (finish_turn(game), game.do(Cast("a", "fireball", at(5, 5)))), True),
    ],
)
def test_what_ends_a_lasting_spell(then, lasts):
    game = casting(["bless", "haste", "fireball"], red=[unit("f", 3, 4)])
    game.do(Cast("a", "bless", targets=("f",)))
    then(game)
    assert any(effect.name == "Bless" for effect in game.battle.effects.values()) == lasts


@pytest.mark.parametrize(
    ("keys", "bonus"), [({"level": 4}, 2), ({"level": 17}, 6), ({"cr": 9}, 4), ({"cr": 0.5}, 2)]
)
def test_the_level_bonus_is_proficiency(keys, bonus):
    assert level_bonus(begun([unit("a", 0, 0, **keys)], [FAR]).battle.units["a"]) == bonus
