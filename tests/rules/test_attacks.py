import pytest

from tests.rules.battles import at, begun, box, finish_turn, line, modifiers, move, rolling, unit
from warboard.dice import Dice, RollNeeded
from warboard.rules.commands.gm import Shake
from warboard.rules.commands.unit import Attack, Cast, EndTurn
from warboard.rules.odds import odds
from warboard.timeline import Refused

BOW = {"ro": 7, "range": 200}
WIZARD = unit("a", 3, 5, level=9, mgo=15, spells=["fireball"])
PIKES = unit("b", 5, 5, type="Veteran Pikeman", pd=10, tags=["brace"])
PARAPET = {"works": [line("earthwork", 5)]}


@pytest.mark.parametrize(
    ("red", "blue", "keys", "using", "roll", "percent"),
    [
        (WIZARD, unit("b", 5, 5, type="Ogre"), {}, "fireball", (15, 14), (0, 15, 25, 60)),
        (WIZARD, unit("b", 5, 5, type="Ogre", resistant="fire"), {}, "fireball", (15, 18), (10, 25, 25, 40)),
        (unit("a", 4, 5, type="Cloud Giant"), PIKES, PARAPET, "melee", (18, 26), (35, 25, 25, 15)),
        (unit("a", 3, 5, type="Cloud Giant"), PIKES, PARAPET, "ranged", (16, 26), (45, 55, 0, 0)),
    ],
)
def test_known_answers(red, blue, keys, using, roll, percent):
    found = odds(begun([red], [blue], **keys).battle, "a", "b", using)
    assert (found.offense, found.target) == roll
    assert tuple(round(chance * 100) for chance in found.steps) == percent


def test_braced_pikes_strike_back():
    game = begun([unit("a", 4, 5, type="Cloud Giant")], [PIKES], **PARAPET)
    found = odds(game.battle, "b", "a", braced=True)
    assert (found.offense, found.target, found.steps) == (10, 26, (0.75, 0.25, 0, 0))


@pytest.mark.parametrize("using", ["melee", "ranged", "magic", "fireball"])
@pytest.mark.parametrize(
    ("target", "keys"),
    [
        ({}, {}),
        ({"steps": 2}, {}),
        ({"steps": 9}, {"dials": {"bloodier": True}}),
        ({"steps": 9, "vulnerable": ["fire", "physical"]}, {"dials": {"vulnerable_step": True}}),
        ({"tags": ["evasion", "medic"]}, {"dials": {"low_magic": True}}),
        ({"immune": ["fire", "physical"]}, {}),
        ({}, PARAPET),
    ],
)
def test_the_odds_are_what_the_twenty_faces_do(using, target, keys):
    attacker = unit("a", 4 if using == "melee" else 3, 5, mo=14, ro=14, range=99, mgo=13, spells="fireball")
    game = begun([attacker], [unit("b", 5, 5, **target)], **keys)
    shown, losses = odds(game.battle, "a", "b", using), []
    for face in range(1, 21):
        game.do(Cast("a", using, at(5, 5)) if using == "fireball" else Attack("a", "b", using), rolling(face))
        losses.append(game.battle.units["b"].lost)
        game.undo()
    assert shown.steps == tuple(losses.count(steps) / 20 for steps in range(len(shown.steps)))
    assert max(losses) < len(shown.steps)


@pytest.mark.parametrize(
    ("face", "bloodier", "steps"),
    [
        (1, False, 0),
        (2, False, 1),
        (6, False, 1),
        (7, False, 2),
        (12, False, 3),
        (20, False, 3),
        (17, True, 4),
    ],
)
def test_margin_of_success(face, bloodier, steps):
    game = begun([unit("a", 4, 5, mo=14)], [unit("b", 5, 5, steps=9)], dials={"bloodier": bloodier})
    game.do(Attack("a", "b"), rolling(face))
    assert game.battle.units["b"].lost == steps


@pytest.mark.parametrize(
    ("mine", "friend", "expected"),
    [
        ({"tags": "leader"}, None, {"leader": 2}),
        ({}, unit("f", 2, 5, tags="leader"), {"leader": 2}),
        ({"tags": "leader"}, unit("f", 2, 5, tags="leader"), {"leader": 2}),
        ({}, unit("f", 2, 3, tags="leader"), {}),
        ({}, unit("f", 2, 5, tags="leader", hidden=True), {}),
        ({"tags": "pack-tactics"}, unit("f", 4, 4), {"pack tactics": 1}),
        ({"tags": "pack-tactics"}, unit("f", 3, 4), {}),
        ({}, unit("f", 5, 4), {}),
        ({}, unit("f", 6, 4), {"flank": 2}),
        ({}, unit("f", 6, 5), {"flank": 2}),
    ],
)
def test_help_from_friends(mine, friend, expected):
    game = begun([unit("a", 4, 5, **mine), *filter(None, [friend])], [unit("b", 5, 5)])
    assert modifiers(game, "a", "b") == expected


def test_a_leader_helps_no_spell_and_nobody_while_falling_back():
    game = begun([unit("a", 4, 5, mgo=5), unit("f", 4, 4, tags="leader", move=0.5)], [unit("b", 5, 5)])
    assert modifiers(game, "a", "b", "magic") == {}
    game.do(Shake(("f",), "falls back"))
    assert modifiers(game, "a", "b") == {}


def test_a_shield_wall_takes_two():
    blue = [unit(id_, 5, row, tags="shield-wall") for id_, row in (("b", 5), ("c", 6), ("d", 3))]
    game = begun([unit("a", 4, 4, mgo=5)], blue)
    assert modifiers(game, "a", "b") == {"shield wall": 1}
    assert modifiers(game, "a", "b", "magic") == modifiers(game, "a", "d") == {}


@pytest.mark.parametrize(("start", "charged"), [(2, True), (3, False)])
def test_charge_and_brace(start, charged):
    game = begun([unit("a", start, 5, tags=["charge", "mounted"])], [unit("b", 5, 5, tags="brace")])
    move(game, "a", 4, 5)
    assert modifiers(game, "a", "b") == ({"charge": 2} if charged else {})
    game.do(Attack("a", "b"), rolling(1))
    game.do(EndTurn())
    assert modifiers(game, "b", "a") == ({"brace": 2} if charged else {})
    finish_turn(game)
    assert modifiers(game, "a", "b") == modifiers(game, "b", "a") == {}


def test_no_brace_after_moving():
    game = begun([unit("a", 4, 5, tags="brace")], [unit("b", 9, 5, tags="mounted")])
    move(game, "a", 5, 5)
    game.do(EndTurn())
    move(game, "b", 6, 5)
    game.do(Attack("b", "a"), rolling(1))
    finish_turn(game)
    assert modifiers(game, "a", "b") == {}


def test_reach_is_over_an_ally_in_a_line():
    red = [unit("a", 3, 5, tags="reach"), unit("f", 4, 5), unit("g", 7, 5, tags="reach")]
    game = begun([*red, unit("h", 3, 4, tags="reach")], [unit("b", 5, 5)])
    game.do(Attack("a", "b"), rolling(1))
    for id_ in "gh":
        with pytest.raises(Refused):
            game.do(Attack(id_, "b"))


def test_evasion_is_for_areas():
    game = begun([unit("a", 3, 5, mgo=10, spells="fireball")], [unit("b", 5, 5, tags="evasion")])
    assert odds(game.battle, "a", "b", "fireball").steps == (0.6, 0, 0.25, 0.15)
    assert odds(game.battle, "a", "b", "magic").steps == (0.25, 0.25, 0.25, 0.25)


def test_a_medic_stops_one_step_a_turn():
    game = begun([unit("a", 4, 5), unit("f", 4, 4)], [unit("b", 5, 5), unit("m", 6, 5, tags="medic")])
    losses = [game.do(Attack(id_, "b"), rolling(9)).events[0].steps for id_ in "af"]
    finish_turn(game)
    assert [*losses, game.do(Attack("a", "b"), rolling(9)).events[0].steps] == [0, 1, 0]


@pytest.mark.parametrize(
    ("kind", "shot", "melee"),
    [
        *((kind, 0, 0) for kind in ("open", "road", "hill", "rough", "marsh", "ford")),
        *((kind, 2, 0) for kind in ("brush", "woods", "light-cover")),
        *((kind, 4, 4) for kind in ("town", "moderate-cover")),
        *((kind, 6, 6) for kind in ("tower", "heavy-cover")),
    ],
)
def test_cover(kind, shot, melee):
    red = [unit("a", 4, 5), unit("f", 3, 4, mgo=5, **BOW)]
    game = begun(red, [unit("b", 5, 5)], zones=[box(kind, 5, 5, 5, 5)])
    found = [modifiers(game, *case) for case in (("f", "b", "ranged"), ("f", "b", "magic"), ("a", "b"))]
    assert [sum(each.values()) for each in found] == [shot, shot, melee]


@pytest.mark.parametrize(("kind", "pd", "mgd"), [("stakes", 4, 0), ("stockade", 4, 4), ("earthwork", 6, 6)])
def test_works_protect_the_front_arc_only(kind, pd, mgd):
    red = [unit("a", 3, 5, mgo=5, **BOW), unit("rear", 8, 5, **BOW), unit("big", 4, 5, size="large")]
    game = begun(red, [unit("b", 5, 5), unit("back", 6, 3)], works=[line(kind, 5)])
    assert modifiers(game, "a", "b", "ranged") == {kind: pd}
    assert sum(modifiers(game, "a", "b", "magic").values()) == mgd
    assert modifiers(game, "rear", "b", "ranged") == modifiers(game, "a", "back", "ranged") == {}
    assert modifiers(game, "big", "b").get(f"onto the {kind}") == (None if kind == "earthwork" else -2)


def test_only_the_best_cover_counts():
    land = {"zones": [box("town", 5, 5, 5, 5)], **PARAPET}
    assert modifiers(begun([unit("a", 4, 5)], [unit("b", 5, 5)], **land), "a", "b") == {"earthwork": 6}


def test_vulnerability_and_low_magic():
    game = begun([WIZARD], [unit("b", 5, 5, vulnerable="fire")], dials={"low_magic": True})
    assert modifiers(game, "a", "b", "fireball") == {"low magic": -2, "vulnerable to fire": -4}


@pytest.mark.parametrize(
    ("red", "zones", "using", "reason"),
    [
        (unit("a", 4, 5, **BOW), [], "ranged", "engaged"),
        (unit("a", 14, 5, **BOW), [], "ranged", "Out of range"),
        (unit("a", 2, 5, mgo=5), [], "magic", "Out of range"),
        (unit("a", 3, 5), [], "ranged", "no ranged attack"),
        (unit("a", 3, 5), [], "magic", "no magical attack"),
        (unit("a", 3, 5), [], "melee", "not in contact"),
        (unit("a", 1, 5, **BOW), [box("cliff", 3, 0, 3, 11)], "ranged", "cliff is in the way"),
        (unit("a", 1, 5, **BOW), [box("full-cover", 3, 5, 3, 5)], "ranged", "full cover is in the way"),
        (
            unit("a", 4, 5),
            [{"kind": "water", "width": 4, "points": [[125, 0], [125, 300]]}],
            "melee",
            "water",
        ),
    ],
)
def test_refusals(red, zones, using, reason):
    with pytest.raises(Refused, match=reason):
        begun([red], [unit("b", 5, 5)], zones=zones).do(Attack("a", "b", using))


def test_one_action_and_the_move_comes_first():
    game = begun([unit("a", 1, 5, **BOW)], [unit("b", 5, 5, climb=0)], zones=[box("cliff", 5, 0, 5, 11)])
    game.do(Attack("a", "b"), rolling(1))
    with pytest.raises(Refused, match="already acted"):
        game.do(Attack("a", "b"))
    with pytest.raises(Refused, match="a move must come first"):
        move(game, "a", 2, 5)
    with pytest.raises(Refused, match="Red’s turn"):
        game.do(Attack("b", "a"))


def test_a_single_attack_hits_the_host_and_an_area_hits_all():
    blue = [unit("b", 5, 5), unit("hero", 5, 5, tags="hero", joined="b")]
    game = begun([WIZARD, unit("f", 6, 5)], blue)
    assert {e.target for e in game.do(Cast("a", "fireball", at(5, 5)), rolling(1)).events[1:]} == {
        "b",
        "hero",
    }
    game.do(Attack("f", "hero"), rolling(20))
    hero = game.battle.units["hero"]
    assert (game.battle.units["b"].fate, hero.joined, hero.lost) == ("destroyed", "", 1)


def test_a_typed_roll_is_asked_for_before_anything_is_recorded():
    game = begun([unit("a", 4, 5, asks=True)], [unit("b", 5, 5)])
    before = game.battle.copy()
    with pytest.raises(RollNeeded) as needed:
        game.do(Attack("a", "b"))
    assert game.battle == before
    event = game.do(Attack("a", "b"), Dice({needed.value.key: 14})).events[0]
    assert (event.face, event.typed, event.steps) == (14, True, 2)


@pytest.mark.parametrize(("keys", "left"), [({"type": "Ogre"}, "fighting"), ({}, "destroyed")])
def test_the_dial_that_toughens_monsters(keys, left):
    game = begun([unit("a", 4, 5, mo=20)], [unit("b", 5, 5, **keys)], dials={"monster_steps": 1})
    game.do(Attack("a", "b"), rolling(20))
    assert game.battle.units["b"].fate == left
